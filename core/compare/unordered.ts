import { canonicalNumber } from "../json/decimal.js";
import { sortedMembers } from "../json/equal.js";
import { isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../json/value.js";
import type { Patterns } from "./patterns.js";

// Trying every pairing is cubic. Above this length, the sorted order alone decides.
const MAX_MATCHED = 300;

interface Keyed {
  readonly value: Json;
  /** Equal for items that can be equal. Under a tolerance it leaves out the numbers. */
  readonly key: string;
  readonly numbers: number[];
}

function keyed(value: Json, patterns: Patterns, inexact: boolean): Keyed {
  if (patterns.isIgnored) return { value, key: "", numbers: [] };
  if (value instanceof JsonNumber) {
    return inexact
      ? { value, key: "#", numbers: [Number(value.text) || 0] }
      : { value, key: canonicalNumber(value), numbers: [] };
  }
  const parts: Keyed[] = [];
  if (value instanceof JsonObject) {
    for (const [name, item] of sortedMembers(value)) {
      const part = keyed(item, patterns.into(name), inexact);
      if (part.key) parts.push({ ...part, key: `${JSON.stringify(name)}:${part.key}` });
    }
  } else if (isArray(value)) {
    const { isUnordered } = patterns;
    for (const [i, item] of value.entries())
      parts.push(keyed(item, patterns.into(isUnordered ? undefined : i), inexact));
    if (isUnordered) parts.sort(byKey);
  } else {
    return { value, key: JSON.stringify(value), numbers: [] };
  }
  const inner = parts.map(({ key }) => key).filter(Boolean);
  return {
    value,
    key: isArray(value) ? `[${inner}]` : `{${inner}}`,
    numbers: parts.flatMap(({ numbers }) => numbers),
  };
}

function byKey(a: Keyed, b: Keyed): number {
  if (a.key !== b.key) return a.key < b.key ? -1 : 1;
  const i = a.numbers.findIndex((number, at) => number !== b.numbers[at]);
  return i < 0 ? 0 : (a.numbers[i] as number) - (b.numbers[i] as number);
}

/** Whether the items of two arrays can be paired off so that each pair is `same`. */
export function sameItems(
  a: JsonArray,
  b: JsonArray,
  itemPatterns: Patterns,
  inexact: boolean,
  same: (x: Json, y: Json) => boolean,
): boolean {
  if (itemPatterns.isIgnored) return true;
  if (a.length !== b.length) return false;
  const sorted = (items: JsonArray): Json[] =>
    items
      .map((item) => keyed(item, itemPatterns, inexact))
      .sort(byKey)
      .map(({ value }) => value);
  const left = sorted(a);
  const right = sorted(b);
  if (left.every((item, i) => same(item, right[i] as Json))) return true;
  if (!inexact || a.length > MAX_MATCHED) return false;

  // Records whose first numbers are within the tolerance can sort either way, so look for any pairing.
  const fits = left.map((x) => right.flatMap((y, j) => (same(x, y) ? [j] : [])));
  const partnerOf = new Map<number, number>();
  const place = (i: number, tried: Set<number>): boolean =>
    (fits[i] as number[]).some((j) => {
      if (tried.has(j)) return false;
      tried.add(j);
      const partner = partnerOf.get(j);
      if (partner !== undefined && !place(partner, tried)) return false;
      partnerOf.set(j, i);
      return true;
    });
  return left.every((_, i) => place(i, new Set()));
}
