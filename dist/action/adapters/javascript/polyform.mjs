// Polyform's adapter for JavaScript and TypeScript: the harness protocol and a generator kit.
// Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.

import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

// ---- What an implementation can say, besides returning a value.

class Result {
  /**
   * @param {"error" | "skip" | "invalid" | "crash"} type
   * @param {unknown} [value]
   * @param {unknown} [detail] A message, or an exception that is read only if the result is written.
   */
  constructor(type, value, detail) {
    this.type = type;
    this.value = value;
    this.detail = detail;
  }
}

const INVALID = new Result("invalid");

/**
 * Return or throw this for a declared error: `fail("TooLong")`, or any JSON value.
 * @param {unknown} error
 * @param {string} [detail] A message that is shown and never compared.
 */
export const fail = (error, detail) => new Result("error", error, detail);
/** Return or throw this where one implementation does not support the input. */
export const skip = (reason = "unsupported") => new Result("skip", String(reason));
/** Return or throw this where the input is outside the function's domain. */
export const invalid = () => INVALID;

// ---- Seeded random numbers.

/** @param {number} x */
function mix(x) {
  const y = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  const z = Math.imul(y ^ (y >>> 13), 0xc2b2ae35);
  return z ^ (z >>> 16);
}

/** Random numbers decided by a function's name, the seed and the case number alone. */
export class Random {
  #key = [1, 2, 3, 4];
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  /**
   * @param {string} name
   * @param {number | bigint} seed
   */
  constructor(name, seed) {
    for (const character of `${seed}:${name}`) {
      const code = character.codePointAt(0) ?? 0;
      this.#key = this.#key.map((word, lane) => mix((word + Math.imul(code, 2 * lane + 1)) | 0));
    }
    this.start(0);
  }

  /**
   * Moves to the beginning of a case.
   * @param {number} caseNumber
   */
  start(caseNumber) {
    const key = this.#key;
    this.#a = mix(key[0] ^ caseNumber);
    this.#b = mix(key[1] ^ this.#a ^ (caseNumber / 2 ** 32));
    this.#c = mix(key[2] ^ this.#b);
    this.#d = key[3];
  }

  /** 32 random bits, from the sfc32 algorithm. */
  next() {
    const c = this.#c;
    const sum = (this.#a + this.#b + this.#d) | 0;
    this.#d = (this.#d + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  }

  /** Uniform from 0 to just under 1. */
  fraction() {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  /**
   * Uniform from 0 to `count - 1`.
   * @param {number} count
   */
  below(count) {
    return Math.floor((count <= 2 ** 20 ? this.next() / 2 ** 32 : this.fraction()) * count);
  }

  /** @param {number} probability */
  chance(probability) {
    return this.next() < probability * 2 ** 32;
  }

  /**
   * @template T
   * @param {ArrayLike<T>} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }

  /**
   * From `min` to `max` inclusive, leaning toward the bounds, zero and powers of two.
   * @param {number} min
   * @param {number} max
   */
  int(min, max) {
    const bits = this.next();
    if (max - min > 16 && bits & 1) {
      const nudge = ((bits >>> 4) % 3) - 1;
      const sign = min < 0 && bits & 8 ? -1 : 1;
      let value;
      if (bits & 2) value = sign * 2 ** this.below(Math.log2(Math.max(max, -min)) + 1) + nudge;
      else if (bits & 4) value = sign * this.below(17) + 0;
      else value = bits & 8 ? min + Math.abs(nudge) : max - Math.abs(nudge);
      if (value >= min && value <= max) return value;
    }
    return Math.min(max, min + this.below(max - min + 1));
  }

  /**
   * A size from `min` to `max` inclusive: mostly short, and now and then a bound.
   * @param {number} min
   * @param {number} max
   */
  size(min, max) {
    const roll = this.next() & 63;
    if (roll < 3) return roll === 0 ? max : min;
    return min + this.below((roll < 10 ? max - min : Math.min(max - min, 32)) + 1);
  }
}

// ---- Plain values, and copies of them: each implementation may change the input that it gets.

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isPlain(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/**
 * @param {Record<string, unknown>} object
 * @param {string} key
 * @param {unknown} value
 */
function put(object, key, value) {
  // Plain assignment to this one key would replace the prototype.
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** @param {Uint8Array} value */
function copyBytes(value) {
  // For a few bytes, a loop is faster than a call into the engine.
  if (value.length > 48) return new Uint8Array(value);
  const copy = new Uint8Array(value.length);
  for (let at = 0; at < value.length; at++) copy[at] = value[at];
  return copy;
}

/** @type {(value: any) => any} */
function copyValue(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyValue);
  if (!isPlain(value)) return copyInstance(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyValue(copy[key]);
  return copy;
}

/** @type {(value: any) => any} */
function copyInstance(value) {
  const type = value.constructor;
  if (type === Uint8Array) return copyBytes(value);
  if (type === Buffer) return Buffer.from(value);
  if (type === Map || type === Set) return new type([...value].map(copyValue));
  if ([Date, RegExp, URL, URLSearchParams].includes(type)) return new type(value);
  if (type === ArrayBuffer || ArrayBuffer.isView(value)) return structuredClone(value);
  // Only its own class can copy what an object keeps out of sight, so such an object is shared.
  const isBuiltIn = Object.prototype.toString.call(value) !== "[object Object]";
  if (isBuiltIn || Object.keys(value).length === 0 || mayHavePrivateFields(value)) return value;
  return Object.setPrototypeOf(copyValue({ ...value }), Object.getPrototypeOf(value));
}

/** @type {(value: unknown) => boolean} */
function isJson(value) {
  if (Array.isArray(value)) return value.every(isJson);
  if (isPlain(value)) return Object.values(value).every(isJson);
  return value === null || Number.isFinite(value) || ["string", "boolean", "bigint"].includes(typeof value);
}

// ---- What a generator is, and the checks of its arguments.

/** @typedef {null | boolean | number | bigint | string | unknown[] | { [key: string]: unknown }} Json */
/** @typedef {{ min?: number, max?: number }} Length */
/**
 * @template T
 * @typedef {{ [K in keyof T]: Generator<T[K]> }} Generators
 */

/** Whether any generator runs the harness's own code, which coverage must then leave out. */
let generatorsRunCode = false;

/**
 * Makes values, and knows which values belong to its domain.
 * @template T
 */
class Generator {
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
function checkRange(name, min, max) {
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
function checkOptions(owner, options, ...known) {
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
function checkGenerators(name, items) {
  if (!items.every((item) => item instanceof Generator)) {
    throw new TypeError(`gen.${name} takes generators, such as gen.int() with its parentheses`);
  }
}

// ---- Generators of numbers, texts and bytes.

const EDGE_BYTES = [0, 1, 10, 32, 0x7f, 0x80, 0xa0, 0xbf, 0xc0, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff];
const EDGE_CHARACTERS = [
  0, 9, 10, 13, 32, 34, 39, 92, 0x7f, 0x80, 0x85, 0xa0, 0xdf, 0xe9, 0x130, 0x131, 0x301, 0x3a3, 0x660, 0x7ff,
  0x800, 0x200d, 0x2028, 0x3000, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff, 0x10000, 0x1f600, 0x10ffff,
];
const EDGE_FLOATS = [0, 0.1, 0.5, 1, 1.5, 2.5, 1e-7, 1e21, 2 ** 31, 2 ** 53, 2 ** 63, 2 ** -1022, 5e-324];
const NON_FINITE = ["NaN", "Infinity", "-Infinity"];
const floatBits = new DataView(new ArrayBuffer(8));

function int(min = -(2 ** 31), max = 2 ** 31 - 1) {
  checkRange("int", min, max);
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
    throw new RangeError(`gen.int: ${min} and ${max} must be safe integers; gen.bigint goes further`);
  }
  return new Generator(
    (random) => random.int(min, max),
    (json) => (Number.isInteger(json) && json >= min && json <= max ? json + 0 : INVALID),
  );
}

/**
 * @param {bigint | number} low
 * @param {bigint | number} high
 */
function bigint(low = -(2n ** 63n), high = 2n ** 63n - 1n) {
  const [min, max] = [BigInt(low), BigInt(high)];
  checkRange("bigint", min, max);
  const width = (max > -min ? max : -min).toString(2).length;
  /** @param {Random} random */
  const draw = (random) => {
    const roll = random.below(8);
    const nudge = BigInt(random.below(3) - 1);
    if (roll < 4) {
      const base = roll === 0 ? random.pick([min, max, 0n]) : 1n << BigInt(random.below(width + 1));
      const value = (roll === 1 && min < 0n ? -base : base) + nudge;
      if (value >= min && value <= max) return value;
    }
    let bits = 0n;
    for (let filled = -16; filled < width; filled += 32) bits = (bits << 32n) | BigInt(random.next());
    return min + (bits % (max - min + 1n));
  };
  return new Generator(draw, (json) => {
    const whole = typeof json === "bigint" || Number.isSafeInteger(json);
    return whole && json >= min && json <= max ? BigInt(json) : INVALID;
  });
}

function float(min = -Infinity, max = Infinity) {
  checkRange("float", min, max);
  const unbounded = min === -Infinity && max === Infinity;
  /** @param {number} value */
  const holds = (value) => unbounded || (value >= min && value <= max);
  const [low, high] = [Math.max(min, -Number.MAX_VALUE), Math.min(max, Number.MAX_VALUE)];
  /** @param {Random} random */
  const draw = (random) => {
    const roll = random.below(8);
    let value;
    if (roll === 0) value = random.pick([min, max, low, high, Number.NaN]);
    else if (roll === 1) value = random.pick(EDGE_FLOATS) * (random.next() & 1 ? 1 : -1);
    else if (roll < 5) value = random.int(-100000, 100000) / 10 ** random.below(5);
    else {
      floatBits.setUint32(0, random.next());
      floatBits.setUint32(4, random.next());
      value = floatBits.getFloat64(0);
    }
    if (holds(value) && (roll < 7 || unbounded)) return value;
    const share = random.fraction();
    return Math.min(high, Math.max(low, low * (1 - share) + high * share));
  };
  return new Generator(draw, (json) => {
    const value = typeof json === "bigint" || NON_FINITE.includes(json) ? Number(json) : json;
    return typeof value === "number" && holds(value) ? value : INVALID;
  });
}

/** @param {Length & { alphabet?: string, surrogates?: boolean }} options */
function text(options = {}) {
  checkOptions("gen.text", options, "min", "max", "alphabet", "surrogates");
  const { min = 0, max = Infinity, alphabet, surrogates = false } = options;
  checkRange("text", min, max);
  if (alphabet === "") throw new RangeError("gen.text: the alphabet must not be empty");
  const letters = alphabet && Array.from(alphabet, (letter) => letter.codePointAt(0) ?? 0);
  const allowed = letters && new Set(letters);
  const longest = max === Infinity ? min + 32 : max;
  /** @type {(random: Random, bits: number) => number} */
  const unusual = (random, bits) => {
    if (bits & 1) return EDGE_CHARACTERS[(bits >>> 1) & 31];
    if (surrogates && (bits & 12) === 0) return 0xd800 + random.below(0x800);
    const code = random.below(bits & 2 ? 0x800 : bits & 4 ? 0x10000 : 0x110000);
    return code >= 0xd800 && code <= 0xdfff ? 0xfffd : code;
  };
  /** @param {Random} random */
  const draw = (random) => {
    // Of 8 characters, this many are not printable ASCII. Half of all texts have none.
    const spice = (random.next() & 7) - 3;
    let result = "";
    let units = [];
    let previous = 0;
    for (let left = random.size(min, longest); left > 0; left--) {
      const bits = random.next() | 0;
      let code = 32 + (((bits >>> 16) * 95) >>> 16);
      if (letters) code = letters[(bits >>> 1) % letters.length];
      else if ((bits & 7) < spice) code = unusual(random, bits >>> 3);
      // Two lone surrogates in this order would read back as one character.
      if (previous >>> 10 === 0x36 && code >>> 10 === 0x37) code = previous;
      previous = code;
      if (code <= 0xffff) units.push(code);
      else units.push(0xd7c0 + (code >>> 10), 0xdc00 + (code & 0x3ff));
      if (units.length > 4096) {
        result += String.fromCharCode(...units);
        units = [];
      }
    }
    return result + String.fromCharCode(...units);
  };
  return new Generator(draw, (json) => {
    if (typeof json !== "string" || !(surrogates || allowed || json.isWellFormed())) return INVALID;
    if (!allowed && json.length <= max && json.length >= 2 * min) return json;
    let count = 0;
    for (let at = 0; at < json.length; count++) {
      const code = json.codePointAt(at) ?? 0;
      if (allowed && !allowed.has(code)) return INVALID;
      at += code > 0xffff ? 2 : 1;
    }
    return count >= min && count <= max ? json : INVALID;
  });
}

/** @param {Length} options */
function bytes(options = {}) {
  const { min = 0, max = Infinity } = checkOptions("gen.bytes", options, "min", "max");
  checkRange("bytes", min, max);
  const longest = max === Infinity ? min + 32 : max;
  /** @param {Random} random */
  const draw = (random) => {
    const value = new Uint8Array(random.size(min, longest));
    const style = random.next();
    const edges = style & 3;
    const mask = style & 12 ? 0xff : 0x7f;
    for (let at = 0; at < value.length; at++) {
      const bits = random.next() | 0;
      value[at] = (bits & 3) < edges ? EDGE_BYTES[(bits >>> 2) & 15] : (bits >>> 8) & mask;
    }
    return value;
  };
  /** @param {number} item */
  const isByte = (item) => Number.isInteger(item) && item >= 0 && item <= 255;
  /** @param {any} json */
  const read = (json) => {
    const fits = json instanceof Uint8Array || (Array.isArray(json) && json.every(isByte));
    return fits && json.length >= min && json.length <= max ? new Uint8Array(json) : INVALID;
  };
  return new Generator(draw, read, copyBytes);
}

// ---- Generators that are made of others, and `gen`, which lists them all.

/**
 * @template T
 * @param {Generator<T>} item
 * @param {Length} options
 */
function list(item, options = {}) {
  checkGenerators("list", [item]);
  const { min = 0, max = Infinity } = checkOptions("gen.list", options, "min", "max");
  checkRange("list", min, max);
  const longest = max === Infinity ? min + 8 : max;
  /** @param {Random} random */
  const draw = (random) => {
    const value = [];
    for (let left = random.size(min, longest); left > 0; left--) value.push(item.draw(random));
    return value;
  };
  /** @param {unknown} json */
  const read = (json) => {
    if (!Array.isArray(json) || json.length < min || json.length > max) return INVALID;
    const value = json.map((element) => item.read(element));
    return value.includes(INVALID) ? INVALID : value;
  };
  /** @param {T[]} value */
  const copy = (value) => {
    const fresh = value.slice();
    if (item.copy) for (let at = 0; at < fresh.length; at++) fresh[at] = item.copy(fresh[at]);
    return fresh;
  };
  return new Generator(draw, read, copy);
}

/**
 * @template {unknown[]} T
 * @param {Generators<T>} items
 * @returns {Generator<T>}
 */
function tuple(...items) {
  checkGenerators("tuple", items);
  /** @param {unknown} json */
  const read = (json) => {
    if (!Array.isArray(json) || json.length !== items.length) return INVALID;
    const value = items.map((item, at) => item.read(json[at]));
    return value.includes(INVALID) ? INVALID : value;
  };
  /** @type {(random: Random) => any} */
  const draw = (random) => items.map((item) => item.draw(random));
  return new Generator(draw, read, copyValue);
}

let makersCompiled = 0;

/**
 * A function that makes an object like `blank`, with each field from its own function in `parts`.
 * Code compiled for one shape is several times as fast as a loop over the keys. It holds only
 * numbered names, and is given the keys as values.
 * @param {Record<string, unknown>} blank
 * @param {(((from: any) => unknown) | undefined)[]} parts With none, a field is taken as it is.
 * @param {boolean} byField Whether a part gets its own field of the argument, and not all of that.
 * @returns {(from: any) => any}
 */
function maker(blank, parts, byField) {
  const keys = Object.keys(blank);
  const fields = keys.map((_, at) => {
    const from = byField ? `from[k${at}]` : "from";
    return `[k${at}]: ${parts[at] ? `p${at}(${from})` : from}`;
  });
  try {
    // Functions with the same text would share what the engine learns of their keys.
    const source = `return (from) => ({${fields}}); // ${makersCompiled++}`;
    const names = keys.flatMap((_, at) => [`k${at}`, `p${at}`]);
    return new Function(...names, source)(...keys.flatMap((key, at) => [key, parts[at]]));
  } catch {
    // Node was told not to generate code.
    return (from) => {
      const value = { ...blank };
      for (let at = 0; at < keys.length; at++) {
        const part = parts[at];
        const given = byField ? from[keys[at]] : from;
        value[keys[at]] = part ? part(given) : given;
      }
      return value;
    };
  }
}

/**
 * @template {object} T
 * @param {Generators<T>} fields
 * @returns {Generator<T>}
 */
function record(fields) {
  const keys = Object.keys(fields);
  const items = Object.values(fields);
  checkGenerators("record", items);
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  /** @param {unknown} json */
  const read = (json) => {
    if (!isPlain(json) || Object.keys(json).length !== keys.length) return INVALID;
    const value = { ...blank };
    for (let at = 0; at < keys.length; at++) {
      const field = Object.hasOwn(json, keys[at]) ? items[at].read(json[keys[at]]) : INVALID;
      if (field === INVALID) return INVALID;
      value[keys[at]] = field;
    }
    return value;
  };
  const draw = maker(
    blank,
    items.map((item) => item.draw),
    false,
  );
  const copy = maker(
    blank,
    items.map((item) => item.copy),
    true,
  );
  return new Generator(draw, read, copy);
}

/**
 * @template T
 * @param {Generator<string>} key
 * @param {Generator<T>} item
 * @param {{ max?: number }} options
 */
function dict(key, item, options = {}) {
  checkGenerators("dict", [key, item]);
  const { max = Infinity } = checkOptions("gen.dict", options, "max");
  /** @param {Random} random */
  const draw = (random) => {
    /** @type {Record<string, T>} */
    const value = {};
    for (let left = random.size(0, max === Infinity ? 8 : max); left > 0; left--) {
      put(value, key.draw(random), item.draw(random));
    }
    return value;
  };
  /** @param {unknown} json */
  const read = (json) => {
    if (!isPlain(json)) return INVALID;
    const entries = Object.entries(json).map(([name, member]) => [key.read(name), item.read(member)]);
    const fits = entries.length <= max && !entries.some((entry) => entry.includes(INVALID));
    return fits ? Object.fromEntries(entries) : INVALID;
  };
  return new Generator(draw, read, copyValue);
}

/**
 * @template {unknown[]} const T
 * @param {T} values
 * @returns {Generator<T[number]>}
 */
function choice(...values) {
  if (values.length === 0) throw new RangeError("gen.choice needs at least one value");
  const forms = new Map(values.map((value) => [encode(value), value]));
  // A stored input may list the members of a Set or a Map in the order in which they were added.
  for (const value of values) {
    const unsorted = new Writer("unsorted").write(value);
    if (!forms.has(unsorted)) forms.set(unsorted, value);
  }
  /** @param {unknown} json */
  const read = (json) => {
    const form = encode(json);
    return forms.has(form) ? copyValue(forms.get(form)) : INVALID;
  };
  const mutable = values.some((value) => typeof value === "object" && value !== null);
  return new Generator((random) => copyValue(random.pick(values)), read, mutable ? copyValue : undefined);
}

/**
 * @template {unknown[]} T
 * @param {Generators<T>} options
 * @returns {Generator<T[number]>}
 */
function oneOf(...options) {
  if (options.length === 0) throw new RangeError("gen.oneOf needs at least one generator");
  checkGenerators("oneOf", options);
  /** @param {unknown} json */
  const read = (json) => {
    for (const option of options) {
      const value = option.read(json);
      if (value !== INVALID) return value;
    }
    return INVALID;
  };
  // Options can share a JSON form, as bytes and a list of integers do. Reading a drawn value back
  // gives it to the option that a replay of it would choose.
  /** @param {Random} random */
  const draw = (random) => {
    const at = random.below(options.length);
    const value = options[at].draw(random);
    if (at === 0) return value;
    const special = value instanceof Uint8Array || (typeof value === "number" && !Number.isFinite(value));
    const json = special || typeof value === "bigint" ? parse(encode(value)).value : value;
    for (let earlier = 0; earlier < at; earlier++) {
      const claimed = options[earlier].read(json);
      if (claimed !== INVALID) return claimed;
    }
    return value;
  };
  return new Generator(draw, read, options.some((option) => option.copy) ? copyValue : undefined);
}

/**
 * @template T
 * @param {Generator<T>} item
 */
function nullable(item) {
  checkGenerators("nullable", [item]);
  const { copy } = item;
  return new Generator(
    (random) => (random.next() & 3 ? item.draw(random) : null),
    (json) => (json === null ? null : item.read(json)),
    copy && ((value) => (value === null ? null : copy(value))),
  );
}

/**
 * @template T
 * @param {Generator<T>} leaf
 * @param {(inner: Generator<T>) => Generator<T>} branch
 * @returns {Generator<T>}
 */
function recursive(leaf, branch, depth = 4) {
  return depth === 0 ? leaf : oneOf(leaf, branch(recursive(leaf, branch, depth - 1)));
}

/** @returns {Generator<Json>} */
function json() {
  /** @type {Generator<Json>} */
  const leaf = oneOf(choice(null, true, false), int(), float(-Number.MAX_VALUE, Number.MAX_VALUE), text());
  const key = oneOf(choice("", "a", "b", "__proto__"), text({ max: 4 }));
  const tree = recursive(leaf, (inner) => oneOf(list(inner, { max: 4 }), dict(key, inner, { max: 4 })));
  return new Generator(tree.draw, (value) => (isJson(value) ? copyValue(value) : INVALID), copyValue);
}

export const gen = {
  boolean: () => choice(false, true),
  int,
  bigint,
  float,
  text,
  bytes,
  list,
  tuple,
  record,
  dict,
  choice,
  oneOf,
  nullable,
  recursive,
  json,
};

// ---- Writing JSON.

/** Writes one value as JSON, and notes what that JSON leaves out. */
class Writer {
  /** @type {string[]} The types that JSON lacks, in the order met. */
  types = [];
  /** @type {number[]} How many values were begun before each of them ended. */
  places = [];
  #begun = 0;
  /** An array or a plain object has keys that JSON lacks. */
  hasOtherKeys = false;
  /** @type {Set<object> | undefined} The classes of the instances met. Two may share a name. */
  classes;
  /** An instance has state beside its JSON form, which the "exact" way writes. */
  hasPrivateState = false;
  /** @type {string | undefined} A type with state that not even the "exact" way could read. */
  unseen;
  /** @type {object[]} The instances whose private state is being written. */
  #owners = [];
  #privateObjectsLeft = 10000;

  /** @param {"usual" | "exact" | "unsorted"} way "exact" adds types and private state. */
  constructor(way) {
    this.way = way;
  }

  /** @type {(value: unknown) => string} */
  write(value) {
    this.#begun++;
    switch (typeof value) {
      case "string":
        return JSON.stringify(value);
      case "number":
        if (!Number.isFinite(value)) return this.#typed("number", `"${value}"`);
        // Plain digits this long would read back as a bigint.
        if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
        return Object.is(value, -0) ? "-0.0" : `${value}`;
      case "boolean":
        return `${value}`;
      case "bigint":
        return this.#typed("bigint", `${value}`);
      case "undefined":
        return this.#typed("undefined", "null");
      case "object":
        return value === null ? "null" : this.#object(value);
      default:
        if (this.#owners.length === 0) throw new TypeError(`a ${typeof value} has no JSON form`);
        if (typeof value === "function") this.unseen = this.#owners[0].constructor?.name ?? "Object";
        return this.#typed(typeof value, typeof value === "symbol" ? JSON.stringify(String(value)) : "null");
    }
  }

  /** @type {(type: string, json: string) => string} */
  #typed(type, json) {
    this.types.push(type);
    this.places.push(this.#begun);
    return this.way === "exact" ? `{${JSON.stringify(`$${type}`)}:${json}}` : json;
  }

  /** @type {(value: any) => string} */
  #object(value) {
    if (this.#owners.length > 0) {
      if (this.#owners.includes(value)) return `{"$owner":${this.#owners.indexOf(value)}}`;
      if (--this.#privateObjectsLeft < 0) throw new RangeError("too much private state");
    }
    const isArray = Array.isArray(value);
    if (isArray ? value.constructor !== Array : !isPlain(value) || typeof value.toJSON === "function") {
      return this.#instance(value);
    }
    const json = isArray ? this.#items(value) : this.#members(value);
    const keys = isArray ? extraKeys(value) : symbolKeys(value);
    if (keys.length === 0) return json;
    this.hasOtherKeys = true;
    this.types.push(isArray ? "array with properties" : "object with symbol keys");
    return this.#withState(value, json, () => keys.map((key) => [key, value[key]]));
  }

  /** @param {ArrayLike<unknown>} items */
  #items(items) {
    let body = "";
    for (let at = 0; at < items.length; at++)
      body += at ? `,${this.write(items[at])}` : this.write(items[at]);
    return `[${body}]`;
  }

  /** @param {Record<string, unknown>} object */
  #members(object) {
    let body = "";
    for (const key of Object.keys(object)) body += this.#member(body, key, object[key]);
    return `{${body}}`;
  }

  /** @type {(before: string, key: string, value: unknown) => string} */
  #member(before, key, value) {
    const json = this.write(value);
    return value === undefined && this.way !== "exact"
      ? ""
      : `${before && ","}${JSON.stringify(key)}:${json}`;
  }

  /** @param {[PropertyKey, unknown][]} entries */
  #entries(entries) {
    return `{${entries.reduce((body, [key, value]) => body + this.#member(body, String(key), value), "")}}`;
  }

  /**
   * In one order for every adapter, whichever way they are written.
   * @param {Iterable<unknown>} items
   */
  #sorted(items) {
    if (this.way === "unsorted") return this.#items([...items]);
    const ranked = [...items].map((item) => ({ item, json: parse(encode(item)).value }));
    return this.#items(ranked.sort((a, b) => compareJson(a.json, b.json)).map(({ item }) => item));
  }

  /** @type {(value: any) => string} */
  #instance(value) {
    // Buffer's own `equals` takes any Uint8Array.
    if (value instanceof Uint8Array) return this.#typed("Uint8Array", `[${value.join()}]`);
    const type = value.constructor?.name || "Object";
    const typed = (/** @type {string} */ json) => (type === "Object" ? json : this.#typed(type, json));
    if (Array.isArray(value)) {
      const keys = extraKeys(value);
      return typed(this.#withPrivateState(value, this.#items(value), keys));
    }
    // That is the form which the type itself has chosen.
    if (typeof value.toJSON === "function") return typed(this.write(value.toJSON()));
    if (value instanceof RegExp) return typed(JSON.stringify(String(value)));
    if (value instanceof Number || value instanceof Boolean) return typed(this.write(value.valueOf()));
    if (value instanceof ArrayBuffer) return typed(`[${new Uint8Array(value).join()}]`);
    if (value instanceof DataView) {
      return typed(`[${new Uint8Array(value.buffer, value.byteOffset, value.byteLength).join()}]`);
    }
    if (Symbol.iterator in value) {
      const isIndexed = ArrayBuffer.isView(value) || value instanceof String;
      return typed(this.#withPrivateState(value, this.#iterable(value), isIndexed ? [] : Object.keys(value)));
    }
    const shown = value instanceof Error ? { ...value, name: value.name, message: value.message } : value;
    const keys = hiddenKeys(value).filter((key) => !Object.keys(shown).includes(String(key)));
    const mayHideMore = mayHavePrivateFields(value);
    const state = () => [...privateFields(value), ...primitivesOfGetters(value)];
    if (Object.keys(shown).length > 0) {
      const hasGetters = gettersOf(Object.getPrototypeOf(value)).length > 0;
      const more = mayHideMore || hasGetters ? state : undefined;
      return typed(this.#withPrivateState(value, this.#members(shown), keys, more));
    }
    /** @type {[PropertyKey, unknown][]} */
    const entries = [
      ...keys.map((key) => /** @type {[PropertyKey, unknown]} */ ([key, value[key]])),
      ...state(),
    ];
    // Such an object keeps its state out of sight, and as {} it would agree with any other.
    if (entries.length === 0) throw new TypeError(`a ${type} has no JSON form; return its contents`);
    return typed(this.#state(value, entries));
  }

  /** @param {Iterable<any>} value */
  #iterable(value) {
    if (value instanceof Set) return this.#sorted(value);
    if (value instanceof Map) {
      return [...value.keys()].every((key) => typeof key === "string")
        ? this.#entries([...value])
        : this.#sorted(value);
    }
    // An iterator can be read only once, and a value may be written in two ways.
    const items = drained.get(value) ?? [...value];
    if ("next" in value) drained.set(value, items);
    return this.#items(items);
  }

  /** @type {(value: any, json: string, keys: PropertyKey[], more?: () => [PropertyKey, unknown][]) => string} */
  #withPrivateState(value, json, keys, more) {
    this.classes ??= new Set();
    this.classes.add(value.constructor);
    if (keys.length === 0 && !more) return json;
    this.hasPrivateState = true;
    /** @type {(key: PropertyKey) => [PropertyKey, unknown]} */
    const entry = (key) => [key, value[key]];
    return this.#withState(value, json, () => [...keys.map(entry), ...(more?.() ?? [])]);
  }

  /** @type {(value: object, json: string, read: () => [PropertyKey, unknown][]) => string} */
  #withState(value, json, read) {
    if (this.way !== "exact") return json;
    try {
      const entries = read();
      return entries.length === 0 ? json : `{"public":${json},"private":${this.#state(value, entries)}}`;
    } catch (thrown) {
      if (this.#owners.length > 0) throw thrown;
      this.unseen = value.constructor?.name ?? "Object";
      return json;
    }
  }

  /** @type {(owner: object, entries: [PropertyKey, unknown][]) => string} */
  #state(owner, entries) {
    this.#owners.push(owner);
    try {
      return this.#entries(entries);
    } finally {
      this.#owners.pop();
    }
  }
}

/** @type {WeakMap<object, unknown[]>} */
const drained = new WeakMap();

/** @param {unknown} value */
const encode = (value) => new Writer("usual").write(value);

// ---- Reading the state of an object that is no own, enumerable property.

/** @param {object} object */
function symbolKeys(object) {
  const symbols = Object.getOwnPropertySymbols(object);
  return symbols.length === 0
    ? symbols
    : symbols.filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
}

/** @type {never[]} */
const NO_KEYS = [];

/** @type {(array: unknown[]) => any[]} Such as the `index` and `groups` of a match. */
function extraKeys(array) {
  const keys = Object.keys(array);
  if (keys.length === array.length && keys.at(-1) === `${array.length - 1}`) return NO_KEYS;
  // Indexes come first.
  return keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
}

/** @param {object} instance */
function hiddenKeys(instance) {
  const keys = new Set(Reflect.ownKeys(instance));
  for (const key in instance) if (typeof Reflect.get(instance, key) !== "function") keys.add(key);
  if (instance instanceof Error) keys.delete("stack");
  return [...keys];
}

/** @type {<T>(find: (prototype: object) => T[]) => (prototype: object | null) => T[]} */
function inherited(find) {
  const known = new WeakMap();
  return function all(prototype) {
    if (prototype === null || Object.getPrototypeOf(prototype) === null) return [];
    if (!known.has(prototype))
      known.set(prototype, [...find(prototype), ...all(Object.getPrototypeOf(prototype))]);
    return known.get(prototype);
  };
}

const gettersOf = inherited((prototype) =>
  Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([key, { get }]) => (get ? [key] : [])),
);
const privateNamesOf = inherited(
  (prototype) => Function.prototype.toString.call(prototype.constructor).match(/#[\p{L}_$]/u) ?? [],
);

/** @param {object} instance */
const mayHavePrivateFields = (instance) => privateNamesOf(Object.getPrototypeOf(instance)).length > 0;

/**
 * A getter may show what a WeakMap or native code holds. One that makes objects may have no end.
 * @type {(instance: any) => [string, unknown][]}
 */
function primitivesOfGetters(instance) {
  return gettersOf(Object.getPrototypeOf(instance)).flatMap((key) => {
    try {
      const value = instance[key];
      return Object(value) === value ? [] : [[key, value]];
    } catch {
      return [];
    }
  });
}

/** @type {import("node:inspector").Session | undefined} */
let inspector;

/** @type {(instance: object) => [string, unknown][]} Only a debugger can read `#fields`. */
function privateFields(instance) {
  if (!mayHavePrivateFields(instance)) return [];
  if (!inspector) {
    inspector = new (createRequire(import.meta.url)("node:inspector").Session)();
    inspector?.connect();
  }
  /** @type {(method: string, parameters: object) => any} A session in its own thread answers at once. */
  const ask = (method, parameters) => {
    let answer;
    inspector?.post(`Runtime.${method}`, parameters, (_, result) => {
      answer = result;
    });
    return answer;
  };
  const box = { instance, values: [] };
  const objectGroup = "polyform";
  Reflect.set(globalThis, "polyformInspects", box);
  try {
    const { objectId } = ask("evaluate", { expression: "polyformInspects.instance", objectGroup }).result;
    /** @type {{ name: string, value?: object }[]} */
    const found = ask("getProperties", { objectId, ownProperties: true }).privateProperties ?? [];
    const fields = found.filter(({ value }) => value);
    const functionDeclaration = "(...values) => { polyformInspects.values = values; }";
    ask("callFunctionOn", { objectId, functionDeclaration, arguments: fields.map(({ value }) => value) });
    return fields.map(({ name }, at) => [name, box.values[at]]);
  } finally {
    Reflect.deleteProperty(globalThis, "polyformInspects");
    ask("releaseObjectGroup", { objectGroup });
  }
}

// ---- Reading JSON.

const SCALAR = /-?\d+([.eE][\d.eE+-]*)?|true|false|null|NaN|-?Infinity/y;
/** @type {Record<string, boolean | null>} */
const WORDS = { true: true, false: false, null: null };

const USUAL_EVALUATE = /^\{"schema_version":1,"operation":"evaluate","function":"([^"\\]*)","input":/;
const MAY_BE_LARGE = /[\s:,[-](?:9|\d\d)\d{15,}[\s,\]}]/;
const PLAIN_TEXT = /"[^"\\]*"/y;

/**
 * As `parse`, but the usual request is left to the engine, which is several times as fast.
 * @param {string} line
 * @returns {{ value: any, inputText?: string }}
 */
function parseRequest(line) {
  if (MAY_BE_LARGE.test(line)) return parse(line);
  if (!line.includes('"input"')) return { value: JSON.parse(line) };
  const [start, name] = USUAL_EVALUATE.exec(line) ?? [];
  if (!start || !line.endsWith("}")) return parse(line);
  const inputText = line.slice(start.length, -1).trim();
  try {
    const input = JSON.parse(inputText);
    return { value: { schema_version: 1, operation: "evaluate", function: name, input }, inputText };
  } catch {
    // More members follow the input, or it holds NaN.
    return parse(line);
  }
}

/**
 * JSON.parse, except that large integers become bigints and the text of a request's input is kept.
 * @param {string} source
 */
function parse(source) {
  let at = 0;
  /** @type {string | undefined} */
  let inputText;
  const peek = () => {
    while (source.charCodeAt(at) <= 32) at++;
    return source[at];
  };
  /** @param {string} character */
  const take = (character) => peek() === character && ++at > 0;
  /** @param {string} character */
  const need = (character) => {
    if (!take(character)) throw new SyntaxError(`no ${character} at offset ${at}`);
  };
  const string = () => {
    need('"');
    const start = at - 1;
    PLAIN_TEXT.lastIndex = start;
    if (PLAIN_TEXT.test(source)) {
      at = PLAIN_TEXT.lastIndex;
      return source.slice(start + 1, at - 1);
    }
    while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
    return JSON.parse(source.slice(start, ++at));
  };
  /** @type {(top?: boolean) => any} */
  const value = (top) => {
    if (peek() === '"') return string();
    if (take("[")) {
      const array = [];
      while (!take("]")) {
        if (array.length > 0) need(",");
        array.push(value());
      }
      return array;
    }
    if (take("{")) {
      /** @type {Record<string, unknown>} */
      const object = {};
      for (let first = true; !take("}"); first = false) {
        if (!first) need(",");
        const key = string();
        need(":");
        const start = at;
        put(object, key, value());
        if (top && key === "input") inputText = source.slice(start, at).trim();
      }
      return object;
    }
    SCALAR.lastIndex = at;
    const match = SCALAR.exec(source);
    if (!match) throw new SyntaxError(`no value at offset ${at}`);
    at = SCALAR.lastIndex;
    if (match[0] in WORDS) return WORDS[match[0]];
    const number = Number(match[0]);
    const large = Math.abs(number) > Number.MAX_SAFE_INTEGER && !match[1] && !match[0].endsWith("y");
    return large ? BigInt(match[0]) : number;
  };
  return { value: value(true), inputText };
}

// ---- Whether two values are equal, and which comes first.

const RANKS = ["null", "boolean", "number", "string", "array", "object"];

/** @param {unknown} json */
const rankOf = (json) =>
  RANKS.indexOf(
    json === null
      ? "null"
      : Array.isArray(json)
        ? "array"
        : typeof json === "bigint"
          ? "number"
          : typeof json,
  );

/**
 * The order of JSON values that every adapter uses. Strings go by code point.
 * @type {(a: any, b: any) => number}
 */
function compareJson(a, b) {
  const [rank, other] = [rankOf(a), rankOf(b)];
  if (a === b) return 0;
  if (rank !== other) return rank - other;
  if (rank < 3) return a < b ? -1 : Number(a > b);
  const [x, y] = [a, b].map((json) => {
    if (rank === 3) return Array.from(json, (/** @type {string} */ letter) => letter.codePointAt(0));
    return rank === 4 ? json : Object.entries(json).sort(([p], [q]) => compareJson(p, q));
  });
  for (let at = 0; at < x.length && at < y.length; at++) {
    const order = compareJson(x[at], y[at]);
    if (order !== 0) return order;
  }
  return x.length - y.length;
}

/** @type {(a: string, b: string) => boolean} */
const sameJson = (a, b) => a === b || compareJson(parse(a).value, parse(b).value) === 0;

/**
 * True only for plain values with equal JSON. It reads nothing that reading could change.
 * @type {(a: any, b: any, depth: number) => boolean}
 */
function same(a, b, depth) {
  if (typeof a !== "object" || a === null) {
    return a === b ? typeof a !== "function" && typeof a !== "symbol" : Object.is(a, b);
  }
  if (typeof b !== "object" || b === null || depth > 500) return false;
  if (Array.isArray(a)) {
    if (a.constructor !== Array || b.constructor !== Array || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  const others = Object.keys(b);
  if (keys.length !== others.length) return false;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    if (key !== others[at] && !others.includes(key)) return false;
    if (!same(a[key], b[key], depth + 1)) return false;
  }
  return true;
}

// ---- Warnings, which go out before the next responses.

const warned = new Set();
let warnings = "";

/** @type {(topic: string, warning: string) => void} */
function warn(topic, warning) {
  if (!warned.has(topic)) warnings += `${JSON.stringify({ warning })}\n`;
  warned.add(topic);
}

function takeWarnings() {
  const taken = warnings;
  warnings = "";
  return taken;
}

// ---- Returned values as JSON, and what to do where JSON hides a difference between them.

/** A value as it was when its implementation returned it. */
class Written {
  #value;
  /** @type {string | undefined} */
  #exact;
  /** @type {string | undefined} */
  unseen;

  /**
   * @param {unknown} value
   * @param {boolean} [exact]
   */
  constructor(value, exact) {
    const usual = new Writer("usual");
    this.#value = value;
    this.json = usual.write(value);
    this.usual = usual;
    this.unseen = usual.unseen;
    this.hasState = usual.hasPrivateState || usual.hasOtherKeys;
    if (exact === false || (usual.types.length === 0 && !this.hasState)) {
      this.#exact = this.json;
    } else if (exact || this.hasState) {
      // This may decide a finding, so it cannot wait until another implementation has run.
      this.#writeExactly();
    }
  }

  get exact() {
    return this.#exact ?? this.#writeExactly();
  }

  #writeExactly() {
    const writer = new Writer("exact");
    try {
      this.#exact = writer.write(this.#value);
    } catch {
      this.#exact = this.json;
    }
    this.unseen = writer.unseen;
    return this.#exact;
  }

  /** @param {Written} other */
  isSurelyLike({ json, usual, hasState }) {
    const { types, places } = this.usual;
    if (this.hasState || hasState || json !== this.json || types.length !== usual.types.length) return false;
    return types.every((type, at) => type === usual.types[at] && places[at] === usual.places[at]);
  }
}

/** @param {unknown} result */
const mayHideSomething = (result) =>
  result instanceof Written && (result.usual.types.length > 0 || result.hasState || !!result.unseen);

/**
 * Whether two values differ in private state alone. Whatever else their JSON hides draws a warning.
 * @param {Target} target
 * @param {unknown[]} results
 */
function needsExactForms({ name, ids, exact }, results) {
  if (exact === false || !results.some(mayHideSomething)) return false;
  const values = results.filter((result) => result instanceof Written);
  /** @type {(what: string) => void} */
  const say = (what) => warn(name, `${name}: ${what} exact: false to allow it.`);
  for (const [at, a] of values.entries()) {
    if (a.unseen) say(`Polyform cannot see all the state of a ${a.unseen}. Return its contents, or pass`);
    if (exact) continue;
    if (a.usual.hasPrivateState && ids.length === 1) {
      say("results have private state, which no other harness is sent. Pass exact: true to send it, or");
    }
    for (const b of values.slice(0, at)) {
      if (!a.hasState && !b.hasState && warned.has(name)) continue;
      if (a.isSurelyLike(b) || !sameJson(a.json, b.json) || sameJson(a.exact, b.exact)) continue;
      const types = [...new Set([...a.usual.types, ...b.usual.types])].sort();
      const count = (/** @type {Written} */ value, /** @type {string} */ type) =>
        value.usual.types.filter((each) => each === type).length;
      const unshared = types.filter((type) => count(a, type) !== count(b, type));
      const shareClasses = [...(a.usual.classes ?? [])].every((each) => b.usual.classes?.has(each));
      if (unshared.length === 0 && shareClasses && (a.usual.hasPrivateState || b.usual.hasPrivateState))
        return true;
      const names = (unshared.length > 0 ? unshared : types).join(", ");
      say(`results have the same JSON but different types (${names}). Pass exact: true to compare types, or`);
    }
  }
  return false;
}

// ---- Describing an exception.

/** Where this code lies. Its frames say nothing about a crash. A bundler may have left it no URL. */
const ADAPTER = String(import.meta.url);

/** Nor do these. Those of the probes would make a crash look different when it is measured. */
const PLUMBING = /^node:internal\/process\/|javascript.host.probes./;

/** @param {unknown} thrown */
function crash(thrown) {
  let text;
  try {
    text = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `threw ${encode(thrown)}`;
  } catch {
    text = `threw a ${typeof thrown}`;
  }
  return new Result("crash", text, thrown);
}

/** @param {string} place A path or a file's URL. */
function shortPath(place) {
  const path = place.startsWith("file:") ? fileURLToPath(place) : place;
  const inside = isAbsolute(path) ? relative(process.cwd(), path) : "..";
  return inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside.replaceAll(sep, "/");
}

/**
 * `at FILE:LINE`, then the frames from the innermost out. Empty if none is the project's or a library's.
 * @param {Error} error
 */
function stackOf({ stack = "", message }) {
  const adapter = shortPath(ADAPTER);
  // A message may hold lines that look like frames.
  const start = stack.indexOf(message);
  const lines = stack.slice(start < 0 ? 0 : start + message.length).split("\n");
  const frames = lines.flatMap((line) => {
    const [, name = "<anonymous>", place, number] =
      /^ +at (?:(.+?) \(|async )?(.+):(\d+):\d+\)?$/.exec(line) ?? [];
    return place && !place.startsWith("eval at") ? [{ name, path: shortPath(place), number }] : [];
  });
  const others = frames.filter(
    ({ path }) => path !== adapter && dirname(path) !== adapter && !PLUMBING.test(path),
  );
  // Node's own code only reports a mistake that its caller made.
  const first = others.find(({ path }) => !path.startsWith("node:"));
  if (!first) return "";
  const listed = others.map(({ name, path, number }) => `  ${name} (${path}:${number})`);
  return [`at ${first.path}:${first.number}`, ...listed].join("\n");
}

/** @param {Result} result */
function detailOf({ type, detail }) {
  try {
    if (type === "crash")
      return detail instanceof Object && "stack" in detail ? stackOf(/** @type {Error} */ (detail)) : "";
    return type === "error"
      ? String(detail instanceof Error ? detail.message : (detail ?? "")).slice(0, 2000)
      : "";
  } catch {
    return "";
  }
}

// ---- Work that outlives a call.

// A rejection that nothing handles, or an exception in a timer, surfaces after its call has returned.
// Waiting for one after every call would be slow. So requests are answered in batches with one wait
// at the end, and a batch in which something surfaced runs again with a wait after each call.

const background = {
  /** @type {unknown[]} */
  failures: [],
  waitsAfterEachCall: false,
  /** How many failures have become the crash of a call. */
  blamed: 0,
  /** In milliseconds. Work that is meant to outlive its call must not slow a whole run. */
  patience: 1000,
};

// Bound now, since the code under test may be given another clock.
const realNow = performance.now.bind(performance);

const countPending = () =>
  process.getActiveResourcesInfo().filter((kind) => /^Timeout|Req/.test(kind)).length;

/**
 * Gives timers and requests a moment to end, and returns what failed meanwhile.
 * @param {number} before How many were pending before the work began.
 */
async function settle(before) {
  await new Promise(setImmediate);
  const begun = realNow();
  const deadline = begun + Math.min(background.patience, 200);
  while (background.failures.length === 0 && countPending() > before && realNow() < deadline) {
    await new Promise((resolve) => setTimeout(() => setImmediate(resolve), 1));
  }
  const waited = realNow() - begun;
  if (background.failures.length === 0 && waited > 1) background.patience -= waited;
  return background.failures.splice(0);
}

// ---- Words and coverage, which are the work of probes that Polyform brings when it starts the harness.

/** @typedef {{ name: string, implementations: Record<string, Function> }} Subject */
/**
 * @typedef {object} Coverage
 * @property {(subject: Subject) => void} adopt Comes before each request for a function.
 * @property {<T>(work: () => T) => T} aside Runs what is no implementation's work.
 * @property {() => object} report The response to `coverage`.
 * @property {() => void} repeat The last responses were never sent.
 */
/**
 * @typedef {object} Probes `caller` is the file that called `serve`.
 * @property {(subject: Subject, caller: string) => string} words The response to `words`.
 * @property {new (caller: string) => Coverage} Coverage
 */

const probesFile = join(process.env.POLYFORM_ADAPTERS ?? "", "javascript/host/probes/index.cjs");
// The variable may have been passed into a container that lacks the folder.
const hasProbes = () => isAbsolute(probesFile) && existsSync(probesFile);
/** @returns {Probes} */
const probes = () => createRequire(probesFile)(probesFile);

/** Its stack starts at the call of `serve`. */
let served = new Error();
const harnessFile = () => /^at (.*):\d+$/m.exec(stackOf(served))?.[1] ?? "";

/** @type {Coverage | undefined} */
let coverage;

function startProbes() {
  served = new Error();
  if (process.env.POLYFORM_COVERAGE !== "1" || !hasProbes()) return;
  coverage = new (probes().Coverage)(harnessFile());
  // A process that an implementation starts is not measured.
  delete process.env.POLYFORM_COVERAGE;
}

/** @param {Subject} target */
function wordsOf(target) {
  try {
    return probes().words(target, harnessFile());
  } catch (thrown) {
    warn("words", `the source's words were not read: ${thrown}`);
    return '{"files":[]}';
  }
}

// ---- One function of the harness: making its inputs, and calling its implementations.

/**
 * @template T
 * @typedef {object} Options
 * @property {Generator<T>} [input]
 * @property {Record<string, (input: NoInfer<T>) => any>} implementations
 * @property {Function | Function[] | Record<string, Function | Function[]>} [errors]
 * @property {boolean} [exact] Results of different types with the same JSON, such as a Set and an array,
 *   draw a warning. With `true` they differ, and with `false` they agree.
 */

const NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}';

/**
 * A function from an exception to its declared error, or to undefined for a crash.
 * @param {string} name
 * @param {any} errors
 * @returns {(thrown: unknown) => unknown}
 */
function errorReader(name, errors) {
  if (typeof errors === "function" && errors !== Error && !(errors.prototype instanceof Error)) return errors;
  const kinds = isPlain(errors)
    ? Object.entries(errors).flatMap(([kind, types]) => [types].flat().map((type) => [kind, type]))
    : [errors].flat().map((type) => [type?.name, type]);
  if (!kinds.every(([, type]) => typeof type === "function")) {
    throw new TypeError(`${name}: errors takes classes, such as [SyntaxError] or { Kind: [SyntaxError] }`);
  }
  return (thrown) => kinds.find(([, type]) => thrown instanceof type)?.[0];
}

class Target {
  /** @type {number | bigint} */
  seed = 0;

  /**
   * @param {string} name
   * @param {Options<any>} options
   */
  constructor(name, options) {
    checkOptions(name, options, "input", "implementations", "errors", "exact");
    const { input, implementations = {}, errors = [], exact } = options;
    if (input !== undefined && !(input instanceof Generator)) {
      throw new TypeError(`${name}: input must come from gen; for your own code, gen.text().using(draw)`);
    }
    for (const [id, call] of Object.entries(implementations)) {
      if (typeof call !== "function") throw new TypeError(`${name}: implementation ${id} is not a function`);
    }
    this.name = name;
    this.random = new Random(name, this.seed);
    this.generates = input !== undefined;
    this.input = input ?? json();
    this.implementations = implementations;
    this.ids = Object.keys(implementations);
    this.calls = Object.values(implementations);
    this.openings = this.ids.map((id) => `{"implementation":${JSON.stringify(id)},"result":`);
    this.declared = errorReader(name, errors);
    this.exact = exact;
  }

  /** @param {number | bigint} seed */
  randomFor(seed) {
    if (this.seed !== seed) this.random = new Random(this.name, seed);
    this.seed = seed;
    return this.random;
  }

  /**
   * @param {Random} random
   * @param {number} caseNumber
   */
  draw(random, caseNumber) {
    random.start(caseNumber);
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.draw, random) : this.input.draw(random);
    } catch (thrown) {
      // Anything else is a fault in the generator, which must not pass as an invalid input.
      if (thrown !== INVALID) throw thrown;
      return INVALID;
    }
  }

  /** @param {unknown} json Gives the input, or INVALID. */
  read(json) {
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.read, json) : this.input.read(json);
    } catch {
      // A filter that cannot even judge the input has not accepted it.
      return INVALID;
    }
  }

  /** @type {<T>(make: (from: T) => unknown, from: T) => any} Its closure would slow every `draw` if it were made there. */
  #aside(make, from) {
    return coverage?.aside(() => make(from));
  }

  /** @param {unknown} thrown */
  caught(thrown) {
    if (thrown instanceof Result) return thrown;
    try {
      const error = this.declared(thrown);
      if (error === INVALID) return INVALID;
      if (error instanceof Result) return new Result(error.type, error.value, error.detail ?? thrown);
      if (error !== undefined) return new Result("error", error, thrown);
    } catch {
      // An `errors` function that cannot read the exception has not declared it.
    }
    return crash(thrown);
  }

  /** From here on, what a call leaves to fail in the background is its crash. */
  waitAfterEachCall() {
    this.calls = this.calls.map((call) => async (/** @type {unknown} */ input) => {
      const before = countPending();
      const result = await (async () => call(input))().catch((thrown) => this.caught(thrown));
      const failures = await settle(before);
      background.blamed += failures.length;
      return failures.length > 0 ? crash(failures[0]) : result;
    });
  }

  /**
   * The response for one input, or a promise of it once an implementation has returned one.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   */
  respond(input, inputText, request) {
    return this.#respondAfter([], input, inputText, request);
  }

  /**
   * @param {(Written | string | undefined)[]} results So far. One that is not `ok` is its text.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   * @returns {string | Promise<string>}
   */
  #respondAfter(results, input, inputText, request) {
    const { implementations: only, form } = request;
    for (let at = results.length; at < this.calls.length; at++) {
      if (only && !only.includes(this.ids[at])) {
        results.push(undefined);
        continue;
      }
      let result;
      try {
        const call = this.calls[at];
        result = call(this.input.copy ? this.input.copy(input) : input);
      } catch (thrown) {
        result = this.caught(thrown);
      }
      if (typeof result?.then === "function") {
        return Promise.resolve(result)
          .catch((thrown) => this.caught(thrown))
          .then((late) =>
            late === INVALID
              ? NOT_VALID
              : this.#respondAfter([...results, this.write(late)], input, inputText, request),
          );
      }
      if (result === INVALID) return NOT_VALID;
      results.push(this.write(result));
    }
    const isExact = needsExactForms(this, results) || this.exact || form === "exact";
    let outcomes = "";
    for (let at = 0; at < results.length; at++) {
      const result = results[at];
      const body = result instanceof Written ? `"ok":${isExact ? result.exact : result.json}` : result;
      if (body) outcomes += `${outcomes && ","}${this.openings[at]}{${body}}}`;
    }
    return `{"valid":true,"input":${inputText},"outcomes":[${outcomes}]}`;
  }

  /** @type {(result: unknown) => Written | string} */
  write(result) {
    try {
      if (!(result instanceof Result)) return new Written(result, this.exact);
      const detail = detailOf(result);
      return `"${result.type}":${encode(result.value)}${detail && `,"detail":${JSON.stringify(detail)}`}`;
    } catch (thrown) {
      return this.write(crash(thrown));
    }
  }
}

// ---- Sweeps, which judge many cases here and name only those that Polyform must look at.

/** @typedef {{ next: number, end: number, invalid: number, review: number[] }} Tally */
/** @typedef {boolean | Result} Verdict Whether the implementations agree, or INVALID. */

/**
 * @param {Target} target
 * @param {number | bigint} seed
 * @param {number} from
 * @param {number} count
 */
async function sweep(target, seed, from, count) {
  const random = target.randomFor(seed);
  /** @type {Tally} */
  const tally = { next: from, end: from + count, invalid: 0, review: [] };
  while (tally.next < tally.end) await scan(target, random, tally);
  return `{"ran":${count},"invalid":${tally.invalid},"review":[${tally.review}]}`;
}

/**
 * Judges cases up to one that returns a promise. An async function would be slower at target.
 * @param {Target} target
 * @param {Random} random
 * @param {Tally} tally
 */
function scan(target, random, tally) {
  while (tally.next < tally.end) {
    const caseNumber = tally.next++;
    const input = target.draw(random, caseNumber);
    const verdict = input === INVALID ? INVALID : judge(target, input);
    if (verdict === true) continue;
    if (verdict instanceof Promise) return verdict.then((late) => note(tally, caseNumber, late));
    note(tally, caseNumber, verdict);
  }
}

/**
 * The first two implementations have a call site each, which the engine can inline. Two equal numbers,
 * texts or booleans agree here, and anything else is left to `judgeOn`.
 * @param {Target} target
 * @param {unknown} input
 * @returns {Verdict | Promise<Verdict>}
 */
function judge(target, input) {
  const { calls } = target;
  const { copy } = target.input;
  const one = calls[0];
  const two = calls[1];
  if (one === undefined) return true;
  let first;
  try {
    // Nothing reads the input after the last implementation, so that one needs no copy.
    first = one(copy !== undefined && two !== undefined ? copy(input) : input);
  } catch (thrown) {
    first = target.caught(thrown);
  }
  const isScalar = typeof first === "string" || typeof first === "number" || typeof first === "boolean";
  if (!isScalar || two === undefined) return judgeOn(target, first, input, 0, undefined);
  let second;
  try {
    second = two(copy !== undefined && calls.length > 2 ? copy(input) : input);
  } catch (thrown) {
    second = target.caught(thrown);
  }
  return (second === first && calls.length === 2) || judgeOn(target, second, input, 1, first);
}

/**
 * Whether this result, and those of the implementations after it, agree with the first; INVALID; or a promise of that.
 * @param {Target} target
 * @param {any} given
 * @param {unknown} input
 * @param {number} from
 * @param {unknown} firstSoFar
 * @returns {Verdict | Promise<Verdict>}
 */
function judgeOn(target, given, input, from, firstSoFar) {
  const { calls } = target;
  const { copy } = target.input;
  const last = calls.length - 1;
  let first = firstSoFar;
  let result = given;
  for (let at = from; ; ) {
    if (typeof result === "object") {
      if (result === INVALID) return INVALID;
      if (typeof result?.then === "function") return judgeLater(target, result, input, at, first);
    }
    if (at === 0) first = result;
    if ((at > 0 || last === 0) && !agree(first, result, last === 0, target.exact)) {
      first = agreeWhenWritten(target, first, result);
      if (!first) return false;
    }
    if (++at > last) return true;
    const call = calls[at];
    try {
      result = call(copy !== undefined && at < last ? copy(input) : input);
    } catch (thrown) {
      result = target.caught(thrown);
    }
  }
}

/** @type {(target: Target, promise: unknown, input: unknown, at: number, first: unknown) => Promise<Verdict>} */
async function judgeLater(target, promise, input, at, first) {
  const result = await Promise.resolve(promise).catch((thrown) => target.caught(thrown));
  return judgeOn(target, result, input, at, first);
}

/**
 * Compares values that are not plain as `respond` would. If they agree, gives the first as written.
 * @type {(target: Target, first: any, other: any) => Written | Result | undefined}
 */
function agreeWhenWritten(target, first, other) {
  const alone = target.calls.length === 1;
  if (first === other && !alone) return undefined;
  try {
    if (first instanceof Result || other instanceof Result) {
      const errors = [first, other].every((result) => result instanceof Result && result.type === "error");
      return errors && sameJson(encode(first.value), encode(other.value)) ? first : undefined;
    }
    const a = first instanceof Written ? first : new Written(first, target.exact);
    const b = alone ? a : new Written(other, target.exact);
    const isExact = needsExactForms(target, [a, b]) || target.exact;
    return (isExact ? sameJson(a.exact, b.exact) : sameJson(a.json, b.json)) ? a : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(tally: Tally, caseNumber: number, verdict: Verdict) => void} */
function note(tally, caseNumber, verdict) {
  if (verdict === INVALID) tally.invalid++;
  else if (!verdict) tally.review.push(caseNumber);
}

/**
 * The quick comparison, for plain values. It does not look for an array's properties or for symbol keys.
 * @type {(a: unknown, b: unknown, alone: boolean, exact?: boolean) => boolean}
 */
function agree(a, b, alone, exact) {
  if (typeof a === "string") return a === b;
  if (exact && typeof a === "object" && a !== null) return false;
  try {
    if (a instanceof Result || b instanceof Result) {
      const errors = a instanceof Result && b instanceof Result && a.type === "error" && b.type === "error";
      return errors && same(a.value, b.value, 0);
    }
    // One object from both may be a shared buffer, in which the second result replaced the first.
    return (alone || a !== b || typeof a !== "object" || a === null) && same(a, b, 0);
  } catch {
    return false;
  }
}

// ---- Answering one request.

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {unknown} value */
const isSeed = (value) => isCount(value) || (typeof value === "bigint" && value >= 0n && value < 2n ** 64n);

/** @type {(targets: Map<string, Target>, line: string) => string | Promise<string>} */
function answer(targets, line) {
  /** @type {any} */
  let request;
  /** @type {string | undefined} */
  let inputText;
  try {
    ({ value: request, inputText } = parseRequest(line));
  } catch {
    return NOT_VALID;
  }
  if (request?.schema_version !== 1) return NOT_VALID;
  const { operation, seed, implementations: only } = request;
  if (operation === "describe") {
    const functions = [...targets.values()].map(({ name, ids }) => ({ name, implementations: ids }));
    const adapter = { language: "javascript", version: 3 };
    const capabilities = ["stream", "isolate", "sweep"];
    if (hasProbes()) capabilities.push("words");
    if (coverage) capabilities.push("coverage");
    return JSON.stringify({ schema_version: 1, adapter, functions, capabilities });
  }
  if (operation === "coverage" && coverage) return JSON.stringify(coverage.report());
  const target = targets.get(request.function);
  if (!target || (only !== undefined && !Array.isArray(only))) return NOT_VALID;
  if (operation === "words" && hasProbes()) return wordsOf(target);
  coverage?.adopt(target);
  let input = INVALID;
  if (operation === "evaluate" && inputText !== undefined) {
    input = target.read(request.input);
  } else if (!target.generates) {
    console.error(`${target.name} has no input generator, which only a peer can do without`);
    if (operation === "sweep" && isCount(request.count)) {
      return `{"ran":${request.count},"invalid":${request.count},"review":[]}`;
    }
  } else if (isSeed(seed)) {
    if (operation === "sweep" && isCount(request.from) && isCount(request.count)) {
      return sweep(target, seed, request.from, request.count);
    }
    if (operation === "generate" && isCount(request.case)) {
      input = target.draw(target.randomFor(seed), request.case);
      if (input !== INVALID) inputText = encode(input);
    }
  }
  return input === INVALID ? NOT_VALID : target.respond(input, inputText, request);
}

// ---- Reading requests from standard input, and writing the responses.

/**
 * Answers Polyform's requests until end of input: `serve({ name: { input, implementations, errors } })`.
 * @template T
 * @param {{ [Name in keyof T]: Options<T[Name]> }} functions
 */
export async function serve(functions) {
  await serveTargets(Object.entries(functions).map(([name, options]) => new Target(name, options)));
}

/** @param {Target[]} listed */
async function serveTargets(listed) {
  const targets = new Map(listed.map((target) => [target.name, target]));
  startProbes();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // Without this, a promise that never settles would end the process rather than time out.
  const keepAlive = setInterval(() => {}, 2 ** 30);

  let isAnswering = false;
  /** @param {unknown} thrown */
  const die = (thrown) => {
    process.removeAllListeners("uncaughtException");
    process.nextTick(() => {
      throw thrown;
    });
    return new Promise(() => {});
  };
  process.on("uncaughtException", (thrown) => {
    // A handler of the project's own has dealt with it.
    if (process.listenerCount("uncaughtException") > 1) return;
    if (isAnswering) background.failures.push(thrown);
    else die(thrown);
  });

  /** @param {string} output */
  const send = (output) => new Promise((resolve) => write(takeWarnings() + output, resolve));
  /** @param {string[]} requests */
  const answerEach = async (requests) => {
    let output = "";
    for (const line of requests) {
      const response = answer(targets, line);
      // Joining makes one flat text of a response's many pieces, which would burden the collector.
      output += [typeof response === "string" ? response : await response, ""].join("\n");
    }
    return output;
  };
  /** @param {string} lines */
  const answerAll = async (lines) => {
    const requests = lines
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line !== "");
    isAnswering = true;
    /** @type {unknown[]} */
    let unexplained = [];
    if (!background.waitsAfterEachCall) {
      const before = countPending();
      const output = await answerEach(requests);
      unexplained = await settle(before);
      if (unexplained.length === 0) {
        isAnswering = false;
        return send(output);
      }
      // The batch's other failures must surface before it runs again.
      while ((await settle(before)).length > 0 && background.patience-- > 0);
      background.waitsAfterEachCall = true;
      coverage?.repeat();
      for (const target of targets.values()) target.waitAfterEachCall();
    }
    const output = await answerEach(requests);
    isAnswering = false;
    // A failure that no call repeats ends the harness, as it would any program.
    const lost = background.blamed === 0 ? unexplained : background.failures;
    return lost.length > 0 ? die(lost[0]) : send(output);
  };
  try {
    let unfinished = "";
    for await (const chunk of process.stdin.setEncoding("utf8")) {
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) await answerAll(unfinished + chunk.slice(0, end));
      unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
    }
    await answerAll(unfinished);
  } catch (thrown) {
    await die(thrown);
  }
  clearInterval(keepAlive);
  // Timers and sockets that an implementation left open must not keep the harness running. But an exit at once
  // can hang for good, if V8 is still compiling on another thread (nodejs/node#54918).
  process.stderr.write("", () => setTimeout(() => process.exit(0), 100).unref());
}
