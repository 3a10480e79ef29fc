// Reading the state of an object that is no own, enumerable property.
import { createRequire } from "node:module";

/** @param {object} object */
export function symbolKeys(object) {
  const symbols = Object.getOwnPropertySymbols(object);
  return symbols.length === 0
    ? symbols
    : symbols.filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
}

/** @type {never[]} */
const NO_KEYS = [];

/** @type {(array: unknown[]) => any[]} Such as the `index` and `groups` of a match. */
export function extraKeys(array) {
  const keys = Object.keys(array);
  if (keys.length === array.length && keys.at(-1) === `${array.length - 1}`) return NO_KEYS;
  // Indexes come first.
  return keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
}

/** @param {object} instance */
export function hiddenKeys(instance) {
  const keys = new Set(Reflect.ownKeys(instance));
  for (const key in instance) if (typeof Reflect.get(instance, key) !== "function") keys.add(key);
  if (instance instanceof Error) keys.delete("stack");
  return [...keys];
}

/** @type {<T>(find: (prototype: object) => T[]) => (prototype: object | null) => T[]} */
function inherited(find) {
  const known = new WeakMap();
  return function all(prototype) {
    if (prototype === null || Object.getPrototypeOf(prototype) === null) return [];
    if (!known.has(prototype))
      known.set(prototype, [...find(prototype), ...all(Object.getPrototypeOf(prototype))]);
    return known.get(prototype);
  };
}

export const gettersOf = inherited((prototype) =>
  Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([key, { get }]) => (get ? [key] : [])),
);
const privateNamesOf = inherited(
  (prototype) => Function.prototype.toString.call(prototype.constructor).match(/#[\p{L}_$]/u) ?? [],
);

/** @param {object} instance */
export const mayHavePrivateFields = (instance) => privateNamesOf(Object.getPrototypeOf(instance)).length > 0;

/**
 * A getter may show what a WeakMap or native code holds. One that makes objects may have no end.
 * @type {(instance: any) => [string, unknown][]}
 */
export function primitivesOfGetters(instance) {
  return gettersOf(Object.getPrototypeOf(instance)).flatMap((key) => {
    try {
      const value = instance[key];
      return Object(value) === value ? [] : [[key, value]];
    } catch {
      return [];
    }
  });
}

/** @type {import("node:inspector").Session | undefined} */
let inspector;

/** @type {(instance: object) => [string, unknown][]} Only a debugger can read `#fields`. */
export function privateFields(instance) {
  if (!mayHavePrivateFields(instance)) return [];
  if (!inspector) {
    inspector = new (createRequire(import.meta.url)("node:inspector").Session)();
    inspector?.connect();
  }
  /** @type {(method: string, parameters: object) => any} A session in its own thread answers at once. */
  const ask = (method, parameters) => {
    let answer;
    inspector?.post(`Runtime.${method}`, parameters, (_, result) => {
      answer = result;
    });
    return answer;
  };
  const box = { instance, values: [] };
  const objectGroup = "polyform";
  Reflect.set(globalThis, "polyformInspects", box);
  try {
    const { objectId } = ask("evaluate", { expression: "polyformInspects.instance", objectGroup }).result;
    /** @type {{ name: string, value?: object }[]} */
    const found = ask("getProperties", { objectId, ownProperties: true }).privateProperties ?? [];
    const fields = found.filter(({ value }) => value);
    const functionDeclaration = "(...values) => { polyformInspects.values = values; }";
    ask("callFunctionOn", { objectId, functionDeclaration, arguments: fields.map(({ value }) => value) });
    return fields.map(({ name }, at) => [name, box.values[at]]);
  } finally {
    Reflect.deleteProperty(globalThis, "polyformInspects");
    ask("releaseObjectGroup", { objectGroup });
  }
}
