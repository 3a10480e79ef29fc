/** The packages, which `npm install` here brings, and model-written generators of their inputs. */
import type { Random } from "../../../core/domain/random.js";

// biome-ignore lint/suspicious/noExplicitAny: the packages are loaded by name, and each has a shape of its own.
export type Any = any;

export interface Pair {
  readonly make: (random: Random) => unknown;
  readonly isValid: (input: Any) => boolean;
  readonly a: (input: Any) => unknown;
  readonly b: (input: Any) => unknown;
}
export type Inputs = Pick<Pair, "make" | "isValid">;

export const packages: Record<string, Any> = {};
const { dependencies } = (await import("./package.json", { with: { type: "json" } })).default;
for (const name of [...Object.keys(dependencies), "csv-parse/sync"]) {
  const module = await import(name);
  packages[name] = module.default ?? module;
}
export const { lodash, "date-fns": dateFns, "es-toolkit": toolkit } = packages;

const MARKS = [..." \t\n\"'\\.,;:=-+_/#%&!?*()[]{}<>@019aZé😀"];

/** The samples, with up to two small changes. */
export function texts(...samples: string[]): Inputs {
  const make = (random: Random): string => {
    const text = [...random.pick(samples)];
    for (let edits = random.below(3); edits > 0; edits--) {
      const other = [...random.pick(samples)];
      const from = random.below(other.length);
      const piece = random.pick([[], [random.pick(MARKS)], other.slice(from, from + random.small(6))]);
      text.splice(random.below(text.length + 1), piece.length > 0 ? random.below(2) : 1, ...piece);
    }
    return text.join("");
  };
  return { make, isValid: (input) => typeof input === "string" };
}

export const between = (least: number, most: number): Inputs => ({
  make: (random) => least + random.below(most - least + 1),
  isValid: (input) => Number.isInteger(input) && input >= least && input <= most,
});

export const oneOf = (...values: unknown[]): Inputs => ({
  make: (random) => random.pick(values),
  isValid: (input) => values.includes(input),
});

export const listOf = (item: Inputs, most: number): Inputs => ({
  make: (random) => Array.from({ length: random.below(most + 1) }, () => item.make(random)),
  isValid: (input) => Array.isArray(input) && input.every(item.isValid),
});

export const record = (fields: Record<string, Inputs>): Inputs => ({
  make: (random) => lodash.mapValues(fields, (field: Inputs) => field.make(random)),
  isValid: (input) => Object.entries(fields).every(([name, field]) => field.isValid(input?.[name])),
});

export const sizes: Inputs = {
  make: (random) => (random.oneIn(20) ? -1 : 1) * random.below(10 ** (1 + random.below(12))),
  isValid: Number.isSafeInteger,
};

function documentOf(random: Random, depth: number): unknown {
  const children = (): unknown[] =>
    Array.from({ length: random.below(3) }, () => documentOf(random, depth - 1));
  if (depth < 3 && (depth === 0 || random.oneIn(2)))
    return random.pick([null, true, random.below(9), "a", ""]);
  if (depth < 3 && random.oneIn(3)) return children();
  return Object.fromEntries(children().map((child) => [random.pick("abc"), child]));
}
export const documents: Inputs = { make: (random) => documentOf(random, 3), isValid: lodash.isPlainObject };

/** A record that lacks each optional field half of the time. */
export const withOptional = (required: Record<string, Inputs>, optional: Record<string, Inputs>): Inputs => ({
  make: (random) => record({ ...required, ...lodash.pickBy(optional, () => random.oneIn(2)) }).make(random),
  isValid: (input) =>
    record({ ...required, ...lodash.pick(optional, Object.keys(input ?? {})) }).isValid(input),
});
