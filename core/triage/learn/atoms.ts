/** The pieces of a text pattern, and how a row of them is written as a test. */

import { celLiteral } from "../../compare/condition/literal.js";
import type { Test } from "./selector.js";

export interface Atom {
  /** In RE2's syntax. */
  readonly source: string;
  /** Set for a character that stands for itself. */
  readonly literal?: string;
  readonly cost: number;
  /** It repeats, or may be absent. */
  readonly isRun?: boolean;
}

/** For a character of the minimized input: those that fail alike in its place, itself among them. */
export type Families = ReadonlyMap<string, readonly string[]>;

export const START: Atom = { source: "^", cost: 0.1 };
export const END: Atom = { source: "$", cost: 0.1 };
/** Anything on the same line. */
export const GAP: Atom = { source: ".*", cost: 0.3, isRun: true };
export const LONG_GAP: Atom = { source: "[\\s\\S]*", cost: 0.35, isRun: true };
export const WORD_EDGE: Atom = { source: "\\b", cost: 0.15 };

// No class stands for punctuation: "+" and "-" are more often two causes than one.
const CLASSES = [
  "[0-9]",
  "[a-z]",
  "[A-Z]",
  "[A-Za-z]",
  "[A-Za-z0-9]",
  "[ \\t\\r\\n]",
  "[\\x00-\\x1f]",
  "[^\\x00-\\x7f]",
  "[^\\x00-\\xff]",
  "[^\\x00-\\x{ffff}]",
  "\\p{Cs}",
  "\\p{L}",
  "\\p{M}",
  "\\p{Nd}",
];
// Made when first needed, since a Unicode class takes a while to build.
let classRegexes: readonly RegExp[] | undefined;

/** Between gaps a pattern has few runs, so the native engine is safe for it, and far faster. */
function nativeRegex(source: string, flags: string = "u"): RegExp {
  return new RegExp(
    source.replace(/\\(?:x\{|.)/g, (found) => (found === "\\x{" ? "\\u{" : found)),
    flags,
  );
}

/** Looks for the pieces between a pattern's gaps, which are of one kind, in turn. Backtracking over them is cubic. */
function matcherOf(atoms: readonly Atom[]): (text: string) => boolean {
  const sources = [{ source: "", isOnLine: false }];
  for (const atom of atoms) {
    if (atom === GAP || atom === LONG_GAP) sources.push({ source: "", isOnLine: atom === GAP });
    else (sources.at(-1) as { source: string }).source += atom.source;
  }
  const pieces = sources.map(({ source, isOnLine }) => ({ regex: nativeRegex(source, "gu"), isOnLine }));
  return (text) => {
    for (let at = 0, first = 0, i = 0; i < pieces.length; i++) {
      const { regex, isOnLine } = pieces[i] as (typeof pieces)[number];
      regex.lastIndex = at;
      if (i === 0 && pieces.length === 1) return regex.test(text);
      const found = regex.exec(text);
      if (!found) return false;
      if (i === 0) first = found.index;
      if (isOnLine && text.slice(at, found.index).includes("\n"))
        [at, i] = [text.indexOf("\n", first) + 1, -1];
      else at = regex.lastIndex;
    }
    return true;
  };
}

function escaped(character: string, special: RegExp): string {
  const code = character.codePointAt(0) as number;
  if (special.test(character)) return `\\${character}`;
  if (code >= 0x20 && code < 0x7f && character !== '"') return character;
  const short = { 9: "\\t", 10: "\\n", 13: "\\r" }[code];
  return short ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\x{${code.toString(16)}}`);
}

/** A class of just these characters, with runs as ranges. */
export function classOf(characters: readonly string[]): string {
  const codes = [...new Set(characters.map((each) => each.codePointAt(0) as number))].sort((a, b) => a - b);
  const write = (code: number): string => escaped(String.fromCodePoint(code), /[\\\]^[-]/);
  let inside = "";
  for (let i = 0; i < codes.length; i++) {
    const first = codes[i] as number;
    let length = 1;
    while (codes[i + length] === first + length) length++;
    inside += write(first) + (length > 3 ? `-${write(first + length - 1)}` : "");
    if (length > 3) i += length - 1;
  }
  return `[${inside}]`;
}

export function literalAtom(character: string): Atom {
  // Of two patterns that fit alike, the one that says more is the safer to accept.
  return { source: escaped(character, /[\\^$.*+?()[\]{}|]/), literal: character, cost: -0.01 };
}

/** What may stand for the characters from `at` on, and how many of them each choice takes. */
export function atomsAt(characters: readonly string[], at: number, families: Families): [Atom, number][] {
  const character = characters[at] as string;
  const atoms: [Atom, number][] = /\p{Cs}/u.test(character) ? [] : [[literalAtom(character), 1]];
  const family = families.get(character);
  if (family) atoms.push([{ source: classOf(family), cost: -0.4 }, 1]);
  // Shrinking has lowered a digit as far as it would go.
  if (/[1-8]/.test(character)) atoms.push([{ source: `[${character}-9]`, cost: 0.16 }, 1]);
  classRegexes ??= CLASSES.map((source) => nativeRegex(source));
  for (const [index, regex] of classRegexes.entries()) {
    const source = CLASSES[index] as string;
    if (!regex.test(character) || (source.startsWith("\\p") && character < "\x80")) continue;
    const cost = 0.15 + index / 200;
    atoms.push([{ source, cost }, 1]);
    let run = 1;
    while (regex.test(characters[at + run] ?? "")) run++;
    if (at > 0 || run < characters.length || index === 0)
      atoms.push([{ source: `${source}+`, cost: cost + 0.1, isRun: true }, run]);
  }
  return atoms;
}

/** More of what stands before `at`, which shrinking may have taken out. */
export function fillerAt(characters: readonly string[], at: number): Atom | undefined {
  const before = characters[at - 1] ?? "";
  const kind = /[0-9]/.test(before) ? "[0-9]" : /[A-Za-z]/.test(before) ? "[A-Za-z]" : undefined;
  return kind === undefined ? undefined : { source: `${kind}*`, cost: 0.25, isRun: true };
}

export function patternTest(atoms: readonly Atom[]): Test {
  const source = atoms
    .map((atom, i) => (atom.source === `${atoms[i - 1]?.source}*` ? "+" : atom.source))
    .join("");
  const matches = matcherOf(atoms);
  const holds: Test["holds"] = (value) => typeof value === "string" && matches(value);
  const cost = atoms.reduce((sum, atom) => sum + atom.cost, 1);
  const [starts, ends] = [atoms[0] === START, atoms.at(-1) === END];
  const middle = atoms.slice(Number(starts), ends ? -1 : undefined);
  if (!middle.every(({ literal }) => literal !== undefined)) {
    const written = atoms.includes(LONG_GAP)
      ? `(?s)${source.replaceAll(LONG_GAP.source, GAP.source)}`
      : source;
    const quoted = written.includes("\\") ? `r"${written}"` : `"${written}"`;
    return { holds, cost: cost + 0.1, cel: (value) => `${value}.matches(${quoted})` };
  }
  const piece = celLiteral(middle.map(({ literal }) => literal).join(""));
  const method = starts ? "startsWith" : ends ? "endsWith" : "contains";
  return {
    holds,
    cost,
    cel: (value) => (starts && ends ? `${value} == ${piece}` : `${value}.${method}(${piece})`),
  };
}
