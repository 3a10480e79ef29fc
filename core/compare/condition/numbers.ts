/** The arithmetic of two of Polyform's CEL functions, which the learner also needs without the library. */

import { isInteger } from "../../json/decimal.js";
import { type Json, JsonNumber } from "../../json/value.js";

/** A number as CEL has it. Any other value stays as it is. */
export const plainAmount = (value: Json | undefined): unknown =>
  value instanceof JsonNumber ? (isInteger(value) ? BigInt : Number)(value.text) : value;

/** The runs of digits in a text. Signs and points separate them. */
export function numbersIn(text: string): bigint[] {
  return (text.match(/[0-9]+/g) ?? []).map((digits) => BigInt(digits));
}

/** Decimals are often carried as text because a float cannot hold them. */
function decimalDistance(a: unknown, b: unknown): number | undefined {
  const [x, y] = [a, b].map((value) => typeof value === "string" && /^([+-]?\d+)(?:\.(\d+))?$/.exec(value));
  const places = x && y ? Math.max(x[2]?.length ?? 0, y[2]?.length ?? 0) : 0;
  if (!x || !y || places === 0) return undefined;
  const scaled = ([, whole, fraction = ""]: RegExpExecArray): bigint =>
    BigInt(whole + fraction.padEnd(places, "0"));
  return Math.abs(Number(`${scaled(x) - scaled(y)}e-${places}`));
}

/**
 * How far apart two numbers are, either of which may be written as text. Floats are rounded to the
 * digits that they can both hold, so that amounts a cent apart are 0.01 apart at any size.
 */
export function distanceOf(a: unknown, b: unknown): bigint | number | undefined {
  const exact = decimalDistance(a, b);
  if (exact !== undefined) return exact;
  const [x, y] = [a, b].map((value) => {
    if (typeof value === "bigint" || typeof value === "number") return value;
    if (typeof value !== "string" || !/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value)) return undefined;
    return /^[+-]?\d+$/.test(value) ? BigInt(value) : Number(value);
  });
  if (x === undefined || y === undefined) return undefined;
  if (typeof x === "bigint" && typeof y === "bigint") return x > y ? x - y : y - x;
  const distance = Math.abs(Number(x) - Number(y));
  const size = Math.max(Math.abs(Number(x)), Math.abs(Number(y)));
  const digits = 14 - Math.ceil(Math.log10(size / distance));
  return digits >= 1 && digits <= 15 ? Number(distance.toPrecision(digits)) : distance;
}
