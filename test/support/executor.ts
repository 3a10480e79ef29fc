import { parseJson } from "../../core/json/parse.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";

export class Refusal extends Error {}

function resultOf(implementation, input) {
  try {
    return { ok: toJson(implementation(JSON.parse(printJson(input)))) };
  } catch (error) {
    return error instanceof Refusal ? { error: error.message } : { crash: `${error.name}: ${error.message}` };
  }
}

/** An executor made of plain functions. `make` turns a case number and a seed into an input. */
export function executorOf(implementations, make, isValid = () => true) {
  const run = (input) => {
    if (!isValid(JSON.parse(printJson(input)))) return undefined;
    const outcomes = Object.entries(implementations).map(([implementation, each]) => ({
      implementation,
      result: resultOf(each, input),
    }));
    return { input, outcomes };
  };
  const generated = (seed, caseNumber) => parseJson(JSON.stringify(make(caseNumber, Number(seed))));
  return {
    functionName: "f",
    pacing: { batchesCases: true, batchesInputs: true, batchesPerJob: 1 },
    peerNames: [],
    lastStderr: "",
    execute: async (testCase) =>
      run("input" in testCase ? testCase.input : generated(testCase.seed, testCase.caseNumber)),
    generate: async (seed, caseNumbers) => caseNumbers.map((caseNumber) => run(generated(seed, caseNumber))),
    evaluate: async (inputs) => inputs.map(({ input }) => run(input)),
    restart: async () => undefined,
  };
}
