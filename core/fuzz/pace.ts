// Long enough that a round trip is lost in it, short enough that progress and --time stay prompt.
const TARGET_MS = 100;
const MAX_BYTES = 2 ** 20;
const MAX_GROWTH = 4;

/** How many cases to ask for at once, from how the last batch went. */
export class Pace {
  size = 1;
  private msPerCase = 0;

  constructor(private readonly most: number) {}

  /** Fewer near a deadline, since a batch under way is left to finish. Half the time is for one queued behind it. */
  sizeWithin(ms: number): number {
    return Math.max(1, Math.min(this.size, Math.floor(ms / 2 / this.msPerCase) || 1));
  }

  record(count: number, ms: number, bytes: number = 0): void {
    this.msPerCase = ms / Math.max(1, count);
    const fits = count * Math.min(TARGET_MS / Math.max(ms, 0.01), MAX_BYTES / Math.max(bytes, 1));
    this.size = Math.max(1, Math.floor(Math.min(fits, this.size * MAX_GROWTH, this.most)));
  }
}
