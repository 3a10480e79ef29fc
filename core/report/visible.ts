/** Text from a harness, made safe to print and possible to tell apart by eye. */
import { stripVTControlCharacters } from "node:util";
import { parsePointer } from "../json/pointer.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { differenceOffset } from "./difference-offset.js";

const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

// No list of look-alikes is complete, so this lists what passes for nothing in ASCII instead.
const RECOGNIZABLE = /[\p{Unified_Ideograph}\p{Emoji_Presentation}ぁ-ゖァ-ヺ가-힣ßæÆøØœŒłŁ£¥€§©®±]/u;
const LATIN = /\p{Script=Latin}/u;
const VALUE_WIDTH = 120;

function escaped(character: string): string {
  const units = character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return SHORT_ESCAPES[character] ?? units.join("");
}

/** One line, with control, invisible, bidirectional and line-break characters escaped. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escaped);
}

/** For standard error and messages: keeps newlines and tabs, drops colour codes, escapes the rest. */
export function visibleLines(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll("\r\n", "\n")
    .replace(INVISIBLE, (character) =>
      character === "\n" || character === "\t" ? character : escaped(character),
    );
}

function isRecognizable(character: string): boolean {
  if (character.normalize("NFKC") !== character) return false;
  if (RECOGNIZABLE.test(character)) return !/\p{Emoji_Modifier}/u.test(character);
  return LATIN.test(character) && character.normalize("NFD").length > 1;
}

export function legible(json: string): string {
  return json.replace(/[^ -~]/gu, (character) =>
    isRecognizable(character) ? character : escaped(character),
  );
}

export interface ValueOptions {
  /** The most characters to show. `Infinity` shows the whole value. */
  readonly width?: number;
  /** The values that this one is compared with. */
  readonly others?: readonly Json[];
  /** Where the difference that counts lies, if a comparison rule overlooks an earlier one. */
  readonly pointer?: string;
}

/** A value's text, split at its first difference. `at` is empty when there is none to point at. */
export interface Excerpt {
  readonly before: string;
  readonly at: string;
  readonly after: string;
}

/**
 * Compact JSON in which invisible and look-alike characters are `\u` escapes. A long value is cut
 * around its first difference from `others`, with `…` for what was left out.
 */
export function showValue(value: Json, options: ValueOptions = {}): string {
  const { before, at, after } = excerptOf(value, options);
  return before + at + after;
}

export function excerptOf(
  value: Json,
  { width = VALUE_WIDTH, others = [], pointer = "" }: ValueOptions,
): Excerpt {
  const text = printJson(value);
  const within = parsePointer(pointer);
  const offsets = others.flatMap((other) => differenceOffset(value, other, within) ?? []);
  const offset = offsets.length > 0 ? Math.min(...offsets) : 0;
  const at = offsets.length > 0 ? (piecesOf(text.slice(offset, offset + 6))[0] ?? "") : "";
  // Two recognizable characters can still resemble each other, so the one that differs is spelled out.
  const shownAt = at.replace(/[^ -~]/gu, escaped);
  const end = offset + at.length;

  if (text.length <= width) {
    const [before, after] = [legible(text.slice(0, offset)), legible(text.slice(end))];
    if (before.length + shownAt.length + after.length <= width) return { before, at: shownAt, after };
  }
  const start = pieceStart(text, offset - width);
  const left = piecesOf(text.slice(start, offset)).map(legible).reverse();
  const right = piecesOf(text.slice(end, end + width + 6)).map(legible);
  const room = width - shownAt.length - 2;
  const kept = fitting(left, Math.max(room / 2, room - right.join("").length));
  const before = `${start > 0 || kept.length < left.length ? "…" : ""}${kept.reverse().join("")}`;
  const rest = fitting(right, room + 1 - before.length);
  return { before, at: shownAt, after: `${rest.join("")}${rest.length < right.length ? "…" : ""}` };
}

/** Characters and whole escapes: the places at which JSON text can be cut. */
function piecesOf(json: string): string[] {
  return json.match(/\\u[0-9a-f]{4}|\\.|./gsu) ?? [];
}

/** The start of the piece that holds `offset`. */
function pieceStart(json: string, offset: number): number {
  if (offset <= 0) return 0;
  for (let at = json.indexOf("\\"); at >= 0 && at < offset; ) {
    const end = at + (json[at + 1] === "u" ? 6 : 2);
    if (end > offset) return at;
    at = json.indexOf("\\", end);
  }
  return (json.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

function fitting(pieces: readonly string[], room: number): string[] {
  let used = 0;
  return pieces.filter((piece) => {
    used += piece.length;
    return used <= room;
  });
}
