// From an input's JSON to the arguments of a call.
import { revive } from "./revive.mjs";

/** @typedef {import("./schemas.mjs").Schema} Schema */
/** @typedef {{ name: string, rest: boolean, schema?: Schema }} Parameter */
/**
 * @typedef {object} Typing
 * @property {boolean} comparesTypes
 * @property {boolean} [recorded]
 * @property {boolean} isCalledAsBefore Its own parameters are those of the old revision.
 * @property {boolean} takesBytes The samples are binary files.
 * @property {{ parameters?: Parameter[], definitions?: Record<string, Schema> }} own
 * @property {{ parameters: Record<string, Parameter>, definitions?: Record<string, Schema> }} borrowed
 */

/**
 * It takes an array of positional arguments, or an object keyed by the function's own parameters.
 * @type {(called: Called, typing: Typing) => (json: any) => unknown[]}
 */
export function argumentBuilder({ exports, turn }, { own, borrowed, takesBytes, isCalledAsBefore }) {
  const parameters = own.parameters ?? [];
  const untyped = takesBytes ? { "x-build": "Buffer" } : {};
  return (json) => {
    if (Array.isArray(json)) return json.map((each) => revive(each, untyped, { exports }));
    const last = parameters.findLastIndex(({ name }) => Object.hasOwn(json, name));
    return parameters.slice(0, last + 1).flatMap(({ name, rest, schema }) => {
      if (!Object.hasOwn(json, name)) return [undefined];
      const { definitions } = schema ? own : borrowed;
      const value = revive(json[name], schema ?? borrowed.parameters[name]?.schema ?? untyped, {
        definitions,
        exports,
        turn,
        isCalledAsBefore,
      });
      return rest ? value : [value];
    });
  };
}

/** @typedef {import("./load.mjs").Loaded & { isNotAwaited?: boolean, turn?: number }} Called */

/** @param {Function} call */
export const isClass = (call) => /^class\b/.test(Function.prototype.toString.call(call));

/** @type {(called: Called) => (given: unknown[]) => any} */
export function invoker({ call, owner, isNotAwaited }) {
  const isNew = isClass(call);
  return (given) => {
    const result = isNew ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);
    return isNotAwaited ? asItComes(result) : result;
  };
}

/** @param {any} result What a caller has who does not await it. It still runs, so that its errors are this call's. */
export function asItComes(result) {
  if (typeof result?.then === "function") return Promise.resolve(result).then(() => "<promise>");
  const isAsyncOnly = result?.[Symbol.asyncIterator] && !result[Symbol.iterator];
  return isAsyncOnly && typeof result.next === "function" ? "<async iterator>" : result;
}

/**
 * A further call with an input comes wrapped, with the way in which it is to be made.
 * @type {(loaded: Called, callerOf: (called: Called) => (json: any) => unknown) => (json: any) => unknown}
 */
export function inEveryWay(loaded, callerOf) {
  const usual = callerOf(loaded);
  /** @type {Record<string, (json: any) => unknown>} */
  const others = {};
  return (json) => {
    const way = json["@way"];
    if (!way) return usual(json);
    const how = { isNotAwaited: way.type === "not_awaited", turn: way.turn };
    const key = JSON.stringify(how);
    others[key] ??= callerOf({ ...loaded, ...how });
    return others[key](json["@arguments"]);
  };
}
