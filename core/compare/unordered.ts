/** Comparing arrays in any order: each is brought to a form that does not depend on its order. */
import { canonicalNumber, isInteger } from "../json/decimal.js";
import { sortedMembers } from "../json/equal.js";
import { countAllocation } from "../json/heap.js";
import { isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../json/value.js";
import type { Rules } from "../model/settings.js";
import { isNegativeZero, numberDifference } from "./numbers.js";
import type { Patterns } from "./patterns.js";

// Trying every pairing is cubic. Above this length, the sorted order alone decides.
const MAX_MATCHED = 300;

/** A value without what the rules leave out. */
interface Form {
  /** Equal exactly for values that agree, except that under a tolerance it leaves out the numbers. */
  readonly key: string;
  readonly number?: JsonNumber;
  readonly parts: readonly Form[];
  readonly isUnordered?: boolean;
}

function numberKey(number: JsonNumber, { tolerance, strict }: Rules): string {
  const type = strict?.includes("number_types") && isInteger(number) ? "int" : "";
  if (tolerance) return `${type}#`;
  return (
    type + (strict?.includes("zero_sign") && isNegativeZero(number) ? "-" : "") + canonicalNumber(number)
  );
}

function formOf(value: Json, patterns: Patterns, rules: Rules): Form {
  countAllocation();
  if (value instanceof JsonNumber) return { key: numberKey(value, rules), number: value, parts: [] };
  const parts: Form[] = [];
  if (value instanceof JsonObject) {
    const names: string[] = [];
    for (const [name, item] of rules.strict?.includes("key_order") ? value.members : sortedMembers(value)) {
      const inner = patterns.into(name);
      if (inner.isIgnored) continue;
      names.push(name);
      parts.push(formOf(item, inner, rules));
    }
    return { key: `{${JSON.stringify(names)}${parts.map(({ key }) => key)}}`, parts };
  }
  if (!isArray(value))
    return { key: JSON.stringify(typeof value === "string" ? patterns.replaced(value) : value), parts };
  const { isUnordered } = patterns;
  for (let i = 0; i < value.length; i++) {
    const inner = patterns.into(isUnordered ? undefined : i);
    if (!inner.isIgnored) parts.push(formOf(value[i] as Json, inner, rules));
  }
  if (isUnordered) parts.sort((a, b) => (a.key === b.key ? byNumbers(a, b) : a.key < b.key ? -1 : 1));
  return { key: `[${parts.map(({ key }) => key)}]`, parts, isUnordered };
}

/** For forms with the same key. Zeros go by their sign, so that under `zero_sign` like meets like. */
function byNumbers(a: Form, b: Form): number {
  if (a.number && b.number) {
    const [x, y] = [a.number.text, b.number.text];
    return (Number(x) || 0) - (Number(y) || 0) || (x === y ? 0 : x < y ? -1 : 1);
  }
  for (let i = 0; i < a.parts.length; i++) {
    const order = byNumbers(a.parts[i] as Form, b.parts[i] as Form);
    if (order) return order;
  }
  return 0;
}

/** Whether the numbers of two forms with the same key are within the tolerance. */
function areNear(a: Form, b: Form, rules: Rules): boolean {
  if (a.number && b.number) return !numberDifference(a.number, b.number, rules);
  const inOrder: boolean[] = [];
  for (let i = 0; i < a.parts.length; i++)
    inOrder.push(areNear(a.parts[i] as Form, b.parts[i] as Form, rules));
  if (!inOrder.includes(false)) return true;
  if (!a.isUnordered || a.parts.length > MAX_MATCHED) return false;
  // Records whose first numbers are within the tolerance can sort either way, so look for any pairing.
  return canPairOff(
    a.parts.map((x, i) =>
      b.parts.flatMap((y, j) =>
        (i === j ? inOrder[i] : x.key === y.key && areNear(x, y, rules)) ? [j] : [],
      ),
    ),
  );
}

/** `fits[i]` lists the partners that item i could have. */
function canPairOff(fits: readonly (readonly number[])[]): boolean {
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
  return fits.every((_, i) => place(i, new Set()));
}

/** Whether the items of two arrays, at a place that is unordered, can be paired off so that each pair agrees. */
export function sameItems(a: JsonArray, b: JsonArray, patterns: Patterns, rules: Rules): boolean {
  if (patterns.into(undefined).isIgnored) return true;
  if (a.length !== b.length) return false;
  const [left, right] = [formOf(a, patterns, rules), formOf(b, patterns, rules)];
  return left.key === right.key && (!rules.tolerance || areNear(left, right, rules));
}
