import type { Range } from "../../execute/execution.js";
import type { Plan } from "../../model/settings.js";

// With no case count to divide, shards take turns at blocks of this many cases.
const BLOCK = 100_000;

/** Deals out a run's cases, or a shard's part of them, in rising order. */
export class CaseRanges {
  /** Undefined if the run goes on until its time is up. */
  readonly total: number | undefined;
  readonly first: number;
  private next: number;
  private end: number;
  private readonly gap: number;

  constructor({ cases, onlyCase, firstCase = 0, shard = { index: 1, count: 1 } }: Plan) {
    const edge = (index: number): number =>
      firstCase +
      (cases === undefined ? index * BLOCK : Number((BigInt(cases) * BigInt(index)) / BigInt(shard.count)));
    this.first = onlyCase ?? edge(shard.index - 1);
    this.next = this.first;
    this.end = onlyCase === undefined ? edge(shard.index) : onlyCase + 1;
    this.total = cases === undefined ? undefined : this.end - this.first;
    this.gap = (shard.count - 1) * BLOCK;
  }

  /** The first case that has not been dealt. */
  get position(): number {
    return this.next;
  }

  get left(): number {
    return this.total === undefined ? Number.POSITIVE_INFINITY : this.end - this.next;
  }

  take(most: number): Range | undefined {
    const range = { from: this.next, count: Math.min(most, this.end - this.next) };
    this.next += range.count;
    if (this.next === this.end && this.total === undefined) {
      this.next += this.gap;
      this.end = this.next + BLOCK;
    }
    return range.count > 0 ? range : undefined;
  }
}
