import { isArray, JsonNumber } from "../../json/value.js";
import type { Field } from "../field.js";
import { isInteger, spellLike } from "../numbers.js";
import type { Random } from "../random.js";
import { type Mutation, type MutationContext, otherSite } from "./mutation.js";

const WIDTHS = [7, 8, 8, 15, 16, 16, 24, 31, 31, 32, 32, 53, 63, 64];
/** The last values that fit a type. They pass its checks, and overflow in whatever comes next. */
const EXTREMES = [8n, 16n, 32n, 32n, 32n, 54n, 64n, 64n].flatMap((bits) => {
  const half = 1n << (bits - 1n);
  return [half - 1n, half - 1n, -half, 2n * half - 1n];
});
const FLOATS = [
  0.1,
  0.5,
  1.5,
  2.5,
  0.1 + 0.2,
  1 / 3,
  0.49999999999999994,
  0.9999999999999999,
  1e-6,
  1e-7,
  1e15,
  1e16,
  1e21,
  1e22,
  1e100,
  1e-100,
  1e308,
  3.4028234663852886e38,
  2.2250738585072014e-308,
  Number.EPSILON,
  Number.MIN_VALUE,
  Number.MAX_VALUE,
];

const nudge = (random: Random): bigint => BigInt(random.below(3) - 1);
const sign = (random: Random): number => (random.oneIn(2) ? -1 : 1);
// Parsing is exact on every platform, which `10 ** n` is not.
const powerOfTen = (exponent: number): number => Number(`1e${exponent}`);

/** A whole number at or beside the edge of an integer type, or a power of two or ten. */
export function boundary(random: Random): bigint {
  const kind = random.below(5);
  if (kind === 0) return BigInt(random.below(4) - 1);
  const edge =
    kind === 1
      ? 10n ** BigInt(random.small(22))
      : 1n << BigInt(kind > 2 ? random.pick(WIDTHS) : 1 + random.below(random.oneIn(2) ? 12 : 64));
  return (random.oneIn(5) ? -edge : edge) + nudge(random);
}

const wholePart = (value: number): bigint => (Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n);

/** A number or a length from elsewhere in the input. */
function neighbour(context: MutationContext): number | undefined {
  const numbers = !context.random.oneIn(3);
  const value = otherSite(context, (other) =>
    numbers ? other.value instanceof JsonNumber : typeof other.value === "string" || isArray(other.value),
  )?.value;
  if (value instanceof JsonNumber) return Number(value.text);
  return typeof value === "string" || isArray(value) ? value.length : undefined;
}

/** They also serve for the digits inside a string. */
export const INTEGER_EDITS: readonly Mutation<bigint, bigint>[] = [
  { weight: 4, apply: (n, { random }) => n + BigInt(sign(random) * random.small(40)) },
  { weight: 4, apply: (_, { random }) => boundary(random) },
  { weight: 2.5, apply: (_, { random }) => random.pick(EXTREMES) },
  { weight: 2, apply: (_, { random }) => BigInt(random.below(random.oneIn(2) ? 10 : 70)) },
  { weight: 1, apply: (_, { random }) => BigInt(random.below(1 << (1 + random.below(30)))) },
  { weight: 2, apply: (n, { random }) => n ^ (1n << BigInt(random.below(random.oneIn(4) ? 64 : 12))) },
  { weight: 1, apply: (n) => -n },
  {
    weight: 1.5,
    apply: (n, { random }) => {
      const factor = random.pick([2n, 2n, 3n, 10n, 256n, 1000n]);
      return random.oneIn(2) ? n * factor : n / factor;
    },
  },
  {
    // A nearby round number.
    weight: 1.5,
    apply: (n, { random }) => {
      const unit = random.oneIn(2) ? 10n ** BigInt(random.small(6)) : 1n << BigInt(1 + random.below(12));
      return (n / unit + BigInt(random.below(5) - 2)) * unit + (random.oneIn(2) ? nudge(random) : 0n);
    },
  },
  { weight: 2, apply: (_, { random, dictionary }) => wholePart(dictionary.number()) + nudge(random) },
  {
    weight: 1,
    apply: (n, { random, hints }) => {
      const hint = wholePart(random.pick(hints().numbers));
      return random.pick([hint, hint, n + hint, n - hint]);
    },
  },
];

const RELATED_EDITS: readonly Mutation<bigint, bigint>[] = [
  {
    weight: 3,
    apply: (_, { random, site: { field } }) => {
      const span = field.largest - field.smallest + 1;
      return wholePart(field.smallest + (random.fraction() * 1.5 - 0.25) * span);
    },
  },
  {
    weight: 2.5,
    apply: (_, context) => {
      const other = neighbour(context);
      return other === undefined
        ? undefined
        : wholePart(other) + (context.random.oneIn(2) ? nudge(context.random) : 0n);
    },
  },
  {
    weight: 1.5,
    apply: (n, context) => {
      const { random } = context;
      const a = wholePart(neighbour(context) ?? 1);
      const b = random.oneIn(3) ? boundary(random) : wholePart(neighbour(context) ?? 1);
      return random.pick([a + b, b - a, n + a, n - a, -a, a * BigInt(1 + random.small(8)), b / (a || 1n)]);
    },
  },
];

const BITS = new DataView(new ArrayBuffer(8));

function changeBits(value: number, change: (bits: bigint) => bigint): number {
  BITS.setFloat64(0, value);
  BITS.setBigInt64(0, change(BITS.getBigInt64(0)));
  return BITS.getFloat64(0);
}

const FLOAT_EDITS: readonly Mutation<number, number>[] = [
  { weight: 4, apply: (_, { random }) => random.pick(FLOATS) * (random.oneIn(4) ? -1 : 1) },
  { weight: 2, apply: (x, { random }) => changeBits(x, (bits) => bits + BigInt(sign(random))) },
  { weight: 1, apply: (x, { random }) => changeBits(x, (bits) => bits ^ (1n << BigInt(random.below(64)))) },
  { weight: 2, apply: (x, { random }) => (random.oneIn(4) ? -0 : -x) },
  {
    weight: 4,
    apply: (x, { random }) => Number((x * powerOfTen(sign(random) * random.small(320))).toPrecision(15)),
  },
  { weight: 2, apply: (x, { random }) => x * random.pick([0.5, 2, random.fraction() * 2]) },
  {
    weight: 2,
    apply: (x, { random }) => Number((x + sign(random) * powerOfTen(1 - random.small(12))).toPrecision(15)),
  },
  // Halfway between two roundings, and just short of a carry.
  { weight: 3, apply: (x, { random }) => Number(`${x.toFixed(random.small(8)).slice(0, -1)}5`) },
  {
    weight: 2,
    apply: (x, { random }) => Number(`${x.toFixed(1).slice(0, -1)}${"9".repeat(random.small(17))}`),
  },
  { weight: 2, apply: (_, context) => neighbour(context) },
  {
    weight: 3,
    apply: (_, { random, site: { field } }) =>
      Number(
        (field.smallest + random.fraction() * (field.largest - field.smallest)).toFixed(random.small(6)),
      ),
  },
];

/** Longer ones cost time and show nothing new. */
const MAX_DIGITS = 80;

export function integerOf(number: JsonNumber): bigint {
  // By way of a float is exact for these, and much quicker than parsing.
  if (number.text.length < 16) return wholePart(Number(number.text));
  return isInteger(number) && number.text.length <= MAX_DIGITS
    ? BigInt(number.text)
    : wholePart(Number(number.text));
}

/** The value as the field would hold it instead of `model`. Undefined if it is not finite, or too long. */
export function fitted(model: JsonNumber, value: bigint | number, field: Field): JsonNumber | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) return undefined;
  const text = Object.is(value, -0) ? "-0.0" : String(value);
  if (text.length > MAX_DIGITS) return undefined;
  if (field.onlyBytes && typeof value === "bigint")
    return new JsonNumber(String(BigInt.asUintN(8, BigInt(value))));
  return spellLike(model, text);
}

export const NUMBER_MUTATIONS: readonly Mutation<JsonNumber>[] = [
  {
    weight: 12,
    needsWords: true,
    apply: (number, { random, vocabulary, site: { field } }) => {
      const word = vocabulary.number();
      if (!word) return undefined;
      const value = Number(word.text);
      if (!Number.isInteger(value) && !field.integers) return fitted(number, value, field);
      // A sign is seldom part of a literal, and a remainder may be what the code looks at.
      const factor = random.oneIn(4) ? BigInt(sign(random) * random.small(24)) : 1n;
      return fitted(number, integerOf(word) * factor + (random.oneIn(2) ? nudge(random) : 0n), field);
    },
  },
  ...[...INTEGER_EDITS, ...RELATED_EDITS].map(
    (edit): Mutation<JsonNumber> => ({
      weight: (field) => (edit.weight as number) * (field.integers ? 1.6 : 0.8),
      apply: (number, context) => {
        const changed = edit.apply(integerOf(number), context);
        return changed === undefined ? undefined : fitted(number, changed, context.site.field);
      },
    }),
  ),
  ...FLOAT_EDITS.map(
    (edit): Mutation<JsonNumber> => ({
      weight: (field) => (field.integers ? 0 : 1.6 * (edit.weight as number)),
      apply: (number, context) => {
        const changed = edit.apply(Number(number.text), context);
        return changed === undefined ? undefined : fitted(number, changed, context.site.field);
      },
    }),
  ),
];
