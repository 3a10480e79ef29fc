import { characterCount } from "../domain/lengths.js";
import { decimalOf } from "../json/decimal.js";
import { childrenOf, isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";
import { rankOf } from "./alphabet.js";

/** The contents of the parts in which one value differs from another. */
interface Inventory {
  values: number;
  numbers: JsonNumber[];
  texts: string[];
}

/**
 * Negative if `a` is simpler than `b`, and zero only if they print alike. Simpler is: fewer values,
 * shorter strings and keys, fewer and simpler numbers, plainer characters, and last a fixed order of
 * whatever is left. No chain of ever simpler values is endless, which is why shrinking ends.
 */
export function compareSimplicity(a: Json, b: Json): number {
  const x: Inventory = { values: 0, numbers: [], texts: [] };
  const y: Inventory = { values: 0, numbers: [], texts: [] };
  listDifferences(a, b, x, y);
  return (
    x.values - y.values ||
    totalLength(x.texts) - totalLength(y.texts) ||
    compareBags(x.numbers.map(weigh), y.numbers.map(weigh), compareWeights) ||
    compareBags(beyondAscii(x.texts), beyondAscii(y.texts), (p, q) => p - q) ||
    compareInOrder(a, b)
  );
}

// What two values share cannot change the result, and a candidate shares nearly all of its origin.
function listDifferences(a: Json, b: Json, x: Inventory, y: Inventory): void {
  if (a === b || (a instanceof JsonNumber && b instanceof JsonNumber && a.text === b.text)) return;
  if (isArray(a) && isArray(b) && a.length === b.length) {
    for (let i = 0; i < a.length; i++) listDifferences(a[i] as Json, b[i] as Json, x, y);
  } else if (a instanceof JsonObject && b instanceof JsonObject && a.members.length === b.members.length) {
    for (const [i, [key, item]] of a.members.entries()) {
      const [otherKey, other] = b.members[i] as [string, Json];
      listDifferences(key, otherKey, x, y);
      listDifferences(item, other, x, y);
    }
  } else {
    listAll(a, x);
    listAll(b, y);
  }
}

function listAll(value: Json, into: Inventory): void {
  into.values++;
  if (value instanceof JsonNumber) into.numbers.push(value);
  else if (typeof value === "string") into.texts.push(value);
  else if (isArray(value)) for (const item of value) listAll(item, into);
  else if (value instanceof JsonObject) {
    for (const [key, item] of value.members) {
      into.texts.push(key);
      listAll(item, into);
    }
  }
}

/** Values plus characters: roughly what it costs to copy, print or send. */
export function sizeOf(value: Json): number {
  if (typeof value === "string") return 1 + value.length;
  let size = 1;
  if (isArray(value)) for (const item of value) size += sizeOf(item);
  else if (value instanceof JsonObject)
    for (const [key, item] of value.members) size += key.length + sizeOf(item);
  return size;
}

function totalLength(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + characterCount(text), 0);
}

function beyondAscii(texts: readonly string[]): number[] {
  const codes: number[] = [];
  for (const text of texts) {
    for (const [run] of text.matchAll(/[\u0080-\uffff]+/g)) {
      for (const character of run) codes.push(character.codePointAt(0) as number);
    }
  }
  return codes;
}

/** The smaller bag, or else the one whose smallest differing element is smaller. */
function compareBags<T>(a: T[], b: T[], compare: (x: T, y: T) => number): number {
  if (a.length !== b.length) return a.length - b.length;
  a.sort(compare);
  b.sort(compare);
  for (let i = 0; i < a.length; i++) {
    const order = compare(a[i] as T, b[i] as T);
    if (order !== 0) return order;
  }
  return 0;
}

/** Compared in this order. `magnitude` is the position of the first digit. */
interface Weight {
  decimals: number | bigint;
  magnitude: number | bigint;
  digits: string;
}

const ZERO: Weight = { decimals: 0, magnitude: -Infinity, digits: "" };

function weigh(number: JsonNumber): Weight {
  const { text } = number;
  if (text === "0") return ZERO;
  if (/^[1-9](\d*[1-9])?$/.test(text)) return { decimals: 0, magnitude: text.length, digits: text };
  const decimal = decimalOf(number);
  if (!decimal) return { decimals: Infinity, magnitude: text === "NaN" ? 1 : 0, digits: "" };
  const { digits, exponent } = decimal;
  if (digits === "") return ZERO;
  return { decimals: exponent < 0n ? -exponent : 0, magnitude: exponent + BigInt(digits.length), digits };
}

export function ascending<T extends number | bigint | string>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function compareWeights(a: Weight, b: Weight): number {
  return (
    ascending(a.decimals, b.decimals) || ascending(a.magnitude, b.magnitude) || ascending(a.digits, b.digits)
  );
}

function rankOfType(value: Json): number {
  if (value === null) return 0;
  if (typeof value === "boolean") return value ? 2 : 1;
  if (value instanceof JsonNumber) return 3;
  if (typeof value === "string") return 4;
  return isArray(value) ? 5 : 6;
}

/** The tie-break: whichever has the simpler part at the first position where they differ. */
export function compareInOrder(a: Json, b: Json): number {
  if (a === b) return 0;
  if (a instanceof JsonNumber && b instanceof JsonNumber) return compareNumbers(a, b);
  if (typeof a === "string" && typeof b === "string") return compareTexts(a, b);
  const [x, y] = [childrenOf(a), childrenOf(b)];
  let order = rankOfType(a) - rankOfType(b) || x.length - y.length;
  for (let i = 0; order === 0 && i < x.length; i++) {
    if (a instanceof JsonObject && b instanceof JsonObject) {
      order = compareTexts(a.members[i]?.[0] ?? "", b.members[i]?.[0] ?? "");
    }
    order ||= compareInOrder(x[i] as Json, y[i] as Json);
  }
  return order;
}

function compareNumbers(a: JsonNumber, b: JsonNumber): number {
  if (a.text === b.text) return 0;
  return (
    compareWeights(weigh(a), weigh(b)) ||
    Number(a.text.startsWith("-")) - Number(b.text.startsWith("-")) ||
    a.text.length - b.text.length ||
    ascending(a.text, b.text)
  );
}

function compareTexts(a: string, b: string): number {
  if (a === b) return 0;
  if (a.length !== b.length) return a.length - b.length;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return rankOf(a.charCodeAt(at)) - rankOf(b.charCodeAt(at));
}
