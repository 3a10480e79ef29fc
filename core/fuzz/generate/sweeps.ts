/** The generator's fast path: the harness runs whole ranges, and only the cases that it names are run in full. */

import { type Execution, isAnswered, type Range, type Sweeper, Unanswered } from "../../execute/execution.js";
import type { Sweep } from "../../execute/protocol/responses.js";
import type { ProtocolError } from "../../model/errors.js";
import type { Loss } from "../../model/observation.js";
import type { Cutoff } from "../cutoff.js";
import { Pace } from "../pace.js";
import type { Vacuity } from "../vacuity.js";
import { type FullRuns, MAX_STREAMED } from "./full-runs.js";
import { isIdentical, Listings } from "./listings.js";
import { postponed, type Stretch, type Suspect, type Task } from "./stretch.js";

const SAMPLE_SPACING = 1024;
// Above this share of cases to review, a sweep runs so many twice that a stream is faster.
const MAX_REVIEW_SHARE = 0.25;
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
  private readonly listings: Listings;

  /** Cases before `auditedEnd` run both ways, to see that the sweep hides nothing. */
  constructor(
    readonly sweeper: Sweeper,
    private readonly full: FullRuns,
    private readonly auditedEnd: number,
    private readonly vacuity: Pick<Vacuity, "hasAccepted">,
  ) {
    this.listings = new Listings(sweeper, full.executor, full.seed);
  }

  /** Whether a case of a swept range was picked without regard to its results. */
  isSampled(caseNumber: number): boolean {
    return caseNumber < this.auditedEnd || sampleIn(Math.floor(caseNumber / SAMPLE_SPACING)) === caseNumber;
  }

  suits(from: number): boolean {
    // A sweep is only trusted to stand for cases once their implementations are known.
    const isReady = from >= this.auditedEnd && this.sweeper.implementations() !== undefined;
    // Nor does it say whether any case gave a value, without which the run cannot pass.
    return !this.isOff && isReady && this.vacuity.hasAccepted && this.reviewShare <= MAX_REVIEW_SHARE;
  }

  async run(task: Task, cutoff: Cutoff): Promise<Stretch> {
    const { signal } = cutoff;
    if (task.suspect) return this.narrow(task, task.suspect, signal);
    if (task.inFull) {
      const part = await this.lookInto(await this.inFull(task, signal), task.unlisted, signal);
      return { ...part, rest: part.rest && { ...task, ...part.rest } };
    }
    if (this.suits(task.from)) return this.sweep(task, signal);
    const stretch = await this.inFull(task, signal);
    const { executions } = stretch;
    if (
      this.isOff ||
      // No sweep is to come that the audit would vouch for.
      cutoff.leftMs === 0 ||
      task.from >= this.auditedEnd ||
      executions.length === 0 ||
      !executions.every(isAnswered)
    )
      return stretch;
    const range = { from: task.from, count: executions.length };
    const audit = await this.ask(range, signal);
    if (!audit) return stretch;
    const again = audit.type === "sweep" && (await this.again(range, needless(audit, stretch), signal));
    const { rest, doubtful } = again || {};
    // What the first run in full showed may be as fleeting, so it is kept.
    return this.withSweep(
      { ...(await this.lookInto(stretch, rest?.unlisted, signal)), doubtful },
      range,
      audit,
    );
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
      return (await this.again(range, reply.review, signal)) ?? postponed({ ...range, inFull: true });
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
      if (more.length === 0) return { cases, executions, rest: range };
      executions.push(...more);
    }
    const stretch = { cases, executions };
    return (
      (await this.again(range, needless(reply, stretch), signal)) ?? this.withSweep(stretch, range, reply)
    );
  }

  /** The range as a task to run in full, if what its sweep listed is in doubt. */
  private async again(
    range: Range,
    listed: readonly number[],
    signal: AbortSignal,
  ): Promise<Stretch | undefined> {
    const { unlisted, orderly } = await this.listings.question(range, listed, signal);
    const task = { from: range.from, count: range.count, inFull: true };
    if (unlisted.size > 0) return postponed({ ...task, unlisted });
    // If earlier cases in the process brought it about, they will again when the range runs in order.
    return orderly === undefined ? undefined : { ...postponed(task), doubtful: orderly };
  }

  /** Cases that differed only in a sweep get results that differ again, or else are marked unsteady. */
  private async lookInto(
    stretch: Stretch,
    unlisted: ReadonlySet<number> | undefined,
    signal: AbortSignal,
  ): Promise<Stretch> {
    if (!unlisted) return stretch;
    const executions = [...stretch.executions];
    const unsteady: number[] = [];
    for (const [i, caseNumber] of stretch.cases.entries()) {
      if (!unlisted.has(caseNumber) || !isIdentical(executions[i])) continue;
      // One that stays unexplained fails the run, so the rest need no search.
      const again = unsteady.length === 0 ? await this.listings.recurrence(caseNumber, signal) : undefined;
      if (again) executions[i] = again;
      else unsteady.push(i);
      // Where chance plays a part, only results that are seen can be judged.
      this.isOff ||= again !== undefined;
    }
    return { ...stretch, executions, unsteady };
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
    const how = stretch.rest?.inFull
      ? { inFull: true, unlisted: stretch.rest.unlisted }
      : { suspect: stretch.rest?.suspect ?? suspect };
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

/** The listed cases whose results, in full, give no reason for that. */
function needless({ review }: Sweep, { cases, executions }: Stretch): number[] {
  const listed = new Set(review);
  return cases.filter((caseNumber, i) => listed.has(caseNumber) && isIdentical(executions[i]));
}

function brokeProtocol(execution: Execution): boolean {
  return execution instanceof Unanswered && !execution.loss;
}
