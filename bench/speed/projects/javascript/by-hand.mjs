// A streaming harness with no adapter, as docs/protocol.md describes one.
import { createInterface } from "node:readline";
import { pairs } from "./implementations.mjs";

function answer({ operation, seed, case: number, input = `seed ${seed} and case ${number}` }) {
  if (operation === "describe")
    return { schema_version: 1, functions: [{ name: "text" }], capabilities: ["stream"] };
  const outcomes = pairs.text.map((call, at) => ({ implementation: "ab"[at], result: { ok: call(input) } }));
  return { valid: true, input, outcomes };
}

for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(answer(JSON.parse(line))));
