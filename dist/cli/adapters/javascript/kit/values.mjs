// Plain values, and copies of them: each implementation may change the input that it gets.
import { mayHavePrivateFields } from "./hidden-state.mjs";

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isPlain(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/**
 * @param {Record<string, unknown>} object
 * @param {string} key
 * @param {unknown} value
 */
export function put(object, key, value) {
  // Plain assignment to this one key would replace the prototype.
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** @param {Uint8Array} value */
export function copyBytes(value) {
  // For a few bytes, a loop is faster than a call into the engine.
  if (value.length > 48) return new Uint8Array(value);
  const copy = new Uint8Array(value.length);
  for (let at = 0; at < value.length; at++) copy[at] = value[at];
  return copy;
}

/** @type {(value: any) => any} */
export function copyValue(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyValue);
  if (!isPlain(value)) return copyInstance(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyValue(copy[key]);
  return copy;
}

/** @type {(value: any) => any} */
function copyInstance(value) {
  const type = value.constructor;
  if (type === Uint8Array) return copyBytes(value);
  if (type === Buffer) return Buffer.from(value);
  if (type === Map || type === Set) return new type([...value].map(copyValue));
  if ([Date, RegExp, URL, URLSearchParams].includes(type)) return new type(value);
  if (type === ArrayBuffer || ArrayBuffer.isView(value)) return structuredClone(value);
  // Only its own class can copy what an object keeps out of sight, so such an object is shared.
  const isBuiltIn = Object.prototype.toString.call(value) !== "[object Object]";
  if (isBuiltIn || Object.keys(value).length === 0 || mayHavePrivateFields(value)) return value;
  return Object.setPrototypeOf(copyValue({ ...value }), Object.getPrototypeOf(value));
}

/** @type {(value: unknown) => boolean} */
export function isJson(value) {
  if (Array.isArray(value)) return value.every(isJson);
  if (isPlain(value)) return Object.values(value).every(isJson);
  return value === null || Number.isFinite(value) || ["string", "boolean", "bigint"].includes(typeof value);
}
