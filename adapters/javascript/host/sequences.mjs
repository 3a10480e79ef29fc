// Makes an object, and then each call of a sequence on it. core/model/sequence.ts has the forms.
import { Result } from "../kit/results.mjs";
import { encode } from "../kit/writer.mjs";
import { argumentBuilder, asItComes } from "./arguments.mjs";
import { caller, eventsOf, Observer } from "./call.mjs";
import { classOfTarget, PROTOCOLS } from "./instances.mjs";
import { Recipes } from "./recipes.mjs";
import { finderOf, recordedArguments } from "./recorded.mjs";
import { imported, listed, member as memberSource, Source, writtenArguments } from "./source.mjs";

/** @typedef {import("./arguments.mjs").Typing} Typing */
/**
 * @typedef {object} Named
 * @property {string} member
 * @property {import("./instances.mjs").Member["use"]} use
 * @property {Record<string, string>} names This side's names for the parameters.
 * @property {boolean} givesInstance Later calls may be made on what it returns.
 * @property {boolean} [isAsync] Its type says that it returns a promise.
 */
/** @typedef {Named & Typing} Operation */
/** @typedef {{ sequences: { operations: Record<string, Operation>, readers: string[], known: string[] } }} Planned */
/** @typedef {import("./main.mjs").Request & Typing & Planned} Request */
/** @typedef {{ "@new": any, "@calls": { method: string, args?: any }[] }} Sequence */

const COLLECTIONS = [Array.prototype, Object.prototype, Map.prototype, Set.prototype];

/** @param {any} json */
export const isSequence = (json) => (json["@arguments"] ?? json)["@calls"] !== undefined;

/** @type {(form: any) => any} */
function inSequence(form) {
  if (form instanceof Result) return { $raised: inSequence(form.value) };
  return form?.$arguments ? form.$arguments[0] : (form ?? null);
}

/**
 * The arguments that are to be built, and by position those that are earlier results.
 * @type {(operation: Operation, args: any, results: unknown[]) => { data: any, ready: [number, unknown][], self?: [unknown] }}
 */
function split({ names, own }, args, results) {
  /** @type {ReturnType<typeof split>} */
  const parts = { data: {}, ready: [] };
  for (const [key, value] of Object.entries(args ?? {})) {
    const name = Object.hasOwn(names, key) ? names[key] : key;
    const at = own.parameters?.findIndex((each) => each.name === name) ?? -1;
    if (value?.$result === undefined) parts.data[name] = value;
    else if (at < 0) parts.self = [results[value.$result]];
    else parts.ready.push([at, results[value.$result]]);
  }
  return parts;
}

/** @type {(built: unknown[], ready: [number, unknown][]) => unknown[]} */
const joined = (built, ready) => Array.from(Object.assign([...built], Object.fromEntries(ready)));

/** @type {(operation: Operation, made: Function, subject: any, given: unknown[]) => unknown} */
function invoke({ use, member }, made, subject, given) {
  if (use === "new") return Reflect.construct(made, given);
  if (use === "write") return void Object.assign(subject, { [member.slice(0, -1)]: given[0] });
  if (Object.hasOwn(PROTOCOLS, member)) return PROTOCOLS[member](subject);
  return use === "read" ? subject[member] : subject[member](...given);
}

export class Sequences {
  #loaded;
  #request;
  #effects;
  #importHere;
  #made;
  #recipes;

  /**
   * @param {import("./recorded.mjs").Loaded} loaded
   * @param {Request} request
   * @param {import("./effects.mjs").Effects} effects
   * @param {import("./main.mjs").Import} importHere
   */
  constructor(loaded, request, effects, importHere) {
    this.#loaded = loaded;
    this.#request = request;
    this.#effects = effects;
    this.#importHere = importHere;
    this.#made = /** @type {Function} */ (classOfTarget(loaded)?.made);
    this.#recipes = new Recipes(finderOf(request, importHere));
  }

  /** @param {any} json */
  answer(json) {
    const { "@way": way = {}, "@arguments": sequence = json } = json;
    return json["@source"] ? this.#source(sequence, way) : this.#run(sequence, way);
  }

  /** @type {(sequence: Sequence, way: any) => Promise<unknown>} A result that ends it, such as a skip, is thrown. */
  async #run(sequence, way) {
    const [request, made, recipes] = [this.#request, this.#made, this.#recipes];
    const { operations, readers, known } = request.sequences;
    const called = { ...this.#loaded, member: undefined, turn: way.turn };
    const observer = new Observer(request, this.#effects);
    if (request.recorded) await recipes.prepare(sequence);
    /** @type {unknown[]} */
    const results = [];
    /** @type {[name: string, value: unknown, before: string][]} The collections that the caller still holds. */
    const held = [];

    /** @type {(name: string, value: any) => void} */
    const hold = (name, value) => {
      if (Object(value) !== value || !COLLECTIONS.includes(Object.getPrototypeOf(value))) return;
      const text = encode(observer.written(value));
      // Private members may change on one side alone.
      if (!text.includes('"$private"')) held.push([name, value, text]);
    };

    /** @type {(name: string, args: any, subject: unknown, label?: string) => Promise<[form: any, value: unknown]>} */
    const step = async (name, args, subject, label) => {
      const operation = operations[name];
      const { use, names, own, givesInstance } = operation;
      const { data, ready, self = [subject] } = split(operation, args, results);
      const [receiver] = self;
      const isMissing = [...ready.map(([, each]) => each), receiver].some((each) => each == null);
      if (isMissing && use !== "new") return [{ $skipped: null }, undefined];
      const typing = { ...request, ...operation, takesBytes: use === "new" && request.takesBytes };
      /** @type {any} */
      let value;
      /** @type {unknown[]} */
      let built = [];
      // An instance of the class shows only what its readers do, so that its private state may differ.
      const isInstance = () =>
        value === receiver || (givesInstance && use === "call" && value instanceof made);
      /** @param {unknown} result */
      const shown = (result) => {
        value = result;
        return use === "new" || isInstance() ? null : result;
      };
      const ways = {
        argumentsOf: request.recorded
          ? recordedArguments(recipes, called, typing)
          : argumentBuilder(called, typing),
        invoke: (/** @type {unknown[]} */ given) => {
          built = given;
          /** @type {any} */
          const result = invoke(operation, made, receiver, joined(given, ready));
          if (use === "new" || result === receiver) return shown(result);
          const comes = way.type === "not_awaited" ? asItComes(result) : result;
          return typeof comes?.then === "function" ? Promise.resolve(comes).then(shown) : shown(comes);
        },
        callbacksOf: (/** @type {unknown} */ json) => (request.recorded ? recipes.callbackLogs(json) : []),
      };
      observer.subject = receiver;
      let form = caller(called, typing, this.#effects, ways, observer)(data);
      // Each wait would let a promise that the class has started run on, as it would not for a caller.
      if (form instanceof Promise) form = await form;
      if (form instanceof Result) {
        if (form.type !== "error" || form.value === "ResultTooLarge") throw form;
        return [form, undefined];
      }
      if (use !== "new" && isInstance())
        form = value === receiver ? { $self: null } : { $instance: await read(value) };
      if (label !== undefined && use !== "read") {
        hold(label, value);
        for (const [leading, name] of Object.entries(names))
          hold(`${label}.${leading}`, built[own.parameters?.findIndex((each) => each.name === name) ?? -1]);
      }
      return [form, way.type === "not_awaited" && use !== "new" ? undefined : value];
    };

    /** @param {any} subject With the public fields that no side's source shows, such as those of `Object.assign`. */
    const read = async (subject) => {
      /** @type {[string, unknown][]} */
      const forms = [];
      for (const name of readers) {
        observer.beforeGetter();
        forms.push([name, inSequence((await step(name, {}, subject))[0])]);
      }
      const others = Object.keys(subject).filter((name) => name[0] !== "_" && !known.includes(name));
      return Object.fromEntries([
        ...forms,
        ...others.sort().map((name) => [name, observer.written(subject[name])]),
      ]);
    };

    const [first, subject] = await step("@new", sequence["@new"], undefined, "new");
    if (first instanceof Result) return first;
    const emitted = eventsOf([subject]);
    const calls = [];
    for (const [at, { method, args }] of sequence["@calls"].entries()) {
      const [form, value] = await step(method, args, subject, String(at));
      const events = emitted.length > 0 ? observer.written(emitted.splice(0)) : undefined;
      calls.push({ [method]: events ? { returned: inSequence(form), events } : inSequence(form) });
      results.push(value);
    }
    observer.subject = subject;
    const later = held.flatMap(([name, value, before]) => {
      const form = observer.written(value);
      return encode(form) === before ? [] : [[name, form]];
    });
    const parts = { end: await read(subject), later: Object.fromEntries(later), new: inSequence(first) };
    return {
      calls,
      ...Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part ?? {}).length > 0)),
    };
  }

  /** @type {(sequence: Sequence, way: any) => Promise<string>} A line for the constructor, each call and each reader. */
  async #source({ "@new": create, "@calls": calls }, way) {
    const [request, made] = [this.#request, this.#made];
    const { operations, readers } = request.sequences;
    const className = imported(
      this.#loaded.member ? request.name.replace(/\.[^.]+$/, "") : request.name,
      made,
    );
    const subject = new Source(
      `${className.replace(/^.*\./, "").replace(/^[A-Z]+?(?=[A-Z]?[^A-Z]|$)/, (start) => start.toLowerCase())}1`,
    );
    const results = calls.map((_, at) => new Source(`result${at}`));
    const used = calls.flatMap(({ args = {} }) => Object.values(args).map((each) => each?.$result));
    const steps = [
      { method: "@new", args: create },
      ...calls,
      ...readers.map((method) => ({ method, args: {} })),
    ];
    const lines = [];
    for (const [order, { method, args }] of steps.entries()) {
      const operation = operations[method];
      const { use, member } = operation;
      const { data, ready, self = [subject] } = split(operation, args, results);
      const called = { ...this.#loaded, member: undefined, turn: way.turn };
      const written = await writtenArguments(data, called, { ...request, ...operation }, this.#importHere);
      const [receiver, given] = [listed(self), listed(joined(written.given, ready))];
      let text = `${receiver}${memberSource(member.replace(/=$/, ""))}`;
      if (use === "new") text = `const ${receiver} = new ${className}(${given})`;
      else if (member === "[Symbol.iterator]") text = `[...${receiver}]`;
      else if (member === "[Symbol.asyncIterator]") text = `await Array.fromAsync(${receiver})`;
      else if (use !== "read") text += use === "write" ? ` = ${given}` : `(${given})`;
      const isAsync =
        Object.getOwnPropertyDescriptor(made.prototype, member)?.value?.constructor?.name === "AsyncFunction";
      if ((isAsync || operation.isAsync) && way.type !== "not_awaited") text = `await ${text}`;
      if (used.includes(order - 1)) text = `const result${order - 1} = ${text}`;
      lines.push(
        JSON.stringify({
          parts: [...written.parts, { text: `${text};` }],
          declaration: "const ",
          ending: ";",
        }),
      );
    }
    return JSON.stringify(lines);
  }
}
