/** Decimal arithmetic for bounds and multiples, where a float would round. */
import { type Decimal, decimalOf } from "../../json/decimal.js";
import { JsonNumber } from "../../json/value.js";

/** `units` × 10^-`places`. */
export interface Fixed {
  readonly units: bigint;
  readonly places: number;
}

/** Covers every float, and keeps the powers of ten small enough to multiply by. */
const MAX_EXPONENT = 400n;

const POWERS: bigint[] = [];
export function tenTo(exponent: number): bigint {
  POWERS[exponent] ??= 10n ** BigInt(exponent);
  return POWERS[exponent];
}

export const whole = (units: bigint | number): Fixed => ({ units: BigInt(units), places: 0 });

/** Undefined for what is no finite number, or has an exponent beyond any float's. */
export function fixedOf(text: string): Fixed | undefined {
  const decimal = decimalOf(new JsonNumber(text));
  if (!decimal || decimal.exponent > MAX_EXPONENT || decimal.exponent < -MAX_EXPONENT) return undefined;
  const units = BigInt(decimal.digits) * (decimal.negative ? -1n : 1n);
  const exponent = Number(decimal.exponent);
  return exponent < 0 ? { units, places: -exponent } : whole(units * tenTo(exponent));
}

/** Without an exponent, and with all of its places. */
export function printFixed({ units, places }: Fixed): string {
  if (places === 0) return String(units);
  const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
  return `${units < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** `places` must be at least the number's own. */
export const unitsAt = (number: Fixed, places: number): bigint =>
  places === number.places ? number.units : number.units * tenTo(places - number.places);

export function add(a: Fixed, b: Fixed): Fixed {
  const places = Math.max(a.places, b.places);
  return { units: unitsAt(a, places) + unitsAt(b, places), places };
}

export const times = (a: Fixed, b: Fixed): Fixed => ({
  units: a.units * b.units,
  places: a.places + b.places,
});

export const negate = ({ units, places }: Fixed): Fixed => ({ units: -units, places });

/** The quotient rounded down, and whether nothing was left over. `step` must be positive. */
export function divide(number: Fixed, step: Fixed): { quotient: bigint; exact: boolean } {
  const places = Math.max(number.places, step.places);
  const [a, b] = [unitsAt(number, places), unitsAt(step, places)];
  const rest = a % b;
  return { quotient: a / b - (rest < 0n ? 1n : 0n), exact: rest === 0n };
}

export function leastCommonMultiple(a: Fixed, b: Fixed): Fixed {
  const places = Math.max(a.places, b.places);
  let [x, y] = [unitsAt(a, places), unitsAt(b, places)];
  const product = x * y;
  while (y !== 0n) [x, y] = [y, x % y];
  let units = product / x;
  let left = places;
  for (; left > 0 && units % 10n === 0n; left--) units /= 10n;
  return { units, places: left };
}

const signOf = ({ digits, negative }: Decimal): number => (digits === "" ? 0 : negative ? -1 : 1);

/** Negative, zero or positive as `a` is less than, equal to or more than `b`. NaN if either is. */
export function compareNumbers(a: string, b: string): number {
  // Rounding keeps order, so only numbers that round alike need their digits read.
  const rounded = Number(a) - Number(b);
  if (rounded < 0 || rounded > 0) return rounded;
  if (a === b && a !== "NaN") return 0;
  const [x, y] = [decimalOf(new JsonNumber(a)), decimalOf(new JsonNumber(b))];
  if (!x || !y) return (x ? 0 : Number(a)) - (y ? 0 : Number(b));
  if (signOf(x) !== signOf(y)) return signOf(x) - signOf(y);
  const longer = x.exponent + BigInt(x.digits.length) - y.exponent - BigInt(y.digits.length);
  return (
    signOf(x) * (longer === 0n ? (x.digits < y.digits ? -1 : x.digits > y.digits ? 1 : 0) : Number(longer))
  );
}

export function isMultiple(text: string, step: Fixed): boolean {
  const decimal = decimalOf(new JsonNumber(text));
  if (!decimal) return false;
  if (decimal.digits === "") return true;
  const shift = decimal.exponent + BigInt(step.places);
  if (shift < 0n) return false;
  // Tens supply only twos and fives, and the step has fewer of those than it has bits.
  const useful = Math.min(Number(shift), step.units.toString(2).length);
  return (BigInt(decimal.digits) * tenTo(useful)) % step.units === 0n;
}

export interface Bound {
  readonly text: string;
  readonly value: Fixed;
  readonly exclusive: boolean;
}

/** What a number must meet: every bound, and a multiple of every step. */
export interface Limits {
  readonly lower: readonly Bound[];
  readonly upper: readonly Bound[];
  readonly steps: readonly Fixed[];
}

export const NO_LIMITS: Limits = { lower: [], upper: [], steps: [] };

export const allLimits = (limits: readonly Limits[]): Limits => ({
  lower: limits.flatMap(({ lower }) => lower),
  upper: limits.flatMap(({ upper }) => upper),
  steps: limits.flatMap(({ steps }) => steps),
});

/** The limit that a number breaks. As a float, a number that rounds to an exclusive bound breaks it. */
export function brokenLimit(text: string, limits: Limits, asFloat: boolean = false): string | undefined {
  if (limits.lower.length + limits.upper.length + limits.steps.length === 0) return undefined;
  const touches = (bound: Bound, order: number): boolean =>
    bound.exclusive && (order === 0 || (asFloat && Number(text) === Number(bound.text)));
  for (const bound of limits.lower) {
    const order = compareNumbers(text, bound.text);
    if (!(order >= 0) || touches(bound, order))
      return `must be ${bound.exclusive ? ">" : ">="} ${bound.text}`;
  }
  for (const bound of limits.upper) {
    const order = compareNumbers(text, bound.text);
    if (!(order <= 0) || touches(bound, order))
      return `must be ${bound.exclusive ? "<" : "<="} ${bound.text}`;
  }
  const step = limits.steps.find((step) => !isMultiple(text, step));
  return step && `must be a multiple of ${printFixed(step)}`;
}
