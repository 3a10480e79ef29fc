import { distance } from "fastest-levenshtein";
import { blankOutcomes, comparedIn, type Judgement } from "../compare/oracle.js";
import { followPlace, placeOf } from "../compare/place.js";
import { printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import { Stopped } from "../model/errors.js";
import type { Verdict } from "../shrink/search.js";
import { shrink } from "../shrink/shrink.js";
import type { TriageParts } from "./parts.js";
import { bearsOn, differsInMap, Symptom } from "./symptom.js";
import type { Trials } from "./trials.js";

/** What holds shrinking back from a known cause. */
export interface Fence {
  readonly outside: readonly Condition[];
  /** A further test, which no repro command can carry. */
  readonly isKept?: (input: Json) => Promise<boolean>;
}

export interface Minimized {
  readonly seen: Judgement;
  readonly evaluations: number;
  readonly cutShort: boolean;
  readonly freeFields: readonly string[];
  /** Of the passing inputs that were tried, the one that is most like it. */
  readonly nearestPassing?: Json;
  /** The conditions that turned a candidate away. Without them, shrinking would end elsewhere. */
  readonly outside: readonly string[];
}

/** The last passing candidates that are remembered, and the longest. */
const PASSING = { count: 60, length: 1000 };

export function unshrunk(seen: Judgement, cutShort: boolean): Minimized {
  return { seen, evaluations: 0, cutShort, freeFields: [], outside: [] };
}

/** Shrinks a failing input while it keeps its symptom and its place, and fails for no `known` or accepted cause. */
export async function minimize(
  { executor, oracle, monitor, settings }: TriageParts,
  trials: Trials,
  start: Judgement,
  { outside: known, isKept }: Fence,
  latest: number,
): Promise<Minimized> {
  let seen = start;
  let place = placeOf(start.contrast?.difference.path ?? []);
  // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
  if (start.input === undefined || start.outcomes.length === 0) return unshrunk(start, false);

  const deadline = Math.min(performance.now() + settings.shrinkTimeMs, latest);
  let evaluations = 0;
  const symptom = new Symptom(start, oracle);
  const passing: Json[] = [];
  const outside = new Set<Condition>();

  const attempt = async (input: Json, adopt: boolean, vouch?: () => Promise<boolean>): Promise<Verdict> => {
    if (oracle.rulesOut(input)) return "invalid";
    evaluations++;
    const candidate = await trials.runLike(start, input);
    if (!candidate || candidate.outcomes.length === 0) return "invalid";
    const isPassing = candidate.verdict === "agrees" && comparedIn(candidate) > 1;
    if (isPassing && bearsOn(start, { input, outcomes: blankOutcomes(candidate) }) && textOf(input))
      if (passing.push(input) > PASSING.count) passing.shift();
    if (candidate.verdict !== "fails" || symptom.reactionTo(candidate) !== "fails") return "refused";
    const met = known.find((condition) => condition.test(candidate));
    if (met) {
      outside.add(met);
      return "refused";
    }
    const [before, after] = [seen.contrast, candidate.contrast];
    const isFree = !before || !after || differsInMap(seen) || differsInMap(candidate);
    const moved = isFree
      ? placeOf(after?.difference.path ?? [])
      : followPlace(place, before, after, oracle.rules);
    if (!moved || (isKept && !(await isKept(input))) || (vouch && !(await vouch()))) return "refused";
    if (adopt) [seen, place] = [candidate, moved];
    return "kept";
  };
  const result = (cutShort: boolean, freeFields: readonly string[]): Minimized => ({
    seen,
    evaluations,
    cutShort,
    freeFields,
    nearestPassing: nearest(seen.input ?? null, passing),
    outside: [...outside].map(({ text }) => text),
  });

  try {
    const done = (): number => evaluations;
    const activity = { activity: "shrinking", subject: executor.functionName, done, deadline } as const;
    const { cutShort, freeFields } = await monitor.during(activity, () =>
      shrink(start.input as Json, (input, vouch) => attempt(input, true, vouch), {
        domain: executor.domain,
        shouldStop: () => monitor.signal.aborted || performance.now() > deadline,
        probe: start.kind === "timeout" ? undefined : (input) => attempt(input, false),
        foresight: trials.foresight(start),
      }),
    );
    return result(cutShort, freeFields);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return result(true, []);
  }
}

const textOf = (input: Json): string => printedWithin(PASSING.length, input) ?? "";

function nearest(input: Json, others: readonly Json[]): Json | undefined {
  const text = textOf(input);
  const distances = others.map((other) => distance(text, textOf(other)));
  return others[distances.lastIndexOf(Math.min(...distances))];
}
