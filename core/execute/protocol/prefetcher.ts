/**
 * Starts a one-shot harness on the requests that are likely to come, while another is being answered.
 * A run is only read when its request really is asked, and then as if it had just been started. So a wrong
 * guess gives no warning and teaches the run nothing.
 */
import type { Program } from "../process/child.js";
import type { Limits } from "./limits.js";
import { type Run, replyOf, runOnce } from "./one-shot.js";
import { answerDecoder } from "./skim.js";

/** About how long starting a process keeps Polyform busy, twice over. More guesses than fit in a run would delay it. */
const MS_FOR_EACH_GUESS = 4;
/** Unclaimed runs that are kept, for each job. One that a list has dropped often comes back in the next. */
const KEPT_PER_JOB = 4;
/** A guess that is no longer wanted is ended after so many times the last run, since it may hang. */
const OVERDUE = 3;

interface Parts {
  readonly program: Program;
  readonly jobs: number;
  /** The whole run's. */
  readonly signal: AbortSignal;
  /** How many jobs are at work on requests that were really asked. */
  busyJobs(): number;
  /** The limits under which a request would be asked. */
  limitsFor(request: string, timeoutMs: number | undefined): Limits;
}

interface Guess {
  readonly timeoutMs: number;
  readonly began: number;
  readonly run: Promise<Run>;
  readonly stopper: AbortController;
}

export class Prefetcher {
  /** Hears of each guess that got a valid answer before it was claimed. */
  onValid?: (request: string) => void;
  private wanted = new Set<string>();
  private timeoutMs?: number;
  /** Those not yet claimed, by request and oldest first. */
  private readonly guesses = new Map<string, Guess>();
  /** Those whose process has not ended, claimed or not. */
  private readonly running = new Set<Guess>();
  private turn?: NodeJS.Immediate;
  private lastRunMs = Number.POSITIVE_INFINITY;

  constructor(private readonly parts: Parts) {
    parts.signal.addEventListener("abort", () => {
      for (const { stopper } of this.running) stopper.abort();
    });
  }

  /** In order, and in place of the last list. */
  expect(requests: readonly string[], timeoutMs: number | undefined): void {
    this.wanted = new Set(requests);
    this.timeoutMs = timeoutMs;
    this.startSoon();
  }

  has(request: string): boolean {
    return this.guesses.has(request);
  }

  /**
   * The run of this request under these limits, if one was started. Each is given out once.
   * The caller's job counts as busy, and guesses give way if there is none left for them.
   */
  claim(request: string, { timeoutMs, signal }: Limits): Promise<Run> | undefined {
    this.wanted.delete(request);
    const guess = this.guesses.get(request);
    const fits = guess?.timeoutMs === timeoutMs && signal === this.parts.signal;
    if (fits) this.guesses.delete(request);
    else this.drop(request);
    for (const surplus of this.unanswered().slice(this.spareJobs())) this.drop(surplus);
    this.startSoon();
    return fits ? guess.run : undefined;
  }

  /** Ends and forgets every guess that has not been claimed. */
  async close(): Promise<void> {
    this.wanted.clear();
    for (const request of this.guesses.keys()) this.drop(request);
    const stopped = [...this.running].filter(({ stopper }) => stopper.signal.aborted);
    await Promise.allSettled(stopped.map(({ run }) => run));
  }

  private drop(request: string): void {
    this.guesses.get(request)?.stopper.abort();
    this.guesses.delete(request);
  }

  /** The requests of the unclaimed guesses that still run. */
  private unanswered(): string[] {
    return [...this.guesses].filter(([, guess]) => this.running.has(guess)).map(([request]) => request);
  }

  /** One job is always left for the request that is really asked. */
  private spareJobs(): number {
    return this.parts.jobs - Math.max(1, this.parts.busyJobs());
  }

  // One in each turn of the event loop, so that the request that is awaited goes first, and its answer is read.
  private startSoon(): void {
    if (this.wanted.size === 0) return;
    this.turn ??= setImmediate(() => {
      this.turn = undefined;
      this.dropOverdue();
      const most = Math.min(this.spareJobs(), this.lastRunMs / MS_FOR_EACH_GUESS);
      const next = [...this.wanted].find((request) => !this.guesses.has(request));
      if (next === undefined || this.parts.signal.aborted || this.unanswered().length >= most) return;
      this.start(next);
      this.forgetOldest();
      this.startSoon();
    });
  }

  private start(request: string): void {
    const { program } = this.parts;
    const { timeoutMs, startMs } = this.parts.limitsFor(request, this.timeoutMs);
    const stopper = new AbortController();
    const limits = { timeoutMs, startMs, signal: stopper.signal };
    const began = performance.now();
    const guess = { timeoutMs, began, stopper, run: runOnce(program, request, answerDecoder(), limits) };
    this.guesses.set(request, guess);
    this.running.add(guess);

    const onEnd = (run: Run): void => {
      this.running.delete(guess);
      if (run.why !== "stopped" && run.why !== "timeout") this.lastRunMs = performance.now() - began;
      this.startSoon();
      if (!this.onValid || this.guesses.get(request) !== guess) return;
      const reply = replyOf(run, program, answerDecoder(), limits, () => undefined);
      if (reply?.type === "answer" && reply.valid) this.onValid(request);
    };
    // A run that cannot be read throws again for whoever claims it.
    guess.run.then(onEnd).catch(() => undefined);
  }

  private dropOverdue(): void {
    const cutoff = performance.now() - OVERDUE * this.lastRunMs;
    for (const [request, guess] of this.guesses)
      if (guess.began < cutoff && this.running.has(guess) && !this.wanted.has(request)) this.drop(request);
  }

  private forgetOldest(): void {
    if (this.guesses.size <= KEPT_PER_JOB * this.parts.jobs) return;
    const [oldest] = [...this.guesses.keys()].filter((request) => !this.wanted.has(request));
    if (oldest !== undefined) this.drop(oldest);
  }
}
