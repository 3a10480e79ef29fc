/** Facts about a quantity: a number, or a length or count. */

import { celLiteral } from "../../compare/condition/literal.js";
import { numbersIn } from "../../compare/condition/numbers.js";
import { characterCount } from "../../domain/lengths.js";
import { spread } from "../../domain/spread.js";
import { isInteger } from "../../json/decimal.js";
import { isScalar, printJson } from "../../json/print.js";
import { childrenOf, type Json, JsonNumber } from "../../json/value.js";
import { about, at, both, type Fact, once, some } from "./fact.js";
import type { Lab } from "./lab.js";
import type { Site } from "./site.js";

/** A bigint where a float would round. JavaScript compares the two kinds exactly. */
type Amount = number | bigint;

const MOST = { bisections: 24, numbers: 4 };
const MODULI = [...[...Array(257).keys()].slice(2), 360, 400, 512, 1000, 1024, 3600, 86_400].map(BigInt);
/** The log of the odds against chance that a remainder needs. */
const SURPRISE = 6;

export const OPERATORS = {
  "==": (a: Amount, b: Amount): boolean => a <= b && a >= b,
  "!=": (a: Amount, b: Amount): boolean => a < b || a > b,
  ">=": (a: Amount, b: Amount): boolean => a >= b,
  "<=": (a: Amount, b: Amount): boolean => a <= b,
  ">": (a: Amount, b: Amount): boolean => a > b,
  "<": (a: Amount, b: Amount): boolean => a < b,
};

export const numberOf = (amount: Amount): JsonNumber => new JsonNumber(String(amount));

/** NaN, which no comparison holds for, unless the value is a number. */
export function amountOf(value: Json | undefined): Amount {
  if (!(value instanceof JsonNumber)) return Number.NaN;
  const amount = Number(value.text);
  return Math.abs(amount) > Number.MAX_SAFE_INTEGER && isInteger(value) ? BigInt(value.text) : amount;
}

export function sizeOf(value: Json): JsonNumber | undefined {
  if (typeof value === "string") return numberOf(characterCount(value));
  return !isScalar(value) ? numberOf(childrenOf(value).length) : undefined;
}

export const wholesIn = (values: readonly Json[]): bigint[] =>
  values.flatMap((value) => (value instanceof JsonNumber && isInteger(value) ? BigInt(value.text) : []));

export function compared(operator: keyof typeof OPERATORS, limit: JsonNumber, cost: number = 1): Fact {
  const [compare, amount] = [OPERATORS[operator], amountOf(limit)];
  const cel = (value: string): string => `${value} ${operator} ${celLiteral(limit)}`;
  return { holds: (value) => compare(amountOf(value), amount), cel, cost };
}

/** Shrinking has walked an amount towards zero, so on that side the limit is the amount itself. */
export function nearLimits(value: JsonNumber): Fact[] {
  const [amount, zero] = [amountOf(value), numberOf(0)];
  return [
    compared("==", value, 0.95),
    ...(amount >= 0 ? [compared(">=", value)] : []),
    ...(amount <= 0 ? [compared("<=", value, 1.05)] : []),
    ...(amount ? [compared(amount > 0 ? ">" : "<", zero, 0.98), compared("!=", zero, 1.1)] : []),
  ];
}

/** The remainders that failing cases share with the minimized input far more often than chance would have it. */
function remainders(value: JsonNumber, failing: readonly Json[]): Fact[] {
  const [own] = wholesIn([value]);
  if (own === undefined) return [];
  const others = [...new Set(wholesIn(failing))].filter((other) => other !== own).slice(0, 100);
  const surpriseOf = (modulus: bigint): number => {
    const count = others.filter((other) => other % modulus === own % modulus).length;
    return count > 1 ? count * Math.log((count * Number(modulus)) / others.length) : 0;
  };
  const moduli = MODULI.filter((each) => surpriseOf(each) > SURPRISE);
  moduli.sort((a, b) => surpriseOf(b) - surpriseOf(a));
  return moduli.slice(0, 2).map((modulus) => ({
    holds: (other) => wholesIn([other]).some((whole) => whole % modulus === own % modulus),
    cel: (other) => `${other} % ${modulus} == ${own % modulus}`,
    cost: 1.6,
  }));
}

export function sizeFacts({ value, failing }: Site): Fact[] {
  const size = sizeOf(value) as JsonNumber;
  const sizes = failing.flatMap((each) => sizeOf(each) ?? []);
  return [...nearLimits(size), ...remainders(size, sizes)].map((fact) =>
    about(fact, sizeOf, (other) => `size(${other})`, typeof value === "string" ? 0.6 : 0.2),
  );
}

/** Where failing ends on the side away from zero. It is looked for between the number and those that pass. */
async function farLimit(site: Site<JsonNumber>, lab: Lab, isUp: boolean): Promise<Fact | undefined> {
  const isWhole = isInteger(site.value);
  const own = amountOf(site.value);
  const step = isUp ? 1 : -1;
  const beyond = site.passing
    .filter((other): other is JsonNumber => OPERATORS[isUp ? ">" : "<"](amountOf(other), own))
    .sort((a, b) => step * (Number(a.text) - Number(b.text)));
  const moved = (by: number): JsonNumber =>
    numberOf(isWhole ? BigInt(site.value.text) + BigInt(step * by) : Number(own) + step * by);
  const further = beyond.length > 0 ? [...spread(beyond, 2), ...beyond.slice(-1)] : [moved(7)];
  const rungs = [moved(1), ...further];
  const reactions = await lab.vary(rungs.map((rung) => site.put(rung)));
  const passes = reactions.indexOf("passes");
  if (passes <= 0 || reactions[passes - 1] !== "fails") return undefined;
  let [inside, outside] = wholesIn(rungs.slice(passes - 1, passes + 1));
  if (inside === undefined || outside === undefined)
    return compared(isUp ? "<" : ">", rungs[passes] as JsonNumber);
  for (let tries = 0; tries < MOST.bisections && (inside - outside) ** 2n > 1n; tries++) {
    const middle: bigint = (inside + outside) / 2n;
    const [reaction] = await lab.vary([site.put(numberOf(middle))]);
    if (reaction === "fails") inside = middle;
    else outside = middle;
  }
  // Short of the very edge, the limit would be wherever some passing case happened to lie.
  return (inside - outside) ** 2n > 1n ? undefined : compared(isUp ? "<" : ">", numberOf(outside));
}

export async function numberFacts(site: Site<JsonNumber>, lab: Lab): Promise<Fact[]> {
  const { value } = site;
  const amount = amountOf(value);
  const spelled: Fact = {
    holds: (other) => other instanceof JsonNumber && other.text === value.text,
    cel: (other) => `json(${other}) == "${value.text}"`,
    cost: 1.2,
  };
  // No comparison tells NaN, or a negative zero.
  if (Number.isNaN(amount)) return [spelled];
  const facts = [...nearLimits(value), ...remainders(value, site.failing)];
  if (Object.is(amount, -0)) facts.push(spelled);
  if (!Number.isFinite(Number(amount))) return facts;
  // Shrinking has shown that the next integer towards zero does not fail, and this puts that among the evidence.
  if (isInteger(value) && amount)
    await lab.vary([site.put(numberOf(BigInt(value.text) - (amount > 0 ? 1n : -1n)))]);
  const holds = (other: Json): boolean => other instanceof JsonNumber && !isInteger(other);
  if (holds(value)) facts.push({ holds, cel: (other) => `type(${other}) == double`, cost: 1.1 });
  const hasNegatives = site.passing.some((other) => amountOf(other) < 0);
  for (const isUp of amount ? [amount > 0] : hasNegatives ? [true, false] : [true]) {
    const far = await farLimit(site, lab, isUp);
    if (far) facts.push(far, both(compared(isUp ? ">=" : "<=", value), far));
  }
  return facts;
}

/** The runs of digits in a text are numbers too: a date's year, or a version's parts. */
export async function writtenNumberFacts(site: Site<string>, lab: Lab): Promise<Fact[]> {
  const numbersOf = once((text) => (typeof text === "string" ? numbersIn(text).map(numberOf) : []));
  const facts: Fact[] = [];
  const runs = [...site.value.matchAll(/[0-9]+/g)].slice(0, MOST.numbers);
  for (const [i, { 0: digits, index }] of runs.entries()) {
    // A lone digit is a character, and was tried as one.
    if (digits.length === 1) continue;
    const [before, after] = [site.value.slice(0, index), site.value.slice(index + digits.length)];
    const put = (to: Json): Json => site.put(before + printJson(to).padStart(digits.length, "0") + after);
    const among = (texts: readonly Json[]): Json[] => texts.flatMap((text) => numbersOf(text)[i] ?? []);
    const [value, passing, failing] = [numberOf(BigInt(digits)), among(site.passing), among(site.failing)];
    const limits = await numberFacts({ ...site, value, put, passing, failing }, lab);
    facts.push(...limits.flatMap((fact) => [some(fact), at(i, fact, 0.4)]));
  }
  return facts.map((fact) => about(fact, numbersOf, (text) => `numbers(${text})`, 0.4));
}
