// A value as JSON that holds what a caller in JavaScript can read of it, and no accident of one process.
//
// Where JSON lacks a type, the form is `{"$Type": content}`, as in the kit's exact forms. What more there
// is to say follows under the keys of `MARKS`, which core/compare/forms.ts explains and reads.
import { Stream } from "node:stream";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { compareJson } from "../kit/compare.mjs";
import { extraKeys, privateFields } from "../kit/hidden-state.mjs";
import { put } from "../kit/values.mjs";
import { warn } from "../kit/warnings.mjs";
import { hashOf } from "./effects.mjs";
import { isBuiltIn, layoutOf, STANDARD_ERRORS } from "./members.mjs";

// An iterator may have no end. Those after these are read while there is time, and hashed.
export const MAX_ITEMS = 10_000;
// A longer text is compared by its hash, and so is a result of more values. Either is slow to send.
export const MAX_TEXT = 2 ** 20;
export const HASHED_SIZE = 2 ** 18;
// Merely to write more would take so long that it passed for a hang.
const MAX_SIZE = 2 ** 21;
// The protocol allows 2,000 levels, and a value may need three.
const MAX_DEPTH = 600;
// An instance of more values that is met again is referred to, and not repeated.
const MAX_REPEATED = 64;
// Getters may make objects that have getters, without end.
const MAX_GETTER_DEPTH = 2;

const MARKS = new Set(
  [
    ...["also", "order", "rest", "yielded", "private", "getters", "prototype"],
    ...["label", "same", "sha256", "layout", "function", "opaque", "arguments"],
  ].map((name) => `$${name}`),
);
const MESSAGES = ["message", "msg", "stack"];
const OPAQUE_TAG = /^(Promise|Weak(Map|Set|Ref)|process|Performance|(Read|Writ)ableStream)$/;
const STREAM = /^(Readable|Writable|Duplex|Transform|PassThrough|Socket|(Read|Write)Stream)$/;
const FRAMES = /(?:\n {4}at .*)+/g;
// As the frames of a CommonJS module and of an ES module spell it.
const PROJECT = [process.cwd(), pathToFileURL(process.cwd()).href];

/** @typedef {Record<string, any>} Form */
/** @typedef {Iterator<unknown> | AsyncIterator<unknown>} Items */

export class TooLarge extends Error {}

/** An iterator whose first items have been read. */
export class Started {
  /**
   * @param {unknown[]} items
   * @param {Items} iterator
   */
  constructor(items, iterator) {
    this.items = items;
    this.iterator = iterator;
  }
}

/** @type {(value: any) => boolean} */
export const isIterator = (value) =>
  typeof value?.next === "function" && (Symbol.iterator in value || Symbol.asyncIterator in value);

/** @type {(value: unknown) => value is Error} One from `node:vm` is no instance of this realm's class. */
export const isError = (value) => value instanceof Error || types.isNativeError(value);

/** @param {any} thrown */
export const classOf = (thrown) => (isError(thrown) ? thrown.constructor.name || thrown.name : typeof thrown);

/** Writes the values of one call. */
export class ResultWriter {
  size = 0;
  /** @type {Set<string>} The names of private members and getters, which may differ where results do not. */
  layout = new Set();
  hasMembers = false;
  /** @type {[Started, Form][]} Each iterator that has more items, with the place for what they show. */
  unfinished = [];
  #beforeGetter;
  #neutral;
  #depth = 0;
  #getterDepth = 0;
  #references = 0;
  #labels = 0;
  #isPrivate = false;
  #isRaised = false;
  #hasOddNumbers = false;
  /** @type {Map<object, { form?: Form, size?: number, label?: number }>} With a size, it may be repeated. */
  #met = new Map();

  /**
   * @param {() => void} beforeGetter
   * @param {(text: string) => string} neutral Takes this process's own paths out of a text.
   * @param {any} [subject]
   */
  constructor(beforeGetter, neutral, subject) {
    if (subject) this.#met.set(subject, { form: { $self: null }, size: 1 });
    this.#neutral = neutral;
    this.#beforeGetter = beforeGetter;
  }

  /** @type {(value: unknown) => any} */
  write(value) {
    switch (typeof value) {
      case "string":
        return value.length < 16 ? value : this.#text(value);
      case "number":
        this.#hasOddNumbers ||= Object.is(value, -0);
        return Number.isFinite(value) ? value : { $number: `${value}` };
      case "boolean":
        return value;
      case "bigint":
        this.#hasOddNumbers = true;
        return { $bigint: value };
      case "undefined":
        return { $undefined: null };
      case "symbol":
        return { $symbol: String(value) };
      case "function":
        return unseen("function", String(value.name));
    }
    if (value === null) return null;
    if (++this.#depth > MAX_DEPTH) throw new TooLarge(`it is over ${MAX_DEPTH} levels deep`);
    const form = this.#isPlainArray(value) ? this.#items(value) : this.#object(/** @type {object} */ (value));
    this.#depth--;
    return form;
  }

  /** @type {(error: Error) => Form} The marks for what a handler can read of an error, other than its message. */
  writeRaised(error) {
    this.#isRaised = true;
    this.#met.set(error, { form: { [`$${classOf(error)}`]: null }, size: 1 });
    const named = error.name === classOf(error) || error.name === "Error" ? [] : ["name"];
    const base = STANDARD_ERRORS.find((type) => error instanceof type && error.constructor !== type);
    const form = this.#withMembers({}, "$also", error, [...named, ...ownKeys(error, "name")]);
    this.#isRaised = false;
    // It decides which handlers take the error for theirs.
    if (base) form.$also = { ...form.$also, extends: base.name };
    return Object.keys(form.$also ?? {}).length > 0 ? form : {};
  }

  /** @type {(form: unknown) => Form} */
  hashed(form) {
    const text = JSON.stringify(form, this.#hasOddNumbers ? spellOddNumber : undefined);
    return { ...hashOf(this.#neutral(text)), $layout: [...this.layout].sort().join(" ") };
  }

  /** @param {number} size */
  #count(size) {
    this.size += size;
    if (this.size > MAX_SIZE) throw new TooLarge(`it holds over ${MAX_SIZE} values`);
  }

  /** @param {string} given */
  #text(given) {
    const isStack = given.includes("\n    at ") && PROJECT.some((folder) => given.includes(folder));
    let text = isStack ? given.replace(FRAMES, "\n    at ...") : given;
    // Not only later, in the response: their lengths could decide what is hashed.
    if (text.includes("/")) text = this.#neutral(text);
    if (text.length > MAX_TEXT) return hashOf(text);
    this.#count(text.length >> 4);
    return text;
  }

  /** @type {(value: unknown) => value is unknown[]} */
  #isPlainArray(value) {
    if (!Array.isArray(value) || Object.getPrototypeOf(value) !== Array.prototype) return false;
    // To list the keys of a long array takes far longer than to write it.
    return value.length > HASHED_SIZE || extraKeys(value).length === 0;
  }

  /** @param {ArrayLike<unknown>} items */
  #items(items) {
    const { length } = items;
    this.#count(length);
    const forms = [];
    for (let at = 0; at < length; at++) {
      const item = items[at];
      const isHole = item === undefined && !(at in items);
      forms.push(isHole ? { $undefined: null, $also: { hole: true } } : this.write(item));
    }
    return forms;
  }

  /** @type {(value: object) => Form} */
  #object(value) {
    if (value === globalThis || value === console) return unseen("opaque", "global");
    let met = this.#met.get(value);
    if (met?.form && met.size !== undefined) {
      this.#count(met.size);
      return met.form;
    }
    if (met) {
      this.#references++;
      met.label ??= ++this.#labels;
      if (met.form) met.form.$label = met.label;
      return { $same: met.label };
    }
    met = {};
    this.#met.set(value, met);
    const [size, references] = [this.size, this.#references];
    const prototype = Object.getPrototypeOf(value);
    const isRecord = prototype === Object.prototype || prototype === null || isBare(prototype);
    met.form = isRecord && !isIterator(value) ? this.#record(value, prototype) : this.#instance(value);
    if (met.label) met.form.$label = met.label;
    if (references === this.#references && (isRecord || this.size - size <= MAX_REPEATED))
      met.size = this.size - size;
    return met.form;
  }

  /** @type {(value: any, prototype: object | null) => Form} */
  #record(value, prototype) {
    const keys = Object.keys(value);
    /** @type {Form} */
    const form =
      typeof value.toJSON === "function" && !this.#isRaised
        ? { $Object: this.write(attempt(() => value.toJSON())) }
        : this.#entries(
            keys,
            keys.map((key) => attempt(() => value[key])),
          );
    const others = Reflect.ownKeys(value);
    if (others.length > keys.length || "$Object" in form) {
      const shown = "$Object" in form ? [] : keys;
      this.#withMembers(form, "$also", value, ownKeys(value, ...shown));
    }
    if (prototype !== Object.prototype) form.$prototype = prototype && "bare";
    return form;
  }

  /** @type {(keys: unknown[], values: unknown[], type?: string) => Form} */
  #entries(keys, values, type) {
    this.#count(keys.length);
    const fits = keys.every((key) => typeof key === "string" && !(key[0] === "$" && MARKS.has(key)));
    if (!fits)
      return this.#sorted(
        type ?? "Object",
        keys.map((key, at) => [key, values[at]]),
      );
    /** @type {Form} */
    const form = {};
    for (const [at, key] of /** @type {string[]} */ (keys).entries())
      if (!(this.#isRaised && MESSAGES.includes(key))) put(form, key, this.write(values[at]));
    if (!type) return form;
    // An object puts the keys that are whole numbers first, where a Map keeps their order.
    const written = Object.keys(form);
    return { [`$${type}`]: form, ...(written.some((key, at) => key !== keys[at]) && { $order: keys }) };
  }

  /** @type {(type: string, items: unknown[]) => Form} */
  #sorted(type, items) {
    const references = this.#references;
    const forms = this.#items(items);
    // A reference stands for a value that is written elsewhere, and says nothing of its rank.
    const ranks = references === this.#references ? forms.map(rankOf) : [];
    const order = ranks.map((_, at) => at).sort((a, b) => compareJson(ranks[a], ranks[b]));
    if (order.every((from, at) => from === at)) return { [`$${type}`]: forms };
    return { [`$${type}`]: order.map((at) => forms[at]), $order: order };
  }

  /** @type {(value: any) => Form} */
  #instance(value) {
    if (value instanceof Started) return this.#started(value, "$iterator");
    const type = String(value.constructor?.name || "Object");
    const prototype = Object.getPrototypeOf(value);
    if (isOpaque(value, type)) return unseen("opaque", type);
    if (isIterator(value)) {
      // To use up a private iterator would change what later calls do.
      if (this.#isPrivate || !(Symbol.iterator in value)) return unseen("opaque", "iterator");
      // A key of its own, since a stored file may have an iterator within a result as a plain array.
      return this.#iterate(value, "$Iterator");
    }
    const content = this.#content(value, type);
    const isIndexed = ArrayBuffer.isView(value) || value instanceof String || value instanceof RegExp;
    if (content && (isIndexed || value instanceof URL || value instanceof URLSearchParams))
      return isBuiltIn(prototype) || isIndexed ? content : this.#withMembers(content, "$also", value, []);
    if (content) {
      const keys = Array.isArray(value) ? extraKeys(value) : ownKeys(value);
      return this.#withMembers(content, "$also", value, keys);
    }
    const keys = isError(value) ? ["name", "message", ...ownKeys(value, "stack")] : ownKeys(value);
    const form = this.#withMembers({}, `$${type}`, value, keys);
    if (`$${type}` in form) return form;
    // Its state, if it has any, is in a closure, a WeakMap or native code.
    return layoutOf(prototype).hasMethods ? unseen("opaque", type) : { [`$${type}`]: {} };
  }

  /** @type {(value: any, type: string) => Form | undefined} For a type that stands for a text or collection. */
  #content(value, type) {
    const key = `$${type}`;
    if (types.isAnyArrayBuffer(value)) return this.#bytes(key, new Uint8Array(value));
    if (value instanceof DataView)
      return this.#bytes(key, new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    if (types.isUint8Array(value)) {
      const form = this.#bytes("$Uint8Array", value);
      return type === "Uint8Array" ? form : { ...form, $also: { type } };
    }
    if (Array.isArray(value)) return { [key]: this.#items(value) };
    if (typeof value.toJSON === "function" && !(this.#isRaised && isError(value)))
      return { [key]: this.write(this.#read(() => value.toJSON())) };
    if (types.isRegExp(value)) return { [key]: String(value) };
    if (value instanceof Number || value instanceof Boolean) return { [key]: this.write(value.valueOf()) };
    if (types.isSet(value)) return this.#sorted(type, [...value]);
    if (types.isMap(value)) return this.#entries([...value.keys()], [...value.values()], type);
    if (ArrayBuffer.isView(value)) return { [key]: this.#items(/** @type {any} */ (value)) };
    return Symbol.iterator in value ? this.#iterate(value, key) : undefined;
  }

  /** @type {(key: string, bytes: Uint8Array) => Form} */
  #bytes(key, bytes) {
    return { [key]: bytes.length > MAX_TEXT ? hashOf(bytes) : this.#items(bytes) };
  }

  /** @type {(iterable: Iterable<unknown>, key: string) => Form} */
  #iterate(iterable, key) {
    const items = [];
    let iterator;
    try {
      iterator = iterable[Symbol.iterator]();
      while (items.length <= MAX_ITEMS) {
        const { done, value } = iterator.next();
        if (done) break;
        items.push(value);
      }
    } catch (thrown) {
      return { [key]: this.#items([...items, { $raises: classOf(thrown) }]) };
    }
    return this.#started(new Started(items, iterator), key);
  }

  /** @type {(started: Started, key: string) => Form} */
  #started(started, key) {
    const forms = this.#items(started.items.slice(0, MAX_ITEMS));
    if (started.items.length <= MAX_ITEMS) return { [key]: forms };
    const rest = {};
    this.unfinished.push([started, rest]);
    return { [key]: [...forms, "..."], $rest: [rest] };
  }

  /** @param {() => unknown} getter */
  #read(getter) {
    this.#beforeGetter();
    return attempt(getter);
  }

  /**
   * Adds an object's members to its form, if it has any. They go in the order of their names, since that
   * of assignments is no part of an instance.
   * @type {(form: Form, key: string, value: any, keys: PropertyKey[]) => Form}
   */
  #withMembers(form, key, value, keys) {
    const layout = layoutOf(Object.getPrototypeOf(value) ?? Object.prototype);
    const isMessage = (/** @type {string} */ name) =>
      this.#isRaised && (MESSAGES.includes(name) || name === "toString()");
    const getters = layout.getters.filter(([name]) => !isMessage(name));
    // Getters first, so that their caches are full whatever was read before.
    const made = new Map(
      this.#getterDepth < MAX_GETTER_DEPTH
        ? getters.map(([name, read]) => [name, this.#read(() => read(value))])
        : [],
    );
    /** @type {Map<string, unknown>} */
    const fields = new Map(this.#isRaised ? [] : privateFields(value));
    for (const each of keys) {
      const field = attempt(() => value[each]);
      // An arrow function or a bound one is a method, wherever its class keeps it.
      if (typeof field !== "function" || String(field.name).replace(/^bound /, "") !== each)
        fields.set(String(each), field);
    }
    const isPrivate = (/** @type {string} */ name) =>
      !made.has(name) &&
      (/^(?:[_#]|Symbol\()/.test(name) ||
        layout.caches.has(name) ||
        layout.hidden.includes(name) ||
        !fields.has(name));
    const members = new Map([...layout.constants, ...fields, ...made]);
    // An error's constants are its `status` or `code`. Its private state is its message's.
    const names = [...members.keys()]
      .filter((name) => !isMessage(name) && !(this.#isRaised && fields.has(name) && isPrivate(name)))
      .sort();
    const privates = this.#isRaised ? [] : names.filter(isPrivate);
    const offered = [...getters, ...(this.#isRaised ? layout.constants : [])].map(([name]) => name);
    if (names.length + offered.length === 0) return form;

    this.#count(names.length);
    const forms = new Map();
    const wasPrivate = this.#isPrivate;
    // What getters make comes last, so that what is stored is met with all its own getters first.
    const turnOf = (/** @type {string} */ name) =>
      made.has(name) || layout.caches.has(name) ? 2 : Number(privates.includes(name));
    for (const name of names.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      const step = Number(turnOf(name) === 2);
      this.#isPrivate = wasPrivate || privates.includes(name);
      this.#getterDepth += step;
      forms.set(name, this.write(members.get(name)));
      this.#getterDepth -= step;
    }
    this.#isPrivate = wasPrivate;
    for (const name of [...privates, ...offered]) this.layout.add(name);
    this.hasMembers = true;
    form[key] = Object.fromEntries(names.map((name) => [name, forms.get(name)]));
    if (privates.length > 0) form.$private = privates;
    if (offered.length > 0) form.$getters = offered.sort();
    return form;
  }
}

/** @param {any} prototype Such as that of a dictionary's constructor, which is made from `Object.create(null)`. */
function isBare(prototype) {
  for (let at = prototype; at !== null; at = Object.getPrototypeOf(at))
    if (Reflect.ownKeys(at).length > 0) return false;
  return true;
}

/** @type {(value: any, type: string) => boolean} What it holds is out of reach, or is the process or its history. */
const isOpaque = (value, type) =>
  OPAQUE_TAG.test(String(value[Symbol.toStringTag])) ||
  (value instanceof Stream && STREAM.test(type)) ||
  (/^(Timeout|Immediate)$/.test(type) && "hasRef" in value);

/** @type {(value: object, ...without: string[]) => PropertyKey[]} */
function ownKeys(value, ...without) {
  const left = new Set(without);
  return Reflect.ownKeys(value).filter((key) => !left.has(/** @type {string} */ (key)));
}

/** @param {() => unknown} read */
function attempt(read) {
  try {
    const value = read();
    // Nobody awaits it, and a rejection would end the process.
    if (value instanceof Promise) value.catch(() => {});
    return value;
  } catch (thrown) {
    return { $raises: classOf(thrown) };
  }
}

/** @type {(what: "function" | "opaque", name: string) => Form} */
function unseen(what, name) {
  const told = what === "function" ? `the function ${name || "(anonymous)"}` : `a ${name}`;
  warn(what, `a result holds ${told}, of which only the name is compared.`);
  return { [`$${what}`]: name };
}

/** @type {(form: any) => unknown} For the kit's order, which takes no notice of types, marks or private members. */
function rankOf(form) {
  if (typeof form !== "object" || form === null) return form;
  if (Array.isArray(form)) return form.map(rankOf);
  const keys = Object.keys(form).filter((key) => !MARKS.has(key) && !/^[_#]/.test(key));
  if (keys.length === 1 && keys[0].startsWith("$")) return rankOf(form[keys[0]]);
  return Object.fromEntries(keys.map((key) => [key, rankOf(form[key])]));
}

/** @type {(key: string, value: unknown) => unknown} */
const spellOddNumber = (_, value) =>
  typeof value === "bigint" ? `${value}` : Object.is(value, -0) ? { $number: "-0" } : value;
