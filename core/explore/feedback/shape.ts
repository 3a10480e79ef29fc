import { isArray, type Json, JsonNumber, type Member } from "../../json/value.js";
import { type Corpus, Level } from "../corpus.js";
import { hashText, mix } from "../hash.js";
import type { Wording } from "./wording.js";

/** A large value is judged by its start, so that reading one costs no more than a small one. */
const MAX_VALUES_READ = 96;
const MAX_ITEMS_READ = 32;
const MAX_CHARACTERS_READ = 256;
const MAX_DEPTH_READ = 24;

const Facet = {
  value: 1,
  length: 2,
  character: 3,
  word: 4,
  order: 5,
  members: 6,
  depth: 7,
  item: 8,
  run: 9,
} as const;

/** 0 to 8 stand for themselves; after that, each doubling is one step. */
export const bucket = (count: number): number => (count <= 8 ? count : 37 - Math.clz32(count - 1));

/** Letters and digits are told apart only by their class. Punctuation is syntax, so each mark counts. */
function classOf(code: number): number {
  if (code >= 0x80) return code === 0xfffd ? 132 : code < 0x100 ? 128 : code >> 11 === 0x1b ? 129 : 130;
  if (code >= 0x61 && code <= 0x7a) return 0x61;
  if (code >= 0x41 && code <= 0x5a) return 0x41;
  if (code >= 0x31 && code <= 0x39) return 0x31;
  return code < 0x20 && code !== 0 && code !== 0x0a && code !== 0x0d && code !== 0x09 ? 1 : code;
}

function magnitudeOf(number: number): number {
  const size = Math.abs(number);
  if (!Number.isFinite(size)) return Number.isNaN(size) ? 100 : 101;
  if (size >= 2 ** 32) return size < 2 ** 53 ? 40 : size < 2 ** 64 ? 41 : size < 1e21 ? 42 : 43;
  if (Number.isInteger(size)) return bucket(size);
  return size < 1e-6 ? 50 : size < 1 ? 51 : 52;
}

/** Notes the features of a value: its types, lengths, magnitudes and kinds of character, by field. */
export class ShapeReader {
  /** The characters and items in the value last read. */
  size = 0;
  /** The strings in it. */
  strings: string[] = [];
  private level: Level = Level.shape;
  private valuesLeft = 0;
  private charactersLeft = 0;
  private deepest = 0;
  private salt = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly wording: Wording,
  ) {}

  /** Features read under different salts are different features. */
  read(value: Json, level: Level, salt: number): void {
    this.level = level;
    this.salt = salt;
    this.valuesLeft = MAX_VALUES_READ;
    this.charactersLeft = MAX_CHARACTERS_READ;
    this.size = 0;
    this.strings = [];
    this.deepest = 0;
    this.visit(value, salt, 0);
    this.note(salt, Facet.depth, bucket(this.deepest));
  }

  private note(field: number, facet: number, value: number, limit: number = 96): void {
    this.corpus.note(this.level, mix(field, facet), value, limit);
  }

  /** Gives a rough class of the value, from which its container's features are made. */
  private visit(value: Json, field: number, depth: number): number {
    this.valuesLeft--;
    if (value === null || typeof value === "boolean") {
      const rough = value === null ? 1 : value ? 2 : 3;
      this.note(field, Facet.value, 1000 + rough);
      return rough;
    }
    if (value instanceof JsonNumber) {
      const number = Number(value.text);
      const negative = value.text.charCodeAt(0) === 0x2d;
      this.note(field, Facet.value, magnitudeOf(number) * 2 + Number(negative));
      return number === 0 ? 4 : negative ? 5 : 6;
    }
    if (typeof value === "string") return this.visitString(value, field);
    this.deepest = Math.max(this.deepest, depth + 1);
    if (depth === MAX_DEPTH_READ) return 0;
    return isArray(value)
      ? this.visitItems(value, field, depth)
      : this.visitMembers(value.members, field, depth);
  }

  private visitString(text: string, field: number): number {
    this.size += text.length;
    this.strings.push(text);
    this.note(field, Facet.length, text.length < 3 ? text.length : 3 + ((32 - Math.clz32(text.length)) >> 1));
    const isInput = this.level === Level.input;
    // The samples are read first, so the few words allowed for an input are theirs: names of operations, modes.
    const word = !isInput
      ? this.wording.word(text)
      : text.length > 1 && text.length < 16
        ? mix(0, hashText(text))
        : 0;
    if (word !== 0 && this.corpus.note(this.level, mix(field, Facet.word), word, isInput ? 8 : 24))
      return word;
    // Which characters an input holds says little.
    const end = isInput ? 0 : Math.min(text.length, this.charactersLeft);
    this.charactersLeft -= end;

    let previous = 255;
    for (let at = 0; at < end; at++) {
      const kind = classOf(text.charCodeAt(at));
      if (kind !== previous) this.note(field, Facet.character, kind);
      previous = kind;
    }
    return text.length === 0 ? 7 : 8;
  }

  private visitItems(items: readonly Json[], field: number, depth: number): number {
    this.size += items.length;
    this.note(field, Facet.length, 100 + bucket(items.length));
    const inside = depth < 3 ? mix(field, Facet.item) : mix(this.salt, Facet.item);
    let earlier = 0;
    let previous = 0;
    // The end of a sequence is where its steps have had the most effect.
    for (let i = Math.max(0, items.length - MAX_ITEMS_READ); i < items.length && this.valuesLeft > 0; i++) {
      const rough = this.visit(items[i] as Json, inside, depth + 1);
      this.note(field, Facet.order, mix(previous, rough));
      this.note(field, Facet.run, mix(mix(earlier, previous), rough), this.level === Level.input ? 192 : 768);
      earlier = previous;
      previous = rough;
    }
    return items.length === 0 ? 9 : 10;
  }

  private visitMembers(members: readonly Member[], field: number, depth: number): number {
    this.size += members.length;
    this.note(field, Facet.length, 200 + bucket(members.length));
    let combination = 0;
    let names = 11;
    for (let i = 0; i < members.length && this.valuesLeft > 0; i++) {
      const member = members[i] as Member;
      const value = member[1];
      const name = this.nameOf(member[0]);
      const rough = this.visit(value, mix(this.salt, name || (depth === 0 ? Math.min(i, 5) : 6)), depth + 1);
      if (name !== 0) names ^= mix(name, i === 0 && typeof value === "string" ? rough : 0);
      if (name !== 0 || (depth === 0 && i < 6)) combination ^= mix(name || i, rough);
    }
    this.note(field, Facet.members, combination, 128);
    return names;
  }

  /** 0 for a key that is data, such as one repeated from the input. */
  private nameOf(key: string): number {
    const name = this.level === Level.input ? mix(0, hashText(key)) : this.wording.word(key);
    if (name === 0) return 0;
    const isKept =
      this.level === Level.input
        ? this.corpus.note(Level.input, Level.input, name, 16)
        : this.corpus.note(Level.keyword, Level.keyword, name, 64);
    return isKept ? name : 0;
  }
}
