// Looks at a test's values without running any of their code: no accessor is read, and no proxy is asked.
const { types } = require("node:util");

const MAX_STATE_VALUES = 500;

/**
 * @param {unknown} value
 * @returns {value is object}
 */
const isObject = (value) => typeof value === "object" && value !== null && !types.isProxy(value);

/** @type {(owner: any, key: PropertyKey) => any} */
const ownValue = (owner, key) =>
  owner && !types.isProxy(owner) ? Object.getOwnPropertyDescriptor(owner, key)?.value : undefined;

/** @param {unknown} value The source of a function. */
const textOf = (value) => (typeof value === "function" ? Function.prototype.toString.call(value) : "");

/** @param {unknown} value */
const isNative = (value) => textOf(value).endsWith("{ [native code] }");

/** @type {(value: unknown, call?: string) => boolean} Whether it is the project's own function or class. */
const isRewritten = (value, call = "") => textOf(value).includes(`$polyform().${call}`);

/** @param {object} value */
const classOf = (value) => ownValue(Object.getPrototypeOf(value), "constructor");

/** @type {(value: object) => string | undefined} By name, since each realm has its own Object, Array and Date. */
function builtinClassOf(value) {
  const made = classOf(value);
  if (isRewritten(made)) return undefined;
  // Buffer and URL are written in JavaScript, and fake timers replace Date.
  if (Buffer.isBuffer(value)) return "Buffer";
  if (types.isDate(value)) return "Date";
  const name = ownValue(made, "name");
  return isNative(made) || /^URL(SearchParams)?$/.test(name) ? name : undefined;
}

/** @type {(value: object) => [key: string, value: unknown][]} */
const fieldsOf = (value) =>
  ArrayBuffer.isView(value) ? [] : Object.keys(value).map((key) => [key, ownValue(value, key)]);

/**
 * A text that changes when the object does, or undefined if that cannot be told.
 * @type {(root: unknown) => string | undefined}
 */
function stateOf(root) {
  if (!isObject(root) || Object.keys(root).length === 0) return undefined;
  const met = new Set([root]);
  const parts = [];
  for (const each of met) {
    if (hasHiddenState(each)) return undefined;
    if (types.isDate(each)) parts.push(Date.prototype.getTime.call(each));
    const items = types.isMap(each) || types.isSet(each) ? entriesOf(each) : fieldsOf(each);
    if (parts.length + items.length > MAX_STATE_VALUES) return undefined;
    for (const part of items.flat()) {
      if (isObject(part)) met.add(part);
      parts.push(Object(part) === part ? typeof part : `${typeof part} ${String(part)}`);
    }
  }
  return parts.join();
}

/** @param {object} value */
function hasHiddenState(value) {
  if (ArrayBuffer.isView(value) || Object.getOwnPropertySymbols(value).length > 0) return true;
  // Compilers turn `#field` into a call of a helper with such a name.
  for (let made = classOf(value); made && !isNative(made); made = Object.getPrototypeOf(made))
    if (/\.#|rivate(Field|Add|Get|Set)/.test(textOf(made))) return true;
  return false;
}

/** @type {(collection: any) => [unknown, unknown][]} */
const entriesOf = (collection) => [
  ...(types.isMap(collection) ? Map : Set).prototype.entries.call(collection),
];

module.exports = {
  builtinClassOf,
  entriesOf,
  fieldsOf,
  isNative,
  isObject,
  isRewritten,
  ownValue,
  stateOf,
  textOf,
};
