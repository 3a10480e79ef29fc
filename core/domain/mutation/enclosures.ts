/** Edits of what stands between brackets or quotes, which keep the two ends in balance. */
import { BRACKETS, PUNCTUATION, SYNTAX, UNICODE } from "../awkward.js";
import type { Random } from "../random.js";
import type { MutationContext } from "./mutation.js";
import { nameIn, pieceOf, replace, type Span } from "./spans.js";
import type { TextEdit } from "./text.js";

const MAX_SEARCHED = 512;
const CLOSERS = new Map(
  BRACKETS.filter((pair) => pair.trim()).map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
const LONGER_PAIRS = [
  ['"""', '"""'],
  ["'''", "'''"],
  ["/*", "*/"],
  ["[[", "]]"],
  ["{{", "}}"],
  ["`", "`"],
] as const;

/** The inside of one pair of brackets or quotes. */
export function enclosureIn(text: string, random: Random): Span | undefined {
  const open: number[] = [];
  const found: Span[] = [];
  for (let at = 0; at < Math.min(text.length, MAX_SEARCHED); at++) {
    const character = text.charAt(at);
    const last = open.at(-1);
    if (last !== undefined && CLOSERS.get(text.charAt(last)) === character)
      found.push([(open.pop() as number) + 1, at]);
    else if (CLOSERS.has(character)) open.push(at);
  }
  return random.pick(found);
}

function pair({ random, vocabulary }: MutationContext): readonly [string, string] {
  if (random.oneIn(4)) return random.pick(LONGER_PAIRS);
  const word = random.oneIn(4) ? vocabulary.text() : undefined;
  if (word) return [word, random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? word)];
  const brackets = random.pick(BRACKETS);
  return [brackets.charAt(0), brackets.charAt(1)];
}

/** Something to stand inside a pair. */
function filling(text: string, { random }: MutationContext, donor: () => string): string {
  const source = random.oneIn(4) ? text : donor();
  const kind = random.below(8);
  if (kind < 2) return "";
  if (kind < 5) return source;
  return kind < 7
    ? source.slice(...(enclosureIn(source, random) ?? nameIn(source, random)))
    : pieceOf(source, random);
}

type Edit = (text: string, inside: Span, context: MutationContext, donor: () => string) => string;

function ofEnclosure(weight: number, edit: Edit): TextEdit {
  return {
    weight,
    apply: (text, context, donor) => {
      const inside = enclosureIn(text, context.random);
      return inside && edit(text, inside, context, donor);
    },
  };
}

export const ENCLOSURE_EDITS: readonly TextEdit[] = [
  ofEnclosure(12, (text, inside, context, donor) => replace(text, inside, filling(text, context, donor))),
  ofEnclosure(6, (text, [start, end], context) => {
    const [opening, closing] = pair(context);
    return replace(text, [start - 1, end + 1], opening + text.slice(start, end) + closing);
  }),
  ofEnclosure(14, (text, [start, end], { random, vocabulary }) => {
    // Quotes have rules of their own, for escapes and line ends above all.
    const part = (): string =>
      (random.oneIn(2) ? vocabulary.text() : undefined) ??
      random.pick(random.pick<ArrayLike<string>>([PUNCTUATION, SYNTAX, UNICODE, "\n\n\r\t  \\"]));
    const at = random.pick([start, end, start + random.below(end - start)]);
    return replace(text, [at, at], random.oneIn(3) ? part() + part() : part());
  }),
  {
    // A name is quoted, takes arguments, or gives way to a pair.
    weight: 10,
    apply: (text, context, donor) => {
      const { random } = context;
      const where = nameIn(text, random);
      const name = text.slice(...where);
      const [opening, closing] = pair(context);
      const kind = random.below(3);
      const inside = kind === 0 ? name : filling(text, context, donor);
      return replace(text, where, (kind === 1 ? name : "") + opening + inside + closing);
    },
  },
];
