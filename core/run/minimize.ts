import { followPlace, type Place, placeOf } from "../compare/place.js";
import type { Json } from "../json/value.js";
import type { Rules } from "../model/settings.js";
import { shrink, type Verdict } from "../shrink/shrink.js";
import { isFault, type ObserveOptions, type Panel } from "./panel.js";
import type { Run } from "./run.js";
import { type Assessed, assess, Stopped } from "./sighting.js";

export interface Minimized {
  readonly seen: Assessed;
  readonly place: Place;
  readonly evaluations: number;
  readonly cutShort: boolean;
  readonly freeFields: readonly string[];
}

const LEAST_PATIENCE_MS = 250;

export function unshrunk(seen: Assessed, cutShort: boolean): Minimized {
  return {
    seen,
    place: placeOf(seen.contrast?.difference.path ?? []),
    evaluations: 0,
    cutShort,
    freeFields: [],
  };
}

/** How to run other inputs in search of this same finding. */
export function waysOf(seen: Assessed): ObserveOptions {
  if (seen.isolated) return { isolated: true };
  // With no outcome that is fatal, the harness dies only when its implementations run together.
  const diesAsAWhole = seen.loss && !seen.outcomes.some(({ result }) => "fatal" in result);
  return diesAsAWhole ? {} : { untrusted: "reject" };
}

/** Shrinks a sighting's input while it fails in the same way and at the same place. */
export async function minimize(
  run: Run,
  panel: Panel,
  start: Assessed,
  rules: Rules,
  latest: number,
): Promise<Minimized> {
  let { seen, place } = unshrunk(start, false);
  // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
  if (start.input === undefined || start.outcomes.length === 0) return unshrunk(start, false);

  const { timeoutMs, shrinkTimeMs } = run.settings;
  // Each step towards a smaller hang costs a wait, so the wait is short. The result is confirmed in full.
  const patience =
    start.kind === "timeout" ? Math.min(timeoutMs, Math.max(timeoutMs / 20, LEAST_PATIENCE_MS)) : timeoutMs;
  const options = { ...waysOf(start), timeoutMs: Math.round(patience) };
  const deadline = Math.min(performance.now() + shrinkTimeMs, latest);
  let evaluations = 0;

  const attempt = async (input: Json, adopt: boolean, vouch?: () => Promise<boolean>): Promise<Verdict> => {
    evaluations++;
    const observation = await panel.observe({ input }, options);
    if (observation === "invalid" || isFault(observation) || observation.outcomes.length === 0)
      return "invalid";
    const candidate = assess(observation, rules);
    if (candidate.key !== start.key) return "refused";
    const moved =
      seen.contrast && candidate.contrast
        ? followPlace(place, seen.contrast, candidate.contrast, rules)
        : place;
    if (!moved || (vouch && !(await vouch()))) return "refused";
    if (adopt) [seen, place] = [candidate, moved];
    return "kept";
  };

  try {
    const activity = {
      activity: "shrinking",
      subject: panel.functionName,
      done: () => evaluations,
      deadline,
    } as const;
    const { cutShort, freeFields } = await run.ticker.during(activity, () =>
      shrink(start.input as Json, (input, vouch) => attempt(input, true, vouch), {
        shouldStop: () => run.isInterrupted || performance.now() > deadline,
        probe: start.kind === "timeout" ? undefined : (input) => attempt(input, false),
      }),
    );
    return { seen, place, evaluations, cutShort, freeFields };
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return { seen, place, evaluations, cutShort: true, freeFields: [] };
  }
}
