import { setMaxListeners } from "node:events";

// Tracing a hang from a sweep to its case takes up to this many timeouts.
const TIMEOUTS_TO_TRACE = 5;
const LONGEST_AWAITED_MS = 30_000;
const LEAST_GRACE_MS = 2000;

/** Waiting out a timeout that is both long and longer than the whole run would defeat --time. */
export function isAwaited(timeoutMs: number, runMs: number): boolean {
  return timeoutMs <= Math.max(LONGEST_AWAITED_MS, runMs);
}

/** How long cases under way get once the time is up. They are short, unless one hangs, and that must show. */
export function graceFor(timeoutMs: number, runMs: number): number {
  return LEAST_GRACE_MS + (isAwaited(timeoutMs, runMs) ? TIMEOUTS_TO_TRACE * timeoutMs : runMs);
}

/** Ends a phase. At the deadline no more work starts; `signal` stops the work under way. */
export class Cutoff {
  private readonly controller = new AbortController();
  private timer?: NodeJS.Timeout;
  readonly signal: AbortSignal = this.controller.signal;
  /** The grace ran out with work still under way. */
  hasExpired = false;

  /**
   * Until `hasResults`, the deadline waits: a run that compared nothing would be of no use.
   * While `isOwed`, there is none, so that the work goes on at its full pace.
   */
  constructor(
    private readonly interrupt: AbortSignal,
    private readonly deadline: number,
    private readonly graceMs: number,
    private readonly hasResults: () => boolean,
    private readonly isOwed: () => boolean = () => false,
  ) {
    setMaxListeners(0, this.signal);
    interrupt.addEventListener("abort", this.stop);
    if (interrupt.aborted) this.stop();
    else if (Number.isFinite(deadline)) this.wait();
  }

  get leftMs(): number {
    return this.isOwed() ? Number.POSITIVE_INFINITY : Math.max(0, this.deadline - performance.now());
  }

  get isOver(): boolean {
    return this.signal.aborted || (this.leftMs === 0 && this.hasResults());
  }

  readonly stop = (): void => {
    clearTimeout(this.timer);
    this.interrupt.removeEventListener("abort", this.stop);
    this.controller.abort();
  };

  private wait(): void {
    const expire = (): void => {
      this.hasExpired = this.leftMs === 0 && this.hasResults();
      if (this.hasExpired) this.stop();
      else this.wait();
    };
    const ms = Math.max(0, this.deadline - performance.now());
    // A longer delay overflows, and fires at once.
    this.timer = setTimeout(expire, Math.min(ms + this.graceMs, 2 ** 31 - 1));
  }
}
