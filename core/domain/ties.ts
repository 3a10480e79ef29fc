/** Relations between two members that hold in every sample, and so are probably required. */

import { JsonNumber, type JsonObject } from "../json/value.js";
import { lengthIn, type Unit } from "./lengths.js";
import { spread } from "./spread.js";

const MIN_SAMPLES = 4;
const MAX_KEYS = 24;

/** One unit serves, as they all agree on arrays and on ASCII, and this one costs nothing to measure. */
export const TIE_UNIT: Unit = "utf-16";

/** When a member changes, the member `key` must follow: as its length, or by moving as far. */
export interface Tie {
  readonly key: string;
  readonly kind: "length" | "shift";
}

const rangeOf = (numbers: readonly number[]): number => Math.max(...numbers) - Math.min(...numbers);

/** For each key, the members that follow it. */
export function tiesOf(all: readonly JsonObject[], keys: ReadonlySet<string>): Map<string, Tie[]> {
  const ties = new Map<string, Tie[]>();
  if (all.length < MIN_SAMPLES || keys.size > MAX_KEYS) return ties;
  const objects = spread(all, 64);
  const columns = [...keys].map((key) => {
    const values = objects.map((object) => object.get(key));
    const numbers = values.map((value) => (value instanceof JsonNumber ? Number(value.text) : Number.NaN));
    return { key, numbers, lengths: values.map((value) => lengthIn(TIE_UNIT, value)) };
  });
  for (const leader of columns) {
    const followers = columns.flatMap(({ key, numbers }): Tie[] => {
      if (key === leader.key) return [];
      if (numbers.every((number, i) => number === leader.lengths[i])) return [{ key, kind: "length" }];
      const gaps = numbers.map((number, i) => number - (leader.numbers[i] as number));
      return 4 * rangeOf(gaps) < rangeOf(numbers) ? [{ key, kind: "shift" }] : [];
    });
    if (followers.length > 0) ties.set(leader.key, followers);
  }
  return ties;
}
