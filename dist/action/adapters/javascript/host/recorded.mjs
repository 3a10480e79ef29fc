// A function as the project's tests called it. It may be a method or a getter, whose first argument is
// `self`, and its input may hold recipes.
import { resolve } from "node:path";
import { skip } from "../kit/results.mjs";
import { asItComes } from "./arguments.mjs";
import { caller } from "./call.mjs";
import { LoadError, load, loadValue } from "./load.mjs";
import { callOrConstruct, partOf, Recipes, recipesIn } from "./recipes.mjs";
import { reviveIfNeeded } from "./revive.mjs";

/** @typedef {import("./main.mjs").Request} Request */
/** @typedef {import("./main.mjs").Import} Import */
/** @typedef {import("./arguments.mjs").Called & { member?: { name: string, isCalled: boolean, of: Function } }} Loaded */
/** @typedef {NonNullable<Parameters<typeof caller>[3]> & { prepare: Recipes["prepare"] }} Ways */

const SELF = { name: "self", required: true, positional: true, rest: false, problem: "is an instance" };
// The code under test may move elsewhere.
const ROOT = process.cwd();

/** @type {(request: Request, importHere: Import) => Promise<Loaded>} `Cart.add` may be a member of each Cart. */
export async function loadTarget(request, importHere) {
  const [, path, name] = /^(.+)\.([^.]+)$/.exec(request.name) ?? [];
  const found = path ? await loadValue({ ...request, name: path }, importHere) : undefined;
  const made = found?.call;
  const isStatic = !(name in Function.prototype) && typeof Reflect.get(Object(made), name) === "function";
  if (!found || !made?.prototype || isStatic) return load(request, importHere);
  let owner = made.prototype;
  while (owner && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  const { value, get } = Object.getOwnPropertyDescriptor(owner ?? {}, name) ?? {};
  // Only the class's text shows a function that each instance is given.
  if (
    !owner &&
    !String(made)
      .split(/[^\w$]+/)
      .includes(name)
  )
    return load(request, importHere);
  const call = typeof value === "function" ? value : (get ?? (() => {}));
  return {
    ...found,
    call,
    steps: [...found.steps, "prototype", name],
    member: { name, isCalled: !get, of: made },
  };
}

/** @type {(loaded: Loaded, parameters?: object[]) => object[]} */
export const recordedParameters = ({ member }, parameters = []) =>
  member ? [SELF, ...parameters] : parameters;

/**
 * A key that is no parameter's name stands for a position, since the recorder may have seen other names.
 * @type {(recipes: Recipes, loaded: Loaded, typing: import("./arguments.mjs").Typing) => (json: any) => unknown[]}
 */
export function recordedArguments(recipes, { member, exports, turn }, { own, borrowed, isCalledAsBefore }) {
  const parameters = own.parameters ?? [];
  return (json) => {
    /** @type {unknown[][]} */
    const given = [];
    for (const [order, [key, part]] of Object.entries(json).entries()) {
      const [, number] = /^argument([1-9]\d{0,2})$/.exec(key) ?? [];
      const at = parameters.findIndex(({ name }) => name === key);
      const { rest, schema: ownSchema } = parameters[at] ?? {};
      const schema = ownSchema ?? borrowed.parameters[key]?.schema;
      const scope = {
        definitions: (ownSchema ? own : borrowed).definitions,
        exports,
        turn,
        isCalledAsBefore,
      };
      const typed = schema && recipesIn(part).next().done ? reviveIfNeeded(part, schema, scope) : undefined;
      const value = typed ?? recipes.build(part);
      if (rest && !Array.isArray(value)) throw skip(`${key} must be a list`);
      given[at >= 0 ? at : number ? Number(number) - (member ? 0 : 1) : order] = rest ? value : [value];
    }
    return Array.from(given, (values) => values ?? [undefined]).flat();
  };
}

/** @type {(loaded: Loaded) => (given: any[]) => unknown} */
function invoker({ call, owner, member }) {
  if (!member) return (given) => callOrConstruct(call, owner, given);
  return ([self, ...given]) => {
    const found = partOf(self, member.name);
    // A getter in one revision may be a plain field in the other.
    return member.isCalled && typeof found === "function" ? Reflect.apply(found, self, given) : found;
  };
}

/** @type {(request: Request, importHere: Import) => (target: string) => Promise<import("./recipes.mjs").Named | undefined>} */
export function finderOf(request, importHere) {
  return async (target) => {
    const [, path = "", name = ""] = /^(.*):([^:]*)$/.exec(target) ?? [];
    try {
      const found = await loadValue(
        { ...request, source: "file", module: resolve(ROOT, path), name },
        importHere,
      );
      return { value: found.call, owner: found.owner };
    } catch (error) {
      if (error instanceof LoadError) return undefined;
      throw error;
    }
  };
}

/** @type {(loaded: Loaded, request: Request & import("./arguments.mjs").Typing, importHere: Import) => Ways} */
export function recordedWays(loaded, request, importHere) {
  const recipes = new Recipes(finderOf(request, importHere));
  const invoke = invoker(loaded);
  return {
    prepare: (json) => recipes.prepare(json),
    argumentsOf: recordedArguments(recipes, loaded, request),
    invoke: (given) => (loaded.isNotAwaited ? asItComes(invoke(given)) : invoke(given)),
    callbacksOf: (json) => recipes.callbackLogs(json),
  };
}

/** @type {(loaded: Loaded, request: Request & import("./arguments.mjs").Typing, effects: import("./effects.mjs").Effects, importHere: Import) => (json: any) => unknown} */
export function recordedCaller(loaded, request, effects, importHere) {
  const ways = recordedWays(loaded, request, importHere);
  const call = caller(loaded, request, effects, ways);
  return (json) => {
    const loading = ways.prepare(json);
    return loading ? loading.then(() => call(json)) : call(json);
  };
}
