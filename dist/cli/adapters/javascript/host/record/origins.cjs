// How each of the project's objects came to be, as a recipe that ../recipes.mjs can follow.
const { types } = require("node:util");
const { fieldsOf, isObject } = require("./peek.cjs");

/** @typedef {{ name: string, kind: "method" | "get" | "set" }} Member */
/** @typedef {{ $call?: string, $name?: string, args?: object, then?: object[] }} Recipe */
/** @typedef {Record<string, unknown>} Input */
/** @typedef {import("./recorder.cjs").Recordable} Entry */

const MAX_RECENT_RESULTS = 32;
const MAX_SEARCHED_VALUES = 5000;

/** @type {WeakMap<object, Recipe | null>} Null once it is known that there is none. */
const recipes = new WeakMap();
/** @type {Map<unknown, Recipe>} The newest value of each export, since a runner may load a module many times. */
const named = new Map();
/** @type {Map<string, unknown>} */
const exported = new Map();
/** @type {object[]} */
const recent = [];

/** @type {(recipe: Recipe, step: object) => Recipe} */
// biome-ignore lint/suspicious/noThenProperty: It is JSON, and no function.
const followedBy = (recipe, step) => ({ ...recipe, then: [...(recipe.then ?? []), step] });

/** @type {(entry: Entry, input: Input) => Input} A recipe's arguments go by their order, so a rest parameter is spread. */
function argumentsIn({ parameters = [], member }, input) {
  const entries = Object.entries(input).slice(member ? 1 : 0);
  const rest = parameters[entries.length - 1]?.startsWith("...") ? entries.pop()?.[1] : [];
  for (const value of /** @type {unknown[]} */ (rest)) entries.push([`argument${entries.length + 1}`, value]);
  return Object.fromEntries(entries);
}

/** @type {(value: any) => Recipe | undefined} */
const knownOrigin = (value) => (recipes.has(value) ? (recipes.get(value) ?? undefined) : named.get(value));

/** @type {(value: unknown, name: string) => void} */
function noteName(value, name) {
  if (named.has(value) || (Object(value) !== value && typeof value !== "symbol")) return;
  named.delete(exported.get(name));
  exported.set(name, value);
  named.set(value, { $name: name });
}

/** @type {(entry: Entry, input: Input | undefined, result: any) => void} */
function noteResult(entry, input, result) {
  const { path, target, member } = entry;
  if (!input || Object(result) !== result || knownOrigin(result) || types.isPromise(result)) return;
  const args = argumentsIn(entry, input);
  const step = member?.kind === "get" ? { $get: member.name } : { $method: member?.name, args };
  recipes.set(result, member ? followedBy(Object(input.self), step) : { $call: `${path}:${target}`, args });
  if (recent.unshift(result) > MAX_RECENT_RESULTS) recent.pop();
}

/** @type {(entry: Entry, input: Input | undefined, self: any) => void} A change that cannot be repeated ends its recipe. */
function noteChange(entry, input, self) {
  const { name, kind } = entry.member ?? {};
  if (Object(self) !== self || kind === "get") return;
  const args = argumentsIn(entry, input ?? {});
  const step = kind === "set" ? { $set: name, value: Object.values(args)[0] } : { $do: name, args };
  recipes.set(self, input ? followedBy(Object(input.self), step) : null);
}

/** @type {(value: any) => Recipe | undefined} It may also be a part of a recent result, or of an export. */
function originOf(value) {
  if (recipes.has(value) || named.has(value)) return knownOrigin(value);
  const found = search(value, recent) ?? search(value, [...named.keys()]);
  if (typeof value !== "symbol") recipes.set(value, found ?? null);
  return found;
}

/** @type {(wanted: unknown, roots: unknown[]) => Recipe | undefined} The shortest way to it. */
function search(wanted, roots) {
  /** @type {Map<unknown, [owner: unknown, key: string] | undefined>} */
  const ways = new Map(roots.filter(knownOrigin).map((root) => [root, undefined]));
  /** @type {(value: unknown) => Recipe} */
  const recipeFor = (value) => {
    const [owner, key] = ways.get(value) ?? [];
    if (key === undefined) return /** @type {Recipe} */ (knownOrigin(value));
    return followedBy(
      recipeFor(owner),
      Array.isArray(owner) && /^\d+$/.test(key) ? { $item: Number(key) } : { $get: key },
    );
  };
  for (const owner of ways.keys()) {
    if (ways.size > MAX_SEARCHED_VALUES) break;
    const hasFields = isObject(owner) || (typeof owner === "function" && !types.isProxy(owner));
    for (const [key, part] of hasFields ? fieldsOf(owner) : []) {
      if (!ways.has(part) && (part === wanted || isObject(part))) ways.set(part, [owner, key]);
      if (part === wanted) return recipeFor(part);
    }
  }
  return undefined;
}

module.exports = { knownOrigin, noteChange, noteName, noteResult, originOf };
