// Writes a call's arguments down as JSON, with recipes for what JSON lacks. ../recipes.mjs builds them again.
const { types } = require("node:util");
const { knownOrigin, originOf } = require("./origins.cjs");
const {
  builtinClassOf,
  entriesOf,
  fieldsOf,
  isNative,
  isObject,
  isRewritten,
  ownValue,
  textOf,
} = require("./peek.cjs");

/** @typedef {(work: () => unknown) => unknown} Outside Runs code as the test's own, and no part of the call. */

const MAX_VALUES = 5000;
const MAX_DEPTH = 40;
const MAX_CHARACTERS = 50_000;
const MAX_ANSWERS = 20;
const UNRECORDABLE = Symbol("unrecordable");

/** @type {(kind: string, value?: unknown) => object} */
const made = (kind, value) => ({ $make: kind, value });

/** @type {WeakMap<Function, { standIn: Function, answers: unknown[] }>} By the callback, and by its stand-in. */
const callbacks = new WeakMap();

/** @type {(value: any) => any} What the project is given in place of a test's callback, to learn its answers. */
const standInFor = (value) => callbacks.get(value)?.standIn ?? value;

class Encoder {
  #left = MAX_VALUES;
  #depth = 0;
  /** @type {[owner: object, key: string, callback: Function][]} */
  heldCallbacks = [];

  /** @param {Outside} outside */
  constructor(outside) {
    this.outside = outside;
  }

  /** @type {(value: any) => unknown} Throws UNRECORDABLE. */
  encode(value) {
    if (--this.#left < 0) throw UNRECORDABLE;
    switch (typeof value) {
      case "undefined":
        return made("undefined");
      case "bigint":
        return made("bigint", String(value));
      case "number":
        if (Object.is(value, -0)) return made("number", "-0");
        return Number.isFinite(value) ? value : made("number", String(value));
      case "symbol":
        return originOf(value) ?? made("Symbol", value.description);
      case "function":
        return this.#function(value);
      case "object":
        return value === null ? null : this.#object(value);
      default:
        return value;
    }
  }

  /** @param {Function} value */
  #function(value) {
    const origin = isRewritten(value) ? originOf(value) : knownOrigin(value);
    if (origin) return origin;
    const name = ownValue(value, "name");
    if (isNative(value) && /^(String|Number|Boolean|Array|Object|Date)$/.test(name))
      return { $name: `globalThis:${name}` };
    if (/^class\b/.test(textOf(value))) throw UNRECORDABLE;
    const callback = callbacks.get(value) ?? this.#watch(value);
    // They are filled in as it answers, and a call is written only when it is over.
    callback.answers = [];
    return made("callback", callback.answers);
  }

  /** @param {Function} value */
  #watch(value) {
    /** @type {(target: Function, self: unknown, args: unknown[]) => unknown} */
    const apply = (target, self, args) => {
      const { answers } = callback;
      const at = answers.length;
      /** @type {(answer: unknown, kind?: string) => void} */
      const note = (answer, kind) => {
        if (at >= MAX_ANSWERS) return;
        const json = attempt(() => new Encoder(this.outside).encode(answer)) ?? null;
        // As text, or a callback that answers with itself would make a cycle.
        const copy = JSON.parse(textWithin(json) ?? "null");
        answers[at] = kind ? made(kind, copy) : copy;
      };
      note(undefined);
      try {
        const answer = this.outside(() => Reflect.apply(target, self, args));
        if (!types.isPromise(answer)) note(answer);
        else
          Promise.prototype.then.call(
            answer,
            (to) => note(to, "resolved"),
            (to) => note(to, "rejected"),
          );
        return answer;
      } catch (thrown) {
        note(thrown, "thrown");
        throw thrown;
      }
    };
    /** @type {{ standIn: Function, answers: unknown[] }} */
    const callback = { standIn: new Proxy(value, { apply }), answers: [] };
    callbacks.set(value, callback).set(callback.standIn, callback);
    return callback;
  }

  /** @param {object} value Its contents are preferred to its origin, since they can be varied. */
  #object(value) {
    const kind = !isObject(value) ? undefined : Object.getPrototypeOf(value) ? builtinClassOf(value) : "bare";
    const origin = knownOrigin(value);
    // A factory's object keeps its state in its functions.
    if (origin && kind && fieldsOf(value).some(([, part]) => typeof part === "function")) return origin;
    const depth = this.#depth++;
    const left = this.#left;
    try {
      if (!kind || depth > MAX_DEPTH) throw UNRECORDABLE;
      return this.#builtin(value, kind);
    } catch (thrown) {
      const found = kind ? origin : originOf(value);
      if (!found) throw thrown;
      this.#left = left;
      return found;
    } finally {
      this.#depth = depth;
    }
  }

  /** @type {(value: any, kind: string) => unknown} */
  #builtin(value, kind) {
    if (kind === "Array") {
      if (value.length > this.#left) throw UNRECORDABLE;
      return Array.from({ length: value.length }, (_, at) => this.#field(value, String(at)));
    }
    if (kind === "Object" || kind === "bare") {
      const entries = Object.keys(value).map((key) => [key, this.#field(value, key)]);
      // Such a key would pass for a recipe's, and never be varied.
      if (entries.some(([key]) => String(key).startsWith("$"))) return made("Object", entries);
      return kind === "bare" ? made(kind, Object.fromEntries(entries)) : Object.fromEntries(entries);
    }
    if (kind === "Date") return made(kind, Date.prototype.toJSON.call(value));
    if (kind === "RegExp") return made(kind, [value.source, value.flags]);
    if (kind === "Map") return made(kind, this.encode(entriesOf(value)));
    if (kind === "Set") return made(kind, this.encode(entriesOf(value).map(([item]) => item)));
    if (kind.startsWith("URL")) return made(kind, String(value));
    if (types.isNativeError(value)) return made(kind, ownValue(value, "message") ?? "");
    if (/^(String|Number|Boolean)$/.test(kind)) return made("boxed", this.encode(value.valueOf()));
    if (kind !== "ArrayBuffer" && !types.isTypedArray(value)) throw UNRECORDABLE;
    const items = kind === "ArrayBuffer" ? new Uint8Array(value) : value;
    if (items.length > this.#left) throw UNRECORDABLE;
    return made(kind, this.encode(Array.from(items)));
  }

  /** @type {(owner: object, key: string) => unknown} */
  #field(owner, key) {
    const { get, set, value } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    if (get || set) throw UNRECORDABLE;
    const json = this.encode(value);
    if (callbacks.has(value)) this.heldCallbacks.push([owner, key, value]);
    return json;
  }
}

/** @type {<T>(work: () => T) => T | undefined} Whatever goes wrong here must not fail the test. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @param {unknown} json */
function textWithin(json) {
  const text = attempt(() => JSON.stringify(json));
  return text !== undefined && text.length <= MAX_CHARACTERS ? text : undefined;
}

/**
 * Undefined if the call cannot be written down.
 * @type {(entry: import("./recorder.cjs").Described, self: unknown, args: unknown[], outside: Outside) => Record<string, unknown> | undefined}
 */
function inputOf({ parameters = [], member }, self, args, outside) {
  return attempt(() => {
    const encoder = new Encoder(outside);
    /** @type {Record<string, unknown>} */
    const input = {};
    if (member) input.self = originOf(self);
    if (member && !input.self) return undefined;
    const given = args.slice(0, args.findLastIndex((each) => each !== undefined) + 1);
    for (const [at, value] of given.entries()) {
      const name = parameters[at] ?? `argument${at + 1}`;
      if (name.startsWith("...")) {
        input[name.slice(3)] = given.slice(at).map((each) => encoder.encode(each));
        break;
      }
      input[name] = encoder.encode(value);
    }
    if (!textWithin(input)) return undefined;
    for (const [owner, key, callback] of encoder.heldCallbacks) Reflect.set(owner, key, standInFor(callback));
    return input;
  });
}

module.exports = { inputOf, standInFor };
