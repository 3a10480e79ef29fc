import type { Json } from "../json/value.js";
import { Random } from "./random.js";
import { type Fixed, whole } from "./values/exact.js";

/** Literals from the code under test, which its branches are likely to turn on. */
export interface Constants {
  readonly numbers: readonly Fixed[];
  readonly texts: readonly string[];
}

/** Undefined when this attempt found no value. */
export type Drawer = (drawing: Drawing) => Json | undefined;

/** The first cases stay small, so that a plain difference shows before a huge count stalls a side. */
const GENTLE_CASES = 200;

const NO_CONSTANTS: Constants = { numbers: [], texts: [] };

/** An ordinary value, as in the first cases, for use in a search that has its own random choices. */
export function drawWith(random: Random, draw: Drawer): Json | undefined {
  return draw(new Drawing(BigInt(random.below(2 ** 32)), 0, 0, NO_CONSTANTS));
}

/**
 * The state of one draw. Each draw picks its own leanings, as in swarm testing: with one set of odds for
 * all, a large input would nearly always hold some value that gets it refused, and never be all ties.
 */
export class Drawing {
  readonly random: Random;
  /** The most items that a collection usually has. */
  readonly size: number;
  /** The most that an ordinary number usually is, so that the numbers of one input are comparable. */
  readonly scale: number;
  /** Whether ordinary numbers may be negative. */
  readonly signed: boolean;
  /** Whether many numbers are 0 or 1, through which another number reaches a sum or product unchanged. */
  readonly neutral: boolean;
  /** Whether huge numbers, non-finite floats, far dates and long collections may appear. */
  readonly extreme: boolean;
  /** How many more parts may be drawn before everything takes its smallest form. */
  fuel: number;
  private readonly edginess: number;
  private readonly sameness: number;
  private readonly literalness: number;
  private readonly memory = new Map<unknown, unknown[]>();

  constructor(
    seed: bigint,
    caseNumber: number,
    attempt: number,
    private readonly constants: Constants,
  ) {
    const random = new Random([Number(seed & 0xffff_ffffn), Number(seed >> 32n), caseNumber, attempt]);
    this.random = random;
    this.edginess = random.pick([0.02, 0.1, 0.1, 0.25, 0.25, 0.5, 0.8]);
    this.sameness = random.pick([0, 0.05, 0.15, 0.15, 0.3, 0.5]);
    this.literalness = random.pick([0, 0.1, 0.2, 0.2, 0.4, 0.7]);
    this.neutral = random.oneIn(8);
    this.size = random.pick([1, 2, 3, 3, 4, 5, 6, 8, 12]);
    this.scale = random.pick([3, 5, 10, 10, 20, 50, 100, 100, 200, 1000, 1000, 10_000, 100_000]);
    this.signed = random.oneIn(3);
    this.extreme = random.oneIn(8) && caseNumber >= GENTLE_CASES;
    this.fuel = this.extreme ? 400 : 30 + 12 * this.size;
  }

  wantsEdge(): boolean {
    return this.random.fraction() < this.edginess;
  }

  /** Now and then, one of the code's constants. */
  constant<Kind extends keyof Constants>(kind: Kind): Constants[Kind][number] | undefined {
    const all: readonly Constants[Kind][number][] = this.constants[kind];
    return all.length > 0 && this.random.fraction() < this.literalness ? this.random.pick(all) : undefined;
  }

  /** Now and then, a count up to `max` that is near a constant or an earlier number, which may be its limit. */
  tiedCount(max: number): number | undefined {
    const number = this.constant("numbers") ?? this.echo<Fixed>("number");
    if (number?.places !== 0 || number.units < 2n || number.units > max) return undefined;
    return Math.min(max, Number(number.units) + this.random.pick([0, 0, 1, 1, -1]));
  }

  /** Lets a later number be tied to this length, as an index or a limit would be. */
  rememberLength(length: number): void {
    if (this.random.oneIn(2)) this.remember("number", whole(length));
  }

  /** Now and then, a value of this kind from earlier in the same input. */
  echo<Value>(kind: unknown): Value | undefined {
    return this.random.fraction() < this.sameness ? this.recall(kind) : undefined;
  }

  recall<Value>(kind: unknown): Value | undefined {
    const values = this.memory.get(kind);
    return values && (this.random.pick(values) as Value);
  }

  remember<Value>(kind: unknown, value: Value): Value {
    const values = this.memory.get(kind);
    if (values) values.push(value);
    else this.memory.set(kind, [value]);
    return value;
  }

  /** How many items a collection or a repetition gets. `max` may be infinite. */
  count(min: number, max: number): number {
    const { random } = this;
    if (min >= max || this.fuel <= 0) return min;
    const room = max - min;
    const tied = random.oneIn(3) ? this.tiedCount(Math.min(max, this.extreme ? 300 : 24)) : undefined;
    if (tied !== undefined && tied >= min) return tied;
    if (this.extreme && random.oneIn(6)) {
      const long = random.pick([16, 32, 64, 100, 128, 256]) + random.below(3) - 1;
      return room <= 2000 && random.oneIn(2) ? max - random.below(2) : min + Math.min(room, long);
    }
    if (this.wantsEdge()) {
      if (room <= 64 && random.oneIn(2)) return max - (random.oneIn(4) ? 1 : 0);
      return min + Math.min(room, random.pick([0, 0, 1, 1, 2]));
    }
    // Empty is an edge, and tells little, so an ordinary collection has an item more often than not.
    if (min === 0 && room > 1) return 1 + random.below(Math.min(room, this.size));
    return min + random.below(Math.min(room, this.size) + 1);
  }
}
