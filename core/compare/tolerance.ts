import { type Decimal, decimalOf } from "../json/decimal.js";
import { JsonNumber } from "../json/value.js";
import type { Tolerance } from "../model/settings.js";

// Terms further apart than this many decimal places cannot tip each other, unless the larger cancel.
const MAX_PLACES = 2000n;

// Arithmetic on longer numbers is not linear, so they must be equal.
const MAX_LENGTH = 10_000;

interface Term {
  readonly amount: bigint;
  readonly exponent: bigint;
}

function termOf({ negative, digits, exponent }: Decimal): Term {
  return { amount: BigInt(`${negative ? "-" : ""}${digits || "0"}`), exponent };
}

const negated = ({ amount, exponent }: Term): Term => ({ amount: -amount, exponent });
const absolute = (term: Term): Term => (term.amount < 0n ? negated(term) : term);
const times = (a: Term, b: Term): Term => ({
  amount: a.amount * b.amount,
  exponent: a.exponent + b.exponent,
});
const magnitude = (term: Term): bigint => term.exponent + BigInt(term.amount.toString().length);

/** The exact sign of a sum, at a cost that does not grow with the exponents. */
function signOf(...terms: Term[]): number {
  const largestFirst = terms
    .filter(({ amount }) => amount !== 0n)
    .sort((a, b) => Number(magnitude(b) - magnitude(a)));
  let sum: Term = { amount: 0n, exponent: 0n };
  for (const term of largestFirst) {
    if (sum.amount === 0n) {
      sum = term;
      continue;
    }
    if (sum.exponent - magnitude(term) > MAX_PLACES) break;
    const { exponent } = sum.exponent < term.exponent ? sum : term;
    const scaled = (part: Term): bigint => part.amount * 10n ** (part.exponent - exponent);
    sum = { amount: scaled(sum) + scaled(term), exponent };
  }
  return Math.sign(Number(sum.amount));
}

/** |a − b| ≤ max(absolute, relative × max(|a|, |b|)), in exact arithmetic. NaN and infinities never are. */
export function withinTolerance(a: JsonNumber, b: JsonNumber, tolerance: Tolerance): boolean {
  const limits = [tolerance.absolute, tolerance.relative].map((limit) => new JsonNumber(String(limit)));
  const [x, y, most, share] = [a, b, ...limits]
    .map((number) => (number.text.length > MAX_LENGTH ? undefined : decimalOf(number)))
    .map((decimal) => decimal && termOf(decimal));
  if (!x || !y || !most || !share) return false;
  return [most, times(share, absolute(x)), times(share, absolute(y))].some(
    (limit) => signOf(limit, x, negated(y)) >= 0 && signOf(limit, y, negated(x)) >= 0,
  );
}
