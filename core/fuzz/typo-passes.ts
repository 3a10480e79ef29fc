import { MAX_SAMPLES_SWEPT } from "../explore/explorer.js";
import { Recent } from "../explore/recent.js";
import { typosOf } from "../explore/typos.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Acceptance } from "../model/stored.js";
import type { Triage } from "../triage/triage.js";
import type { RunnerParts } from "./input-runner.js";

/** Each pass has this share of the explored inputs' number. The later ones are for what the last has found. */
const PASSES = [0.7, 0.2, 0.1];

export interface TypoParts extends RunnerParts {
  /** The function's stored acceptances. */
  readonly accepted: readonly Acceptance[];
}

/**
 * For a run that has failed: typos in its findings, its samples and the accepted inputs. What they show would
 * otherwise come by chance, one difference a run, long after the first were accepted.
 */
export function* typoPasses(
  { executor: { domain }, plan, accepted }: TypoParts,
  triage: Pick<Triage, "inputs" | "wantsMore">,
): Generator<Iterable<Json>> {
  if (!triage.wantsMore) return;
  const samples = domain?.samples?.slice(0, MAX_SAMPLES_SWEPT) ?? [];
  const acceptedInputs = accepted.map(({ input }) => input).filter((input) => input !== undefined);
  const done = new Set<Json>();
  const tried = new Recent();
  function* newTypos(starts: readonly Json[], most: number): Generator<Json> {
    let count = 0;
    for (const input of typosOf(starts)) {
      if (count >= most) return;
      if (!tried.add(printJson(input)) || domain?.contains(input) === false) continue;
      count++;
      yield input;
    }
  }
  for (const share of PASSES) {
    const starts = [...triage.inputs, ...samples, ...acceptedInputs].filter((input) => !done.has(input));
    for (const input of starts) done.add(input);
    yield newTypos(starts, Math.floor(share * plan.explore));
    if (!triage.wantsMore) return;
  }
}
