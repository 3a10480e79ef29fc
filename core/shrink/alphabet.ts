import { characterCount } from "../domain/lengths.js";

/**
 * ASCII from plainest to least plain. What a person reads at a glance comes before what has to be
 * escaped. Digits keep their order, so that a number inside a string gets simpler as it gets smaller.
 */
export const DIGITS = "0123456789";
export const LOWER = "abcdefghijklmnopqrstuvwxyz";
export const UPPER = LOWER.toUpperCase();
export const MARKS = "-./,_+ %:[]!*\"'\\(){}?=&#@<>;|^~$`\n\t\r";
export const CONTROLS = String.fromCharCode(...Array(128).keys()).replace(/[ -~\n\t\r]/g, "");

const ASCII = DIGITS + LOWER + UPPER + MARKS + CONTROLS;
const RANKS = Array.from({ length: 128 }, (_, code) => ASCII.indexOf(String.fromCharCode(code)));

/** Lower is plainer. Beyond ASCII it is the code point itself. */
export function rankOf(codePoint: number): number {
  return RANKS[codePoint] ?? codePoint;
}

export function isPlainer(a: string, b: string): boolean {
  return rankOf(a.codePointAt(0) ?? 0) < rankOf(b.codePointAt(0) ?? 0);
}

const LONGEST_SPLIT = 4096;

/** Indexable by code point, except that a long string is not worth copying and stays in code units. */
export function charactersOf(text: string): string | string[] {
  return text.length <= LONGEST_SPLIT && characterCount(text) < text.length ? [...text] : text;
}

/** The offset in `text` of a position in `charactersOf(text)`. It never splits a surrogate pair. */
export function offsetOf(text: string, position: number): number {
  const characters = charactersOf(text);
  if (typeof characters !== "string") return characters.slice(0, position).join("").length;
  return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}
