/** The generator's fast path: the harness runs whole ranges, and only the cases that it names are run in full. */

import { type Execution, isAnswered, type Range, type Sweeper, Unanswered } from "../../execute/executor.js";
import type { Sweep } from "../../execute/protocol/responses.js";
import { jsonEqual } from "../../json/equal.js";
import type { ProtocolError } from "../../model/errors.js";
import type { Loss } from "../../model/observation.js";
import { resultType, resultValue } from "../../model/result.js";
import { type FullRuns, MAX_STREAMED } from "./full-runs.js";
import { Pace } from "./pace.js";
import { postponed, type Stretch, type Suspect, type Task } from "./stretch.js";

const SAMPLE_SPACING = 1024;
// Above this share of cases to review, a sweep runs so many twice that a stream is faster.
const MAX_REVIEW_SHARE = 0.25;
const MAX_SECOND_SWEEPS = 4;
const MAX_SWEPT = 2 ** 20;

/** One case in each block, at a spot that varies, so that no period in a generator hides from it. */
function sampleIn(block: number): number {
  return block * SAMPLE_SPACING + (Math.imul(block + 1, 0x9e3779b1) >>> 22);
}

export class Sweeps {
  hasSwept = false;
  readonly pace = new Pace(MAX_SWEPT);
  private isOff = false;
  private reviewShare = 0;
  private secondSweeps = 0;

  /** Cases before `auditedEnd` run both ways, to see that the sweep hides nothing. */
  constructor(
    readonly sweeper: Sweeper,
    private readonly full: FullRuns,
    private readonly auditedEnd: number,
    private readonly isEveryCaseWanted: () => boolean,
  ) {}

  /** Whether a case of a swept range was picked without regard to its results. */
  isSampled(caseNumber: number): boolean {
    return caseNumber < this.auditedEnd || sampleIn(Math.floor(caseNumber / SAMPLE_SPACING)) === caseNumber;
  }

  suits(from: number): boolean {
    // A sweep is only trusted to stand for cases once their implementations are known.
    const isReady = from >= this.auditedEnd && this.sweeper.implementations() !== undefined;
    return !this.isOff && isReady && !this.isEveryCaseWanted() && this.reviewShare <= MAX_REVIEW_SHARE;
  }

  async run(task: Task, signal: AbortSignal): Promise<Stretch> {
    if (task.suspect) return this.narrow(task, task.suspect, signal);
    if (task.inFull) {
      const part = await this.inFull(task, signal);
      return { ...part, rest: part.rest && { ...part.rest, inFull: true } };
    }
    if (this.suits(task.from)) return this.sweep(task, signal);
    const stretch = await this.inFull(task, signal);
    const { executions } = stretch;
    if (
      this.isOff ||
      task.from >= this.auditedEnd ||
      executions.length === 0 ||
      !executions.every(isAnswered)
    )
      return stretch;
    const range = { from: task.from, count: executions.length };
    const audit = await this.ask(range, signal);
    return audit ? this.withSweep(stretch, range, audit) : stretch;
  }

  hidden(caseNumber: number, range: Range): ProtocolError {
    return this.sweeper.blame(
      this.full.seed,
      range,
      `left case ${caseNumber} out of a sweep's "review", though its outcomes disagree`,
      'A sweep may leave out only cases that are invalid or whose results are all identical. Mend that, or take "sweep" out of describe.',
    );
  }

  private async inFull(range: Range, signal: AbortSignal): Promise<Stretch> {
    const stretch = await this.full.run(range, signal);
    let toReview = 0;
    for (const execution of stretch.executions) if (execution && !isIdentical(execution)) toReview++;
    this.noteReviews(toReview, stretch.executions.length);
    return stretch;
  }

  private async ask(range: Range, signal: AbortSignal): Promise<Sweep | Loss | undefined> {
    const began = performance.now();
    const reply = await this.sweeper.sweep(this.full.seed, range, signal);
    if (reply?.type === "sweep") {
      this.hasSwept = true;
      this.pace.record(range.count, performance.now() - began);
    }
    return reply;
  }

  private async sweep(range: Range, signal: AbortSignal): Promise<Stretch> {
    const reply = await this.ask(range, signal);
    if (!reply) return postponed(range);
    if (reply.type === "loss") {
      this.pace.size = Math.max(1, range.count >> 2);
      return postponed({ ...range, suspect: { range, loss: reply } });
    }
    this.noteReviews(reply.review.length, range.count);
    // Asking for this many at once would cost more memory than running the range again in parts.
    if (reply.review.length > 8 * MAX_STREAMED) {
      this.reviewShare = 1;
      return postponed(range);
    }
    const end = range.from + range.count;
    const wanted = new Set(reply.review);
    for (let block = Math.floor(range.from / SAMPLE_SPACING); block * SAMPLE_SPACING < end; block++) {
      const sample = sampleIn(block);
      if (sample >= range.from && sample < end) wanted.add(sample);
    }
    const cases = [...wanted].sort((a, b) => a - b);
    const executions: Execution[] = [];
    const { executor, seed } = this.full;
    while (executions.length < cases.length && !brokeProtocol(executions.at(-1))) {
      const some = cases.slice(executions.length, executions.length + MAX_STREAMED);
      const more = await executor.generate(seed, some, signal);
      if (more.length === 0) return postponed(range);
      executions.push(...more);
    }
    const stretch = { cases, executions };
    const unsteady = await this.findUnsteady(reply.review, stretch, signal);
    // If earlier cases in the process brought it about, they will again when the range runs in order.
    if (unsteady !== undefined) return { ...postponed({ ...range, inFull: true }), unsteady };
    return this.withSweep(stretch, range, reply);
  }

  /** A sweep may list more than it must. But a case that it lists once and not again has changed. */
  private async findUnsteady(
    review: readonly number[],
    { cases, executions }: Stretch,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const listed = new Set(this.secondSweeps < MAX_SECOND_SWEEPS ? review : []);
    const from = cases.find((caseNumber, i) => listed.has(caseNumber) && isIdentical(executions[i]));
    if (from === undefined) return undefined;
    this.secondSweeps++;
    const again = await this.sweeper.sweep(this.full.seed, { from, count: 1 }, signal);
    return again?.type === "sweep" && again.review.length === 0 ? from : undefined;
  }

  /** One step towards the case that ended a sweep. The cases before it are run again on the way. */
  private async narrow(task: Task, suspect: Suspect, signal: AbortSignal): Promise<Stretch> {
    const { from } = task;
    const end = suspect.range.from + suspect.range.count;
    const span = end - from;
    // Halving costs a wait at each step of a hang, where a stream finds the case in one pass.
    const halves =
      span > this.full.pace.size &&
      !(suspect.loss.cause === "timeout" && this.full.executor.pacing.batchesCases);
    const part = { from, count: halves ? span >> 1 : span };
    const stretch = await (halves ? this.sweep(part, signal) : this.inFull(part, signal));
    const next = stretch.rest?.from ?? from + part.count;
    const count = from + task.count - next;
    const rest = count > 0 ? { from: next, count } : undefined;
    if (!stretch.executions.every(isAnswered)) return { ...stretch, rest };
    if (!rest || next >= end) return this.withSweep({ ...stretch, rest }, suspect.range, suspect.loss);
    const how = stretch.rest?.inFull ? { inFull: true } : { suspect: stretch.rest?.suspect ?? suspect };
    return { ...stretch, rest: { ...rest, ...how } };
  }

  private withSweep(stretch: Stretch, range: Range, reply: Sweep | Loss): Stretch {
    if (reply.type === "loss") {
      if (!this.hasSwept && reply.cause === "exit") {
        const what = `declares "sweep", but ${reply.how} when asked for one`;
        const fix = 'Answer it as the protocol has it, or take "sweep" out of describe.';
        throw this.sweeper.blame(this.full.seed, range, what, fix, reply.stderr);
      }
      this.isOff = true;
      return { ...stretch, sweepLoss: reply };
    }
    const unseen = range.count - stretch.executions.length;
    const seenInvalid = stretch.executions.filter((execution) => !execution).length;
    const invalid = Math.min(unseen, Math.max(0, reply.invalid - seenInvalid));
    return {
      ...stretch,
      sweep: { range, review: new Set(reply.review), unseen: { valid: unseen - invalid, invalid } },
    };
  }

  private noteReviews(toReview: number, count: number): void {
    const weight = Math.min(1, count / 200);
    if (count > 0) this.reviewShare += weight * (toReview / count - this.reviewShare);
  }
}

function brokeProtocol(execution: Execution): boolean {
  return execution instanceof Unanswered && !execution.loss;
}

/** Whether it is a valid case that a sweep need not list. */
function isIdentical(execution: Execution): boolean {
  if (!execution || execution instanceof Unanswered) return false;
  if (execution.unanimous) return true;
  const [first, ...others] = execution.outcomes.map(({ result }) => result);
  if (!first || "crash" in first || "skip" in first) return false;
  return others.every(
    (other) => resultType(other) === resultType(first) && jsonEqual(resultValue(other), resultValue(first)),
  );
}
