/** Edits with the words of the source. */
import { tokenIn } from "./grafts.js";
import type { MutationContext } from "./mutation.js";
import { integerOf } from "./numbers.js";
import { digitsIn, gap, isWord, nameIn, put, replace, runAt, span, wordIn } from "./spans.js";
import type { TextEdit } from "./text.js";

const MAX_REWRITTEN = 4096;
const MAX_CODE_POINT = 0x10ffff;

const isHex = (code: number): boolean =>
  (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x66);

/** A word, now and then in upper case or with those that follow it in the source. */
function phrase({ random, vocabulary }: MutationContext): string | undefined {
  let last = vocabulary.text();
  let whole = last;
  while (last !== undefined && random.oneIn(5)) {
    last = vocabulary.beside(last, 1);
    whole += last ?? "";
  }
  return random.oneIn(24) ? whole?.toUpperCase() : whole;
}

export function numberNear({ random, vocabulary }: MutationContext): bigint | undefined {
  const number = vocabulary.number();
  return number && integerOf(number) + BigInt(random.oneIn(2) ? 0 : random.pick([-1, 1]));
}

type Placing = (text: string, word: string, context: MutationContext) => string | undefined;

function placing(weight: number, place: Placing): TextEdit {
  return {
    weight,
    apply: (text, context) => {
      const word = phrase(context);
      return word === undefined ? undefined : place(text, word, context);
    },
  };
}

const EDITS: readonly TextEdit[] = [
  placing(12, (text, word, { random }) => put(text, word, random)),
  placing(12, (text, word, context) =>
    replace(
      text,
      isWord(word.charCodeAt(0)) ? nameIn(text, context.random) : tokenIn(text, context.random),
      word,
    ),
  ),
  placing(3, (text, word, { random }) => replace(text, span(text, random), word)),
  placing(8, (text, word, { random, site }) => {
    // As a token of its own, with one of the format's marks to part it from its neighbour.
    const mark = random.oneIn(3) ? " " : (random.pick(site.field.marks) ?? " ");
    const at = random.oneIn(3) ? text.length : gap(text, random);
    return replace(text, [at, at], random.oneIn(3) ? word + mark : mark + word);
  }),
  placing(4, (text, word, { random, vocabulary }) => {
    // What opens something, and perhaps what the source closes it with.
    const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
    const closing = random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? "");
    return replace(text, where, word + text.slice(...where) + closing);
  }),
  {
    // Code that looks for one word tends to look for its neighbours at the same place.
    weight: 24,
    apply: (text, { random, vocabulary }) => {
      const mentions = vocabulary.mentionsIn(text);
      if (mentions.length === 0) return undefined;
      const [a, b] = [random.pick(mentions).span, random.pick(mentions).span];
      const where = a[1] - a[0] >= b[1] - b[0] ? a : b;
      const old = text.slice(...where);
      const word = vocabulary.beside(old);
      if (word === undefined) return undefined;
      const kind = random.below(8);
      if (kind < 2 && text.length < MAX_REWRITTEN) return text.split(old).join(word);
      return replace(text, where, kind === 2 ? word + old : kind < 5 ? old + word : word);
    },
  },
  {
    weight: 8,
    apply: (text, context) => {
      const { random } = context;
      const number = numberNear(context);
      const digits = digitsIn(text, random);
      if (number === undefined) return undefined;
      if (!digits) return put(text, String(number), random);
      const radix = random.oneIn(4) ? 16 : 10;
      const where = radix === 16 ? runAt(text, digits[0], isHex) : digits;
      const width = radix === 16 || random.oneIn(2) ? where[1] - where[0] : 0;
      return replace(text, where, number.toString(radix).padStart(number < 0n ? 0 : width, "0"));
    },
  },
  {
    // A scanner may know its characters by their codes.
    weight: 3,
    apply: (text, context) => {
      const code = Number(numberNear(context) ?? -1);
      return code >= 0 && code <= MAX_CODE_POINT
        ? put(text, String.fromCodePoint(code), context.random)
        : undefined;
    },
  },
];

export const WORD_EDITS: readonly TextEdit[] = EDITS.map((edit) => ({ ...edit, needsWords: true }));
