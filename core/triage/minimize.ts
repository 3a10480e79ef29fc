import { distance } from "fastest-levenshtein";
import { comparedIn, type Judgement } from "../compare/oracle.js";
import { followPlace, placeOf } from "../compare/place.js";
import type { ExecuteOptions } from "../execute/execution.js";
import { printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import { ProtocolError, Stopped } from "../model/errors.js";
import type { Verdict } from "../shrink/search.js";
import { shrink } from "../shrink/shrink.js";
import { foresightOf } from "./foresight.js";
import { blankOutcomes } from "./kept-cases.js";
import type { TriageParts } from "./parts.js";
import { bearsOn, differsInMap, Symptom } from "./symptom.js";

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

const LEAST_PATIENCE_MS = 250;

/** The last passing candidates that are remembered, and the longest. */
const PASSING = { count: 60, length: 1000 };

export function unshrunk(seen: Judgement, cutShort: boolean): Minimized {
  return { seen, evaluations: 0, cutShort, freeFields: [], outside: [] };
}

/** How to run other inputs in search of this same finding. */
export function waysOf(seen: Judgement): ExecuteOptions {
  if (seen.isolated) return { isolated: true };
  // With no outcome that is fatal, the harness dies only when its implementations run together.
  const diesAsAWhole = seen.loss && !seen.outcomes.some(({ result }) => "fatal" in result);
  return diesAsAWhole ? {} : { untrusted: "reject" };
}

/** A harness that chokes on an ill-typed input, or changes it, has only rejected it. */
export function asInvalid(error: unknown): undefined {
  if (error instanceof ProtocolError) return undefined;
  throw error;
}

/** Shrinks a failing input while it keeps its symptom and its place, and fails for no `known` or accepted cause. */
export async function minimize(
  { executor, oracle, monitor, settings }: TriageParts,
  start: Judgement,
  known: readonly Condition[],
  latest: number,
): Promise<Minimized> {
  let seen = start;
  let place = placeOf(start.contrast?.difference.path ?? []);
  // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
  if (start.input === undefined || start.outcomes.length === 0) return unshrunk(start, false);

  const { timeoutMs, shrinkTimeMs } = settings;
  // Each step towards a smaller hang costs a wait, so the wait is short. The result is confirmed in full.
  const patience =
    start.kind === "timeout" ? Math.min(timeoutMs, Math.max(timeoutMs / 20, LEAST_PATIENCE_MS)) : timeoutMs;
  const options = { ...waysOf(start), timeoutMs: Math.round(patience) };
  const deadline = Math.min(performance.now() + shrinkTimeMs, latest);
  let evaluations = 0;
  const symptom = new Symptom(start, oracle);
  const passing: Json[] = [];
  const outside = new Set<Condition>();

  const attempt = async (input: Json, adopt: boolean, vouch?: () => Promise<boolean>): Promise<Verdict> => {
    if (oracle.rulesOut(input)) return "invalid";
    evaluations++;
    const candidate = oracle.judge(await executor.execute({ input }, options).catch(asInvalid));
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
    if (!moved || (vouch && !(await vouch()))) return "refused";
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
    const activity = {
      activity: "shrinking",
      subject: executor.functionName,
      done: () => evaluations,
      deadline,
    } as const;
    const { cutShort, freeFields } = await monitor.during(activity, () =>
      shrink(start.input as Json, (input, vouch) => attempt(input, true, vouch), {
        domain: executor.domain,
        shouldStop: () => monitor.signal.aborted || performance.now() > deadline,
        probe: start.kind === "timeout" ? undefined : (input) => attempt(input, false),
        // The wait for a hang is short, and other work beside it could make a slow candidate seem one.
        foresight: start.kind === "timeout" ? undefined : foresightOf({ executor, oracle }, options),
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
