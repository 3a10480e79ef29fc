/** Runs a case again in a fresh process, to tell a finding from a flaky case or a stall. */
import { faultError } from "../execute/protocol/wording.js";
import { jsonEqual } from "../json/equal.js";
import type { Rules } from "../model/settings.js";
import { isFault, type Observation, type Panel } from "./panel.js";
import { type Assessed, assess, type Subject } from "./sighting.js";

// A case that fails half the time passes one rerun in two, so there are more while they are cheap.
const RERUNS = { most: 4, ms: 400 };

export type Confirmation =
  /** `seen` is the fresh sighting. `caseRepeats` is false if the generator gave another input. */
  | { readonly repeats: true; readonly seen: Assessed; readonly caseRepeats: boolean }
  | { readonly repeats: false; readonly rerun: Assessed | undefined };

/** Undefined for an invalid input. A protocol fault is thrown. */
export function assessed(observation: Observation, rules: Rules): Assessed | undefined {
  if (isFault(observation)) throw faultError(observation);
  return observation === "invalid" ? undefined : assess(observation, rules);
}

export async function confirm(
  panel: Panel,
  subject: Subject,
  first: Assessed,
  rules: Rules,
): Promise<Confirmation> {
  const until = performance.now() + RERUNS.ms;
  let target = subject;
  let seen = first;
  for (let round = 0; round === 0 || (round < RERUNS.most && performance.now() < until); round++) {
    let rerun = assessed(await panel.observe(target, { fresh: true }), rules);
    const { input } = first;
    const isAnotherInput =
      input !== undefined && (!rerun || (rerun.input !== undefined && !jsonEqual(input, rerun.input)));
    if (isAnotherInput && !("input" in target)) {
      // An answer too many would also look like this, and closing the streams brings that out.
      await panel.main.harness.close();
      target = { input };
      rerun = assessed(await panel.observe(target, { fresh: true }), rules);
    }
    if (!rerun || !failsAlike(rerun, round === 0 ? first : seen)) return { repeats: false, rerun };
    seen = rerun;
  }
  return { repeats: true, seen, caseRepeats: target === subject };
}

// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a: Assessed, b: Assessed): boolean {
  return (
    a.key === b.key ||
    (a.loss !== undefined && a.loss.how === b.loss?.how && a.outcomes.length === 0 && b.outcomes.length === 0)
  );
}

/** Busy machines stall, so a timeout counts only if it happens twice. Otherwise the second try stands. */
export async function ruleOutStall(
  panel: Panel,
  subject: Subject,
  seen: Assessed | undefined,
  rules: Rules,
  onStall: () => void,
): Promise<Assessed | undefined> {
  if (seen?.kind !== "timeout" || seen.loss?.repeated) return seen;
  const again = assessed(await panel.observe(subject, { fresh: true }), rules);
  if (again?.kind !== "timeout") onStall();
  return again;
}
