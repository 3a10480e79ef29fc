/** Runs a case again in a fresh process, to tell a finding from a flaky case or a stall. */
import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import type { Case } from "../model/observation.js";
import type { TriageParts } from "./parts.js";

// A case that fails half the time passes one rerun in two, so there are more. A process that is running is
// cheap to ask, and only if that gives another answer, which state may explain, do they take new ones.
const MORE_RERUNS = 3;

export type Confirmation =
  /** `seen` is the fresh judgement. `caseRepeats` is false if the generator gave another input. */
  | { readonly repeats: true; readonly seen: Judgement; readonly caseRepeats: boolean }
  | { readonly repeats: false; readonly rerun: Judgement | undefined };

export async function confirm(
  { executor, oracle }: Pick<TriageParts, "executor" | "oracle">,
  testCase: Case,
  first: Judgement,
): Promise<Confirmation> {
  let target = testCase;
  let seen = first;
  for (let round = 0; round <= MORE_RERUNS; round++) {
    let rerun = oracle.judge(await executor.execute(target, { fresh: true }));
    const { input } = first;
    const isAnotherInput =
      input !== undefined && (!rerun || (rerun.input !== undefined && !jsonEqual(input, rerun.input)));
    if (isAnotherInput && !("input" in target)) {
      // An answer too many would also look like this, and closing the streams brings that out.
      await executor.restart();
      target = { input };
      rerun = oracle.judge(await executor.execute(target, { fresh: true }));
    }
    if (!rerun || !failsAlike(rerun, round === 0 ? first : seen)) return { repeats: false, rerun };
    seen = rerun;
    if (round === 0 && (seen.loss || (await repeatsWarm({ executor, oracle }, target, seen)))) break;
  }
  return { repeats: true, seen, caseRepeats: target === testCase };
}

async function repeatsWarm(
  { executor, oracle }: Pick<TriageParts, "executor" | "oracle">,
  testCase: Case,
  seen: Judgement,
): Promise<boolean> {
  for (let round = 0; round < MORE_RERUNS; round++) {
    const rerun = oracle.judge(await executor.execute(testCase));
    if (rerun?.key !== seen.key || !jsonEqual(rerun.input ?? null, seen.input ?? null)) return false;
  }
  return true;
}

// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a: Judgement, b: Judgement): boolean {
  return (
    a.key === b.key ||
    (a.loss !== undefined && a.loss.how === b.loss?.how && a.outcomes.length === 0 && b.outcomes.length === 0)
  );
}
