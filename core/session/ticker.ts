import type { Activity, Emit } from "../model/events.js";

const TICK_MS = 200;
/** A rate is steady once two stretches of this length in a row differ by at most this factor. */
const STEADY = { ms: 1500, factor: 1.5 };

/** How much was done after so long. */
interface Mark {
  readonly ms: number;
  readonly done: number;
}

/** Work done per millisecond. Undefined while it is unsteady, as when processes start or a finding is saved. */
export function steadyRate(marks: readonly Mark[]): number | undefined {
  if (marks.length < 3) return undefined;
  const [first, middle, last] = marks.slice(-3) as [Mark, Mark, Mark];
  const rate = (from: Mark, to: Mark): number => (to.done - from.done) / (to.ms - from.ms);
  const rates = [rate(first, middle), rate(middle, last)];
  const slower = Math.min(...rates);
  return slower > 0 && Math.max(...rates) <= STEADY.factor * slower ? rate(first, last) : undefined;
}

/** Reports the innermost activity that is under way, a few times a second. */
export class Ticker {
  private readonly stack: (Activity & { began: number; marks: Mark[]; rate?: number })[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly emit: Emit,
    private readonly findings: () => number,
  ) {}

  async during<Value>(activity: Activity, work: () => Promise<Value>): Promise<Value> {
    const entry = { ...activity, began: performance.now(), marks: [] };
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
    if (elapsedMs - (current.marks.at(-1)?.ms ?? 0) >= STEADY.ms) {
      current.marks = [...current.marks.slice(-2), { ms: elapsedMs, done }];
      current.rate = steadyRate(current.marks) ?? current.rate;
    }
    const byDeadline = (deadline ?? Number.POSITIVE_INFINITY) - now;
    // With a count to reach, the deadline is only a limit, and no estimate.
    const left =
      total === undefined ? byDeadline : Math.min((total - done) / (current.rate ?? Number.NaN), byDeadline);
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
