// Generators that are made of others, and `gen`, which lists them all.
import { checkGenerators, checkOptions, checkRange, Generator } from "./generator.mjs";
import { parse } from "./parse.mjs";
import { INVALID } from "./results.mjs";
import { bigint, bytes, float, int, text } from "./scalars.mjs";
import { copyValue, isJson, isPlain, put } from "./values.mjs";
import { encode, Writer } from "./writer.mjs";

/** @import { Generators, Json, Length } from "./generator.mjs" */
/** @import { Random } from "./random.mjs" */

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
export function json() {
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
