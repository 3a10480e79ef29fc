import { isArray, type Json, JsonObject } from "./value.js";

/** The way to a value inside another: object keys and array positions. */
export type Path = readonly (string | number)[];

/** A JSON Pointer (RFC 6901). The whole value is the empty string. */
export function printPointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/** Undefined if the text is no JSON Pointer. */
export function parsePointer(pointer: string): string[] | undefined {
  if ((pointer !== "" && !pointer.startsWith("/")) || /~(?![01])/.test(pointer)) return undefined;
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: Json, path: Path): Json | undefined {
  let value: Json | undefined = root;
  for (const step of path) {
    if (value instanceof JsonObject) value = value.get(String(step));
    else if (isArray(value)) value = value[Number(step)];
    else return undefined;
  }
  return value;
}

export function mapScalars(value: Json, change: (scalar: Json, path: Path) => Json, path: Path = []): Json {
  if (isArray(value)) return value.map((each, at) => mapScalars(each, change, [...path, at]));
  if (!(value instanceof JsonObject)) return change(value, path);
  return new JsonObject(value.members.map(([key, each]) => [key, mapScalars(each, change, [...path, key])]));
}
