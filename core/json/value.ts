/**
 * JSON as it was written. JavaScript's own values would round numbers, reorder integer-like keys
 * and give `__proto__` a meaning, and each of those can make or hide a difference.
 */
export type Json = null | boolean | string | JsonNumber | JsonArray | JsonObject;
export type JsonArray = readonly Json[];
export type Member = readonly [key: string, value: Json];
export type JsonType = "null" | "boolean" | "string" | "number" | "array" | "object";

/** A number's spelling: any JSON number, or `NaN`, `Infinity` or `-Infinity`. */
export class JsonNumber {
  /** A whole number takes no room of its own, where millions are held. */
  constructor(private readonly spelling: string | number) {}

  get text(): string {
    const { spelling } = this;
    return typeof spelling === "string" ? spelling : String(spelling);
  }
}

/** Members in their written order, repeated keys included. */
export class JsonObject {
  constructor(private readonly held: readonly Member[]) {}

  get members(): readonly Member[] {
    return this.held;
  }

  /** The last member of that name, which is the one that most JSON readers keep. */
  get(key: string): Json | undefined {
    return this.members.findLast((member) => member[0] === key)?.[1];
  }
}

export function isArray(value: Json | undefined): value is JsonArray {
  return Array.isArray(value);
}

export function typeOf(value: Json): JsonType {
  if (value === null) return "null";
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "boolean";
  if (value instanceof JsonNumber) return "number";
  return value instanceof JsonObject ? "object" : "array";
}

/** An array's items or an object's values; nothing for a scalar. */
export function childrenOf(value: Json): JsonArray {
  if (value instanceof JsonObject) return value.members.map((member) => member[1]);
  return isArray(value) ? value : [];
}

/** Whether more than this many values make it up. Counting stops there. */
export function holdsMoreThan(most: number, value: Json): boolean {
  const pending = [value];
  let count = 1;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const children = childrenOf(next);
    count += children.length;
    if (count > most) return true;
    for (const child of children) pending.push(child);
  }
  return false;
}

/** Plain data, with `Json` allowed anywhere inside, as `Json`. Undefined properties are left out. */
export function toJson(data: unknown): Json {
  if (data === null || data === undefined) return null;
  if (typeof data === "string" || typeof data === "boolean") return data;
  if (typeof data === "number" || typeof data === "bigint") return new JsonNumber(String(data));
  if (data instanceof JsonNumber || data instanceof JsonObject) return data;
  // An array of millions of values is most often JSON already, and is not copied.
  if (Array.isArray(data)) return data.every(isJson) ? data : data.map(toJson);
  const defined = Object.entries(data).filter(([, value]) => value !== undefined);
  return new JsonObject(defined.map(([key, value]) => [key, toJson(value)]));
}

function isJson(data: unknown): data is Json {
  if (data === null || typeof data === "string" || typeof data === "boolean") return true;
  if (!Array.isArray(data)) return data instanceof JsonNumber || data instanceof JsonObject;
  for (const item of data) if (!isJson(item)) return false;
  return true;
}
