// One call: arguments from JSON, and as its result all that a caller could see of it.
import { isDeepStrictEqual } from "node:util";
import { fail } from "../kit/results.mjs";
import { Writer } from "../kit/writer.mjs";
import { hashOf } from "./effects.mjs";
import { revive } from "./revive.mjs";

// An iterator may have no end.
const MAX_ITEMS = 10_000;
// Longer texts are compared by their hash, which keeps a response within the protocol's limit.
const MAX_TEXT = 2 ** 20;
// A longer array takes so long to send that the result would pass for a hang.
const MAX_LENGTH = 100_000;

/** @typedef {import("./schemas.mjs").Schema} Schema */
/** @typedef {{ name: string, rest: boolean, schema?: Schema }} Parameter */
/**
 * @typedef {object} Typing
 * @property {boolean} comparesTypes
 * @property {boolean} takesBytes The samples are binary files.
 * @property {{ parameters?: Parameter[], definitions?: Record<string, Schema> }} own
 * @property {{ parameters: Record<string, Parameter>, definitions?: Record<string, Schema> }} borrowed
 */

/** @param {unknown} thrown */
export function errorOf(thrown) {
  return thrown instanceof Error ? thrown.constructor.name || thrown.name : { thrown };
}

/**
 * It takes an array of positional arguments, or an object keyed by the function's own parameters.
 * @type {(loaded: import("./load.mjs").Loaded, typing: Typing) => (json: any) => unknown}
 */
export function caller({ call, owner, exports }, { own, borrowed, comparesTypes, takesBytes }) {
  const parameters = own.parameters ?? [];
  const isClass = /^class\b/.test(Function.prototype.toString.call(call));
  const untyped = takesBytes ? { "x-build": "Buffer" } : {};

  /** @type {(json: any) => unknown[]} */
  const argumentsOf = (json) => {
    if (Array.isArray(json)) return json.map((each) => revive(each, untyped, { exports }));
    const last = parameters.findLastIndex(({ name }) => Object.hasOwn(json, name));
    return parameters.slice(0, last + 1).flatMap(({ name, rest, schema }) => {
      if (!Object.hasOwn(json, name)) return [undefined];
      const { definitions } = schema ? own : borrowed;
      const value = revive(json[name], schema ?? borrowed.parameters[name]?.schema ?? untyped, {
        definitions,
        exports,
      });
      return rest ? value : [value];
    });
  };

  const takesInstances = JSON.stringify([own, borrowed]).includes('"x-class"');
  /** @type {(before: unknown, after: unknown) => boolean} Node's comparison cannot see #fields. */
  const isChanged = (before, after) =>
    !isDeepStrictEqual(before, after) || (takesInstances && stateOf(before) !== stateOf(after));

  return (json) => {
    const given = argumentsOf(json);
    const changedArguments = () => {
      if (given.every((each) => typeof each !== "object")) return [];
      const before = argumentsOf(json);
      return given.filter((each, at) => isChanged(before[at], each));
    };
    /** @param {unknown} thrown A caller that handles it goes on with the arguments as they were left. */
    const failed = (thrown) => {
      const changed = changedArguments();
      if (changed.length === 0) throw thrown;
      const message = thrown instanceof Error ? thrown.message : undefined;
      return fail({ raised: errorOf(thrown), changed_arguments: changed }, message);
    };
    /** @param {unknown} result */
    const observed = (result) => {
      if (Array.isArray(result) && result.length > MAX_LENGTH)
        return fail("ResultTooLarge", `it has ${result.length} items`);
      const returned = typeof result === "string" && result.length > MAX_TEXT ? hashOf(result) : result;
      const changed = changedArguments();
      return changed.length > 0 ? { returned, changed_arguments: changed } : returned;
    };
    /** @param {any} result */
    const finish = (result) =>
      typeof result?.next === "function" && (result[Symbol.iterator] || result[Symbol.asyncIterator])
        ? drain(result).then((items) => observed(comparesTypes ? { $iterator: items } : items))
        : observed(result);
    let result;
    try {
      result = isClass ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);
    } catch (thrown) {
      return failed(thrown);
    }
    return typeof result?.then === "function" ? Promise.resolve(result).then(finish, failed) : finish(result);
  };
}

/** @param {unknown} value Undefined if it has no JSON form. */
function stateOf(value) {
  try {
    return new Writer("exact").write(value);
  } catch {
    return undefined;
  }
}

/** @param {AsyncIterable<unknown> | Iterable<unknown>} iterator */
async function drain(iterator) {
  const items = [];
  for await (const item of iterator) {
    if (items.length === MAX_ITEMS) return [...items, "..."];
    items.push(item);
  }
  return items;
}
