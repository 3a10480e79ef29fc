// One function of the harness: making its inputs, and calling its implementations.

import { background, countPending, settle } from "./background.mjs";
import { json } from "./composites.mjs";
import { crash, detailOf } from "./crashes.mjs";
import { checkOptions, Generator, generatorsRunCode } from "./generator.mjs";
import { coverage } from "./probes.mjs";
import { Random } from "./random.mjs";
import { INVALID, Result } from "./results.mjs";
import { isPlain } from "./values.mjs";
import { encode } from "./writer.mjs";
import { needsExactForms, Written } from "./written.mjs";

/**
 * @template T
 * @typedef {object} Options
 * @property {Generator<T>} [input]
 * @property {Record<string, (input: NoInfer<T>) => any>} implementations
 * @property {Function | Function[] | Record<string, Function | Function[]>} [errors]
 * @property {boolean} [exact] Results of different types with the same JSON, such as a Set and an array,
 *   draw a warning. With `true` they differ, and with `false` they agree.
 */

export const NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}';

/**
 * A function from an exception to its declared error, or to undefined for a crash.
 * @param {string} name
 * @param {any} errors
 * @returns {(thrown: unknown) => unknown}
 */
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

export class Target {
  /** @type {number | bigint} */
  seed = 0;

  /**
   * @param {string} name
   * @param {Options<any>} options
   */
  constructor(name, options) {
    checkOptions(name, options, "input", "implementations", "errors", "exact");
    const { input, implementations = {}, errors = [], exact } = options;
    if (input !== undefined && !(input instanceof Generator)) {
      throw new TypeError(`${name}: input must come from gen; for your own code, gen.text().using(draw)`);
    }
    for (const [id, call] of Object.entries(implementations)) {
      if (typeof call !== "function") throw new TypeError(`${name}: implementation ${id} is not a function`);
    }
    this.name = name;
    this.random = new Random(name, this.seed);
    this.generates = input !== undefined;
    this.input = input ?? json();
    this.implementations = implementations;
    this.ids = Object.keys(implementations);
    this.calls = Object.values(implementations);
    this.openings = this.ids.map((id) => `{"implementation":${JSON.stringify(id)},"result":`);
    this.declared = errorReader(name, errors);
    this.exact = exact;
  }

  /** @param {number | bigint} seed */
  randomFor(seed) {
    if (this.seed !== seed) this.random = new Random(this.name, seed);
    this.seed = seed;
    return this.random;
  }

  /**
   * @param {Random} random
   * @param {number} caseNumber
   */
  draw(random, caseNumber) {
    random.start(caseNumber);
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.draw, random) : this.input.draw(random);
    } catch (thrown) {
      // Anything else is a fault in the generator, which must not pass as an invalid input.
      if (thrown !== INVALID) throw thrown;
      return INVALID;
    }
  }

  /** @param {unknown} json Gives the input, or INVALID. */
  read(json) {
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.read, json) : this.input.read(json);
    } catch {
      // A filter that cannot even judge the input has not accepted it.
      return INVALID;
    }
  }

  /** @type {<T>(make: (from: T) => unknown, from: T) => any} Its closure would slow every `draw` if it were made there. */
  #aside(make, from) {
    return coverage?.aside(() => make(from));
  }

  /** @param {unknown} thrown */
  caught(thrown) {
    if (thrown instanceof Result) return thrown;
    try {
      const error = this.declared(thrown);
      if (error === INVALID) return INVALID;
      if (error instanceof Result) return new Result(error.type, error.value, error.detail ?? thrown);
      if (error !== undefined) return new Result("error", error, thrown);
    } catch {
      // An `errors` function that cannot read the exception has not declared it.
    }
    return crash(thrown);
  }

  /** From here on, what a call leaves to fail in the background is its crash. */
  waitAfterEachCall() {
    this.calls = this.calls.map((call) => async (/** @type {unknown} */ input) => {
      const before = countPending();
      const result = await (async () => call(input))().catch((thrown) => this.caught(thrown));
      const failures = await settle(before);
      background.blamed += failures.length;
      return failures.length > 0 ? crash(failures[0]) : result;
    });
  }

  /**
   * The response for one input, or a promise of it once an implementation has returned one.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   */
  respond(input, inputText, request) {
    return this.#respondAfter([], input, inputText, request);
  }

  /**
   * @param {(Written | string | undefined)[]} results So far. One that is not `ok` is its text.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   * @returns {string | Promise<string>}
   */
  #respondAfter(results, input, inputText, request) {
    const { implementations: only, form } = request;
    for (let at = results.length; at < this.calls.length; at++) {
      if (only && !only.includes(this.ids[at])) {
        results.push(undefined);
        continue;
      }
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
              : this.#respondAfter([...results, this.write(late)], input, inputText, request),
          );
      }
      if (result === INVALID) return NOT_VALID;
      results.push(this.write(result));
    }
    const isExact = needsExactForms(this, results) || this.exact || form === "exact";
    let outcomes = "";
    for (let at = 0; at < results.length; at++) {
      const result = results[at];
      const body = result instanceof Written ? `"ok":${isExact ? result.exact : result.json}` : result;
      if (body) outcomes += `${outcomes && ","}${this.openings[at]}{${body}}}`;
    }
    return `{"valid":true,"input":${inputText},"outcomes":[${outcomes}]}`;
  }

  /** @type {(result: unknown) => Written | string} */
  write(result) {
    try {
      if (!(result instanceof Result)) return new Written(result, this.exact);
      const detail = detailOf(result);
      return `"${result.type}":${encode(result.value)}${detail && `,"detail":${JSON.stringify(detail)}`}`;
    } catch (thrown) {
      return this.write(crash(thrown));
    }
  }
}
