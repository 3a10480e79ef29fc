/**
 * A sweep names cases and gives no results. If a named case has identical results when it runs in full,
 * either the sweep lists more than it must, or it met a difference that depends on chance or on state.
 * Sweeping again tells which: a harness that lists too much does so each time. So does one whose cache
 * answers wrongly, and that shows when the case runs twice in a row.
 */

import { type Execution, type Range, type Sweeper, Unanswered } from "../../execute/execution.js";
import type { Executor } from "../../execute/executor.js";
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import type { Observation } from "../../model/observation.js";
import { resultType, resultValue } from "../../model/result.js";

// Up to this many are swept one at a time, which is cheaper than their range.
const MAX_SWEPT_ALONE = 4;
// A difference of chance, such as hash order, is all but sure to show in this many tries.
const RETRIES = { most: 256, ms: 5000 };

export interface Doubts {
  /** Listed once, and not by a second sweep of the same range. Or it differs when it is repeated. */
  readonly unlisted: ReadonlySet<number>;
  /** Listed only when the cases before it run too. */
  readonly orderly?: number;
}

export class Listings {
  constructor(
    private readonly sweeper: Sweeper,
    private readonly executor: Executor,
    private readonly seed: bigint,
  ) {}

  /** `listed` are cases that a sweep of `range` named, for no reason that is known. */
  async question(range: Range, listed: readonly number[], signal: AbortSignal): Promise<Doubts> {
    const repeated = await this.differingWhenRepeated(listed.slice(0, MAX_SWEPT_ALONE), signal);
    if (repeated.size > 0) return { unlisted: repeated };
    let orderly: number | undefined;
    for (const from of listed.slice(0, MAX_SWEPT_ALONE))
      if (orderly === undefined && !(await this.review({ from, count: 1 }, signal))?.length) orderly = from;
    if (orderly === undefined && listed.length <= MAX_SWEPT_ALONE) return { unlisted: new Set() };
    const review = await this.review(range, signal);
    if (!review) return { unlisted: new Set(), orderly: listed[0] };
    const again = new Set(review);
    return { unlisted: new Set(listed.filter((caseNumber) => !again.has(caseNumber))), orderly };
  }

  /**
   * Runs an unlisted case until it shows what a sweep would list, so that the oracle can judge that.
   * Undefined if it never does.
   */
  async recurrence(caseNumber: number, signal: AbortSignal): Promise<Execution> {
    const until = performance.now() + RETRIES.ms;
    let spelledApart: Observation | undefined;
    for (let tries = 0; tries < RETRIES.most && performance.now() < until && !signal.aborted; tries++) {
      if (spelledApart) {
        // A sweep may compare texts, and the keys of a hash map can come in another order each time.
        if ((await this.review({ from: caseNumber, count: 1 }, signal))?.length) return spelledApart;
        continue;
      }
      const [execution] = await this.executor.generate(this.seed, [caseNumber], signal);
      if (!execution) continue;
      if (!isIdentical(execution)) return execution;
      if (isSpelledApart(execution)) spelledApart = execution;
    }
    return undefined;
  }

  /** One batch goes to one process, so the second run of a case meets what the first has left. */
  private async differingWhenRepeated(cases: readonly number[], signal: AbortSignal): Promise<Set<number>> {
    if (cases.length === 0) return new Set();
    const twice = cases.flatMap((caseNumber) => [caseNumber, caseNumber]);
    const executions = await this.executor.generate(this.seed, twice, signal);
    return new Set(twice.filter((_, i) => executions[i] && !isIdentical(executions[i])));
  }

  private async review(range: Range, signal: AbortSignal): Promise<readonly number[] | undefined> {
    const reply = await this.sweeper.sweep(this.seed, range, signal);
    return reply?.type === "sweep" ? reply.review : undefined;
  }
}

function isSpelledApart({ outcomes }: Observation): boolean {
  return new Set(outcomes.map(({ result }) => printJson(resultValue(result)))).size > 1;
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
