/** How alike two minimized inputs are. That only groups findings. */

import { distance } from "fastest-levenshtein";
import { printJson } from "../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";
import { amountOf } from "./learn/bounds.js";
import { descendantsOf } from "./learn/selector.js";

const LONGEST_COMPARED = 1000;

/** Equal for inputs that differ only in their numbers, letters and digits. */
export function shapeOf(value: Json | undefined): string {
  if (typeof value === "string")
    return JSON.stringify(value.replace(/\p{L}+/gu, "a").replace(/\p{N}+/gu, "0"));
  if (isArray(value)) return `[${value.map(shapeOf)}]`;
  if (value instanceof JsonObject)
    return `{${value.members.map(([key, item]) => `${key}:${shapeOf(item)}`).sort()}}`;
  return value instanceof JsonNumber ? "0" : typeof value;
}

/** Equal for inputs of one shape whose numbers also have the same signs and the same order. */
export function orderOf(value: Json | undefined): string {
  const amounts = descendantsOf(value ?? null).flatMap((part) => amountOf(part) ?? []);
  const sorted = [...new Set(amounts)].sort((a, b) => (a < b ? -1 : 1));
  const ranks = new Map(sorted.map((amount, rank) => [amount, amount < 0 ? `-${rank}` : rank]));
  return `${shapeOf(value)} ${amounts.map((amount) => ranks.get(amount))}`;
}

/** Whether two inputs differ in no more than a quarter of the characters of their texts. */
export function areNearlySame(a: Json = null, b: Json = null): boolean {
  const lengthOf = (value: Json): number =>
    descendantsOf(value).reduce<number>((sum, part) => sum + (typeof part === "string" ? part.length : 0), 0);
  const length = Math.min(lengthOf(a), lengthOf(b));
  return length <= LONGEST_COMPARED && 4 * distance(printJson(a), printJson(b)) <= length;
}

/** How many characters a shrunk input's texts have that the original's lack, other than those that shrinking aims at. */
export function charactersGained(original: Json = null, shrunk: Json = null): number {
  const textOf = (value: Json): string =>
    descendantsOf(value)
      .filter((part) => typeof part === "string")
      .join("");
  const old = new Set(`${textOf(original)}01a`);
  return [...new Set(textOf(shrunk))].filter((character) => !old.has(character)).length;
}
