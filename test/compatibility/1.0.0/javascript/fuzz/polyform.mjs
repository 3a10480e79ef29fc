// Polyform's adapter for JavaScript and TypeScript: the harness protocol and a generator kit.
// Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.

// ---- What an implementation can say, besides returning a value

class Result {
  constructor(type, value) {
    this.type = type;
    this.value = value;
  }
}

const INVALID = new Result("invalid");

/** Return or throw this for a declared error: `fail("TooLong")`, or any JSON value. */
export const fail = (error) => new Result("error", error);
/** Return or throw this where one implementation does not support the input. */
export const skip = (reason = "unsupported") => new Result("skip", String(reason));
/** Return or throw this where the input is outside the function's domain. */
export const invalid = () => INVALID;

// ---- Randomness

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

  constructor(name, seed) {
    for (const character of `${seed}:${name}`) {
      const code = character.codePointAt(0);
      this.#key = this.#key.map((word, lane) => mix((word + Math.imul(code, 2 * lane + 1)) | 0));
    }
    this.start(0);
  }

  /** Moves to the beginning of a case. */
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

  /** Uniform from 0 to `count - 1`. */
  below(count) {
    return Math.floor((count <= 2 ** 20 ? this.next() / 2 ** 32 : this.fraction()) * count);
  }

  chance(probability) {
    return this.next() < probability * 2 ** 32;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** From `min` to `max` inclusive, leaning toward the bounds, zero and powers of two. */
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

  /** A size from `min` to `max` inclusive: mostly short, and now and then a bound. */
  size(min, max) {
    const roll = this.next() & 63;
    if (roll < 3) return roll === 0 ? max : min;
    return min + this.below((roll < 10 ? max - min : Math.min(max - min, 32)) + 1);
  }
}

// ---- The generator kit

/** Makes values, and knows which values belong to its domain. */
class Generator {
  /**
   * `read` turns JSON, or a value like those drawn, into a new value, or INVALID.
   * `copy` is left out where values cannot be changed.
   */
  constructor(draw, read, copy) {
    this.draw = draw;
    this.read = read;
    this.copy = copy;
  }

  /** The same domain, with values from your own `draw(random)`. One outside the domain is invalid. */
  using(draw) {
    const checked = (random) => {
      const value = this.read(draw(random));
      if (value === INVALID) throw INVALID;
      return value;
    };
    return new Generator(checked, this.read, this.copy);
  }

  /** Narrows the domain to the values that `accepts`. */
  filter(accepts) {
    const draw = (random) => {
      for (let attempt = 0; attempt < 100; attempt++) {
        const value = this.draw(random);
        if (accepts(value)) return value;
      }
      throw INVALID;
    };
    const read = (json) => {
      const value = this.read(json);
      return value !== INVALID && accepts(value) ? value : INVALID;
    };
    return new Generator(draw, read, this.copy);
  }
}

const EDGE_BYTES = [0, 1, 10, 32, 0x7f, 0x80, 0xa0, 0xbf, 0xc0, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff];
const EDGE_CHARACTERS = [
  0, 9, 10, 13, 32, 34, 39, 92, 0x7f, 0x80, 0x85, 0xa0, 0xdf, 0xe9, 0x130, 0x131, 0x301, 0x3a3, 0x660, 0x7ff,
  0x800, 0x200d, 0x2028, 0x3000, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff, 0x10000, 0x1f600, 0x10ffff,
];
const EDGE_FLOATS = [0, 0.1, 0.5, 1, 1.5, 2.5, 1e-7, 1e21, 2 ** 31, 2 ** 53, 2 ** 63, 2 ** -1022, 5e-324];
const NON_FINITE = ["NaN", "Infinity", "-Infinity"];
const floatBits = new DataView(new ArrayBuffer(8));

function checkRange(name, min, max) {
  if (![min, max].every((bound) => typeof bound === "number" || typeof bound === "bigint")) {
    throw new TypeError(`gen.${name}: min and max must be numbers`);
  }
  if (!(min <= max)) throw new RangeError(`gen.${name}: min ${min} must not be above max ${max}`);
}

/** A misspelled or misplaced option would otherwise be ignored, and other inputs fuzzed than were meant. */
function checkOptions(owner, options, ...known) {
  const takes = `${owner} takes { ${known.join(", ")} }`;
  if (!isPlain(options)) throw new TypeError(`${takes}, as one object`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`${takes}, and no ${unknown}`);
  return options;
}

function checkGenerators(name, items) {
  if (!items.every((item) => item instanceof Generator)) {
    throw new TypeError(`gen.${name} takes generators, such as gen.int() with its parentheses`);
  }
}

function isPlain(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function put(object, key, value) {
  // Plain assignment to this one key would replace the prototype.
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

function copyBytes(value) {
  // For a few bytes, a loop is faster than a call into the engine.
  if (value.length > 48) return new Uint8Array(value);
  const copy = new Uint8Array(value.length);
  for (let at = 0; at < value.length; at++) copy[at] = value[at];
  return copy;
}

function copyValue(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyValue);
  if (value instanceof Uint8Array) return copyBytes(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyValue(copy[key]);
  return copy;
}

function isJson(value) {
  if (Array.isArray(value)) return value.every(isJson);
  if (isPlain(value)) return Object.values(value).every(isJson);
  return value === null || Number.isFinite(value) || ["string", "boolean", "bigint"].includes(typeof value);
}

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

function bigint(low = -(2n ** 63n), high = 2n ** 63n - 1n) {
  const [min, max] = [BigInt(low), BigInt(high)];
  checkRange("bigint", min, max);
  const width = (max > -min ? max : -min).toString(2).length;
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
  const holds = (value) => unbounded || (value >= min && value <= max);
  const [low, high] = [Math.max(min, -Number.MAX_VALUE), Math.min(max, Number.MAX_VALUE)];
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

function text(options = {}) {
  checkOptions("gen.text", options, "min", "max", "alphabet", "surrogates");
  const { min = 0, max = Infinity, alphabet, surrogates = false } = options;
  checkRange("text", min, max);
  if (alphabet === "") throw new RangeError("gen.text: the alphabet must not be empty");
  const letters = alphabet && Array.from(alphabet, (letter) => letter.codePointAt(0));
  const allowed = letters && new Set(letters);
  const longest = max === Infinity ? min + 32 : max;
  const unusual = (random, bits) => {
    if (bits & 1) return EDGE_CHARACTERS[(bits >>> 1) & 31];
    if (surrogates && (bits & 12) === 0) return 0xd800 + random.below(0x800);
    const code = random.below(bits & 2 ? 0x800 : bits & 4 ? 0x10000 : 0x110000);
    return code >= 0xd800 && code <= 0xdfff ? 0xfffd : code;
  };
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
      const code = json.codePointAt(at);
      if (allowed && !allowed.has(code)) return INVALID;
      at += code > 0xffff ? 2 : 1;
    }
    return count >= min && count <= max ? json : INVALID;
  });
}

function bytes(options = {}) {
  const { min = 0, max = Infinity } = checkOptions("gen.bytes", options, "min", "max");
  checkRange("bytes", min, max);
  const longest = max === Infinity ? min + 32 : max;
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
  const isByte = (item) => Number.isInteger(item) && item >= 0 && item <= 255;
  const read = (json) => {
    const fits = json instanceof Uint8Array || (Array.isArray(json) && json.every(isByte));
    return fits && json.length >= min && json.length <= max ? new Uint8Array(json) : INVALID;
  };
  return new Generator(draw, read, copyBytes);
}

function list(item, options = {}) {
  checkGenerators("list", [item]);
  const { min = 0, max = Infinity } = checkOptions("gen.list", options, "min", "max");
  checkRange("list", min, max);
  const longest = max === Infinity ? min + 8 : max;
  const draw = (random) => {
    const value = [];
    for (let left = random.size(min, longest); left > 0; left--) value.push(item.draw(random));
    return value;
  };
  const read = (json) => {
    if (!Array.isArray(json) || json.length < min || json.length > max) return INVALID;
    const value = json.map((element) => item.read(element));
    return value.includes(INVALID) ? INVALID : value;
  };
  const copy = (value) => {
    const fresh = value.slice();
    if (item.copy) for (let at = 0; at < fresh.length; at++) fresh[at] = item.copy(fresh[at]);
    return fresh;
  };
  return new Generator(draw, read, copy);
}

function tuple(...items) {
  checkGenerators("tuple", items);
  const read = (json) => {
    if (!Array.isArray(json) || json.length !== items.length) return INVALID;
    const value = items.map((item, at) => item.read(json[at]));
    return value.includes(INVALID) ? INVALID : value;
  };
  return new Generator((random) => items.map((item) => item.draw(random)), read, copyValue);
}

function record(fields) {
  const keys = Object.keys(fields);
  const items = Object.values(fields);
  checkGenerators("record", items);
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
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
  // An object literal compiled for this shape is several times as fast as a loop over its keys.
  const compile = (parameter, expression) => {
    const members = keys.map((key, at) => {
      const quoted = JSON.stringify(key);
      return `${key === "__proto__" ? `[${quoted}]` : quoted}: ${expression(at, quoted)}`;
    });
    return new Function(...items.map((_, at) => `g${at}`), `return (${parameter}) => ({${members}})`)(
      ...items,
    );
  };
  const draw = compile("random", (at) => `g${at}.draw(random)`);
  const copy = compile("value", (at, key) =>
    items[at].copy ? `g${at}.copy(value[${key}])` : `value[${key}]`,
  );
  return new Generator(draw, read, copy);
}

function dict(key, item, options = {}) {
  checkGenerators("dict", [key, item]);
  const { max = Infinity } = checkOptions("gen.dict", options, "max");
  const draw = (random) => {
    const value = {};
    for (let left = random.size(0, max === Infinity ? 8 : max); left > 0; left--) {
      put(value, key.draw(random), item.draw(random));
    }
    return value;
  };
  const read = (json) => {
    if (!isPlain(json)) return INVALID;
    const entries = Object.entries(json).map(([name, member]) => [key.read(name), item.read(member)]);
    const fits = entries.length <= max && !entries.some((entry) => entry.includes(INVALID));
    return fits ? Object.fromEntries(entries) : INVALID;
  };
  return new Generator(draw, read, copyValue);
}

function choice(...values) {
  if (values.length === 0) throw new RangeError("gen.choice needs at least one value");
  const forms = new Map(values.map((value) => [encode(value), value]));
  const read = (json) => {
    const form = encode(json);
    return forms.has(form) ? copyValue(forms.get(form)) : INVALID;
  };
  const mutable = values.some((value) => typeof value === "object" && value !== null);
  return new Generator((random) => copyValue(random.pick(values)), read, mutable ? copyValue : undefined);
}

function oneOf(...options) {
  if (options.length === 0) throw new RangeError("gen.oneOf needs at least one generator");
  checkGenerators("oneOf", options);
  const read = (json) => {
    for (const option of options) {
      const value = option.read(json);
      if (value !== INVALID) return value;
    }
    return INVALID;
  };
  // Options can share a JSON form, as bytes and a list of integers do. Reading a drawn value back
  // gives it to the option that a replay of it would choose.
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

function nullable(item) {
  checkGenerators("nullable", [item]);
  return new Generator(
    (random) => (random.next() & 3 ? item.draw(random) : null),
    (json) => (json === null ? null : item.read(json)),
    item.copy && ((value) => (value === null ? null : item.copy(value))),
  );
}

function recursive(leaf, branch, depth = 4) {
  return depth === 0 ? leaf : oneOf(leaf, branch(recursive(leaf, branch, depth - 1)));
}

function json() {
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

// ---- JSON

function encode(value) {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value);
    case "number":
      if (!Number.isFinite(value)) return `"${value}"`;
      // Plain digits this long would read back as a bigint.
      if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
      return Object.is(value, -0) ? "-0.0" : `${value}`;
    case "boolean":
    case "bigint":
      return `${value}`;
    case "undefined":
      return "null";
    case "object":
      return value === null ? "null" : encodeObject(value);
    default:
      throw new TypeError(`a ${typeof value} has no JSON form`);
  }
}

function encodeObject(value) {
  if (value instanceof Uint8Array) return `[${value.join()}]`;
  let body = "";
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) body += at ? `,${encode(value[at])}` : encode(value[at]);
    return `[${body}]`;
  }
  if (typeof value.toJSON === "function") return encode(value.toJSON());
  if (!isPlain(value)) {
    if (value instanceof ArrayBuffer) return encode(new Uint8Array(value));
    if (value instanceof Map && [...value.keys()].every((key) => typeof key === "string")) {
      return encode(Object.fromEntries(value));
    }
    if (Symbol.iterator in value) return encode([...value]);
    if (value instanceof Error) return encode({ ...value, name: value.name, message: value.message });
    // Such an object keeps its state out of sight, and as {} it would agree with any other.
    if (Object.keys(value).length === 0) {
      throw new TypeError(
        `a ${value.constructor?.name || "class instance"} has no JSON form; return its contents`,
      );
    }
  }
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) body += `${body && ","}${JSON.stringify(key)}:${encode(value[key])}`;
  }
  return `{${body}}`;
}

const SCALAR = /-?\d+([.eE][\d.eE+-]*)?|true|false|null|NaN|-?Infinity/y;
const WORDS = { true: true, false: false, null: null };

/** JSON.parse, except that large integers become bigints and the text of a request's input is kept. */
function parse(source) {
  let at = 0;
  let inputText;
  const peek = () => {
    while (source.charCodeAt(at) <= 32) at++;
    return source[at];
  };
  const take = (character) => peek() === character && ++at > 0;
  const need = (character) => {
    if (!take(character)) throw new SyntaxError(`no ${character} at offset ${at}`);
  };
  const string = () => {
    need('"');
    const start = at - 1;
    while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
    return JSON.parse(source.slice(start, ++at));
  };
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

/** True only where both values surely have equal JSON. A doubtful false costs one more request. */
function same(a, b, depth) {
  if (typeof a !== "object" || a === null) {
    return a === b ? typeof a !== "function" && typeof a !== "symbol" : Object.is(a, b);
  }
  if (typeof b !== "object" || b === null || depth > 500) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return encode(a) === encode(b);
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

// ---- The protocol

const NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}';

function describeThrown(thrown) {
  try {
    return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `threw ${encode(thrown)}`;
  } catch {
    return `threw a ${typeof thrown}`;
  }
}

/** A function from an exception to its declared error, or to undefined for a crash. */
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

/** One function of the harness. */
class Target {
  constructor(name, options) {
    checkOptions(name, options, "input", "implementations", "errors");
    const { input, implementations = {}, errors = [] } = options;
    if (input !== undefined && !(input instanceof Generator)) {
      throw new TypeError(`${name}: input must come from gen; for your own code, gen.text().using(draw)`);
    }
    for (const [id, call] of Object.entries(implementations)) {
      if (typeof call !== "function") throw new TypeError(`${name}: implementation ${id} is not a function`);
    }
    this.name = name;
    this.generates = input !== undefined;
    this.input = input ?? json();
    this.ids = Object.keys(implementations);
    this.calls = Object.values(implementations);
    this.openings = this.ids.map((id) => `{"implementation":${JSON.stringify(id)},"result":`);
    this.declared = errorReader(name, errors);
  }

  randomFor(seed) {
    if (this.seed !== seed) this.random = new Random(this.name, seed);
    this.seed = seed;
    return this.random;
  }

  draw(random, caseNumber) {
    random.start(caseNumber);
    try {
      return this.input.draw(random);
    } catch (thrown) {
      // Anything else is a fault in the generator, which must not pass as an invalid input.
      if (thrown !== INVALID) throw thrown;
      return INVALID;
    }
  }

  caught(thrown) {
    if (thrown instanceof Result) return thrown;
    try {
      const error = this.declared(thrown);
      if (error !== undefined) return error instanceof Result ? error : fail(error);
    } catch {
      // An `errors` function that cannot read the exception has not declared it.
    }
    return new Result("crash", describeThrown(thrown));
  }

  /** The response for one input, or a promise of it once an implementation has returned one. */
  respond(input, inputText, only, from = 0, before = "") {
    let outcomes = before;
    for (let at = from; at < this.calls.length; at++) {
      if (only && !only.includes(this.ids[at])) continue;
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
              : this.respond(input, inputText, only, at + 1, this.append(outcomes, at, late)),
          );
      }
      if (result === INVALID) return NOT_VALID;
      outcomes = this.append(outcomes, at, result);
    }
    return `{"valid":true,"input":${inputText},"outcomes":[${outcomes}]}`;
  }

  append(outcomes, at, result) {
    let body;
    try {
      body = result instanceof Result ? `"${result.type}":${encode(result.value)}` : `"ok":${encode(result)}`;
    } catch (thrown) {
      body = `"crash":${JSON.stringify(describeThrown(thrown))}`;
    }
    return `${outcomes}${outcomes && ","}${this.openings[at]}{${body}}}`;
  }

  async sweep(seed, from, count) {
    const random = this.randomFor(seed);
    const tally = { next: from, end: from + count, invalid: 0, review: [] };
    while (tally.next < tally.end) await this.scan(random, tally);
    return `{"ran":${count},"invalid":${tally.invalid},"review":[${tally.review}]}`;
  }

  /** Judges cases up to one that returns a promise. An async function would be slower at this. */
  scan(random, tally) {
    while (tally.next < tally.end) {
      const caseNumber = tally.next++;
      const input = this.draw(random, caseNumber);
      const verdict = input === INVALID ? INVALID : this.judge(input, 0, undefined);
      if (verdict === true) continue;
      if (verdict instanceof Promise) return verdict.then((late) => note(tally, caseNumber, late));
      note(tally, caseNumber, verdict);
    }
  }

  /** Whether the results from this implementation on agree with `first`; INVALID; or a promise of that. */
  judge(input, from, firstSoFar) {
    const { calls } = this;
    const { copy } = this.input;
    const last = calls.length - 1;
    let first = firstSoFar;
    for (let at = from; at <= last; at++) {
      const call = calls[at];
      let result;
      try {
        // Nothing reads the input after the last implementation, so that one needs no copy.
        result = call(copy !== undefined && at < last ? copy(input) : input);
      } catch (thrown) {
        result = this.caught(thrown);
      }
      if (typeof result === "object") {
        if (result === INVALID) return INVALID;
        if (typeof result?.then === "function") return this.judgeLater(result, input, at, first);
      }
      if (at === 0) first = result;
      if ((at > 0 || last === 0) && !agree(first, result, last === 0)) return false;
    }
    return true;
  }

  async judgeLater(promise, input, at, firstSoFar) {
    const result = await Promise.resolve(promise).catch((thrown) => this.caught(thrown));
    if (result === INVALID) return INVALID;
    const first = at === 0 ? result : firstSoFar;
    const alone = this.calls.length === 1;
    return ((at === 0 && !alone) || agree(first, result, alone)) && this.judge(input, at + 1, first);
  }
}

function note(tally, caseNumber, verdict) {
  if (verdict === INVALID) tally.invalid++;
  else if (!verdict) tally.review.push(caseNumber);
}

function agree(a, b, alone) {
  if (typeof a === "string") return a === b;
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

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isSeed = (value) => isCount(value) || (typeof value === "bigint" && value >= 0n && value < 2n ** 64n);

function answer(targets, line) {
  let request;
  let inputText;
  try {
    if (/"input"|\d{16}/.test(line)) ({ value: request, inputText } = parse(line));
    else request = JSON.parse(line);
  } catch {
    return NOT_VALID;
  }
  if (request?.schema_version !== 1) return NOT_VALID;
  const { operation, seed, implementations: only } = request;
  if (operation === "describe") {
    const functions = [...targets.values()].map(({ name, ids }) => ({ name, implementations: ids }));
    return JSON.stringify({ schema_version: 1, functions, capabilities: ["stream", "isolate", "sweep"] });
  }
  const target = targets.get(request.function);
  if (!target || (only !== undefined && !Array.isArray(only))) return NOT_VALID;
  let input = INVALID;
  if (operation === "evaluate" && inputText !== undefined) {
    try {
      input = target.input.read(request.input);
    } catch {
      // A filter that cannot even judge the input has not accepted it.
    }
  } else if (!target.generates) {
    console.error(`${target.name} has no input generator, which only a peer can do without`);
    if (operation === "sweep" && isCount(request.count)) {
      return `{"ran":${request.count},"invalid":${request.count},"review":[]}`;
    }
  } else if (isSeed(seed)) {
    if (operation === "sweep" && isCount(request.from) && isCount(request.count)) {
      return target.sweep(seed, request.from, request.count);
    }
    if (operation === "generate" && isCount(request.case)) {
      input = target.draw(target.randomFor(seed), request.case);
      if (input !== INVALID) inputText = encode(input);
    }
  }
  return input === INVALID ? NOT_VALID : target.respond(input, inputText, only);
}

/** Answers Polyform's requests until end of input: `serve({ name: { input, implementations, errors } })`. */
export async function serve(functions) {
  const targets = new Map(Object.entries(functions).map(([name, spec]) => [name, new Target(name, spec)]));
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // Without this, a promise that never settles would end the process rather than time out.
  setInterval(() => {}, 2 ** 30);

  const answerAll = async (lines) => {
    let output = "";
    for (const line of lines.split("\n")) {
      const request = line.trim();
      if (request === "") continue;
      const response = answer(targets, request);
      output += `${typeof response === "string" ? response : await response}\n`;
    }
    await new Promise((resolve) => write(output, resolve));
  };
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) await answerAll(unfinished + chunk.slice(0, end));
    unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
  }
  await answerAll(unfinished);
  // Timers and sockets that an implementation left open must not keep the harness running.
  process.stderr.write("", () => process.exit(0));
}
