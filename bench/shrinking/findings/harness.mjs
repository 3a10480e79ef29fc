// A streaming Polyform harness whose functions are the problems. If EVAL_LOG names a file, every
// `evaluate` request adds one byte to it.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { PROBLEMS, startOf, verdictOn } from "./problems.mjs";
import { parse, print } from "./values.mjs";

function respond({ operation, function: name, seed, input }) {
  if (operation === "describe") {
    return {
      schema_version: 1,
      functions: Object.keys(PROBLEMS).map((key) => ({ name: key })),
      capabilities: ["stream"],
    };
  }
  if (operation === "evaluate" && process.env.EVAL_LOG) appendFileSync(process.env.EVAL_LOG, ".");
  const value = operation === "generate" ? startOf(name, seed) : input;
  const verdict = verdictOn(name, value);
  if (verdict === "invalid") return { valid: false, input: null, outcomes: [] };
  const outcomes = [
    { implementation: "first", result: { ok: false } },
    { implementation: "second", result: { ok: verdict === "kept" } },
  ];
  return { valid: true, input: value, outcomes };
}

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim()) process.stdout.write(`${print(respond(parse(line)))}\n`);
}
