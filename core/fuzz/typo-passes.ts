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
 * A difference has others close by, which chance would show one a run, long after the first was accepted. So a run
 * that has failed tries the typos of its findings, its samples and the accepted inputs together. Any other run tries
 * those of the accepted inputs, if there are such, and then a few of the samples'.
 */
export function* typoPasses(
  { executor: { domain }, plan, accepted }: TypoParts,
  triage: Pick<Triage, "inputs" | "count" | "wantsMore">,
): Generator<Iterable<Json>> {
  const samples = domain?.samples?.slice(0, MAX_SAMPLES_SWEPT) ?? [];
  const acceptedInputs = accepted.map(({ input }) => input).filter((input) => input !== undefined);
  const done = new Set<Json>();
  let tried: Recent | undefined;
  function* newTypos(starts: readonly Json[], most: number): Generator<Json> {
    tried ??= new Recent();
    let count = 0;
    for (const input of typosOf(starts)) {
      if (count >= most) return;
      if (!tried.add(printJson(input)) || domain?.contains(input) === false) continue;
      count++;
      yield input;
    }
  }
  for (const share of PASSES) {
    if (triage.count > 0 && !triage.wantsMore) return;
    const usual = done.size === 0 ? acceptedInputs : samples;
    const all = triage.count > 0 ? [...triage.inputs, ...samples, ...acceptedInputs] : usual;
    const starts = all.filter((input) => !done.has(input));
    if (starts.length === 0) return;
    for (const input of starts) done.add(input);
    yield newTypos(starts, Math.floor(share * plan.explore));
  }
}
