import { decimalOf, isInteger } from "../json/decimal.js";
import { jsonEqual } from "../json/equal.js";
import type { JsonNumber } from "../json/value.js";
import type { Rules, Strictness } from "../model/settings.js";
import { withinTolerance } from "./tolerance.js";

const isZero = (number: JsonNumber): boolean => decimalOf(number)?.digits === "";

export const isNegativeZero = (number: JsonNumber): boolean => number.text.startsWith("-") && isZero(number);

/** Why two numbers do not agree, or undefined if they do. A tolerance excuses no strict difference. */
export function numberDifference(
  a: JsonNumber,
  b: JsonNumber,
  rules: Rules,
): "value" | Strictness | undefined {
  if (a.text === b.text) return undefined;
  const { tolerance, strict } = rules;
  if (!jsonEqual(a, b) && !(tolerance && withinTolerance(a, b, tolerance))) return "value";
  if (strict?.includes("number_types") && isInteger(a) !== isInteger(b)) return "number_types";
  if (strict?.includes("zero_sign") && isZero(a) && isZero(b) && isNegativeZero(a) !== isNegativeZero(b))
    return "zero_sign";
  return undefined;
}
