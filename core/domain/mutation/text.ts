/** Edits of a sequence of characters. They serve strings, keys, and bytes seen as characters. */
import { boundaryLength, type Mutation, type MutationContext } from "./mutation.js";
import { changeCode, gap, pieceOf, put, replace, span, wordIn } from "./spans.js";

export interface TextEdit {
  readonly weight: Mutation["weight"];
  readonly needsWords?: boolean;
  /** `donor` gives another text from the same field. */
  readonly apply: (text: string, context: MutationContext, donor: () => string) => string | undefined;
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
    apply: (text, context) => {
      const { random } = context;
      const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
      const piece = text.slice(...where) || "a";
      const length = boundaryLength(context) - (random.oneIn(2) ? text.length - piece.length : 0);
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
