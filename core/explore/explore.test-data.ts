import { parseJson } from "../json/parse.js";
import { toJson } from "../json/value.js";
import type { Outcome, Result } from "../model/result.js";
import { Explorer, type ExplorerOptions } from "./explorer.js";

export const ok = (value: unknown): Result => ({ ok: toJson(value) });

/** Explores in batches. `run` gives a plain input's result, or undefined if it is invalid. */
export function explore(
  inputs: readonly unknown[],
  run: (input: unknown) => Result | undefined,
  count: number,
  { seed = "1", ...options }: ExplorerOptions & { seed?: string } = {},
): { explorer: Explorer; texts: string[]; values: unknown[] } {
  const outcomesOf = (text: string): Outcome[] | undefined => {
    const result = run(JSON.parse(text));
    return result && [{ implementation: "a", result }];
  };
  const texts = inputs.map((input) => JSON.stringify(input));
  const samples = texts.map((text) => ({ input: parseJson(text), outcomes: outcomesOf(text) ?? [] }));
  const explorer = new Explorer(seed, samples, options);
  const proposed: string[] = [];
  for (
    let batch = explorer.propose(64);
    batch.length > 0 && proposed.length < count;
    batch = explorer.propose(64)
  ) {
    for (const candidate of batch) explorer.observe(candidate, outcomesOf(candidate.text));
    proposed.push(...batch.map(({ text }) => text));
  }
  return { explorer, texts: proposed, values: proposed.map((text) => JSON.parse(text)) };
}
