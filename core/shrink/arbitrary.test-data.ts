import fc from "fast-check";
import { type Json, JsonNumber, JsonObject } from "../json/value.js";

const ODD_NUMBERS = [
  "0",
  "1",
  "-1",
  "1.0",
  "-0.0",
  "-0",
  "1E+2",
  "2.50",
  "NaN",
  "-Infinity",
  "1e999999999",
  "-7e-999999999",
];
const PIECES = [...'01aAb 7,.\n()[]{}"\\/%é😀', "\ud800", "\udc00", "\u0301", "<a>", "</a>", "250", "key"];

const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(""));
const number = fc
  .oneof(
    fc.constantFrom(...ODD_NUMBERS),
    fc.nat(4),
    fc.nat(255),
    fc.bigInt(-(2n ** 66n), 2n ** 66n),
    fc.float(),
  )
  .map((n) => new JsonNumber(String(n)));

/** Any value, with the spellings, surrogates and repeated keys that JavaScript's own would lose. */
export function anyJson(depth: number): fc.Arbitrary<Json> {
  const scalar = fc.oneof(fc.constantFrom(null, true, false), number, number, text);
  if (depth === 0) return scalar;
  const inner = anyJson(depth - 1);
  const key = fc.oneof(text, fc.constantFrom("a", "id", "__proto__"));
  const object = fc.array(fc.tuple(key, inner), { maxLength: 3 }).map((members) => new JsonObject(members));
  return fc.oneof(scalar, fc.array(inner, { maxLength: 4 }), object);
}
