// What holds for every instance of a class: the getters that a caller can read, and what stands behind them.

/**
 * @typedef {object} Layout
 * @property {[name: string, read: (instance: any) => unknown][]} getters
 * @property {[name: string, value: unknown][]} constants Such as `Refused.prototype.status = 404`.
 * @property {Set<string>} caches The fields in which a getter keeps its answer. It shows what they hold.
 * @property {string[]} hidden The members that its types call private, if those were read.
 * @property {boolean} hasMethods
 */

export const STANDARD_ERRORS = [
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
  AggregateError,
];

/** Their getters only repeat their content. */
const BUILT_IN = new Set(
  [
    ...[Object, Function, Array, Map, Set, Date, RegExp, URL, URLSearchParams, Number, Boolean, String],
    ...[ArrayBuffer, DataView, Buffer, Object.getPrototypeOf(Uint8Array)],
    ...[Error, ...STANDARD_ERRORS],
  ].map(({ prototype }) => prototype),
);
const ASSIGNED = /\bthis\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)/g;

/** @param {object} prototype */
export const isBuiltIn = (prototype) => BUILT_IN.has(prototype);

/** @type {WeakMap<object, Layout>} */
const layouts = new WeakMap();

/** @type {Map<string, string[]>} By the name of a class, the members that only its types make private. */
export const privates = new Map();

/** @type {(prototype: object) => Layout} */
export function layoutOf(prototype) {
  const known = layouts.get(prototype);
  if (known) return known;
  /** @type {Layout} */
  const layout = { getters: [], constants: [], caches: new Set(), hidden: [], hasMethods: false };
  const names = new Set(["constructor"]);
  for (let at = prototype; at && !isBuiltIn(at); at = Object.getPrototypeOf(at)) {
    for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name === "constructor") layout.hidden.push(...(privates.get(value?.name) ?? []));
      if (names.has(name) || name.startsWith("_")) continue;
      names.add(name);
      if (get) {
        layout.getters.push([name, (instance) => instance[name]]);
        for (const [, field] of String(get).matchAll(ASSIGNED)) layout.caches.add(field);
      } else if (typeof value !== "function") {
        if (Object(value) !== value) layout.constants.push([name, value]);
      } else if (name === "toString" || name === "valueOf") {
        layout.getters.push([`${name}()`, (instance) => instance[name]()]);
      } else layout.hasMethods = true;
    }
  }
  layouts.set(prototype, layout);
  return layout;
}
