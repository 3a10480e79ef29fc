// Answering one request.

import { parseRequest } from "./parse.mjs";
import { coverage, hasProbes, wordsOf } from "./probes.mjs";
import { INVALID } from "./results.mjs";
import { sweep } from "./sweep.mjs";
import { NOT_VALID } from "./target.mjs";
import { encode } from "./writer.mjs";

/** @import { Target } from "./target.mjs" */

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {unknown} value */
const isSeed = (value) => isCount(value) || (typeof value === "bigint" && value >= 0n && value < 2n ** 64n);

/** @type {(targets: Map<string, Target>, line: string) => string | Promise<string>} */
export function answer(targets, line) {
  /** @type {any} */
  let request;
  /** @type {string | undefined} */
  let inputText;
  try {
    ({ value: request, inputText } = parseRequest(line));
  } catch {
    return NOT_VALID;
  }
  if (request?.schema_version !== 1) return NOT_VALID;
  const { operation, seed, implementations: only } = request;
  if (operation === "describe") {
    const functions = [...targets.values()].map(({ name, ids }) => ({ name, implementations: ids }));
    const adapter = { language: "javascript", version: 3 };
    const capabilities = ["stream", "isolate", "sweep"];
    if (hasProbes()) capabilities.push("words");
    if (coverage) capabilities.push("coverage");
    return JSON.stringify({ schema_version: 1, adapter, functions, capabilities });
  }
  if (operation === "coverage" && coverage) return JSON.stringify(coverage.report());
  const target = targets.get(request.function);
  if (!target || (only !== undefined && !Array.isArray(only))) return NOT_VALID;
  if (operation === "words" && hasProbes()) return wordsOf(target);
  coverage?.adopt(target);
  let input = INVALID;
  if (operation === "evaluate" && inputText !== undefined) {
    input = target.read(request.input);
  } else if (!target.generates) {
    console.error(`${target.name} has no input generator, which only a peer can do without`);
    if (operation === "sweep" && isCount(request.count)) {
      return `{"ran":${request.count},"invalid":${request.count},"review":[]}`;
    }
  } else if (isSeed(seed)) {
    if (operation === "sweep" && isCount(request.from) && isCount(request.count)) {
      return sweep(target, seed, request.from, request.count);
    }
    if (operation === "generate" && isCount(request.case)) {
      input = target.draw(target.randomFor(seed), request.case);
      if (input !== INVALID) inputText = encode(input);
    }
  }
  return input === INVALID ? NOT_VALID : target.respond(input, inputText, request);
}
