/** Facts about a quantity: a number, a length, a depth or a count. */

import { isInteger } from "../../json/decimal.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { allFailing, allPassing, type Evidence, type Row } from "./evidence.js";
import { type Fact, factOf } from "./fact.js";
import type { Selector, Test } from "./selector.js";

/** A bigint where a float would round. JavaScript compares the two kinds exactly. */
export type Amount = number | bigint;

export interface Measure {
  /** Undefined for a value that has no such quantity. */
  of(value: Json): Amount | undefined;
  cel(value: string): string;
  readonly cost: number;
}

export function amountOf(value: Json): Amount | undefined {
  if (!(value instanceof JsonNumber)) return undefined;
  const amount = Number(value.text);
  if (Math.abs(amount) > Number.MAX_SAFE_INTEGER && isInteger(value)) return BigInt(value.text);
  return Number.isNaN(amount) ? undefined : amount;
}

const isWhole = (amount: Amount): boolean => typeof amount === "bigint" || Number.isSafeInteger(amount);
const literalOf = (amount: Amount): string =>
  typeof amount === "bigint" || Math.abs(amount) < 2 ** 53
    ? String(amount)
    : Number.isFinite(amount)
      ? amount.toExponential()
      : `double("${amount}")`;

export const NUMBER: Measure = { of: amountOf, cel: (value) => value, cost: 0 };

export const SIZE: Measure = {
  of(value) {
    if (typeof value === "string") return /[\ud800-\udbff]/.test(value) ? [...value].length : value.length;
    return isArray(value) ? value.length : value instanceof JsonObject ? value.members.length : undefined;
  },
  cel: (value) => `size(${value})`,
  cost: 0.1,
};

function depthOf(value: Json): number {
  const children = isArray(value)
    ? value
    : value instanceof JsonObject
      ? value.members.map((member) => member[1])
      : undefined;
  return children ? 1 + children.reduce<number>((most, child) => Math.max(most, depthOf(child)), 0) : 0;
}

export const DEPTH: Measure = { of: depthOf, cel: (value) => `depth(${value})`, cost: 0.5 };

export const SUM: Measure = {
  of: (value) =>
    isArray(value) && value.every((item) => item instanceof JsonNumber)
      ? value.reduce<number>((total, item) => total + Number(amountOf(item)), 0)
      : undefined,
  cel: (value) => `sum(${value})`,
  cost: 0.6,
};

/** How many items of an array pass a test. */
export function countOf(test: Test): Measure {
  return {
    of: (value) => (isArray(value) ? value.filter((item) => test.holds(item)).length : undefined),
    cel: (value) => `size(${value}.filter(item, ${test.cel("item")}))`,
    cost: test.cost - 0.4,
  };
}

const OPERATORS = {
  "==": (a: Amount, b: Amount): boolean => a <= b && a >= b,
  ">=": (a: Amount, b: Amount): boolean => a >= b,
  "<=": (a: Amount, b: Amount): boolean => a <= b,
  ">": (a: Amount, b: Amount): boolean => a > b,
  "<": (a: Amount, b: Amount): boolean => a < b,
};

export function comparison(
  measure: Measure,
  operator: keyof typeof OPERATORS,
  limit: Amount,
  cost: number = 1,
): Test {
  const compare = OPERATORS[operator];
  return {
    holds(value) {
      const amount = measure.of(value);
      return amount !== undefined && compare(amount, limit);
    },
    cel: (value) => `${measure.cel(value)} ${operator} ${literalOf(limit)}`,
    cost: cost + measure.cost,
  };
}

export function both(a: Test, b: Test): Test {
  return {
    holds: (value) => a.holds(value) && b.holds(value),
    cel: (value) => `${a.cel(value)} && ${b.cel(value)}`,
    cost: a.cost + b.cost - 0.2,
  };
}

/** Measuring a length or a depth again for each limit would be most of the work. */
function remembering(measure: Measure): Measure {
  const known = new Map<Json, Amount | undefined>();
  const of = (value: Json): Amount | undefined => {
    if (!known.has(value)) known.set(value, measure.of(value));
    return known.get(value);
  };
  return { ...measure, of };
}

const ascending = (a: Amount, b: Amount): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * Equality, and limits on either side of the minimized input's amount. Shrinking has walked the side
 * towards zero, so a limit there is a value that failed. On the far side it is the nearest that passed.
 */
export function boundFacts(selector: Selector, given: Measure, amount: Amount, evidence: Evidence): Fact[] {
  const measure = remembering(given);
  const amountsIn = (rows: readonly Row[]): Amount[] => {
    const amounts: Amount[] = [];
    for (const row of rows)
      for (const value of selector.values(row)) {
        const found = measure.of(value);
        if (found !== undefined) amounts.push(found);
      }
    return amounts;
  };
  const failing = amountsIn(allFailing(evidence)).sort(ascending);
  const anchored = amountsIn(evidence.anchors).sort(ascending);
  const tests = [comparison(measure, "==", amount, 0.95)];
  const facts: Fact[] = [];
  for (const isUp of [true, false]) {
    const beyond = (amounts: Amount[]): Amount[] =>
      isUp ? amounts.filter((other) => other > amount) : amounts.filter((other) => other < amount).reverse();
    const [within, short, from] = isUp ? (["<=", "<", ">="] as const) : ([">=", ">", "<="] as const);
    const outer = beyond(failing);
    const isFarSide = isUp ? amount >= 0 : amount <= 0;
    const quartiles = [0.25, 0.5, 0.75, 1].flatMap(
      (share) => outer[Math.ceil(share * outer.length) - 1] ?? [],
    );
    const limits = [
      comparison(measure, within, amount, isFarSide ? 1.1 : 1),
      ...[...new Set([...quartiles, ...beyond(anchored).slice(-1)])].map((limit) =>
        comparison(measure, within, limit, 1.3),
      ),
    ];
    if (!isFarSide) {
      tests.push(...limits, comparison(measure, short, 0, 1.05));
      continue;
    }
    const nearestIn = (passing: readonly Row[]): Amount | undefined =>
      beyond(amountsIn(passing)).reduce<Amount | undefined>(
        (nearest, other) => (nearest === undefined || OPERATORS[short](other, nearest) ? other : nearest),
        undefined,
      );
    const shortOf = (limit: Amount | undefined, near?: Test): Fact | undefined => {
      if (limit === undefined) return undefined;
      const far = comparison(measure, short, limit, 1.05);
      const inside = outer.findLast((other) => OPERATORS[short](other, limit)) ?? amount;
      const { edit } = selector.way;
      const canBisect = given === NUMBER && edit && isWhole(inside) && isWhole(limit);
      const inputWith = (other: bigint): Json =>
        edit?.(evidence.anchors[0].input, () => new JsonNumber(String(other))) ?? null;
      return {
        ...factOf(selector, near ? both(near, far) : far),
        gap: canBisect ? { inputWith, inside: BigInt(inside), outside: BigInt(limit) } : undefined,
      };
    };
    const nearest = nearestIn(allPassing(evidence));
    const widen = (passing: readonly Row[]): Fact | undefined => shortOf(nearestIn(passing));
    facts.push(
      ...limits.map((test) => ({ ...factOf(selector, test), widen })),
      ...[shortOf(nearest), shortOf(nearest, comparison(measure, from, amount))].flatMap(
        (fact) => fact ?? [],
      ),
    );
  }
  return [
    ...tests.map((test) => factOf(selector, test)),
    ...facts.map((fact) => ({ ...fact, isFitted: true })),
  ];
}

const MODULI = [
  ...Array.from({ length: 255 }, (_, i) => i + 2),
  360,
  400,
  512,
  1000,
  1024,
  3600,
  4096,
  86_400,
];
const MOST_MODULI = 3;
const BLOCK_SIZES = [2, 3, 4, 8, 16];

/** The remainders that failing cases share with the minimized input far more often than chance would have it. */
export function remainderFacts(
  selector: Selector,
  of: Measure,
  amount: Amount,
  { failing }: Evidence,
): Fact[] {
  if (!isWhole(amount)) return [];
  const remainder = (whole: Amount, modulus: number): number =>
    typeof whole === "bigint" ? Number(whole % BigInt(modulus)) : whole % modulus;
  const amounts = failing.flatMap((row) => selector.values(row).flatMap((value) => of.of(value) ?? []));
  const others = [...new Set(amounts)].filter((other) => isWhole(other) && other !== amount).slice(0, 300);
  const scored = MODULI.map((modulus) => {
    const count = others.filter((other) => remainder(other, modulus) === remainder(amount, modulus)).length;
    const expected = others.length / modulus;
    return { modulus, surprise: count > 1 ? count * Math.log(count / expected) : 0 };
  });
  const surprising = scored.filter(({ surprise }) => surprise > 6).sort((a, b) => b.surprise - a.surprise);
  // A run has too few lengths for any to surprise.
  const moduli = of === SIZE ? BLOCK_SIZES : surprising.slice(0, MOST_MODULI).map(({ modulus }) => modulus);
  return moduli.map((modulus) => {
    const measure: Measure = {
      of(value) {
        const whole = value instanceof JsonNumber && !isInteger(value) ? undefined : of.of(value);
        return whole === undefined ? undefined : remainder(whole, modulus);
      },
      cel: (value) => `${of.cel(value)} % ${modulus}`,
      cost: 0.8 + of.cost,
    };
    return factOf(selector, comparison(measure, "==", remainder(amount, modulus)));
  });
}
