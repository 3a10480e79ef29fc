/** Edits of a sequence of characters. They serve strings, keys, and bytes seen as characters. */
import type { Random } from "../random.js";
import { ALPHANUMERIC, BRACKETS, PUNCTUATION, SYNTAX } from "./awkward.js";
import { boundaryLength, type Mutation, type Scene } from "./mutation.js";
import { boundary, INTEGER_EDITS } from "./numbers.js";

export interface TextEdit {
  readonly weight: Mutation["weight"];
  /** `donor` gives another text from the same place. */
  readonly apply: (text: string, scene: Scene, donor: () => string) => string | undefined;
}

type Span = readonly [start: number, end: number];

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isWord = (code: number): boolean => isDigit(code) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);

/** The run of like characters around a position, or the one character there. */
function runAt(text: string, at: number, like: (code: number) => boolean): Span {
  let [start, end] = [at, Math.min(at + 1, text.length)];
  if (!like(text.charCodeAt(at))) return [start, end];
  while (start > 0 && like(text.charCodeAt(start - 1))) start--;
  while (end < text.length && like(text.charCodeAt(end))) end++;
  return [start, end];
}

/** A word or a mark. A long word is hardly likelier than a short one. */
function wordIn(text: string, random: Random): Span {
  let at = random.below(text.length);
  const isInside = (): boolean => isWord(text.charCodeAt(at)) && isWord(text.charCodeAt(at - 1));
  for (let tries = 0; tries < 4 && isInside(); tries++) at = random.below(text.length);
  return runAt(text, at, isWord);
}

/** A position between characters. Syntax sits at the ends of the text and of its words. */
export function gap(text: string, random: Random): number {
  const kind = random.below(10);
  if (kind < 2) return kind === 0 ? 0 : text.length;
  return kind < 6 ? random.pick(wordIn(text, random)) : random.below(text.length + 1);
}

/** A few characters, a few words, or a field up to and including its separator. */
function span(text: string, random: Random): Span {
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

const replace = (text: string, [start, end]: Span, piece: string): string =>
  text.slice(0, start) + piece + text.slice(end);

const pieceOf = (text: string, random: Random): string => text.slice(...span(text, random));

/** Inserts the piece, or writes it over as many characters, or over a word. */
export function put(text: string, piece: string, random: Random): string {
  const kind = random.below(8);
  if (kind < 2) return replace(text, wordIn(text, random), piece);
  const at = kind < 4 ? random.below(text.length) : gap(text, random);
  return replace(text, [at, kind < 4 ? at + piece.length : at], piece);
}

function changeCode(text: string, random: Random, change: (code: number) => number): string {
  const at = random.below(text.length);
  return replace(text, [at, at + 1], String.fromCharCode(change(text.charCodeAt(at) || 0)));
}

function digitsIn(text: string, random: Random): Span | undefined {
  const from = random.below(text.length);
  for (let i = 0; i < Math.min(text.length, 256); i++) {
    const at = (from + i) % text.length;
    if (isDigit(text.charCodeAt(at))) return runAt(text, at, isDigit);
  }
  return undefined;
}

/** Edits that know nothing of what the characters mean. */
export const SEQUENCE_EDITS: readonly TextEdit[] = [
  { weight: 8, apply: (text, { random }) => replace(text, span(text, random), "") },
  {
    weight: 2,
    apply: (text, { random }) => {
      const at = random.oneIn(2) ? gap(text, random) : Math.max(0, text.length - random.small(8));
      return random.oneIn(4) ? text.slice(at) : text.slice(0, at);
    },
  },
  {
    weight: 2,
    apply: (text, { random }) => changeCode(text, random, (code) => code ^ (1 << random.below(7))),
  },
  {
    weight: 2,
    apply: (text, { random }) =>
      changeCode(text, random, (code) => Math.abs(code + (random.oneIn(2) ? 1 : -1) * random.small(16))),
  },
  { weight: 4, apply: (text, { random }) => put(text, pieceOf(text, random), random) },
  {
    weight: 8,
    apply: (text, { random }) => {
      const where = span(text, random);
      const piece = text.slice(...where);
      return replace(text, where, piece.repeat(1 + random.small(piece.length > 64 ? 1 : 24)));
    },
  },
  {
    // Stretches the text, or one run in it, to a length where a limit may lie.
    weight: 1,
    apply: (text, scene) => {
      const { random } = scene;
      const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
      const piece = text.slice(...where) || "a";
      const length = boundaryLength(scene) - (random.oneIn(2) ? text.length - piece.length : 0);
      return length > 0 ? replace(text, where, "".padEnd(length, piece)) : undefined;
    },
  },
  {
    weight: 1,
    apply: (text, { random }) => {
      const where = span(text, random);
      const rest = replace(text, where, "");
      const at = gap(rest, random);
      return replace(rest, [at, at], text.slice(...where));
    },
  },
  { weight: 4, apply: (text, { random }, donor) => put(text, pieceOf(donor(), random), random) },
  {
    // Crosses two texts at a character that both have, where their syntax is likely to line up.
    weight: 4,
    apply: (text, { random }, donor) => {
      const other = donor();
      const at = gap(text, random);
      const mark = text.charAt(at);
      const later = other.indexOf(mark, random.below(other.length));
      const match = later >= 0 ? later : other.indexOf(mark);
      return text.slice(0, at) + other.slice(mark && match >= 0 ? match : gap(other, random));
    },
  },
  {
    weight: 1.5,
    apply: (text, { random }, donor) => {
      const other = donor();
      const joint = random.oneIn(2)
        ? ""
        : /\W?$/.exec(other.slice(0, Math.min(64, gap(other, random) + 1)))?.[0];
      return random.oneIn(2) ? text + joint + other : other + joint + text;
    },
  },
  { weight: 1, apply: (text, { random }, donor) => put(text, donor(), random) },
  { weight: 4, apply: (text, { random, dictionary }) => put(text, dictionary.word(), random) },
  {
    weight: 6,
    apply: (text, { random, dictionary }) => replace(text, wordIn(text, random), dictionary.word()),
  },
  {
    // A result that names something in the input often names what could stand there too.
    weight: 4,
    apply: (text, { random, hints }) => {
      const { words } = hints();
      if (words.length === 0) return undefined;
      const piece = random.pick(words);
      const named: string | undefined = random.pick(words.slice(0, 32).filter((word) => text.includes(word)));
      if (named === undefined || random.oneIn(4)) return put(text, piece, random);
      const at = text.lastIndexOf(named);
      return replace(text, [at, at + named.length], piece);
    },
  },
];

const NUMERALS: readonly ((digits: string, random: Random) => string)[] = [
  (digits, random) => "0".repeat(random.small(12)) + digits,
  (digits, random) => random.pick("+-") + digits,
  (digits, random) => `${digits}.${random.pick(["", "0", "5", "000000001", "9".repeat(random.small(20))])}`,
  (digits, random) => digits + random.pick("eE") + random.pick(["", "+", "-"]) + (random.small(400) - 1),
  (digits, random) => random.pick(["0x", "0X", "0o", "0b"]) + digits,
  (digits, random) => random.pick("09").repeat(digits.length),
];

const ESCAPES: readonly ((code: number) => string)[] = [
  (code) => `%${code.toString(16).padStart(2, "0")}`,
  (code) => `\\u${code.toString(16).padStart(4, "0")}`,
  (code) => `\\x${code.toString(16).padStart(2, "0")}`,
  (code) => `\\${String.fromCharCode(code)}`,
  (code) => `&#${code};`,
];

/** Edits for text that people write. */
export const WRITING_EDITS: readonly TextEdit[] = [
  {
    // The same characters, spelled as escapes.
    weight: 3,
    apply: (text, { random }) => {
      const at = gap(text, random);
      const piece = text.slice(at, at + random.small(6));
      const spell = random.pick(ESCAPES);
      return replace(
        text,
        [at, at + piece.length],
        piece.replace(/./gs, (unit) => spell(unit.charCodeAt(0))),
      );
    },
  },
  { weight: 10, apply: (text, { random }) => put(text, random.pick(PUNCTUATION), random) },
  {
    weight: 4,
    apply: (text, { random }) => put(text, String.fromCharCode(0x20 + random.below(0x5f)), random),
  },
  { weight: 2, apply: (text, { random }) => put(text, random.pick("0019afzAFZ"), random) },
  { weight: 2, apply: (text, { random }, donor) => put(text, random.pick(donor()) ?? "", random) },
  {
    // The format's own punctuation, where it does not usually stand.
    weight: 12,
    apply: (text, { random }, donor) => {
      const source = random.oneIn(2) ? text : donor();
      const at = random.pick(wordIn(text, random));
      return replace(text, [at, at], source.charAt(runAt(source, random.below(source.length), isWord)[1]));
    },
  },
  {
    // A field of another text, with its separator, at the end of a word.
    weight: 10,
    apply: (text, { random }, donor) => {
      const source = random.oneIn(2) ? text : donor();
      const [start, end] = wordIn(source, random);
      const at = wordIn(text, random)[1];
      return replace(text, [at, at], source.slice(Math.max(0, start - 1), end));
    },
  },
  { weight: 4, apply: (text, { random }) => put(text, random.pick(SYNTAX), random) },
  { weight: 2, apply: (text, { random }) => replace(text, wordIn(text, random), random.pick(ALPHANUMERIC)) },
  {
    weight: 2,
    apply: (text, { random }) => {
      const where: Span = random.oneIn(4) ? [0, text.length] : span(text, random);
      const pair = random.pick(BRACKETS);
      const times = random.oneIn(8) ? random.small(200) : 1;
      return replace(
        text,
        where,
        pair.charAt(0).repeat(times) + text.slice(...where) + pair.charAt(1).repeat(times),
      );
    },
  },
  {
    weight: 1.5,
    apply: (text, { random }) => {
      const where: Span = random.oneIn(4) ? [0, text.length] : span(text, random);
      const piece = text.slice(...where);
      const upper = piece.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
      return replace(
        text,
        where,
        upper === piece ? piece.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : upper,
      );
    },
  },
  {
    // Changes a name or a separator everywhere, so that its uses still match.
    weight: 1.5,
    apply: (text, { random, dictionary }) => {
      const word = text.slice(...wordIn(text, random));
      const piece = random.pick([
        dictionary.word(),
        random.pick(SYNTAX),
        random.pick(PUNCTUATION),
        word + word,
      ]);
      return word && text.length < 4096 ? text.split(word).join(piece) : undefined;
    },
  },
  {
    weight: 12,
    apply: (text, scene) => {
      const { random } = scene;
      const where = digitsIn(text, random);
      const digits = where ? text.slice(...where).slice(0, 40) : "0";
      const changed = random.oneIn(3)
        ? boundary(random)
        : random.pick(INTEGER_EDITS).apply(BigInt(digits), scene);
      const spelled = random.oneIn(8) ? changed?.toString(16) : changed?.toString();
      if (!where) return random.oneIn(2) ? put(text, spelled ?? "", random) : undefined;
      return (
        spelled && replace(text, where, random.oneIn(2) ? spelled.padStart(digits.length, "0") : spelled)
      );
    },
  },
  {
    weight: 2,
    apply: (text, { random }) => {
      const where = digitsIn(text, random);
      return where && replace(text, where, random.pick(NUMERALS)(text.slice(...where), random));
    },
  },
];
