import { jsonEqual } from "../json/equal.js";
import { printJson } from "../json/print.js";
import { isArray, type Json, JsonObject } from "../json/value.js";

/**
 * Where in `printJson(value)` it first differs from `other`, at or below the path `within`.
 * Comparing the two texts instead would stop at a key order or at the spelling of a number.
 */
export function differenceOffset(
  value: Json,
  other: Json,
  within: readonly string[] = [],
): number | undefined {
  let offset = 0;

  // Moves `offset` past `a` if it equals `b`, and up to the difference otherwise.
  function differs(a: Json, b: Json | undefined, depth: number): boolean {
    const step = within[depth];
    // Equal values at the place that is said to differ are a strict rule's work, so their text is what differs.
    if (
      depth > 0 &&
      depth === within.length &&
      b !== undefined &&
      jsonEqual(a, b) &&
      printJson(a) !== printJson(b)
    )
      return true;
    if (isArray(a) && isArray(b)) {
      offset++;
      for (let i = 0; i < a.length; i++) {
        if (i > 0) offset++;
        if (step !== undefined && step !== String(i)) offset += printJson(a[i] as Json).length;
        else if (differs(a[i] as Json, b[i], depth + 1)) return true;
      }
      if (a.length !== b.length) return true;
    } else if (a instanceof JsonObject && b instanceof JsonObject) {
      const members = new Map(b.members);
      offset++;
      for (let i = 0; i < a.members.length; i++) {
        const [key, item] = a.members[i] as [string, Json];
        offset += (i > 0 ? 2 : 1) + JSON.stringify(key).length;
        if (step !== undefined && step !== key) offset += printJson(item).length;
        else if (differs(item, members.get(key), depth + 1)) return true;
      }
      if (a.members.length !== b.members.length) return true;
    } else if (b !== undefined && jsonEqual(a, b)) {
      offset += printJson(a).length - 1;
    } else {
      if (typeof a === "string" && typeof b === "string")
        offset += JSON.stringify(sharedStart(a, b)).length - 1;
      return true;
    }
    offset++;
    return false;
  }

  return differs(value, other, 0) ? offset : undefined;
}

function sharedStart(a: string, b: string): string {
  let end = 0;
  while (end < a.length && a.charCodeAt(end) === b.charCodeAt(end)) end++;
  const splitsPair = end > 0 && (a.codePointAt(end - 1) ?? 0) > 0xffff;
  return a.slice(0, splitsPair ? end - 1 : end);
}
