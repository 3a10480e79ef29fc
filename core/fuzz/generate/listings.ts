/**
 * A sweep names cases and gives no results. If a named case has identical results when it runs in full,
 * either the sweep lists more than it must, or it met a disagreement that depends on chance or on state.
 * Sweeping again tells which: a harness that lists too much does so each time.
 */

import type { Oracle } from "../../compare/oracle.js";
import { type Execution, type Range, type Sweeper, Unanswered } from "../../execute/executor.js";
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import type { Observation } from "../../model/observation.js";
import { resultType, resultValue } from "../../model/result.js";

// Up to this many are swept one at a time, which is cheaper than their range.
const MAX_SWEPT_ALONE = 4;

export interface Doubts {
  /** Listed once, and not by a second sweep of the same range. */
  readonly unlisted: ReadonlySet<number>;
  /** Listed only when the cases before it run too. */
  readonly orderly?: number;
}

export class Listings {
  private hasEqualsSpelledApart = false;

  constructor(
    private readonly sweeper: Sweeper,
    private readonly seed: bigint,
    private readonly oracle: Oracle,
  ) {}

  /** Whether results that a sweep tells apart must be a disagreement. If not, only a run in full can judge. */
  get areProof(): boolean {
    return !this.hasEqualsSpelledApart && !this.oracle.excusesDifferences;
  }

  /** A sweep may compare texts, and the keys of a hash map can come in another order each time. */
  note(executions: readonly Execution[]): void {
    this.hasEqualsSpelledApart ||= executions.some(
      (execution) =>
        isIdentical(execution) &&
        !execution.unanimous &&
        new Set(execution.outcomes.map(({ result }) => printJson(resultValue(result)))).size > 1,
    );
  }

  /** `listed` are cases that a sweep of `range` named, for no reason that is known. */
  async question(range: Range, listed: readonly number[], signal: AbortSignal): Promise<Doubts> {
    const sweep = async (cases: Range): Promise<readonly number[] | undefined> => {
      const reply = await this.sweeper.sweep(this.seed, cases, signal);
      return reply?.type === "sweep" ? reply.review : undefined;
    };
    let orderly: number | undefined;
    for (const from of listed.slice(0, MAX_SWEPT_ALONE))
      if (orderly === undefined && !(await sweep({ from, count: 1 }))?.length) orderly = from;
    if (orderly === undefined && listed.length <= MAX_SWEPT_ALONE) return { unlisted: new Set() };
    const review = await sweep(range);
    if (!review) return { unlisted: new Set(), orderly: listed[0] };
    const again = new Set(review);
    return { unlisted: new Set(listed.filter((caseNumber) => !again.has(caseNumber))), orderly };
  }
}

/** Whether it is a valid case that a sweep need not list. */
export function isIdentical(execution: Execution): execution is Observation {
  if (!execution || execution instanceof Unanswered) return false;
  if (execution.unanimous) return true;
  const [first, ...others] = execution.outcomes.map(({ result }) => result);
  if (!first || "crash" in first || "skip" in first) return false;
  return others.every(
    (other) => resultType(other) === resultType(first) && jsonEqual(resultValue(other), resultValue(first)),
  );
}
