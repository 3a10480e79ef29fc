// No adapter and no capabilities: one process for each request, and no answer to describe.
import { readFileSync } from "node:fs";

const request = JSON.parse(readFileSync(0, "utf8"));
const input = request.operation === "generate" ? request.case : request.input;
const valid = Number.isInteger(input) && input >= 0;

if (request.function === "dies" && input === 2) {
  console.error("out of luck");
  process.exit(70);
}
const ok = process.argv[2] === "peer" && request.function === "ported" && input === 1 ? -1 : input;
const outcomes = ["a", "b"].map((implementation) => ({ implementation, result: { ok } }));
console.log(JSON.stringify(valid ? { valid, input, outcomes } : { valid, input: null, outcomes: [] }));
