import { createHash } from "node:crypto";

/** After so many, seeds that differ in one bit give unrelated choices. */
const MIXING_ROUNDS = 15;

/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
export class Random {
  private readonly state = new Int32Array(4);

  /** Four numbers are the quicker seed, since a text is hashed. */
  constructor(seed: string | readonly [number, number, number, number]) {
    if (typeof seed === "string") this.reseed(seed);
    else {
      this.state.set(seed);
      for (let round = 0; round < MIXING_ROUNDS; round++) this.fraction();
    }
  }

  /** From here on, it makes the choices of a new one with this seed. */
  reseed(seed: string): void {
    const digest = createHash("sha256").update(seed).digest();
    this.state.set([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  /** One that makes the same choices from here on. */
  fork(): Random {
    const copy = new Random([0, 0, 0, 0]);
    copy.state.set(this.state);
    return copy;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const { state } = this;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const result = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3] = counter + 1;
    return (result >>> 0) / 2 ** 32;
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  oneIn(odds: number): boolean {
    return this.fraction() * odds < 1;
  }

  /** `items` must not be empty. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)] as Item;
  }

  /** From 1 to `max`. Each doubling is about half as likely as the one before. */
  small(max: number): number {
    return Math.max(1, Math.floor(1 / (1 - this.fraction() * (1 - 1 / (max + 1)))));
  }
}
