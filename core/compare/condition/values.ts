/** JSON as CEL values, and back. */

import {
  type CelList,
  type CelMap,
  type CelValue,
  celList,
  celMap,
  isCelList,
  isCelMap,
} from "@bufbuild/cel";
import { isInteger } from "../../json/decimal.js";
import { countAllocation } from "../../json/heap.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import {
  detailOf,
  effectsOf,
  type Outcome,
  type Result,
  resultType,
  resultValue,
} from "../../model/result.js";

// A list or map remembers the JSON that it was made of, which alone knows how its numbers are spelled.
const SOURCE = Symbol("source");
type Sourced = (CelList | CelMap) & { [SOURCE]?: Json };

function numberOf(number: JsonNumber): bigint | number {
  const { text } = number;
  let whole = 0;
  // Most numbers are short and whole, and a bigint is made from a float far sooner than from a text.
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit < 0 || digit > 9 || at === 15) return isInteger(number) ? BigInt(text) : Number(text);
    whole = whole * 10 + digit;
  }
  return BigInt(whole);
}

export function convert(value: Json): CelValue {
  countAllocation();
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof JsonNumber) return numberOf(value);
  let made: Sourced;
  if (isArray(value)) made = celList(value.map(convert));
  else {
    const members = new Map<string, CelValue>();
    for (const [key, item] of value.members) members.set(key, convert(item));
    made = celMap(members);
  }
  made[SOURCE] = value;
  return made;
}

/** `make`, which gives its earlier answer when asked about the same object again. */
function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

const convertOnce = remembered<Json & object, CelValue>(convert);

export function celValueOf(value: Json): CelValue {
  return isArray(value) || value instanceof JsonObject ? convertOnce(value) : convert(value);
}

function comparedPartOf(result: Result): JsonObject {
  const value = [resultType(result), resultValue(result)] as const;
  const effects = effectsOf(result);
  return new JsonObject(effects ? [value, ["effects", effects]] : [value]);
}

export function convertResults(outcomes: readonly Outcome[]): CelValue {
  return convert(
    new JsonObject(outcomes.map(({ implementation, result }) => [implementation, comparedPartOf(result)])),
  );
}

export function convertDetails(outcomes: readonly Outcome[]): CelValue {
  const members = outcomes.map(({ implementation, result }): [string, Json] => {
    const detail = detailOf(result);
    return [implementation, new JsonObject(detail === undefined ? [] : [["detail", detail]])];
  });
  return convert(new JsonObject(members));
}

export const celResultsOf: (outcomes: readonly Outcome[]) => CelValue = remembered(convertResults);

/** A list of this one value. A number keeps its spelling in there, as it cannot on its own. */
export function boxed(value: Json, converted: CelValue): CelList {
  return Object.assign(celList([converted]), { [SOURCE]: [value] });
}

/** Throws for what JSON cannot hold, such as bytes. */
export function jsonOf(value: CelValue): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return new JsonNumber(String(value));
  if (typeof value === "number") {
    const text = Object.is(value, -0) ? "-0" : String(value);
    return new JsonNumber(/^-?\d+$/.test(text) ? `${text}.0` : text);
  }
  if (!isCelList(value) && !isCelMap(value)) throw new Error("not a JSON value");
  const source = (value as Sourced)[SOURCE];
  if (source) return source;
  if (isCelList(value)) return Array.from(value, jsonOf);
  return new JsonObject(Array.from(value, ([key, item]) => [String(key), jsonOf(item)]));
}
