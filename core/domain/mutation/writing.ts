import { ALPHANUMERIC, BRACKETS, PUNCTUATION, SYNTAX, UNICODE } from "../awkward.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import { enclosureIn } from "./enclosures.js";
import { tokenIn } from "./grafts.js";
import { boundary, INTEGER_EDITS } from "./numbers.js";
import { digitsIn, gap, isWord, put, replace, runAt, type Span, span, wordIn } from "./spans.js";
import type { TextEdit } from "./text.js";
import { numberNear } from "./words.js";

const NUMERALS: readonly ((digits: string, random: Random) => string)[] = [
  (digits, random) => "0".repeat(random.small(12)) + digits,
  (digits, random) => random.pick("+-") + digits,
  (digits, random) => `${digits}.${random.pick(["", "0", "5", "000000001", "9".repeat(random.small(20))])}`,
  (digits, random) => digits + random.pick("eE") + random.pick(["", "+", "-"]) + (random.small(400) - 1),
  (digits, random) => random.pick(["0x", "0X", "0o", "0b"]) + digits,
  (digits, random) => random.pick("09").repeat(digits.length),
];

type Escape = readonly [mark: string, spell: (code: number) => string];

const ESCAPES: readonly Escape[] = [
  ["%", (code) => `%${code.toString(16).padStart(2, "0")}`],
  ["\\", (code) => `\\u${code.toString(16).padStart(4, "0")}`],
  ["\\", (code) => `\\x${code.toString(16).padStart(2, "0")}`],
  ["\\", (code) => `\\${String.fromCharCode(code)}`],
  [";", (code) => `&#${code};`],
];

const hex = (code: number, width: number): string => code.toString(16).padStart(width, "0");
const textOf = (code: number): string => String.fromCodePoint(Math.min(code, 0x10ffff));
const inUtf16 = (code: number): string =>
  textOf(code).replace(/./gs, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);

/** Ways to spell a whole code point. The commonest is listed twice. */
const SPELLINGS: readonly ((code: number) => string)[] = [
  inUtf16,
  inUtf16,
  (code) => `\\U${hex(code, 8)}`,
  (code) => `\\u{${hex(code, 1)}}`,
  (code) => `\\${hex(code, 1)}`,
  (code) => `&#x${hex(code, 1)};`,
  (code) => `&#${code};`,
  (code) => Buffer.from(textOf(code)).toString("hex").toUpperCase().replace(/../g, "%$&"),
];

/** Prefers a way of escaping whose mark the samples use. */
function escapeAt({ marks }: Field, random: Random): Escape {
  const used = ESCAPES.filter(([mark]) => marks.includes(mark));
  return random.pick(used.length > 0 && random.oneIn(2) ? used : ESCAPES);
}

/** Edits for text that people write. */
export const WRITING_EDITS: readonly TextEdit[] = [
  {
    // The same characters, spelled as escapes.
    weight: 6,
    apply: (text, { random, site }) => {
      const [at, end] = tokenIn(text, random);
      const piece = text.slice(at, random.oneIn(2) ? Math.min(end, at + 8) : at + random.small(6));
      const [, spell] = escapeAt(site.field, random);
      return replace(
        text,
        [at, at + piece.length],
        piece.replace(/./gs, (unit) => spell(unit.charCodeAt(0))),
      );
    },
  },
  {
    // A character that a decoder must take care over, spelled as an escape.
    weight: 8,
    apply: (text, context) => {
      const { random } = context;
      const near = random.oneIn(2) ? Number(numberNear(context) ?? -1) : -1;
      const code = near >= 0x20 && near < 2 ** 32 ? near : (random.pick(UNICODE).codePointAt(0) as number);
      const at = random.pick(enclosureIn(text, random) ?? [gap(text, random)]);
      return replace(text, [at, at], random.pick(SPELLINGS)(code));
    },
  },
  {
    // Formats differ in which letters they allow after a backslash.
    weight: 3,
    apply: (text, { random }) => put(text, `\\${random.pick(ALPHANUMERIC.slice(0, 36))}`, random),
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
    // A segment of another text, with its separator, at the end of a word.
    weight: 10,
    apply: (text, { random }, donor) => {
      const source = random.oneIn(2) ? text : donor();
      const [start, end] = wordIn(source, random);
      const at = wordIn(text, random)[1];
      return replace(text, [at, at], source.slice(Math.max(0, start - 1), end));
    },
  },
  { weight: 4, apply: (text, { random }) => put(text, random.pick(SYNTAX), random) },
  { weight: 5, apply: (text, { random }) => replace(text, wordIn(text, random), random.pick(ALPHANUMERIC)) },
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
    weight: 16,
    apply: (text, context) => {
      const { random } = context;
      const where = digitsIn(text, random);
      const digits = where ? text.slice(...where).slice(0, 40) : "0";
      const changed = random.oneIn(3)
        ? boundary(random)
        : random.pick(INTEGER_EDITS).apply(BigInt(digits), context);
      const spelled = random.oneIn(8) ? changed?.toString(16) : changed?.toString();
      if (!where) return random.oneIn(2) ? put(text, spelled ?? "", random) : undefined;
      return (
        spelled && replace(text, where, random.oneIn(2) ? spelled.padStart(digits.length, "0") : spelled)
      );
    },
  },
  {
    // Rolls over like a clock or a version: one number changes, and those after it start again.
    weight: 3,
    apply: (text, { random, dictionary }) => {
      const where = digitsIn(text, random);
      if (!where) return undefined;
      const [start, end] = where;
      const number = random.oneIn(2) ? dictionary.number() : Number(text.slice(start, end));
      if (!Number.isSafeInteger(number)) return undefined;
      const digit = random.oneIn(4) ? "9" : "0";
      const rest = text.slice(end).replace(/^(?:\W\d+)+/, (numbers) => numbers.replace(/\d/g, digit));
      return (
        text.slice(0, start) + String(Math.abs(number) + random.below(2)).padStart(end - start, "0") + rest
      );
    },
  },
  {
    // Part of a number, which keeps its likeness to the one that was there.
    weight: 2,
    apply: (text, { random }) => {
      const where = digitsIn(text, random);
      const digits = where ? text.slice(...where) : "";
      const cut = random.below(digits.length);
      return where && replace(text, where, random.oneIn(2) ? digits.slice(cut) : digits.slice(0, cut + 1));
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
