// Makes a new value from JSON, as its schema says. Samples need not follow the types, so other JSON is copied.
import { skip } from "../kit/results.mjs";
import { put } from "../kit/values.mjs";

/** @typedef {import("./schemas.mjs").Schema} Schema */
/**
 * @typedef {object} Scope
 * @property {Record<string, Schema>} [definitions]
 * @property {Record<string, any>} exports
 * @property {number} [turn] Which of the types that fit a value it gets, from 0 for the usual one.
 * @property {boolean} [isPart] The value is within an argument.
 * @property {boolean} [isCalledAsBefore] The schemas are the old revision's.
 */

/** @param {unknown} json */
const typeOf = (json) => (json === null ? "null" : Array.isArray(json) ? "array" : typeof json);

/** @type {WeakMap<Schema, Schema>} */
const referred = new WeakMap();

/** @type {(schema: Schema, scope: Scope) => Schema} */
function resolved(schema, scope) {
  const { $ref } = schema;
  if (!$ref) return schema;
  let target = referred.get(schema);
  if (!target) {
    target = resolved(scope.definitions?.[$ref.slice($ref.lastIndexOf("/") + 1)] ?? {}, scope);
    referred.set(schema, target);
  }
  return target;
}

/** @type {(schema: Schema, key: string | number) => Schema | undefined} Undefined for a key that it forbids. */
function partOf({ prefixItems, items, properties = {}, additionalProperties }, key) {
  if (typeof key === "number") return prefixItems?.[key] ?? items ?? {};
  return Object.hasOwn(properties, key) ? properties[key] : (additionalProperties ?? {}) || undefined;
}

/** @type {(json: any, schema: Schema, scope: Scope) => boolean} Closely enough to pick the member of a union. */
function fits(json, given, scope) {
  const schema = resolved(given, scope);
  const { anyOf, type, required = [], "x-build": kind } = schema;
  if (anyOf) return anyOf.some((/** @type {Schema} */ option) => fits(json, option, scope));
  if (schema.enum) return schema.enum.includes(json);
  if (type === "integer") return typeof json === "bigint" || Number.isInteger(json);
  if (type === "number") return typeof json === "number";
  if (type !== typeOf(json)) return type === undefined;
  if (kind === "Date") return /^\d{4}-\d\d-\d\d/.test(json);
  if (kind === "URL") return URL.canParse(json);
  if (type !== "array" && type !== "object") return true;
  const entries = type === "array" ? [...json.entries()] : Object.entries(json);
  return (
    required.every((/** @type {string} */ key) => Object.hasOwn(json, key)) &&
    entries.every(([key, part]) => {
      const inner = partOf(schema, key);
      return inner !== undefined && fits(part, inner, scope);
    })
  );
}

/** @type {(json: any, schema: Schema, scope: Scope) => any} */
export function revive(json, given, scope) {
  const schema = resolved(given, scope);
  if (schema.anyOf) {
    /** @type {Schema[]} */
    const options = schema.anyOf.filter((/** @type {Schema} */ option) => fits(json, option, scope));
    // Otherwise `string | Date` would not be a date.
    const inOrder = [...new Set([...options.filter((each) => each.format), ...options])];
    const option =
      options.find((each) => each["x-build"] === "labelled") ?? inOrder[scope.turn ?? 0] ?? inOrder[0];
    return revive(
      json,
      option ?? schema.anyOf.find((/** @type {Schema} */ each) => each.type !== "null"),
      scope,
    );
  }
  const kind = schema["x-build"];
  const type = typeOf(json);
  // Most values are what they seem, and this runs twice for each.
  if (!kind && type === schema.type && typeof json !== "object") return json;
  const inner = scope.turn ? { ...scope, isPart: true } : scope;
  let value = json;
  if (type === "array")
    value = json.map((/** @type {any} */ item, /** @type {number} */ at) =>
      revive(item, partOf(schema, at) ?? {}, inner),
    );
  if (type === "object") {
    const keys = Object.keys(json);
    const label = keys[0] ?? "";
    if (kind === "labelled" && keys.length < 2 && partOf(schema, label))
      return revive(json[label], schema.properties[label], scope);
    if (keys.length < 2 && /^[A-Z]/.test(label) && typeOf(json[label]) === "object" && !partOf(schema, label))
      throw skip(`it has no subclass ${label}`);
    value = kind === "Map" ? [] : {};
    for (const key of keys) {
      const part = revive(json[key], partOf(schema, key) ?? {}, inner);
      if (kind === "Map") value.push([key, part]);
      else put(value, key, part);
    }
  }

  if (kind === "bigint") return type === "bigint" || Number.isInteger(json) ? BigInt(json) : value;
  if (type === "bigint") {
    if (schema.type && BigInt(Number(json)) !== json) throw skip(`${json} is too large for a number`);
    return Number(json);
  }
  // Another language's decimal.
  if (schema.type === "number" && type === "string" && /^-?\d+(\.\d+)?$/.test(json)) return Number(json);
  if (kind === "undefined") return value ?? undefined;
  if (kind === "Date" && (type === "string" || type === "number")) return new Date(json);
  if (kind === "URL" && type === "string") return new URL(json);
  // Within another value, reading an iterator would count as a change to that value.
  if (schema["x-iterable"] && type === "array" && scope.turn && !scope.isPart) return value.values();
  if (kind === "Set" && type === "array") return new Set(value);
  if (kind === "Map" && Array.isArray(value)) return new Map(value);
  if (kind === "class" && type === "object") {
    const Class = scope.exports[schema["x-class"]];
    if (!Class && scope.isCalledAsBefore)
      throw new ReferenceError(`${schema["x-class"]} is exported no more`);
    if (!Class) throw skip(`it exports no class ${schema["x-class"]}`);
    /** @type {string[]} */
    const order = schema["x-order"];
    return new Class(...order.flatMap((name) => (name === schema["x-rest"] ? value[name] : [value[name]])));
  }
  if (kind && /^(Buffer|Uint8Array|ArrayBuffer)$/.test(kind) && (type === "array" || type === "string")) {
    const bytes = new Uint8Array(Buffer.from(value));
    return kind === "Uint8Array" ? bytes : kind === "Buffer" ? Buffer.from(bytes.buffer) : bytes.buffer;
  }
  return value;
}

/**
 * For a recorded argument, which must arrive as it was written wherever its type allows that.
 * @type {(json: any, schema: Schema, scope: Scope) => any} Undefined if it is to stay plain JSON.
 */
export function reviveIfNeeded(json, given, scope) {
  const schema = resolved(given, scope);
  /** @type {Schema[]} */
  const options = (schema.anyOf ?? [schema]).filter((/** @type {Schema} */ each) => fits(json, each, scope));
  const type = typeOf(json);
  const isAsSpelled =
    type === "string" ? options.some((each) => !each["x-build"]) : !/array|object/.test(type);
  return isAsSpelled || options.length === 0 ? undefined : revive(json, schema, scope);
}
