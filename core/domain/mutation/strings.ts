import type { Json } from "../../json/value.js";
import { ONE_OF_EACH, PUNCTUATION, SURROGATES, SYNTAX, UNICODE } from "../awkward.js";
import type { Field } from "../field.js";
import { BYTE_EDITS } from "./bytes.js";
import { ENCLOSURE_EDITS } from "./enclosures.js";
import { editPart } from "./focus.js";
import { GRAFT_EDITS } from "./grafts.js";
import { type Mutation, type MutationContext, otherSite, weightAt } from "./mutation.js";
import { gap, put } from "./spans.js";
import { SEQUENCE_EDITS, type TextEdit } from "./text.js";
import { WORD_EDITS } from "./words.js";
import { WRITING_EDITS } from "./writing.js";

/** Much quicker, and enough to clear most texts. */
const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** Twice, because code that handles one occurrence may miss the next. */
const EVERYTHING = (PUNCTUATION + ONE_OF_EACH.join("")).repeat(2);

export const STRING_EDITS: readonly TextEdit[] = [
  ...SEQUENCE_EDITS,
  ...WRITING_EDITS,
  ...GRAFT_EDITS,
  ...ENCLOSURE_EDITS,
  ...WORD_EDITS,
  { weight: 5, apply: (text, { random }) => put(text, random.pick(UNICODE), random) },
  { weight: 3, apply: (text, { random }) => put(text, random.pick(ONE_OF_EACH), random) },
  {
    // Where any text is accepted, one input can try many characters at once.
    weight: 4,
    apply: (text, { random }) => {
      if (random.oneIn(3)) return put(text, EVERYTHING, random);
      const kinds = random.pick([[PUNCTUATION], [UNICODE], [PUNCTUATION, UNICODE, ONE_OF_EACH]]);
      const characters = Array.from({ length: 4 + random.below(28) }, () =>
        random.pick(random.pick<ArrayLike<string>>(kinds)),
      );
      return put(text, characters.join(""), random);
    },
  },
  { weight: 0.5, apply: (text, { random }) => put(text, String.fromCharCode(random.below(0x3000)), random) },
  {
    weight: 1.5,
    apply: (_, { random, dictionary }) =>
      random.pick(["", dictionary.word(), random.pick(SYNTAX), random.pick(UNICODE)]),
  },
  {
    // A needle from its haystack, a prefix from its path.
    weight: 2,
    apply: (text, context) => {
      const { random } = context;
      const other = otherSite(context, ({ value }) => typeof value === "string")?.value as string | undefined;
      if (other === undefined) return undefined;
      const piece = other.slice(
        random.oneIn(2) ? 0 : gap(other, random),
        random.oneIn(2) ? undefined : gap(other, random),
      );
      return random.oneIn(2) ? piece : put(text, piece, random);
    },
  },
];

const holdsRawByte = (value: Json): boolean => typeof value === "string" && /[\udc80-\udcff]/u.test(value);

function donorAt({ site, examples }: MutationContext): string {
  const example = examples.draw(site.field);
  return typeof example === "string" ? example : "";
}

// Most made-up spellings of a listed word are refused in the same way, and names matter mostly when they match.
const openness = (field: Field): number =>
  field.enumerated ? 0.06 : field.encoding || field.names ? 0.25 : 1;

export const STRING_MUTATIONS: readonly Mutation<string>[] = [
  ...STRING_EDITS.map(
    (edit): Mutation<string> => ({
      weight: (field) => weightAt(edit, field) * openness(field),
      needsWords: edit.needsWords,
      apply: (text, context) => {
        const changed = editPart(edit, text, context.site.field.header, context, () => donorAt(context));
        // Many harnesses cannot read half a surrogate pair, so only the mutations below make one.
        return changed &&
          SURROGATE.test(changed) &&
          LONE_SURROGATE.test(changed) &&
          !LONE_SURROGATE.test(text)
          ? undefined
          : changed;
      },
    }),
  ),
  {
    weight: (field) => 0.5 * openness(field),
    apply: (text, { random }) => put(text, random.pick(SURROGATES), random),
  },
  {
    // Go's adapter, like Python, spells a byte that is not UTF-8 as one of these.
    weight: (field) => (field.samples.some(holdsRawByte) ? 12 : 0.2) * openness(field),
    apply: (text, { random }) => put(text, String.fromCharCode(0xdc80 + random.below(0x80)), random),
  },
  {
    // The samples may list only some of the words that a field takes.
    weight: (field) => (field.encoding ? 0 : field.marks === "" ? 12 : 2),
    needsWords: true,
    apply: (_, { vocabulary }) => vocabulary.text(),
  },
  ...BYTE_EDITS.map(
    (edit): Mutation<string> => ({
      weight: (field) => (field.encoding ? weightAt(edit, field) : 0),
      needsWords: edit.needsWords,
      apply: (text, context) => {
        const { encoding } = context.site.field;
        const decode = (encoded: string): string => Buffer.from(encoded, encoding).toString("latin1");
        const changed = edit.apply(decode(text), context, () => decode(donorAt(context)));
        if (changed === undefined) return undefined;
        const encoded = Buffer.from(changed, "latin1").toString(encoding);
        return encoding === "hex" && /[A-F]/.test(text) ? encoded.toUpperCase() : encoded;
      },
    }),
  ),
];
