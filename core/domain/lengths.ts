/** The ways in which a number in an input may state the length of a string or an array beside it. */
import { isArray, type Json, type JsonArray } from "../json/value.js";
import { isHex } from "./bytes.js";

/** What a string's length counts, which depends on the language that made the input. */
export type Unit = "characters" | "utf-8" | "utf-16" | "hex pairs";

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

export const isSequence = (value: Json | undefined): value is string | JsonArray =>
  typeof value === "string" || isArray(value);

/** Counts code points. */
export function characterCount(text: string): number {
  if (!ASTRAL.test(text)) return text.length;
  let length = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1) length++;
  return length;
}

/** An array's length is its number of items, in any unit. Undefined unless the value is a sequence. */
export function lengthIn(unit: Unit, value: Json | undefined): number | undefined {
  if (typeof value !== "string") return isArray(value) ? value.length : undefined;
  if (unit === "characters") return characterCount(value);
  if (unit === "utf-8") return Buffer.byteLength(value);
  return unit === "utf-16" ? value.length : value.length >> 1;
}

/** The units worth telling apart for this value, likeliest first. */
export function unitsOf(value: Json): Unit[] {
  if (typeof value !== "string") return ["characters"];
  if (Buffer.byteLength(value) === value.length)
    return isHex(value) ? ["characters", "hex pairs"] : ["characters"];
  return ASTRAL.test(value) ? ["characters", "utf-8", "utf-16"] : ["characters", "utf-8"];
}
