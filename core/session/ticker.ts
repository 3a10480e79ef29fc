import type { Activity, Emit } from "../model/events.js";

const TICK_MS = 200;

/** Reports the innermost activity that is under way, a few times a second. */
export class Ticker {
  private readonly stack: (Activity & { began: number })[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly emit: Emit,
    private readonly findings: () => number,
  ) {}

  async during<Value>(activity: Activity, work: () => Promise<Value>): Promise<Value> {
    const entry = { ...activity, began: performance.now() };
    this.stack.push(entry);
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
    this.tick();
    try {
      return await work();
    } finally {
      this.stack.splice(this.stack.indexOf(entry), 1);
      // Time spent shrinking says nothing about the rate of the fuzzing that it held up.
      for (const outer of this.stack)
        outer.began += Math.min(performance.now() - entry.began, performance.now() - outer.began);
      if (this.stack.length === 0) {
        clearInterval(this.timer);
        this.timer = undefined;
      }
    }
  }

  private tick(): void {
    const current = this.stack.at(-1);
    if (!current) return;
    const { activity, subject, total, deadline } = current;
    const now = performance.now();
    const done = current.done?.() ?? 0;
    const elapsedMs = now - current.began;
    const byCount =
      total !== undefined && done > 0 ? (elapsedMs * (total - done)) / done : Number.POSITIVE_INFINITY;
    const left = Math.min(byCount, (deadline ?? Number.POSITIVE_INFINITY) - now);
    const leftMs = Number.isFinite(left) ? Math.max(0, left) : undefined;
    this.emit({
      type: "progress",
      progress: {
        activity,
        subject,
        done,
        total,
        elapsedMs,
        leftMs,
        findings: this.stack.reduce((sum, { findings }) => sum + (findings?.() ?? 0), this.findings()),
      },
    });
  }
}
