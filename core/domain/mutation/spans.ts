/** Chooses positions and pieces of a text, along the lines of its likely syntax. */
import type { Random } from "../random.js";

export type Span = readonly [start: number, end: number];

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
export function isWord(code: number): boolean {
  return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}

/** The run of like characters around a position, or the one character there. */
export function runAt(text: string, at: number, like: (code: number) => boolean): Span {
  let start = at;
  let end = Math.min(at + 1, text.length);
  if (at < 0 || at >= text.length || !like(text.charCodeAt(at))) return [start, end];
  while (start > 0 && like(text.charCodeAt(start - 1))) start--;
  while (end < text.length && like(text.charCodeAt(end))) end++;
  return [start, end];
}

/** A word or a mark. A long word is hardly likelier than a short one. */
export function wordIn(text: string, random: Random): Span {
  let at = random.below(text.length);
  for (
    let tries = 0;
    tries < 4 && at > 0 && isWord(text.charCodeAt(at)) && isWord(text.charCodeAt(at - 1));
    tries++
  ) {
    at = random.below(text.length);
  }
  return runAt(text, at, isWord);
}

const isNamePart = (code: number): boolean => isWord(code) || code === 0x2d || code === 0x5f;

/** A run of letters and digits, if a few tries find one, and half the time with what hyphens join to it. */
export function nameIn(text: string, random: Random): Span {
  let where = wordIn(text, random);
  for (let tries = 0; tries < 4 && !isWord(text.charCodeAt(where[0])); tries++) where = wordIn(text, random);
  return random.oneIn(2) ? where : runAt(text, where[0], isNamePart);
}

/** A position between characters. Syntax sits at the ends of the text and of its words. */
export function gap(text: string, random: Random): number {
  const kind = random.below(10);
  if (kind < 2) return kind === 0 ? 0 : text.length;
  return kind < 6 ? random.pick(wordIn(text, random)) : random.below(text.length + 1);
}

/** A few characters, a few words, or a segment up to and including its separator. */
export function span(text: string, random: Random): Span {
  const kind = random.below(4);
  const [start, end] = wordIn(text, random);
  if (kind === 0) {
    const at = random.below(text.length);
    return [at, Math.min(text.length, at + random.small(text.length))];
  }
  if (kind === 1)
    return [start, runAt(text, Math.min(text.length - 1, end + random.small(24) - 2), isWord)[1]];
  const from = isWord(text.charCodeAt(start)) && start > 0 ? start - 1 : start;
  const next = text.indexOf(text.charAt(from), from + 1);
  return [from, next > 0 ? next : text.length];
}

export const replace = (text: string, where: Span, piece: string): string =>
  text.slice(0, where[0]) + piece + text.slice(where[1]);

export const pieceOf = (text: string, random: Random): string => text.slice(...span(text, random));

/** Inserts the piece, or writes it over as many characters, or over a word. */
export function put(text: string, piece: string, random: Random): string {
  const kind = random.below(8);
  if (kind < 2) return replace(text, wordIn(text, random), piece);
  const at = kind < 4 ? random.below(text.length) : gap(text, random);
  return replace(text, [at, kind < 4 ? at + piece.length : at], piece);
}

export function changeCode(text: string, random: Random, change: (code: number) => number): string {
  const at = random.below(text.length);
  return replace(text, [at, at + 1], String.fromCharCode(change(text.charCodeAt(at) || 0)));
}

export function digitsIn(text: string, random: Random): Span | undefined {
  const from = random.below(text.length);
  for (let i = 0; i < Math.min(text.length, 256); i++) {
    const at = (from + i) % text.length;
    if (isDigit(text.charCodeAt(at))) return runAt(text, at, isDigit);
  }
  return undefined;
}
