// One call, and as its result all that a caller could see of it.
import { EventEmitter } from "node:events";
import { Stream } from "node:stream";
import { crash } from "../kit/crashes.mjs";
import { parse } from "../kit/parse.mjs";
import { fail, Result, skip } from "../kit/results.mjs";
import { warn } from "../kit/warnings.mjs";
import { encode } from "../kit/writer.mjs";
import { Aftermath } from "./aftermath.mjs";
import { argumentBuilder, invoker } from "./arguments.mjs";
import { realNow } from "./clock.mjs";
import {
  classOf,
  HASHED_SIZE,
  isError,
  isIterator,
  MAX_ITEMS,
  MAX_TEXT,
  ResultWriter,
  Started,
  TooLarge,
} from "./result-writer.mjs";

// Without types there is no hash that every language would agree on, and more is too slow to send.
const MAX_UNTYPED_LENGTH = 100_000;
// For an iterator's later items. An endless one must not slow a whole run.
const LEAST_PATIENCE_MS = 20;

const ENDLESS = "an iterator did not end, so only its start was compared.";
const STILL_RUNNING = "it left a timer running, which may yet call its callback";

/** @typedef {import("./result-writer.mjs").Form} Form */

/** @param {unknown} thrown */
export function errorOf(thrown) {
  return isError(thrown) ? classOf(thrown) : { thrown };
}

/**
 * @param {import("./load.mjs").Loaded} loaded
 * @param {import("./arguments.mjs").Typing & { timeoutMs: number }} request
 * @param {import("./effects.mjs").Effects} effects
 * @param {{ argumentsOf: (json: any) => unknown[], invoke: (given: any[]) => any, callbacksOf: (json: any) => unknown[] }} [ways]
 * @param {Observer} [observer]
 * @returns {(json: any) => unknown}
 */
export function caller(loaded, request, effects, ways, observer = new Observer(request, effects)) {
  const {
    argumentsOf = argumentBuilder(loaded, request),
    invoke = invoker(loaded),
    callbacksOf,
  } = ways ?? {};
  const most = request.comparesTypes ? MAX_ITEMS : MAX_UNTYPED_LENGTH;

  return (json) => {
    const given = argumentsOf(json);
    const events = eventsOf(given);
    const callbacks = () => [...(callbacksOf?.(json) ?? []), ...(events.length > 0 ? [events] : [])];
    const call = { given, rebuild: () => argumentsOf(json), callbacks };
    /** @type {unknown[]} */
    const yielded = [];
    const failed = (/** @type {unknown} */ thrown) => observer.raised(thrown, yielded, call);
    const returned = (/** @type {unknown} */ result) => observer.returned(result, call);
    /** @param {any} result What an iterator throws or prints as it starts is the call's own doing. */
    const finish = (result) =>
      isIterator(result)
        ? take(result, yielded, most + 1).then(() => returned(new Started(yielded, result)), failed)
        : returned(result);
    const aftermath = call.callbacks().length > 0 ? new Aftermath() : undefined;
    /** @type {any} */
    let result;
    try {
      result = invoke(given);
    } catch (thrown) {
      aftermath?.stop();
      return failed(thrown);
    }
    if (typeof result?.then !== "function")
      return aftermath
        ? aftermath.ended().then((isOver) => (isOver ? finish(result) : skip(STILL_RUNNING)))
        : finish(result);
    aftermath?.stop();
    return Promise.resolve(result).then(finish, failed);
  };
}

/** @param {unknown[]} given Gives a list that fills with what these emit. A caller could listen to any event. */
export function eventsOf(given) {
  /** @type {unknown[][]} */
  const events = [];
  for (const emitter of given) {
    // A stream's events are mostly Node's own.
    if (!(emitter instanceof EventEmitter) || emitter instanceof Stream) continue;
    const original = emitter.emit;
    // Under its own name, it counts as a method and not as a field.
    const emit = (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
      if (events.length < MAX_ITEMS && !/^(new|remove)Listener$/.test(String(name)))
        events.push([name, ...values]);
      return original.call(emitter, name, ...values);
    };
    Reflect.defineProperty(emitter, "emit", { value: emit, writable: true, configurable: true });
  }
  return events;
}

/**
 * @typedef {object} Call
 * @property {unknown[]} given
 * @property {() => unknown[]} rebuild Gives the arguments as they were.
 * @property {() => unknown[]} callbacks What each of its callbacks has been told.
 */

/** Turns the end of a call into its result. */
export class Observer {
  /** @type {unknown} The object of a sequence. Where a result leads back to it, it is only named. */
  subject;
  #comparesTypes;
  #effects;
  #patienceMs;
  /** @type {number | undefined} */
  #refusals;

  /**
   * @param {{ comparesTypes: boolean, timeoutMs: number }} request
   * @param {import("./effects.mjs").Effects} effects
   */
  constructor({ comparesTypes, timeoutMs }, effects) {
    this.#comparesTypes = comparesTypes;
    this.#effects = effects;
    this.#patienceMs = timeoutMs / 4;
  }

  /** @type {(result: unknown, call: Call) => unknown} */
  returned(result, call) {
    return this.#guarded(() => {
      const { changed, states } = this.#split(call);
      if (!this.#comparesTypes) return this.#whole("returned", this.#untyped(result, changed), call, []);
      const writer = this.#writer();
      let form = writer.write(result);
      if (changed.length > 0) form = { returned: form, changed_arguments: writer.write(changed) };
      const { unfinished } = writer;
      if (writer.size > HASHED_SIZE) {
        form = writer.hashed(form);
        if (unfinished.length > 0) form.$rest = unfinished.map(([, rest]) => rest);
      }
      form = this.#whole("returned", form, call, states);
      if (unfinished.length === 0) return form;
      return (async () => {
        for (const [started, rest] of unfinished) Object.assign(rest, await this.#readOn(started));
        return form;
      })().catch(unreadable);
    });
  }

  /** @type {(thrown: unknown, yielded: unknown[], call: Call) => unknown} A caller that handles it goes on with the arguments as they were left. */
  raised(thrown, yielded, call) {
    if (thrown instanceof Result) return thrown;
    return this.#guarded(() => {
      const { changed, states } = this.#split(call);
      const writer = this.#writer();
      const kind = isError(thrown) ? classOf(thrown) : { thrown: this.written(thrown) };
      const marks = this.#comparesTypes && isError(thrown) ? writer.writeRaised(thrown) : {};
      if (this.#comparesTypes && yielded.length > 0) marks.$yielded = writer.write(yielded);
      const head =
        changed.length > 0
          ? { raised: kind, changed_arguments: this.written(changed) }
          : typeof kind === "string"
            ? { kind }
            : kind;
      const isBare = "kind" in head && Object.keys(marks).length === 0;
      const form = this.#whole("raised", isBare ? kind : { ...head, ...marks }, call, states);
      return fail(form, isError(thrown) ? thrown.message : undefined);
    });
  }

  /** @type {(key: "returned" | "raised", form: unknown, call: Call, states: unknown[]) => any} */
  #whole(key, form, call, states) {
    const callbacks = call.callbacks();
    const whole = callbacks.length > 0 ? { [key]: form, callbacks: this.written(callbacks) } : form;
    // True for an argument that was changed, and the form of an instance that was not. The side that changed
    // it may have done so only in private members that the other lacks, such as a cache.
    return states.some(Boolean) ? { $arguments: [whole, states] } : whole;
  }

  /** @param {() => unknown} observe */
  #guarded(observe) {
    try {
      return observe();
    } catch (thrown) {
      // An argument is made again to see whether it changed, which is a skip if the call used up its source.
      return thrown instanceof Result ? thrown : unreadable(thrown);
    } finally {
      if (this.#refusals !== undefined) this.#effects.forgetRefusalsAfter(this.#refusals);
      this.#refusals = undefined;
    }
  }

  #neutral = (/** @type {string} */ text) => this.#effects.withoutOwnPaths(text);

  /** A connection that a getter tries is none of the call's, which would count as stopped. */
  beforeGetter = () => {
    this.#refusals ??= this.#effects.countRefusals();
  };

  #writer() {
    return new ResultWriter(this.beforeGetter, this.#neutral, this.subject);
  }

  /** @param {Call} call Gives the arguments that it changed, and for each argument what `#whole` sends. */
  #split({ given, rebuild }) {
    /** @type {unknown[]} */
    const changed = [];
    const before = given.some((each) => typeof each === "object") ? rebuild() : [];
    const states = given.map((value, at) => {
      if (typeof value !== "object" || isIterator(value) || isSameData(value, before[at], 0)) return null;
      const writer = this.#writer();
      const form = writer.write(value);
      if (encode(form) === encode(this.#writer().write(before[at]))) return writer.hasMembers ? form : null;
      changed.push(value);
      return true;
    });
    return { changed, states: this.#comparesTypes ? states : [] };
  }

  /**
   * Hashes an iterator's later items block by block, so that sides that got unequally far still compare.
   * @param {Started} started
   */
  async #readOn({ items, iterator }) {
    const deadline = realNow() + this.#patienceMs;
    /** @type {{ count: number, hashes: Form[], end?: string | null }} */
    const rest = { count: MAX_ITEMS, hashes: [] };
    for (let block = items.slice(MAX_ITEMS); !("end" in rest); block = []) {
      const { write } = process.stdout;
      let printed = "";
      process.stdout.write = (chunk) => {
        printed += chunk;
        return true;
      };
      try {
        if (await take(iterator, block, MAX_ITEMS, deadline)) rest.end = null;
      } catch (thrown) {
        rest.end = classOf(thrown);
      } finally {
        process.stdout.write = write;
      }
      if (!("end" in rest) && block.length < MAX_ITEMS) {
        this.#patienceMs = Math.max(this.#patienceMs / 2, LEAST_PATIENCE_MS);
        warn("iterator", `${ENDLESS} A longer --timeout reads more.`);
        break;
      }
      const writer = this.#writer();
      rest.hashes.push(writer.hashed(writer.write([block, printed])));
      rest.count += block.length;
    }
    this.#refusals = undefined;
    return rest;
  }

  /** @type {(result: unknown, changed: unknown[]) => unknown} */
  #untyped(result, changed) {
    let returned = result;
    if (result instanceof Started && result.items.length > MAX_UNTYPED_LENGTH) {
      returned = [...result.items.slice(0, MAX_ITEMS), "..."];
      warn("iterator", ENDLESS);
    } else if (result instanceof Started) returned = result.items;
    else if (typeof result === "string" && result.length > MAX_TEXT) returned = this.#writer().write(result);
    else if (Array.isArray(result) && result.length > MAX_UNTYPED_LENGTH)
      throw new TooLarge(`it has over ${MAX_UNTYPED_LENGTH} items`);
    return this.written(changed.length > 0 ? { returned, changed_arguments: changed } : returned);
  }

  /** @param {unknown} value The form that every language shares, if that is what is compared and it has one. */
  written(value) {
    if (!this.#comparesTypes) {
      try {
        return parse(encode(value)).value;
      } catch {
        // It holds a function, or itself.
      }
    }
    return this.#writer().write(value);
  }
}

/** @param {unknown} thrown A result that cannot be read is no error of the function's. */
const unreadable = (thrown) =>
  thrown instanceof TooLarge || (thrown instanceof RangeError && /stack|Invalid/.test(thrown.message))
    ? fail("ResultTooLarge", thrown.message)
    : crash(thrown);

/**
 * Most calls change nothing, which is quick to see in arrays and plain objects.
 * @type {(a: any, b: any, depth: number) => boolean}
 */
function isSameData(a, b, depth) {
  if (typeof a !== "object" || a === null) return Object.is(a, b);
  const prototype = Object.getPrototypeOf(a);
  if ((prototype !== Object.prototype && prototype !== Array.prototype) || depth > 100 || !b) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    keys.length === others.length &&
    a.length === b.length &&
    keys.every((key, at) => key === others[at] && isSameData(a[key], b[key], depth + 1))
  );
}

/**
 * Fills `items` up to `count`, and says whether the iterator ended. It awaits what `for await` would.
 * @type {(iterator: any, items: unknown[], count: number, deadline?: number) => Promise<boolean>}
 */
async function take(iterator, items, count, deadline) {
  while (items.length < count && !(deadline && realNow() > deadline)) {
    const next = iterator.next();
    const { done, value } = next instanceof Promise ? await next : next;
    if (done) return true;
    items.push(value instanceof Promise ? await value : value);
  }
  return false;
}
