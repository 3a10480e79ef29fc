// Whether two values are equal, and which comes first.

import { parse } from "./parse.mjs";
import { isPlain } from "./values.mjs";

const RANKS = ["null", "boolean", "number", "string", "array", "object"];

/** @param {unknown} json */
const rankOf = (json) =>
  RANKS.indexOf(
    json === null
      ? "null"
      : Array.isArray(json)
        ? "array"
        : typeof json === "bigint"
          ? "number"
          : typeof json,
  );

/**
 * The order of JSON values that every adapter uses. Strings go by code point.
 * @type {(a: any, b: any) => number}
 */
export function compareJson(a, b) {
  const [rank, other] = [rankOf(a), rankOf(b)];
  if (a === b) return 0;
  if (rank !== other) return rank - other;
  if (rank < 3) return a < b ? -1 : Number(a > b);
  const [x, y] = [a, b].map((json) => {
    if (rank === 3) return Array.from(json, (/** @type {string} */ letter) => letter.codePointAt(0));
    return rank === 4 ? json : Object.entries(json).sort(([p], [q]) => compareJson(p, q));
  });
  for (let at = 0; at < x.length && at < y.length; at++) {
    const order = compareJson(x[at], y[at]);
    if (order !== 0) return order;
  }
  return x.length - y.length;
}

/** @type {(a: string, b: string) => boolean} */
export const sameJson = (a, b) => a === b || compareJson(parse(a).value, parse(b).value) === 0;

/**
 * True only for plain values with equal JSON. It reads nothing that reading could change.
 * @type {(a: any, b: any, depth: number) => boolean}
 */
export function same(a, b, depth) {
  if (typeof a !== "object" || a === null) {
    return a === b ? typeof a !== "function" && typeof a !== "symbol" : Object.is(a, b);
  }
  if (typeof b !== "object" || b === null || depth > 500) return false;
  if (Array.isArray(a)) {
    if (a.constructor !== Array || b.constructor !== Array || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  const others = Object.keys(b);
  if (keys.length !== others.length) return false;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    if (key !== others[at] && !others.includes(key)) return false;
    if (!same(a[key], b[key], depth + 1)) return false;
  }
  return true;
}
