/**
 * CEL's own functions, where the library's would give a wrong answer about JSON or a slow one. A
 * function here takes the place of the library's that has the same name and argument types.
 */
import { type CelFunc, CelScalar, celFunc, celMethod, listType, mapType } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import type { Regex } from "../../model/condition.js";
import { compileRegex } from "../regex.js";

const { BOOL, DOUBLE, DYN, INT, STRING } = CelScalar;
const MAX_KEPT_REGEXES = 500;

type Numeric = bigint | number;

/** JavaScript orders by UTF-16 units, which puts an emoji before U+FFFD. */
function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.codePointAt(at) === b.codePointAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

// The library rounds the int to a double first. JavaScript compares the two exactly.
const comparisons = Object.entries({
  "_<_": (a: Numeric, b: Numeric) => a < b,
  "_<=_": (a: Numeric, b: Numeric) => a <= b,
  "_>_": (a: Numeric, b: Numeric) => a > b,
  "_>=_": (a: Numeric, b: Numeric) => a >= b,
}).flatMap(([name, compare]) => [
  celFunc(name, [INT, DOUBLE], BOOL, compare),
  celFunc(name, [DOUBLE, INT], BOOL, compare),
  celFunc(name, [STRING, STRING], BOOL, (a, b) => compare(byCodePoint(a, b), 0)),
]);

// Fuzzers aim at the edges of 64 bits, just where CEL's ints overflow, so these have no limit.
const integers = [
  celFunc("_+_", [INT, INT], INT, (a, b) => a + b),
  celFunc("_-_", [INT, INT], INT, (a, b) => a - b),
  celFunc("_*_", [INT, INT], INT, (a, b) => a * b),
  celFunc("_/_", [INT, INT], INT, (a, b) => a / b),
  celFunc("-_", [INT], INT, (a) => -a),
  celFunc("int", [DOUBLE], INT, (a) => BigInt(Math.trunc(a))),
  celFunc("int", [STRING], INT, (text) => {
    if (!/^[+-]?\d+$/.test(text)) throw new Error("not an integer");
    return BigInt(text);
  }),
];

// One field may hold 2 in one case and 2.5 in the next, so `input.price * 2` must work for both.
const mixedArithmetic = Object.entries({
  "_+_": (a: number, b: number) => a + b,
  "_-_": (a: number, b: number) => a - b,
  "_*_": (a: number, b: number) => a * b,
  "_/_": (a: number, b: number) => a / b,
}).flatMap(([name, operate]) => [
  celFunc(name, [INT, DOUBLE], DOUBLE, (a, b) => operate(Number(a), b)),
  celFunc(name, [DOUBLE, INT], DOUBLE, (a, b) => operate(a, Number(b))),
]);

const regexes = new Map<string, Regex | string>();

/** Compiled once for all cases. Throws if the pattern is bad. */
export function regexOf(pattern: string): Regex {
  let regex = regexes.get(pattern);
  if (regex === undefined) {
    // A pattern may come from the input, so there is no end to them.
    if (regexes.size === MAX_KEPT_REGEXES) regexes.clear();
    regex = compileRegex(pattern);
    regexes.set(pattern, regex);
  }
  if (typeof regex === "string") throw new Error(regex);
  return regex;
}

// The library's `size` counts code points, as CEL says, but its positions count UTF-16 units.
const pointsOf = (text: string): string | string[] => (/[\ud800-\udfff]/.test(text) ? [...text] : text);
const positionOf = (text: string, unit: number): bigint =>
  BigInt(unit < 0 ? unit : pointsOf(text.slice(0, unit)).length);

function substring(text: string, start: bigint, end?: bigint): string {
  const points = pointsOf(text);
  const stop = end ?? points.length;
  if (start < 0 || start > stop || stop > points.length) throw new Error("out of range");
  const part = points.slice(Number(start), Number(stop));
  return typeof part === "string" ? part : part.join("");
}

const split = (text: string, separator: string): string[] => (separator ? text.split(separator) : [...text]);

const text = [
  ...strings.filter(({ name }) => ["lowerAscii", "upperAscii", "trim", "join"].includes(name)),
  // The library gives NaN for "abc", and 0 for "".
  celFunc("double", [STRING], DOUBLE, (text) => {
    if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
    if (/^nan$/i.test(text)) return Number.NaN;
    if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) throw new Error("not a number");
    return Number(text);
  }),
  celFunc("size", [STRING], INT, (text) => BigInt(pointsOf(text).length)),
  celFunc("matches", [STRING, STRING], BOOL, (text, pattern) => regexOf(pattern).test(text)),
  celMethod("matches", STRING, [STRING], BOOL, function (pattern) {
    return regexOf(pattern).test(this);
  }),
  celMethod("replace", STRING, [STRING, STRING], STRING, function (piece, replacement) {
    return (piece ? this.split(piece) : ["", ...this, ""]).join(replacement);
  }),
  celMethod("split", STRING, [STRING], listType(STRING), function (separator) {
    return split(this, separator);
  }),
  celMethod("substring", STRING, [INT], STRING, function (start) {
    return substring(this, start);
  }),
  celMethod("substring", STRING, [INT, INT], STRING, function (start, end) {
    return substring(this, start, end);
  }),
  celMethod("charAt", STRING, [INT], STRING, function (index) {
    const [first = ""] = substring(this, index);
    return first;
  }),
  celMethod("indexOf", STRING, [STRING], INT, function (piece) {
    return positionOf(this, this.indexOf(piece));
  }),
  celMethod("lastIndexOf", STRING, [STRING], INT, function (piece) {
    return positionOf(this, this.lastIndexOf(piece));
  }),
];

export const standardFunctions: readonly CelFunc[] = [
  ...comparisons,
  ...integers,
  ...mixedArithmetic,
  ...text,
  // The library takes a key whose value is null for a missing one.
  celFunc("@in", [STRING, mapType(DYN, DYN)], BOOL, (key, map) => map.get(key) !== undefined),
];
