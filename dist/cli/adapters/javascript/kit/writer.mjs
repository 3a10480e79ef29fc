// Writing JSON.
import { compareJson } from "./compare.mjs";
import {
  extraKeys,
  gettersOf,
  hiddenKeys,
  mayHavePrivateFields,
  primitivesOfGetters,
  privateFields,
  symbolKeys,
} from "./hidden-state.mjs";
import { parse } from "./parse.mjs";
import { isPlain } from "./values.mjs";

/** Writes one value as JSON, and notes what that JSON leaves out. */
export class Writer {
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
export const encode = (value) => new Writer("usual").write(value);
