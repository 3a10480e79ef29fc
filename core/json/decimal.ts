import type { JsonNumber } from "./value.js";

/**
 * A finite number's exact value: `digits` × 10^`exponent`. It is never multiplied out, so
 * `1e999999999` is as cheap as `1`. `digits` has no zero at either end, and is empty for zero.
 */
export interface Decimal {
  readonly negative: boolean;
  readonly digits: string;
  readonly exponent: bigint;
}

/** Undefined for `NaN` and the infinities. */
export function decimalOf({ text }: JsonNumber): Decimal | undefined {
  const parts = /^(-?)(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/.exec(text);
  if (!parts) return undefined;
  const [, sign, whole = "", fraction = "", exponent = "0"] = parts;
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start < 0) return { negative: false, digits: "", exponent: 0n };
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return {
    negative: sign === "-",
    digits: all.slice(start, end),
    exponent: BigInt(exponent) + BigInt(whole.length - end),
  };
}

/** The same text for numbers of the same value, however they are spelled. */
export function canonicalNumber(number: JsonNumber): string {
  const decimal = decimalOf(number);
  if (!decimal) return number.text;
  return `${decimal.negative ? "-" : ""}${decimal.digits || "0"}e${decimal.exponent}`;
}

/** Written with no fraction and no exponent, which is what most JSON readers take for an integer. */
export function isInteger({ text }: JsonNumber): boolean {
  return /^-?\d+$/.test(text);
}
