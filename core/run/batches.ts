/** Runs a range of cases in the fastest way that the harness offers. */
import { type Fault, fault, type Loss, type Reply } from "../execute/protocol/replies.js";
import { sweepRequest } from "../execute/protocol/requests.js";
import { type Sweep, sweepDecoder } from "../execute/protocol/responses.js";
import { jsonEqual } from "../json/equal.js";
import type { FunctionReport } from "../model/report.js";
import { type Outcome, resultType, resultValue } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import type { CaseRanges, Range } from "./case-ranges.js";
import { Pace } from "./pace.js";
import type { Joined, Panel } from "./panel.js";

/** The first cases are always seen in full: they audit a sweep, judge the generator and seed exploring. */
export const FIRST_CASES = 1000;
const SAMPLE_SPACING = 1024;
// Above this share of cases to review, a sweep runs so many twice that a stream is faster.
const MAX_REVIEW_SHARE = 0.25;
const MAX_SECOND_SWEEPS = 4;
const MAX_STREAMED = 1024;
const MAX_SWEPT = 2 ** 20;

/** A sweep that got no answer. The case to blame comes before `end`. */
interface Suspect {
  readonly request: string;
  readonly loss: Loss;
  readonly end: number;
}

export interface Task extends Range {
  readonly suspect?: Suspect;
  /** Not to be swept. */
  readonly inFull?: boolean;
}

export interface Batch {
  /** `replies[i]` is for `cases[i]`. */
  readonly cases: readonly number[];
  readonly replies: readonly Reply<Joined>[];
  /** What is left of the range, after a loss or a stop. */
  readonly rest?: Task;
  readonly sweep?: {
    readonly request: string;
    readonly review: ReadonlySet<number>;
    /** Cases that only the sweep ran. */
    readonly unseen: { readonly valid: number; readonly invalid: number };
  };
  /** A sweep of these cases ended the harness, though none of them does so alone. */
  readonly sweepLoss?: Loss;
  /** A case that differed in a sweep, but not when it ran alone. */
  readonly unsteady?: number;
}

/** One case in each stretch, at a spot that varies, so that no period in a generator hides from it. */
function sampleIn(stretch: number): number {
  return stretch * SAMPLE_SPACING + (Math.imul(stretch + 1, 0x9e3779b1) >>> 22);
}

export class Batches {
  /** The time that all jobs together have spent on cases run in full. */
  busyMs = 0;
  private sweeps: boolean;
  private hasSwept = false;
  private reviewShare = 0;
  private secondSweeps = 0;
  private readonly streamed: Pace;
  private readonly swept = new Pace(MAX_SWEPT);
  private readonly firstEnd: number;

  constructor(
    private readonly panel: Panel,
    private readonly ranges: CaseRanges,
    private readonly jobs: number,
    rules: Rules,
  ) {
    const { harness } = panel.main;
    // A sweep sees neither the peers nor an undocumented error on which all agree.
    this.sweeps =
      harness.can("sweep") &&
      panel.peers.length === 0 &&
      rules.undocumentedErrors !== "fail" &&
      ranges.total !== 1;
    this.streamed = new Pace(harness.can("stream") ? MAX_STREAMED : 1);
    this.firstEnd = ranges.first + FIRST_CASES;
  }

  get protocol(): FunctionReport["protocol"] {
    if (this.hasSwept) return "sweep";
    return this.panel.main.harness.can("stream") ? "stream" : "one-shot";
  }

  get isExhausted(): boolean {
    return this.ranges.left === 0;
  }

  isAmongFirst(caseNumber: number): boolean {
    return caseNumber < this.firstEnd;
  }

  /** Whether a case of a swept range was picked without regard to its results. */
  isSampled(caseNumber: number): boolean {
    return this.isAmongFirst(caseNumber) || sampleIn(Math.floor(caseNumber / SAMPLE_SPACING)) === caseNumber;
  }

  /** The next cases, as many as suit the harness's pace. Near the end, every job still gets some. */
  nextRange(): Range | undefined {
    const { position, left } = this.ranges;
    let size = this.shouldSweep(position) ? this.swept.size : this.streamed.size;
    if (this.isAmongFirst(position)) size = Math.min(size, this.firstEnd - position);
    return this.ranges.take(Math.min(size, Math.max(Math.ceil(left / this.jobs), size >> 3)));
  }

  async run(range: Task, signal: AbortSignal): Promise<Batch> {
    if (range.suspect) return this.narrow(range, range.suspect, signal);
    if (range.inFull) {
      const part = await this.inFull(range, signal);
      return { ...part, rest: part.rest && { ...part.rest, inFull: true } };
    }
    if (this.shouldSweep(range.from)) return this.sweep(range, signal);
    const batch = await this.inFull(range, signal);
    if (
      !this.sweeps ||
      !this.isAmongFirst(range.from) ||
      !batch.replies.every(isAnswered) ||
      batch.replies.length === 0
    )
      return batch;
    const audit = await this.ask({ from: range.from, count: batch.replies.length }, signal);
    return audit.reply ? this.withSweep(batch, audit.request, audit.reply, batch.replies.length) : batch;
  }

  private shouldSweep(from: number): boolean {
    // A sweep is only trusted to stand for cases once their implementations are known.
    const isReady =
      !this.isAmongFirst(from) && this.panel.main.implementationsOf(this.panel.functionName) !== undefined;
    return this.sweeps && isReady && this.reviewShare <= MAX_REVIEW_SHARE;
  }

  private async inFull({ from, count }: Range, signal: AbortSignal): Promise<Batch> {
    const cases: number[] = [];
    for (let i = 0; i < Math.min(count, this.streamed.size); i++) cases.push(from + i);
    const began = performance.now();
    const replies = await this.panel.generate(cases, { signal });
    let bytes = 0;
    let toReview = 0;
    for (const reply of replies) {
      if (reply.type === "answer") bytes += reply.size;
      if (reply.type !== "answer" || (reply.valid && !reply.unanimous && !areIdentical(reply.outcomes)))
        toReview++;
    }
    const ms = performance.now() - began;
    this.busyMs += ms;
    this.streamed.record(replies.length, ms, bytes);
    this.noteReviews(toReview, replies.length);
    const done = replies.length;
    return { cases, replies, rest: done < count ? { from: from + done, count: count - done } : undefined };
  }

  private async ask(
    { from, count }: Range,
    signal: AbortSignal,
  ): Promise<{ request: string; reply?: Reply<Sweep> }> {
    const request = sweepRequest(this.panel.functionName, this.panel.seed, from, count);
    const began = performance.now();
    const [reply] = await this.panel.main.harness.ask([request], sweepDecoder(from, count), { signal });
    if (reply?.type === "sweep") {
      this.hasSwept = true;
      this.swept.record(count, performance.now() - began);
    }
    return { request, reply };
  }

  private async sweep(range: Range, signal: AbortSignal): Promise<Batch> {
    const { request, reply } = await this.ask(range, signal);
    if (!reply) return { cases: [], replies: [], rest: range };
    if (reply.type === "fault") return { cases: [range.from], replies: [reply] };
    if (reply.type === "loss") {
      this.swept.size = Math.max(1, range.count >> 2);
      return {
        cases: [],
        replies: [],
        rest: { ...range, suspect: { request, loss: reply, end: range.from + range.count } },
      };
    }
    this.noteReviews(reply.review.length, range.count);
    // Asking for this many at once would cost more memory than running the range again in parts.
    if (reply.review.length > 8 * MAX_STREAMED) {
      this.reviewShare = 1;
      return { cases: [], replies: [], rest: range };
    }

    const end = range.from + range.count;
    const wanted = new Set(reply.review);
    for (let stretch = Math.floor(range.from / SAMPLE_SPACING); stretch * SAMPLE_SPACING < end; stretch++) {
      const sample = sampleIn(stretch);
      if (sample >= range.from && sample < end) wanted.add(sample);
    }
    const cases = [...wanted].sort((a, b) => a - b);
    const replies: Reply<Joined>[] = [];
    while (replies.length < cases.length && replies.at(-1)?.type !== "fault") {
      const more = await this.panel.generate(cases.slice(replies.length, replies.length + MAX_STREAMED), {
        signal,
      });
      if (more.length === 0) return { cases: [], replies: [], rest: range };
      replies.push(...more);
    }
    const unsteady = await this.findUnsteady(reply.review, cases, replies, signal);
    // If earlier cases in the process brought it about, they will again when the range runs in order.
    if (unsteady !== undefined) return { cases: [], replies: [], rest: { ...range, inFull: true }, unsteady };
    return this.withSweep({ cases, replies }, request, reply, range.count);
  }

  /** A sweep may list more than it must. But a case that it lists once and not again has changed. */
  private async findUnsteady(
    review: readonly number[],
    cases: readonly number[],
    replies: readonly Reply<Joined>[],
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const listed = new Set(this.secondSweeps < MAX_SECOND_SWEEPS ? review : []);
    const from = cases.find((caseNumber, i) => {
      const reply = replies[i];
      return (
        listed.has(caseNumber) && reply?.type === "answer" && reply.valid && areIdentical(reply.outcomes)
      );
    });
    if (from === undefined) return undefined;
    this.secondSweeps++;
    const request = sweepRequest(this.panel.functionName, this.panel.seed, from, 1);
    const [again] = await this.panel.main.harness.ask([request], sweepDecoder(from, 1), { signal });
    return again?.type === "sweep" && again.review.length === 0 ? from : undefined;
  }

  /** One step towards the case that ended a sweep. The cases before it are run again on the way. */
  private async narrow(range: Task, suspect: Suspect, signal: AbortSignal): Promise<Batch> {
    const { from } = range;
    const span = suspect.end - from;
    // Halving costs a wait at each step of a hang, where a stream finds the case in one pass.
    const halves =
      span > this.streamed.size &&
      !(suspect.loss.cause === "timeout" && this.panel.main.harness.can("stream"));
    const part = { from, count: halves ? span >> 1 : span };
    const batch = await (halves ? this.sweep(part, signal) : this.inFull(part, signal));
    const next = batch.rest?.from ?? from + part.count;
    const count = from + range.count - next;
    const rest = count > 0 ? { from: next, count } : undefined;
    if (!batch.replies.every(isAnswered)) return { ...batch, rest };
    if (rest && next < suspect.end)
      return {
        ...batch,
        rest: batch.rest?.inFull
          ? { ...rest, inFull: true }
          : { ...rest, suspect: batch.rest?.suspect ?? suspect },
      };
    return this.withSweep({ ...batch, rest }, suspect.request, suspect.loss, batch.replies.length);
  }

  private withSweep(batch: Batch, request: string, reply: Reply<Sweep>, count: number): Batch {
    if (reply.type === "fault") return { cases: batch.cases, replies: [reply] };
    if (reply.type === "loss") {
      if (!this.hasSwept && reply.cause === "exit") {
        const fix = 'Answer it as the protocol has it, or take "sweep" out of describe.';
        const never = {
          ...fault(`declares "sweep", but ${reply.how} when asked for one`, fix),
          stderr: reply.stderr,
          request,
        };
        return { cases: batch.cases, replies: [never] };
      }
      this.sweeps = false;
      return { ...batch, sweepLoss: reply };
    }
    const unseen = count - batch.replies.length;
    const seenInvalid = batch.replies.filter((seen) => seen.type === "answer" && !seen.valid).length;
    const invalid = Math.min(unseen, Math.max(0, reply.invalid - seenInvalid));
    return {
      ...batch,
      sweep: { request, review: new Set(reply.review), unseen: { valid: unseen - invalid, invalid } },
    };
  }

  private noteReviews(toReview: number, count: number): void {
    const weight = Math.min(1, count / 200);
    if (count > 0) this.reviewShare += weight * (toReview / count - this.reviewShare);
  }
}

function isAnswered(reply: Reply<Joined>): boolean {
  return reply.type === "answer" && !reply.loss;
}

function areIdentical(outcomes: readonly Outcome[]): boolean {
  const [first, ...others] = outcomes.map(({ result }) => result);
  if (!first || "crash" in first || "skip" in first) return false;
  return others.every(
    (other) => resultType(other) === resultType(first) && jsonEqual(resultValue(other), resultValue(first)),
  );
}

export function hiddenBySweep(caseNumber: number, request: string): Fault {
  const fix =
    'A sweep may leave out only cases that are invalid or whose results are all identical. Mend that, or take "sweep" out of describe.';
  return {
    ...fault(`left case ${caseNumber} out of a sweep's "review", though its outcomes disagree`, fix),
    request,
  };
}
