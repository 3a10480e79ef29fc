import { canonicalNumber } from "./decimal.js";
import { joined } from "./print.js";
import { isArray, type Json, JsonNumber, JsonObject, type Member } from "./value.js";

/** By key, in code unit order. Repeated keys keep their written order. */
export function sortedMembers(object: JsonObject): Member[] {
  return object.members.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
}

/** Equal whatever the key order and the spelling of numbers. */
export function jsonEqual(a: Json, b: Json): boolean {
  if (a === b) return true;
  if (a instanceof JsonNumber) {
    if (!(b instanceof JsonNumber)) return false;
    // Equal values round to the same float, so most unequal ones need no exact arithmetic.
    return (
      a.text === b.text || (Number(a.text) === Number(b.text) && canonicalNumber(a) === canonicalNumber(b))
    );
  }
  if (isArray(a)) {
    if (!isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!jsonEqual(a[i] as Json, b[i] as Json)) return false;
    return true;
  }
  if (!(a instanceof JsonObject && b instanceof JsonObject)) return false;
  if (a.members.length !== b.members.length) return false;
  const sameOrder = a.members.every((member, i) => member[0] === b.members[i]?.[0]);
  const left = sameOrder ? a.members : sortedMembers(a);
  const right = sameOrder ? b.members : sortedMembers(b);
  for (let i = 0; i < left.length; i++) {
    const x = left[i] as Member;
    const y = right[i] as Member;
    if (x[0] !== y[0] || !jsonEqual(x[1], y[1])) return false;
  }
  return true;
}

/** The same text exactly for the values that `jsonEqual` calls equal. */
export function canonicalText(value: Json): string {
  if (value instanceof JsonNumber) return canonicalNumber(value);
  if (isArray(value)) return `[${joined(value, canonicalText)}]`;
  if (!(value instanceof JsonObject)) return JSON.stringify(value);
  const member = ([key, item]: Member): string => `${JSON.stringify(key)}:${canonicalText(item)},`;
  return `{${joined(sortedMembers(value), member, "")}}`;
}
