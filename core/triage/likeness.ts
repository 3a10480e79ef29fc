/** When two minimized inputs are the same to a reader, and when they are merely alike. */

import type { Judgement } from "../compare/oracle.js";
import { canonicalNumber } from "../json/decimal.js";
import { canonicalText } from "../json/equal.js";
import { childrenOf, isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";

export interface Likeness {
  /** Equal for inputs that differ only in signs and order. */
  readonly tie: string;
  /** Equal for inputs that differ only in a choice among enum values, and share something else that matters. */
  readonly choice: string;
  /** Equal for inputs that differ only in their numbers, characters and keys. */
  readonly shape: string;
}

type Leaf = Exclude<Json, JsonObject | readonly Json[]>;

export function leavesOf(value: Json, leaves: Leaf[] = []): Leaf[] {
  if (isArray(value) || value instanceof JsonObject)
    for (const child of childrenOf(value)) leavesOf(child, leaves);
  else leaves.push(value);
  return leaves;
}

function outline(value: Json, leaf: (value: Leaf) => string, keepKeys: boolean): string {
  if (!isArray(value) && !(value instanceof JsonObject)) return leaf(value);
  const parts: string[] = [];
  if (isArray(value)) for (const item of value) parts.push(outline(item, leaf, keepKeys));
  else
    for (const [key, item] of value.members)
      parts.push(`${keepKeys ? JSON.stringify(key) : ""}:${outline(item, leaf, keepKeys)}`);
  return `${isArray(value) ? "[" : "{"}${parts.sort()})`;
}

export function likenessOf(original: Json, minimized: Json, { contrast }: Judgement): Likeness {
  // The shrinker cannot turn "post" into "get", so a word that it left alone is taken for an enum value.
  const untouched = new Set(typeof original === "string" ? [] : leavesOf(original));
  const isChoice = (leaf: Leaf): boolean =>
    typeof leaf === "string" && untouched.has(leaf) && /^[A-Za-z][\w-]{0,40}$/.test(leaf);
  const exact = (leaf: Leaf): string =>
    leaf instanceof JsonNumber ? canonicalNumber(leaf).replace(/^-/, "") : JSON.stringify(leaf);
  const vague = (leaf: Leaf): string => {
    if (typeof leaf !== "string") return leaf instanceof JsonNumber ? "#" : typeof leaf;
    return isChoice(leaf) ? "choice" : `"${leaf.replace(/[\0-\x7f]/g, "a").replace(/[^a]/gu, "u")}"`;
  };
  const sides = [contrast?.difference.left, contrast?.difference.right].map((side) =>
    side === undefined ? "" : canonicalText(side),
  );
  // If the choice is all that an input holds, it may be the very thing that the bug is about.
  const hasMore = leavesOf(minimized).some(
    (leaf) => !isChoice(leaf) && !/^(0e0|""|false|null)$/.test(exact(leaf)),
  );
  return {
    tie: outline(minimized, exact, true),
    choice: `${outline(minimized, (leaf) => (isChoice(leaf) ? "choice" : exact(leaf)), true)} ${hasMore ? "" : sides}`,
    shape: outline(minimized, vague, false),
  };
}
