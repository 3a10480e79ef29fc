import { Executor } from "../../core/execute/executor.js";
import { observed } from "../../core/execute/sides/side.js";
import { parseJson } from "../../core/json/parse.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";

/** A declared error of this kind. */
export class Refusal extends Error {
  constructor(kind, detail = undefined) {
    super(kind);
    this.detail = detail;
  }
}

function resultOf(implementation, input) {
  try {
    return { ok: toJson(implementation(JSON.parse(printJson(input)))) };
  } catch (error) {
    if (!(error instanceof Refusal)) return { crash: `${error.name}: ${error.message}` };
    return error.detail === undefined
      ? { error: error.message }
      : { error: error.message, detail: error.detail };
  }
}

/** A side made of a plain function. */
export const sideOf = (name, implementation) => ({
  name,
  batches: true,
  run: async (inputs) => inputs.map(({ input }) => observed(name, input, resultOf(implementation, input))),
  close: async () => undefined,
});

/** An executor made of plain functions. `make` turns a case number and a seed into an input. */
export function executorOf(implementations, make, isValid = () => true) {
  const admitted = (input) => (isValid(JSON.parse(printJson(input))) ? { input, outcomes: [] } : undefined);
  const origin = {
    generate: async (seed, caseNumbers) =>
      caseNumbers.map((caseNumber) => admitted(parseJson(JSON.stringify(make(caseNumber, Number(seed)))))),
    admit: async (inputs) => inputs.map(({ input }) => admitted(input)),
    keeps: () => true,
    shortfalls: () => [],
    advice: { log: "", forAccepted: "" },
  };
  return new Executor(
    "f",
    origin,
    Object.entries(implementations).map(([name, each]) => sideOf(name, each)),
  );
}
