/** Runs a case again in a fresh process, to tell a finding from a flaky case or a stall. */
import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import type { Case } from "../model/observation.js";
import type { TriageParts } from "./parts.js";

// A case that fails half the time passes one rerun in two, so there are more while they are cheap.
const RERUNS = { most: 4, ms: 400 };

export type Confirmation =
  /** `seen` is the fresh judgement. `caseRepeats` is false if the generator gave another input. */
  | { readonly repeats: true; readonly seen: Judgement; readonly caseRepeats: boolean }
  | { readonly repeats: false; readonly rerun: Judgement | undefined };

export async function confirm(
  { executor, oracle }: Pick<TriageParts, "executor" | "oracle">,
  testCase: Case,
  first: Judgement,
): Promise<Confirmation> {
  const until = performance.now() + RERUNS.ms;
  let target = testCase;
  let seen = first;
  for (let round = 0; round === 0 || (round < RERUNS.most && performance.now() < until); round++) {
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
  }
  return { repeats: true, seen, caseRepeats: target === testCase };
}

// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a: Judgement, b: Judgement): boolean {
  return (
    a.key === b.key ||
    (a.loss !== undefined && a.loss.how === b.loss?.how && a.outcomes.length === 0 && b.outcomes.length === 0)
  );
}
