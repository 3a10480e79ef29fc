/** Joins two values of one field, so that what each of them reached can meet in one input. */

import { type Json, type JsonArray, JsonObject, type Member, typeOf } from "../../json/value.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import { tokenIn } from "./grafts.js";

const MAX_LEVELS = 3;
const MAX_MEMBERS = 64;

/** Each keeps its own order, so two sequences that made sense alone tend to make sense together. */
export function interleave(a: JsonArray, b: JsonArray, random: Random): Json[] {
  const items: Json[] = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; ) {
    const left = a.length - i;
    items.push((random.below(left + b.length - j) < left ? a[i++] : b[j++]) as Json);
  }
  return items;
}

/** Tables are united. Any other member comes from either value, or a text from both. */
export function cross(a: Json, b: Json, field: Field, random: Random, levels: number = MAX_LEVELS): Json {
  if (typeOf(a) !== typeOf(b)) return a;
  if (a instanceof JsonObject && b instanceof JsonObject && levels > 0) {
    const { tag, open } = field.layout;
    if (a.members.length + b.members.length > MAX_MEMBERS) return a;
    if (tag !== undefined && a.get(tag) !== b.get(tag)) return a;
    if (open) return new JsonObject([...a.members, ...b.members.filter(([key]) => a.get(key) === undefined)]);
    return new JsonObject(
      a.members.map(([key, value]): Member => {
        const other = b.get(key);
        return [
          key,
          other === undefined ? value : cross(value, other, field.member(key), random, levels - 1),
        ];
      }),
    );
  }
  if (typeof a === "string" && typeof b === "string" && !field.enumerated && random.oneIn(2)) {
    const at = random.pick(tokenIn(a, random));
    return a.slice(0, at) + b + a.slice(at);
  }
  return random.oneIn(2) ? a : b;
}
