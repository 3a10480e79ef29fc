import type { Judgement } from "../compare/oracle.js";
import { followPlace, type Place, placeOf } from "../compare/place.js";
import type { ExecuteOptions } from "../execute/execution.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import { ProtocolError, Stopped } from "../model/errors.js";
import type { Verdict } from "../shrink/search.js";
import { shrink } from "../shrink/shrink.js";
import type { Trial } from "./case-summary.js";
import { foresightOf } from "./foresight.js";
import { MAX_ROW_SIZE } from "./learn/evidence.js";
import type { TriageParts } from "./parts.js";
import { Trials } from "./trials.js";

export interface Minimized {
  readonly seen: Judgement;
  readonly place: Place;
  readonly evaluations: number;
  readonly cutShort: boolean;
  readonly freeFields: readonly string[];
  /** The last inputs that were tried, which lie close to the minimized one. Experiments add to them. */
  readonly trials: Trial[];
  /** The conditions that turned a candidate away. Without them, shrinking would end elsewhere. */
  readonly outside: readonly string[];
}

const LEAST_PATIENCE_MS = 250;

export function unshrunk(seen: Judgement, cutShort: boolean): Minimized {
  return {
    seen,
    place: placeOf(seen.contrast?.difference.path ?? []),
    evaluations: 0,
    cutShort,
    freeFields: [],
    trials: [],
    outside: [],
  };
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

/** Shrinks a failing input while it fails in the same way, at the same place, and for no `known` or accepted cause. */
export async function minimize(
  { executor, oracle, monitor, settings }: TriageParts,
  start: Judgement,
  known: readonly Condition[],
  latest: number,
): Promise<Minimized> {
  let { seen, place } = unshrunk(start, false);
  // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
  if (start.input === undefined || start.outcomes.length === 0) return unshrunk(start, false);

  const { timeoutMs, shrinkTimeMs } = settings;
  // Each step towards a smaller hang costs a wait, so the wait is short. The result is confirmed in full.
  const patience =
    start.kind === "timeout" ? Math.min(timeoutMs, Math.max(timeoutMs / 20, LEAST_PATIENCE_MS)) : timeoutMs;
  const options = { ...waysOf(start), timeoutMs: Math.round(patience) };
  const deadline = Math.min(performance.now() + shrinkTimeMs, latest);
  let evaluations = 0;
  const trials = new Trials();
  const outside = new Set<Condition>();

  const attempt = async (input: Json, adopt: boolean, vouch?: () => Promise<boolean>): Promise<Verdict> => {
    if (oracle.rulesOut(input)) return "invalid";
    evaluations++;
    const candidate = oracle.judge(await executor.execute({ input }, options).catch(asInvalid));
    if (!candidate || candidate.outcomes.length === 0) return "invalid";
    // The wait is cut short for a hang, so what seems to be one says nothing for sure.
    const isSure = candidate.kind !== "timeout" && printJson(input).length <= MAX_ROW_SIZE;
    if (isSure) trials.add(candidate);
    if (candidate.key !== start.key || candidate.verdict !== "fails") return "refused";
    const met = known.find((condition) => condition.test(candidate));
    if (met) {
      trials.delete(candidate);
      outside.add(met);
      return "refused";
    }
    const moved =
      seen.contrast && candidate.contrast
        ? followPlace(place, seen.contrast, candidate.contrast, oracle.rules)
        : place;
    if (!moved || (vouch && !(await vouch()))) return "refused";
    if (adopt) trials.noteAdopted(candidate);
    if (adopt) [seen, place] = [candidate, moved];
    return "kept";
  };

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
    return {
      seen,
      place,
      evaluations,
      cutShort,
      freeFields,
      trials: trials.all,
      outside: [...outside].map(({ text }) => text),
    };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return {
      seen,
      place,
      evaluations,
      cutShort: true,
      freeFields: [],
      trials: trials.all,
      outside: [...outside].map(({ text }) => text),
    };
  }
}
