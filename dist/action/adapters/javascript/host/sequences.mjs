// Makes an object, and then each call of a sequence on it. core/model/sequence.ts has the forms.
import { fail, Result } from "../kit/results.mjs";
import { encode } from "../kit/writer.mjs";
import { argumentBuilder, asItComes } from "./arguments.mjs";
import { caller, eventsOf, Observer } from "./call.mjs";
import { classOfTarget, PROTOCOLS } from "./instances.mjs";
import { layoutOf } from "./members.mjs";
import { Recipes } from "./recipes.mjs";
import { finderOf, recordedArguments } from "./recorded.mjs";
import { classOf, isIterator, MAX_ITEMS } from "./result-writer.mjs";
import {
  callbackSource,
  imported,
  listed,
  member as memberSource,
  Source,
  writtenArguments,
} from "./source.mjs";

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
/** @typedef {{ sequences: { operations: Record<string, Operation>, readers: string[], known: string[], hidden: string[] } }} Planned */
/** @typedef {import("./main.mjs").Request & Typing & Planned} Request */
/** @typedef {{ "@new": any, "@calls": { method: string, args?: any }[] }} Sequence */

const STATIC = "static ";

/** @type {(form: any, hidden?: string[]) => any} Private members may change on one side alone. */
function withoutPrivate(form, hidden = []) {
  if (Array.isArray(form)) return form.map((item) => withoutPrivate(item));
  if (Object.getPrototypeOf(form ?? 0) !== Object.prototype) return form;
  const shown = Object.entries(form).filter(([key]) => key !== "$private" && !hidden.includes(key));
  return Object.fromEntries(shown.map(([key, part]) => [key, withoutPrivate(part, form.$private)]));
}

/** @param {any} json */
export const isSequence = (json) => (json["@arguments"] ?? json)["@calls"] !== undefined;

/** @type {(form: any) => any} */
function inSequence(form) {
  if (form instanceof Result) return { $raised: inSequence(form.value) };
  return form?.$arguments ? form.$arguments[0] : (form ?? null);
}

/** @type {(operation: Operation, name: string) => number} */
const placeOf = ({ own }, name) => own.parameters?.findIndex((each) => each.name === name) ?? -1;

/**
 * The arguments that are to be built, and by position those that are earlier results or callbacks.
 * @type {(operation: Operation, args: any, results: unknown[], callback: (answers: unknown[], key: string) => unknown) => { data: any, ready: [number, unknown][], self?: [unknown] }}
 */
function split(operation, args, results, callback) {
  const { names } = operation;
  /** @type {ReturnType<typeof split>} */
  const parts = { data: {}, ready: [] };
  for (const [key, value] of Object.entries(args ?? {})) {
    const name = Object.hasOwn(names, key) ? names[key] : key;
    const at = placeOf(operation, name);
    if (Array.isArray(value?.$callback)) parts.ready.push([at, callback(value.$callback, key)]);
    else if (value?.$result === undefined) parts.data[name] = value;
    else if (at < 0) parts.self = [results[value.$result]];
    else parts.ready.push([at, results[value.$result]]);
  }
  return parts;
}

/** @type {(built: unknown[], ready: [number, unknown][]) => unknown[]} */
const joined = (built, ready) =>
  ready.length === 0 ? built : Array.from(Object.assign([...built], Object.fromEntries(ready)));

/** @type {(operation: Operation, made: Function, subject: any, given: unknown[]) => unknown} */
function invoke({ use, member }, made, subject, given) {
  if (use === "new") return Reflect.construct(made, given);
  if (use === "write") return void Object.assign(subject, { [member.slice(0, -1)]: given[0] });
  if (Object.hasOwn(PROTOCOLS, member)) return PROTOCOLS[member][0](subject);
  if (member.startsWith(STATIC)) return Reflect.get(made, member.slice(STATIC.length)).apply(made, given);
  return use === "read" ? subject[member] : subject[member](...given);
}

/**
 * @typedef {object} Host What all the sequences of one process share.
 * @property {import("./recorded.mjs").Loaded} loaded
 * @property {Request} request
 * @property {Record<string, Request & Operation>} operations
 * @property {Function} made
 * @property {Recipes} recipes
 * @property {import("./effects.mjs").Effects} effects
 * @property {import("./main.mjs").Import} importHere
 */

/** @type {(loaded: Host["loaded"], request: Request, effects: Host["effects"], importHere: Host["importHere"]) => (json: any) => unknown} */
export function sequenceCaller(loaded, request, effects, importHere) {
  const operations = Object.fromEntries(
    Object.entries(request.sequences.operations).map(([name, each]) => [
      name,
      { ...request, ...each, takesBytes: each.use === "new" && request.takesBytes },
    ]),
  );
  const made = /** @type {Function} */ (classOfTarget(loaded)?.made);
  layoutOf(made.prototype).hidden = request.sequences.hidden;
  const recipes = new Recipes(finderOf(request, importHere));
  return (json) => {
    const { "@way": way = {}, "@arguments": sequence = json } = json;
    const called = { ...loaded, member: undefined, turn: way.turn, isNotAwaited: way.type === "not_awaited" };
    const host = { loaded: called, request, operations, made, recipes, effects, importHere };
    if (!json["@source"]) return new Run(host).of(sequence);
    return sourceOf(
      sequence,
      host,
      imported(loaded.member ? request.name.replace(/\.[^.]+$/, "") : request.name, made),
    );
  };
}

/** One sequence. A result that ends it, such as a skip, is thrown. */
class Run {
  #host;
  #observer;
  /** @type {unknown[]} */
  #results = [];
  /** @type {[name: string, value: unknown, before: string][]} What the caller still holds. */
  #held = [];
  /** @type {unknown[][]} What callbacks have been told since the last call. One that a method kept may hear of a later one. */
  #told = [];

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#observer = new Observer(host.request, host.effects);
  }

  /** @param {Sequence} sequence */
  async of(sequence) {
    const { request, recipes, loaded } = this.#host;
    const observer = this.#observer;
    if (request.recorded) await recipes.prepare(sequence);
    const [first, subject] = await this.#step("@new", sequence["@new"], undefined, "new");
    if (first instanceof Result) return first;
    const emitted = eventsOf([subject]);
    const calls = [];
    for (const [at, { method, args }] of sequence["@calls"].entries()) {
      const [form, value] = await this.#step(method, args, subject, String(at));
      const heard = [...emitted.splice(0), ...this.#told.splice(0)];
      const events = heard.length > 0 ? observer.written(heard) : undefined;
      calls.push({ [method]: events ? { returned: inSequence(form), events } : inSequence(form) });
      this.#results.push(loaded.isNotAwaited ? undefined : value);
    }
    observer.subject = subject;
    const later = this.#held.flatMap(([name, value, before]) => {
      const form = observer.written(value);
      return encode(withoutPrivate(form)) === before ? [] : [[name, form]];
    });
    // A listener that one call was given may hear of a later one.
    const heard = request.recorded ? recipes.callbackLogs(sequence) : [];
    if (heard.length > 0) later.push(["callbacks", heard]);
    const parts = {
      end: await this.#read(subject),
      later: Object.fromEntries(later),
      new: inSequence(first),
    };
    const shown = Object.entries(parts).filter(([, part]) => Object.keys(part ?? {}).length > 0);
    return { calls, ...Object.fromEntries(shown) };
  }

  /** @type {(name: string, args: any, subject: unknown, label?: string) => Promise<[form: any, value: unknown]>} */
  async #step(name, args, subject, label) {
    const { loaded, operations, made, recipes, effects } = this.#host;
    const operation = operations[name];
    const { use, givesInstance, recorded } = operation;
    const {
      data,
      ready,
      self: [receiver] = [subject],
    } = split(operation, args, this.#results, (answers, key) => this.#callback(answers, `${label}.${key}`));
    const isMissing = [receiver, ...ready.map(([, each]) => each)].some((each) => each == null);
    if (isMissing && use !== "new") return [{ $skipped: null }, undefined];
    /** @type {any} */
    let value;
    /** @type {unknown[]} */
    let built = [];
    // An instance of the class shows only what its readers do, so that its private state may differ.
    const isInstance = () => value === receiver || (givesInstance && use === "call" && value instanceof made);
    /** @param {unknown} result */
    const shown = (result) => {
      value = result;
      return use === "new" || isInstance() ? null : result;
    };
    const ways = {
      argumentsOf: recorded
        ? recordedArguments(recipes, loaded, operation)
        : argumentBuilder(loaded, operation),
      invoke: (/** @type {unknown[]} */ given) => {
        built = given;
        /** @type {any} */
        const result = invoke(operation, made, receiver, joined(given, ready));
        if (use === "new" || result === receiver) return shown(result);
        const comes = loaded.isNotAwaited ? asItComes(result) : result;
        return typeof comes?.then === "function" ? Promise.resolve(comes).then(shown) : shown(comes);
      },
      callbacksOf: (/** @type {unknown} */ json) => (recorded ? recipes.callbackLogs(json) : []),
    };
    this.#observer.subject = receiver;
    let form;
    try {
      form = await caller(loaded, operation, effects, ways, this.#observer)(data);
    } catch (thrown) {
      // An argument's own class refused its values, which must not cost the whole sequence.
      form = thrown instanceof Result ? thrown : fail(classOf(thrown));
    }
    if (form instanceof Result) {
      if (form.type !== "error" || form.value === "ResultTooLarge") throw form;
      return [form, undefined];
    }
    if (label !== undefined) {
      this.#hold(label, value);
      for (const [leading, own] of Object.entries(operation.names))
        this.#hold(`${label}.${leading}`, built[placeOf(operation, own)]);
    }
    if (use === "new" || !isInstance()) return [form, value];
    const returned = value === receiver ? { $self: null } : { $instance: await this.#read(value) };
    const changes = inSequence(form);
    return [changes?.changed_arguments ? { ...changes, returned } : returned, value];
  }

  /** @type {(answers: unknown[], label: string) => Function} */
  #callback(answers, label) {
    let count = 0;
    return (/** @type {unknown[]} */ ...given) => {
      if (this.#told.length < MAX_ITEMS) this.#told.push([label, ...given]);
      return answers[count++ % answers.length];
    };
  }

  /** @param {any} subject With the public fields that no side's source shows, such as those of `Object.assign`. */
  async #read(subject) {
    const { readers, known } = this.#host.request.sequences;
    /** @type {[string, unknown][]} */
    const forms = [];
    for (const name of readers) {
      this.#observer.beforeGetter();
      forms.push([name, inSequence((await this.#step(name, {}, subject))[0])]);
    }
    for (const name of Object.keys(subject).sort())
      if (name[0] !== "_" && !known.includes(name)) forms.push([name, this.#observer.written(subject[name])]);
    return Object.fromEntries(forms);
  }

  /** @type {(name: string, value: any) => void} */
  #hold(name, value) {
    if (typeof value !== "object" || value === null || isIterator(value) || value instanceof this.#host.made)
      return;
    this.#held.push([name, value, encode(withoutPrivate(this.#observer.written(value)))]);
  }
}

/** @type {(sequence: Sequence, host: Host, className: string) => Promise<string>} A line for the constructor, each call and each reader. */
async function sourceOf({ "@new": create, "@calls": calls }, host, className) {
  const { loaded, request, operations, made, importHere } = host;
  const word = className
    .replace(/^.*\./, "")
    .replace(/^[A-Z]+?(?=[A-Z]?[^A-Z]|$)/, (start) => start.toLowerCase());
  const results = calls.map((_, at) => new Source(`result${at}`));
  const used = calls.flatMap(({ args = {} }) => Object.values(args).map((each) => each?.$result));
  const readers = request.sequences.readers.map((method) => ({ method, args: {} }));
  const lines = [];
  for (const [order, { method, args }] of [
    { method: "@new", args: create },
    ...calls,
    ...readers,
  ].entries()) {
    const operation = operations[method];
    const { use, member } = operation;
    const { data, ready, self = [new Source(`${word}1`)] } = split(operation, args, results, callbackSource);
    const written = await writtenArguments(data, loaded, operation, importHere);
    const [receiver, given] = [listed(self), listed(joined(written.given, ready))];
    let text =
      (member.startsWith(STATIC) ? className : receiver) + memberSource(member.replace(/^static |=$/g, ""));
    if (use === "new") text = `${order === 0 ? `const ${receiver} = ` : ""}new ${className}(${given})`;
    else if (Object.hasOwn(PROTOCOLS, member)) text = PROTOCOLS[member][1].replace("#", () => receiver);
    else if (use !== "read") text += use === "write" ? ` = ${given}` : `(${given})`;
    const { value } = Object.getOwnPropertyDescriptor(made.prototype, member) ?? {};
    if ((operation.isAsync || value?.constructor?.name === "AsyncFunction") && !loaded.isNotAwaited)
      text = `await ${text}`;
    if (used.includes(order - 1)) text = `const result${order - 1} = ${text}`;
    const parts = [...written.parts, { text: `${text};` }];
    lines.push(JSON.stringify({ parts, declaration: "const ", ending: ";" }));
  }
  return JSON.stringify(lines);
}
