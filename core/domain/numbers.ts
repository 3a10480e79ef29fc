/**
 * Typed languages tell `12` from `12.0`, so the spelling of a number stands for its type. An integer is
 * spelled without a fraction or an exponent, and any other number is a float. Either may be whole.
 */
import { type Json, JsonNumber } from "../json/value.js";

/** Arithmetic on longer numbers is slow, so they are left to the code for floats. */
const WHOLE = /^-?\d{1,80}(?=(\.0{1,20})?$)/;

export const isNumber = (value: Json): value is JsonNumber => value instanceof JsonNumber;

export function isInteger({ text }: JsonNumber): boolean {
  for (let at = text.charCodeAt(0) === 0x2d ? 1 : 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 0x30 || code > 0x39) return false;
  }
  return true;
}

export const isFloat = (value: Json): boolean => isNumber(value) && !isInteger(value);

/** The value of `12` or `12.0`. Undefined for fractions, exponents and everything else. */
export function wholeOf(value: Json): bigint | undefined {
  const digits = isNumber(value) ? WHOLE.exec(value.text)?.[0] : undefined;
  return digits === undefined ? undefined : BigInt(digits);
}

/** A number, or its printed form, to stand for `model`. It is a float if the model is one. */
export function spellLike(model: Json, number: bigint | number | string): JsonNumber {
  const text = String(number);
  return new JsonNumber(isFloat(model) && !/[.e]/.test(text) ? `${text}.0` : text);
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
