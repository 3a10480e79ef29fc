// What a generator is, and the checks of its arguments.
import { INVALID } from "./results.mjs";
import { isPlain } from "./values.mjs";

/** @import { Random } from "./random.mjs" */

/** @typedef {null | boolean | number | bigint | string | unknown[] | { [key: string]: unknown }} Json */
/** @typedef {{ min?: number, max?: number }} Length */
/**
 * @template T
 * @typedef {{ [K in keyof T]: Generator<T[K]> }} Generators
 */

/** Whether any generator runs the harness's own code, which coverage must then leave out. */
export let generatorsRunCode = false;

/**
 * Makes values, and knows which values belong to its domain.
 * @template T
 */
export class Generator {
  /**
   * `read` turns JSON, or a value like those drawn, into a new value, or INVALID.
   * `copy` is left out where values cannot be changed.
   * @param {(random: Random) => T} draw
   * @param {(json: any) => any} read
   * @param {(value: any) => any} [copy]
   */
  constructor(draw, read, copy) {
    this.draw = draw;
    this.read = read;
    this.copy = copy;
  }

  /**
   * The same domain, with values from your own `draw(random)`. One outside the domain is invalid.
   * @param {(random: Random) => T} draw
   */
  using(draw) {
    generatorsRunCode = true;
    /** @type {(random: Random) => T} */
    const checked = (random) => {
      const value = this.read(draw(random));
      if (value === INVALID) throw INVALID;
      return value;
    };
    return new Generator(checked, this.read, this.copy);
  }

  /**
   * Narrows the domain to the values that `accepts`.
   * @param {(value: T) => boolean} accepts
   */
  filter(accepts) {
    generatorsRunCode = true;
    /** @param {Random} random */
    const draw = (random) => {
      for (let attempt = 0; attempt < 100; attempt++) {
        const value = this.draw(random);
        if (accepts(value)) return value;
      }
      throw INVALID;
    };
    /** @param {unknown} json */
    const read = (json) => {
      const value = this.read(json);
      return value !== INVALID && accepts(value) ? value : INVALID;
    };
    return new Generator(draw, read, this.copy);
  }
}

/**
 * @param {string} name
 * @param {number | bigint} min
 * @param {number | bigint} max
 */
export function checkRange(name, min, max) {
  if (![min, max].every((bound) => typeof bound === "number" || typeof bound === "bigint")) {
    throw new TypeError(`gen.${name}: min and max must be numbers`);
  }
  if (!(min <= max)) throw new RangeError(`gen.${name}: min ${min} must not be above max ${max}`);
}

/**
 * A misspelled or misplaced option would otherwise be ignored, and other inputs fuzzed than were meant.
 * @template {object} T
 * @param {string} owner
 * @param {T} options
 * @param {string[]} known
 */
export function checkOptions(owner, options, ...known) {
  const takes = `${owner} takes { ${known.join(", ")} }`;
  if (!isPlain(options)) throw new TypeError(`${takes}, as one object`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`${takes}, and no ${unknown}`);
  return options;
}

/**
 * @param {string} name
 * @param {unknown[]} items
 */
export function checkGenerators(name, items) {
  if (!items.every((item) => item instanceof Generator)) {
    throw new TypeError(`gen.${name} takes generators, such as gen.int() with its parentheses`);
  }
}
