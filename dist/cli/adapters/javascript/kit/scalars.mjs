// Generators of numbers, texts and bytes.
import { checkOptions, checkRange, Generator } from "./generator.mjs";
import { INVALID } from "./results.mjs";
import { copyBytes } from "./values.mjs";

/** @import { Length } from "./generator.mjs" */
/** @import { Random } from "./random.mjs" */

const EDGE_BYTES = [0, 1, 10, 32, 0x7f, 0x80, 0xa0, 0xbf, 0xc0, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff];
const EDGE_CHARACTERS = [
  0, 9, 10, 13, 32, 34, 39, 92, 0x7f, 0x80, 0x85, 0xa0, 0xdf, 0xe9, 0x130, 0x131, 0x301, 0x3a3, 0x660, 0x7ff,
  0x800, 0x200d, 0x2028, 0x3000, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff, 0x10000, 0x1f600, 0x10ffff,
];
const EDGE_FLOATS = [0, 0.1, 0.5, 1, 1.5, 2.5, 1e-7, 1e21, 2 ** 31, 2 ** 53, 2 ** 63, 2 ** -1022, 5e-324];
const NON_FINITE = ["NaN", "Infinity", "-Infinity"];
const floatBits = new DataView(new ArrayBuffer(8));

export function int(min = -(2 ** 31), max = 2 ** 31 - 1) {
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
export function bigint(low = -(2n ** 63n), high = 2n ** 63n - 1n) {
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

export function float(min = -Infinity, max = Infinity) {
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
export function text(options = {}) {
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
export function bytes(options = {}) {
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
