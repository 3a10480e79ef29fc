/** Runs a case again in fresh processes, to tell a finding from a flaky case or a stall. */
import { findDifference } from "../compare/differences.js";
import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import { printedWithin } from "../json/pieces.js";
import type { Case } from "../model/observation.js";
import { MAX_ROW_SIZE } from "./kept-cases.js";
import type { TriageParts } from "./parts.js";
import { optionsLike } from "./trials.js";

// A case that fails half the time passes one rerun in two, so there are more. A process that is running is
// cheap to ask, and only a sign of chance or of state earns further new ones.
const MORE_RERUNS = { warm: 3, fresh: 4 };

export type Confirmation =
  /** `seen` is the fresh judgement. `caseRepeats` is false if the generator gave another input. */
  | { readonly repeats: true; readonly seen: Judgement; readonly caseRepeats: boolean }
  | { readonly repeats: false; readonly rerun: Judgement | undefined };

/** A case does not repeat if a fresh process does not fail alike, or if both sides differ from themselves. */
export async function confirm(
  { executor, oracle }: Pick<TriageParts, "executor" | "oracle">,
  testCase: Case,
  first: Judgement,
  isMinimized: boolean = false,
): Promise<Confirmation> {
  let target = testCase;
  const run = async (fresh: boolean): Promise<Judgement | undefined> =>
    oracle.judge(await executor.execute(target, { ...(isMinimized && optionsLike(first)), fresh }));
  const { input } = first;
  const hasInput = (other: Judgement | undefined): boolean =>
    other !== undefined && (other.input === undefined || jsonEqual(input ?? null, other.input));
  let seen = await run(true);
  if (input !== undefined && !hasInput(seen) && !("input" in target)) {
    // An answer too many would also look like this, and closing the streams brings that out.
    await executor.restart();
    target = { input };
    seen = await run(true);
  }
  if (!failsAlike(first, seen)) return { repeats: false, rerun: seen };

  const { contrast, key } = seen;
  const variedIn = ({ contrast: other }: Judgement): string[] =>
    (["left", "right"] as const).filter(
      (side) => contrast && other && findDifference(contrast[side], other[side], oracle.rules),
    );
  const isSame = (other: Judgement | undefined): boolean =>
    other?.key === key && hasInput(other) && variedIn(other).length === 0;
  let isSteady = seen.loss !== undefined || (isSame(first) && !(isMinimized && differsInOrder(seen)));
  for (let round = 0; isSteady && !seen.loss && round < MORE_RERUNS.warm; round++)
    isSteady = isSame(await run(false));
  const varied = new Set<string>();
  for (let round = 0; !isSteady && round < MORE_RERUNS.fresh; round++) {
    const rerun = await run(true);
    for (const side of rerun ? variedIn(rerun) : []) varied.add(side);
    if (!failsAlike(seen, rerun) || varied.size === 2) return { repeats: false, rerun };
  }
  return { repeats: true, seen, caseRepeats: target === testCase };
}

/** Two objects in a set lie in the same order in every other process, so one rerun says little. */
function differsInOrder({ contrast }: Judgement): boolean {
  const [a, b] = [contrast?.left, contrast?.right].map(
    (value) => value && [...(printedWithin(MAX_ROW_SIZE, value) ?? "")].sort().join(""),
  );
  return Boolean(a) && a === b;
}

// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a: Judgement, b: Judgement | undefined): b is Judgement {
  const areBothLost = a.loss && a.loss.how === b?.loss?.how && a.outcomes.length + b.outcomes.length === 0;
  return a.key === b?.key || Boolean(areBothLost);
}
