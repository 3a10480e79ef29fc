// One call, and as its result all that a caller could see of it.
import { isDeepStrictEqual } from "node:util";
import { fail } from "../kit/results.mjs";
import { Writer } from "../kit/writer.mjs";
import { argumentBuilder, invoker } from "./arguments.mjs";
import { hashOf } from "./effects.mjs";

// An iterator may have no end.
const MAX_ITEMS = 10_000;
// Longer texts are compared by their hash, which keeps a response within the protocol's limit.
const MAX_TEXT = 2 ** 20;
// A longer array takes so long to send that the result would pass for a hang.
const MAX_LENGTH = 100_000;

/** @param {unknown} thrown */
export function errorOf(thrown) {
  return thrown instanceof Error ? thrown.constructor.name || thrown.name : { thrown };
}

/**
 * @param {import("./load.mjs").Loaded} loaded
 * @param {import("./arguments.mjs").Typing} typing
 * @returns {(json: any) => unknown}
 */
export function caller(
  loaded,
  typing,
  argumentsOf = argumentBuilder(loaded, typing),
  invoke = invoker(loaded),
) {
  const { own, borrowed, comparesTypes } = typing;

  const takesInstances = typing.recorded || JSON.stringify([own, borrowed]).includes('"x-class"');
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
      result = invoke(given);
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
