import { isArray, type Json, JsonNumber } from "../json/value.js";

/** Longer integers are searched by their leading digits and their length, like floats. */
const WHOLE = /^-?\d{1,80}(?=(\.0{1,20})?$)/;

export const isNumber = (value: Json): value is JsonNumber => value instanceof JsonNumber;

/** Typed harnesses tell `1.0` from `1`, so a candidate keeps the spelling of the number it replaces. */
export const isFloat = (value: Json): boolean => isNumber(value) && !/^-?\d+$/.test(value.text);

/** The value of `12` or `12.0`. Undefined for fractions, exponents and everything else. */
export function wholeOf(value: Json): bigint | undefined {
  const digits = isNumber(value) ? WHOLE.exec(value.text)?.[0] : undefined;
  return digits === undefined ? undefined : BigInt(digits);
}

export function spellLike(model: Json, n: bigint | number): JsonNumber {
  return new JsonNumber(isFloat(model) ? `${n}.0` : String(n));
}

/** `digits` × 10^`exponent`, with an exponent only where most languages would print one. */
export function spellFloat(negative: boolean, digits: bigint, exponent: bigint): JsonNumber {
  const sign = negative ? "-" : "";
  if (digits === 0n) return new JsonNumber(`${sign}0.0`);
  const all = String(digits);
  const text = all.replace(/0+$/, "");
  const point = exponent + BigInt(all.length);
  if (point > 21n || point < -5n) {
    return new JsonNumber(`${sign}${text[0]}${text.length > 1 ? "." : ""}${text.slice(1)}e${point - 1n}`);
  }
  const at = Number(point);
  if (at <= 0) return new JsonNumber(`${sign}0.${"0".repeat(-at)}${text}`);
  return new JsonNumber(`${sign}${text.slice(0, at).padEnd(at, "0")}.${text.slice(at) || "0"}`);
}

/** Undefined unless the value is a short array of bytes. */
export function bytesOf(value: Json, longest: number): Buffer | undefined {
  if (!isArray(value) || value.length > longest) return undefined;
  const bytes = value.map((item) => (isFloat(item) ? -1 : Number(wholeOf(item) ?? -1)));
  return bytes.every((byte) => byte >= 0 && byte < 256) ? Buffer.from(bytes) : undefined;
}
