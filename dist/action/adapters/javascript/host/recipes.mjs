// Builds the values of a recorded input, in which a recipe stands for whatever JSON lacks. record/ writes them.
// Polyform may have changed any part of a recipe but its names, so one that makes no sense is a skip.
import { skip } from "../kit/results.mjs";
import { Writer } from "../kit/writer.mjs";

/** @typedef {{ value: any, owner?: unknown }} Named What a module holds, and what that is a member of. */

const MAX_LOGGED_CALLS = 1000;
const ERRORS = [Error, TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError];
const INTEGERS = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
const LISTS = [...INTEGERS, Float32Array, Float64Array, BigInt64Array, BigUint64Array, Set, Map];
const GLOBALS = [String, Number, Boolean, Array, Object, Date];

/** @type {(value: any, fits: boolean) => any} */
function checked(value, fits) {
  if (!fits) throw new TypeError("a value of another kind is needed");
  return value;
}
/** @type {(value: unknown) => any[]} A number would be taken for a length. */
const list = (value) => checked(value, Array.isArray(value));
/** @type {(value: unknown) => string} */
const text = (value) => checked(value, typeof value === "string");
/** @param {any} value Other spellings than the recorder's are read in the machine's time zone, or by guesswork. */
const date = (value) => new Date(checked(value ?? "", new Date(value ?? "").toJSON() === value));

/** @type {Map<string, (value: any) => unknown>} Each throws if its value does not fit. */
const KINDS = new Map([
  ...Object.entries({
    undefined: () => undefined,
    number: (/** @type {unknown} */ value) => Number(text(value)),
    bigint: (/** @type {unknown} */ value) => BigInt(text(value)),
    Symbol: Symbol.for,
    boxed: Object,
    bare: (/** @type {unknown} */ value) => Object.assign(Object.create(null), value),
    Object: Object.fromEntries,
    Date: date,
    RegExp: (/** @type {string[]} */ value) => new RegExp(text(list(value)[0]), value[1]),
    URL: (/** @type {unknown} */ value) => new URL(text(value)),
    URLSearchParams: (/** @type {unknown} */ value) => new URLSearchParams(text(value)),
    Buffer: (/** @type {unknown} */ value) => Buffer.from(new Uint8Array(list(value)).buffer),
    ArrayBuffer: (/** @type {unknown} */ value) => new Uint8Array(list(value)).buffer,
  }),
  ...ERRORS.map((Kind) => /** @type {const} */ ([Kind.name, (/** @type {any} */ value) => new Kind(value)])),
  ...LISTS.map(
    (Kind) =>
      /** @type {const} */ ([
        Kind.name,
        (/** @type {any} */ value) => Reflect.construct(Kind, [list(value)]),
      ]),
  ),
]);

/** @param {any} json */
export const isRecipe = (json) => ["$make", "$name", "$call"].some((key) => typeof json?.[key] === "string");

/** @type {(json: any) => Generator<any>} */
export function* recipesIn(json) {
  if (typeof json !== "object" || json === null) return;
  if (isRecipe(json)) yield json;
  for (const part of Object.values(json)) yield* recipesIn(part);
}

/** @param {Function} call Before there were classes, a constructor was a function that looked like one. */
export function isConstructor(call) {
  const source = Function.prototype.toString.call(call);
  if (/^class\b/.test(source) || Object.getOwnPropertyNames(call.prototype ?? {}).length > 1) return true;
  return Boolean(call.prototype) && /^[A-Z]/.test(call.name) && /\bthis\.[\w$]+\s*=[^=]/.test(source);
}

/** @type {(call: Function, owner: unknown, given: unknown[]) => any} */
export const callOrConstruct = (call, owner, given) =>
  isConstructor(call) ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);

/** @type {(owner: any, key: string | number) => any} */
export function partOf(owner, key) {
  if (Object(owner) !== owner || !(key in owner)) throw skip(`the value has no ${key}`);
  return owner[key];
}

export class Recipes {
  /** @type {Map<string, Named | undefined>} */
  #named = new Map(GLOBALS.map((value) => [`globalThis:${value.name}`, { value }]));
  /** @type {WeakMap<object, { call: Function, log: string[] }>} An input is built twice, to see what the call changed in it. */
  #callbacks = new WeakMap();
  #find;

  /** @param {(target: string) => Promise<Named | undefined>} find Loads `path:name`. */
  constructor(find) {
    this.#find = find;
  }

  /** @param {unknown} input Loads what it names. If all of that is here, there is nothing to wait for. */
  prepare(input) {
    const names = new Set(Array.from(recipesIn(input), ({ $call, $name }) => $call ?? $name));
    const missing = [...names].filter((name) => typeof name === "string" && !this.#named.has(name));
    return missing.length > 0 ? this.#load(missing) : undefined;
  }

  /** @param {string[]} names */
  async #load(names) {
    for (const name of names) this.#named.set(name, await this.#find(name));
  }

  /** @type {(json: any) => any} An exception from the project's own code passes through. */
  build(json) {
    // The protocol's reader makes a bigint of a long number, but a recorded bigint has a recipe.
    if (typeof json === "bigint") return Number(json);
    if (typeof json !== "object" || json === null) return json;
    if (Array.isArray(json)) return json.map((item) => this.build(item));
    if (!isRecipe(json))
      return Object.fromEntries(Object.entries(json).map(([key, part]) => [key, this.build(part)]));
    const steps = json.then ?? [];
    if (!Array.isArray(steps)) throw skip("a recipe's steps are no list");
    return steps.reduce((value, step) => this.#step(value, Object(step)), this.#start(json));
  }

  /** @param {unknown} input The arguments that each of its callbacks has been given, as they were at the time. */
  callbackLogs(input) {
    const callbacks = [...recipesIn(input)].filter(({ $make }) => $make === "callback");
    return callbacks.map((recipe) => [...(this.#callbacks.get(recipe)?.log ?? [])]);
  }

  /** @param {any} recipe */
  #start(recipe) {
    const { $make, $name, $call, value, args } = recipe;
    if ($make === "callback") return this.#callback(recipe);
    if ($make !== undefined) return this.#make($make, this.build(value));
    const named = this.#named.get($name ?? $call);
    if (!named || ($call && typeof named.value !== "function")) throw skip(`there is no ${$name ?? $call}`);
    return $name ? named.value : callOrConstruct(named.value, named.owner, this.#arguments(args));
  }

  /** @type {(kind: string, value: unknown) => unknown} */
  #make(kind, value) {
    try {
      return checked(KINDS.get(kind), KINDS.has(kind))(value);
    } catch {
      throw skip(`no ${kind} can be made of that value`);
    }
  }

  /** @param {unknown} args They go by their order, so that a parameter may be renamed. */
  #arguments(args = {}) {
    if (typeof args !== "object" || args === null) throw skip("a recipe's arguments are no object");
    return Object.values(args).map((each) => this.build(each));
  }

  /** @type {(owner: any, step: any) => unknown} */
  #step(owner, { $item, $get, $method, $do, $set, args, value }) {
    if ($item !== undefined || $get !== undefined) return partOf(owner, $item ?? $get);
    if ($set !== undefined && Object(owner) === owner)
      return Object.assign(owner, { [$set]: this.build(value) });
    const method = partOf(owner, $method ?? $do);
    if (typeof method !== "function") throw skip(`${$method ?? $do} is no method`);
    const result = Reflect.apply(method, owner, this.#arguments(args));
    return $do === undefined ? result : owner;
  }

  /** @param {{ value?: unknown }} recipe It gives its answers in turn, and then starts over. */
  #callback(recipe) {
    const answers = Array.isArray(recipe.value) ? recipe.value : [];
    const known = this.#callbacks.get(recipe);
    if (known) return known.call;
    /** @type {string[]} */
    const log = [];
    let count = 0;
    const call = (/** @type {unknown[]} */ ...given) => {
      if (log.length < MAX_LOGGED_CALLS) log.push(given.map(written).join(", "));
      const answer = answers[count++ % answers.length];
      if (answer?.$make === "thrown") throw this.build(answer.value);
      if (answer?.$make === "rejected") return Promise.reject(this.build(answer.value));
      return answer?.$make === "resolved" ? Promise.resolve(this.build(answer.value)) : this.build(answer);
    };
    this.#callbacks.set(recipe, { call, log });
    return call;
  }
}

/** @param {unknown} value */
function written(value) {
  try {
    return new Writer("usual").write(value);
  } catch {
    return typeof value;
  }
}
