/** Edits of binary data, held as a string with one character for each byte. */

import type { JsonArray } from "../../json/value.js";
import { BYTE_SEQUENCES, EDGE_BYTES, SYNTAX, UNICODE } from "../awkward.js";
import { byteArrayOf, bytesOf } from "../bytes.js";
import { commonStart } from "../prefixes.js";
import type { Random } from "../random.js";
import { editPart } from "./focus.js";
import { byte, PREFIXED_EDITS, utf8 } from "./length-prefixed.js";
import { type Mutation, type MutationContext, weightAt } from "./mutation.js";
import { boundary, integerOf } from "./numbers.js";
import { put } from "./spans.js";
import { SEQUENCE_EDITS, type TextEdit } from "./text.js";
import { WRITING_EDITS } from "./writing.js";

function overwrite(bytes: string, at: number, piece: string): string {
  return bytes.slice(0, at) + piece + bytes.slice(at + piece.length);
}

function fixedWidth(value: bigint, width: number, bigEndian: boolean): string {
  let bytes = "";
  for (let i = 0; i < width; i++) {
    const next = byte(Number(BigInt.asUintN(8, value >> BigInt(8 * i))));
    bytes = bigEndian ? next + bytes : bytes + next;
  }
  return bytes;
}

/** Seven bits a byte, lowest first, with the top bit set on all but the last. */
function variableWidth(value: bigint): string {
  let bytes = "";
  let rest = value < 0n ? BigInt.asUintN(64, value) : value;
  for (; rest > 0x7fn; rest >>= 7n) bytes += byte(Number(rest & 0x7fn) | 0x80);
  return bytes + byte(Number(rest));
}

const anyWidth = (value: bigint, random: Random): string =>
  random.oneIn(5) ? variableWidth(value) : fixedWidth(value, random.pick([2, 2, 4, 4, 8]), random.oneIn(2));

/** A literal of bytes has a character for each. */
const bytesOfWord = (word: string, random: Random): string =>
  /[^\0-\xff]/.test(word) || random.oneIn(4) ? utf8(word) : word;

const RESIZING_EDITS: readonly TextEdit[] = [
  ...SEQUENCE_EDITS,
  { weight: 7, apply: (bytes, { random }) => put(bytes, byte(random.pick(EDGE_BYTES)), random) },
  { weight: 7, apply: (bytes, { random }) => put(bytes, byte(random.below(256)), random) },
  { weight: 4, apply: (bytes, { random }) => put(bytes, anyWidth(boundary(random), random), random) },
  { weight: 3, apply: (bytes, { random }) => put(bytes, random.pick(BYTE_SEQUENCES), random) },
  {
    weight: 2,
    apply: (bytes, { random }) => put(bytes, utf8(random.pick(UNICODE)), random),
  },
  {
    weight: 2,
    apply: (bytes, { random }) =>
      put(bytes, byte(random.pick(EDGE_BYTES)).repeat(1 + random.small(32)), random),
  },
  {
    weight: 2,
    apply: (bytes, { random }) =>
      put(
        bytes,
        Array.from({ length: 1 + random.small(16) }, () => byte(random.below(256))).join(""),
        random,
      ),
  },
  // Bytes are often text. The answers soon show whether these are worth more.
  ...WRITING_EDITS.map((edit) => ({ ...edit, weight: (edit.weight as number) / 6 })),
];

function filling({ random }: MutationContext): string {
  const kind = random.below(4);
  if (kind === 0) return byte(random.pick(EDGE_BYTES)).repeat(random.small(12));
  return kind === 1 ? random.pick(BYTE_SEQUENCES) : utf8(random.pick(kind === 2 ? UNICODE : SYNTAX));
}

/** Resizes, then adjusts an earlier byte that could be the length of the part that changed. */
function resizeWithLength(bytes: string, context: MutationContext, donor: () => string): string | undefined {
  const { random } = context;
  const cut = 1 + random.below(bytes.length);
  let changed = random.oneIn(2)
    ? bytes.slice(0, cut) + filling(context) + bytes.slice(cut + random.small(8) - 1)
    : random.pick(RESIZING_EDITS).apply(bytes, context, donor);
  if (changed === undefined || changed.length === bytes.length) return changed;
  const first = commonStart(bytes, changed);
  const growth = changed.length - bytes.length;
  const lengths: number[] = [];
  for (let at = Math.max(0, first - 256); at < first; at++) {
    const length = bytes.charCodeAt(at);
    // The length may count itself and a header, or leave out a header that follows it.
    if (length <= bytes.length && at + length + 4 >= first && length + growth >= 0) lengths.push(at);
  }
  // Some formats pack the length into the low bits of the byte just before.
  if (lengths.length === 0 || random.oneIn(3)) lengths.push(Math.max(0, first - random.small(8)));
  for (const at of random.oneIn(3) ? lengths : [random.pick(lengths)]) {
    changed = overwrite(changed, at, byte(bytes.charCodeAt(at) + growth));
  }
  return changed;
}

export const BYTE_EDITS: readonly TextEdit[] = [
  ...RESIZING_EDITS,
  ...PREFIXED_EDITS,
  { weight: 20, apply: resizeWithLength },
  {
    weight: 16,
    needsWords: true,
    apply: (bytes, { random, vocabulary }) => {
      const number = random.oneIn(2) ? vocabulary.number() : undefined;
      if (!number) return put(bytes, bytesOfWord(vocabulary.text() ?? "", random), random);
      const value = integerOf(number);
      return put(bytes, value >= 0n && value < 256n ? byte(Number(value)) : anyWidth(value, random), random);
    },
  },
  {
    // The end of another message is likely to be whole chunks.
    weight: 8,
    apply: (bytes, { random, site }, donor) => {
      const other = donor();
      const tail = other.slice(random.oneIn(2) ? site.field.header.length : random.below(other.length));
      return random.oneIn(3) ? tail + bytes : bytes + tail;
    },
  },
  {
    weight: 5,
    apply: (bytes, { random }) => {
      const at = random.below(bytes.length);
      return overwrite(bytes, at, byte(bytes.charCodeAt(at) ^ (1 << random.below(8))));
    },
  },
  {
    // Types and lengths are small numbers, and tend to come first.
    weight: 24,
    apply: (bytes, { random }) =>
      overwrite(
        bytes,
        random.oneIn(3) ? random.small(bytes.length) - 1 : random.below(bytes.length),
        byte(
          random.pick([random.small(16) - 1, random.below(16), random.below(256), random.pick(EDGE_BYTES)]),
        ),
      ),
  },
  {
    // A message such as "checksum is 7, not 9" says what to write, and where.
    weight: 3,
    apply: (bytes, { random, hints }) => {
      const numbers = hints().numbers.filter(Number.isSafeInteger);
      if (numbers.length === 0) return undefined;
      const [named, wanted] = [random.pick(numbers), random.pick(numbers)];
      const largest = Math.max(named, wanted);
      const width = largest > 0xffff ? 4 : largest > 0xff ? 2 : 1;
      const bigEndian = random.oneIn(2);
      const at = bytes.lastIndexOf(fixedWidth(BigInt(named), width, bigEndian));
      const piece = fixedWidth(BigInt(wanted), width, bigEndian);
      return at >= 0 ? overwrite(bytes, at, piece) : put(bytes, piece, random);
    },
  },
];

export const BYTE_ARRAY_MUTATIONS: readonly Mutation<JsonArray>[] = BYTE_EDITS.map((edit) => ({
  weight: (field) => (field.bytes ? weightAt(edit, field) : 0),
  needsWords: edit.needsWords,
  apply: (items, context) => {
    const bytes = bytesOf(items, "any");
    const donor = (): string => bytesOf(context.examples.draw(context.site.field), "any") ?? "";
    const changed =
      bytes === undefined ? undefined : editPart(edit, bytes, context.site.field.header, context, donor);
    return changed === undefined ? undefined : byteArrayOf(changed);
  },
}));
