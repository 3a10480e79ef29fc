/** The arguments of one sequence. Keys from a wide type never meet, so each sequence keeps to its own few values. */
import { jsonEqual } from "../../json/equal.js";
import { mapScalars } from "../../json/pointer.js";
import type { Json } from "../../json/value.js";
import { referenceIn } from "../../model/sequence.js";
import type { Drawing } from "../drawing.js";
import { isNumber, spellLike } from "../numbers.js";
import type { Space } from "../space.js";
import type { Argument } from "./operations.js";

const TRIES = 4;
/** For each argument, so that a long sequence is not one of huge values. */
const FUEL = 12;

export class Values {
  /** By parameter's name or by space, the distinct values so far. */
  private readonly pools = new Map<string | Space, Json[]>();
  private readonly poolsByName: boolean;
  private readonly poolSize: number;
  /** Set if numbers are small and whole, as is an index that is there. */
  private readonly largest: number | undefined;
  /** Whether a new text is mostly an earlier one and a letter, as are paths and words with one stem. */
  private readonly growsTexts: boolean;

  constructor(private readonly drawing: Drawing) {
    const { random } = drawing;
    this.poolsByName = random.oneIn(2);
    this.poolSize = random.pick([2, 3, 4, 5, 7, 12, 1000]);
    this.largest = random.pick([3, 6, 12, 30, 100, undefined, undefined, undefined]);
    this.growsTexts = random.oneIn(4);
  }

  /** Those that a parameter has had, or others like it. */
  earlier(name: string, space: Space): Json[] {
    const key = this.poolsByName ? name : space;
    const pool = this.pools.get(key) ?? [];
    this.pools.set(key, pool);
    return pool;
  }

  /** `isLimit` asks for numbers that a sequence can reach, as it must a capacity. */
  next({ name, space, admits }: Argument, isLimit: boolean = false): Json | undefined {
    if (!space) return undefined;
    const { drawing, largest } = this;
    const { random } = drawing;
    const pool = this.earlier(name, space);
    const fits = (value: Json | undefined): value is Json =>
      value !== undefined && !referenceIn(value) && space.objection(value) === undefined;
    // However many values there may be, some come again. A few come from any other parameter.
    const again = random.oneIn(10)
      ? random.pick(random.pick([...this.pools.values()]))
      : pool[random.below(this.poolSize)];
    if (fits(again)) return again;
    const tamed = (leaf: Json): Json => {
      if (typeof leaf === "string" && this.growsTexts) {
        const stem = random.pick([...pool, ""]);
        return typeof stem === "string" ? stem + random.pick("ab") : leaf;
      }
      if (!isNumber(leaf)) return leaf;
      if (isLimit) return spellLike(leaf, 1 + random.below(random.pick([3, 5, 8])));
      return largest === undefined ? leaf : spellLike(leaf, random.below(largest + 1));
    };
    let value: Json | undefined;
    for (let tries = 0; tries < TRIES; tries++) {
      drawing.fuel = FUEL;
      const drawn = space.draw(drawing);
      if (drawn !== undefined && admits?.(drawn) && !fits(drawn)) return drawn;
      const made = drawn === undefined ? undefined : [mapScalars(drawn, tamed), drawn].find(fits);
      if (made === undefined) continue;
      value = made;
      if (pool.some((each) => jsonEqual(each, made))) continue;
      pool.push(made);
      break;
    }
    return value;
  }
}
