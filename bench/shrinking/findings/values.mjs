// JSON for the problems: integers are numbers or, beyond 2^53, bigints; floats keep their own type.

export class Float {
  constructor(text) {
    this.text = String(text);
    this.value = Number(text);
  }
}

export const float = (n) => new Float(/^-?\d+$/.test(String(n)) ? `${n}.0` : n);

const LITERAL = /"(?:[^"\\]|\\.)*"|-?(?:\d[\d.eE+-]*|Infinity)|NaN/g;

export function parse(text) {
  const marked = text.replace(LITERAL, (word) =>
    /^"|^-?\d{1,15}$/.test(word) ? word : `{"#number":"${word}"}`,
  );
  return JSON.parse(marked, (_, value) => {
    const word = value?.["#number"];
    if (word === undefined) return value;
    return /^-?\d+$/.test(word) ? BigInt(word) : new Float(word);
  });
}

export function print(value) {
  if (value instanceof Float) return value.text;
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(print)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${print(item)}`)}}`;
}

export const isObject = (x) => x !== null && typeof x === "object" && x.constructor === Object;
export const childrenOf = (x) => (Array.isArray(x) ? x : isObject(x) ? Object.values(x) : []);
export const nodesOf = (x) => [x, ...childrenOf(x).flatMap(nodesOf)];

// Domains.

export const integer = (lo, hi) => (x) =>
  (Number.isInteger(x) || typeof x === "bigint") && lo <= x && x <= hi;
export const byte = integer(0, 255);
export const isFloat = (x) => x instanceof Float;
export const isString = (x) => typeof x === "string";
export const isBoolean = (x) => typeof x === "boolean";
export const matching = (pattern) => (x) => isString(x) && pattern.test(x);
export const oneOf =
  (...options) =>
  (x) =>
    options.includes(x);
export const array =
  (item, least = 0) =>
  (x) =>
    Array.isArray(x) && x.length >= least && x.every((y) => item(y));
export const tuple =
  (...items) =>
  (x) =>
    Array.isArray(x) && x.length === items.length && items.every((ok, i) => ok(x[i]));
export const both = (shape, condition) => (x) => shape(x) && condition(x);
export const record =
  (required, optional = {}) =>
  (x) =>
    isObject(x) &&
    Object.keys(required).every((key) => Object.hasOwn(x, key)) &&
    Object.entries(x).every(([key, item]) =>
      new Map(Object.entries({ ...required, ...optional })).get(key)?.(item),
    );

/** A seeded source of random parts. */
export function randomSource(seed) {
  let state = [...String(seed)].reduce((hash, c) => Math.imul(hash ^ c.charCodeAt(0), 16777619), 2166136261);
  const real = () => {
    state = (state + 0x9e3779b9) | 0;
    const a = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const b = Math.imul(a ^ (a >>> 15), 0x735a2d97);
    return ((b ^ (b >>> 15)) >>> 0) / 2 ** 32;
  };
  const int = (lo, hi) => lo + Math.floor(real() * (hi - lo + 1));
  const pick = (options) => [...options][int(0, [...options].length - 1)];
  const list = (lo, hi, make) => Array.from({ length: int(lo, hi) }, (_, i) => make(i));
  const text = (lo, hi, alphabet = "abcdefghijklmnopqrstuvwxyz") =>
    list(lo, hi, () => pick(alphabet)).join("");
  const bytes = (lo, hi) => list(lo, hi, () => int(0, 255));
  const big = (bits) => BigInt(`0b1${text(bits - 1, bits - 1, "01")}`);
  const around = (middle, alphabet) => text(3, 20, alphabet) + middle + text(3, 20, alphabet);
  return { real, int, pick, list, text, bytes, big, around };
}
