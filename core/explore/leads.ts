import type { Json } from "../json/value.js";
import type { Step } from "./mutator.js";

const MAX_WORDS = 24;
const MAX_TEXT = 512;

/**
 * The inputs that a new message suggests. One such as `unknown unit "x"; use px or em` names a word
 * of the input and words that could stand there, and chance alone would seldom pair them up.
 */
export function leadsOf({ site }: Step, words: readonly string[]): Json[] {
  const text = site.value;
  if (typeof text !== "string" || text.length > MAX_TEXT) return [];
  const present = new Set(text.match(/\w+/g));
  const distinct = [...new Set(words)].filter((word) => /^\w/.test(word) && !/\s/.test(word));
  const named = distinct.filter((word) => present.has(word)).slice(0, 2);
  const offered = distinct.filter((word) => !present.has(word)).slice(0, MAX_WORDS);
  return named.flatMap((old) =>
    offered.map((word) => site.inputWith(text.replace(new RegExp(`\\b${old}\\b`), () => word))),
  );
}
