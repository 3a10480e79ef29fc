import { setMaxListeners } from "node:events";

// Cases under way when the time is up get this long to finish. One that does not is no finding.
const GRACE_MS = 250;

/** Stops a phase's requests: at its deadline, when the run is interrupted, or when it is done. */
export class Cutoff {
  private readonly controller = new AbortController();
  private timer?: NodeJS.Timeout;
  readonly signal: AbortSignal = this.controller.signal;

  /** Until `hasResults`, the deadline waits: a run that compared nothing would be of no use. */
  constructor(
    private readonly interrupt: AbortSignal,
    readonly deadline: number,
    private readonly hasResults: () => boolean,
  ) {
    setMaxListeners(0, this.signal);
    interrupt.addEventListener("abort", this.stop);
    if (interrupt.aborted) this.stop();
    else if (Number.isFinite(deadline)) this.wait(deadline - performance.now());
  }

  get isOver(): boolean {
    return this.signal.aborted || (performance.now() >= this.deadline && this.hasResults());
  }

  readonly stop = (): void => {
    clearTimeout(this.timer);
    this.interrupt.removeEventListener("abort", this.stop);
    this.controller.abort();
  };

  private wait(ms: number): void {
    this.timer = setTimeout(
      () => (this.hasResults() ? this.stop() : this.wait(0)),
      Math.max(0, ms) + GRACE_MS,
    );
  }
}
