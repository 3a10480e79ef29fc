import { type Corpus, Level } from "../corpus.js";
import { mix } from "../hash.js";
import { isLetter, type Wording } from "./wording.js";

const MAX_CHARACTERS_READ = 256;
const MAX_COUNT = 5;
/** Larger than any count. */
const IS_SYNTAX = 1 << 20;
const Family = { count: 21, marks: 22, pair: 23, keyword: 24 } as const;

/** Letters and digits are told apart only by their class. Punctuation is syntax, so each mark counts. */
export function classOf(code: number): number {
  if (code >= 0x80) return code === 0xfffd ? 132 : code < 0x100 ? 128 : code >> 11 === 0x1b ? 129 : 130;
  if (code >= 0x61 && code <= 0x7a) return 0x61;
  if (code >= 0x41 && code <= 0x5a) return 0x41;
  if (code >= 0x31 && code <= 0x39) return 0x31;
  return code < 0x20 && code !== 0 && code !== 0x0a && code !== 0x0d && code !== 0x09 ? 1 : code;
}

const isMark = (code: number): boolean => code < 0x80 && !isLetter(code) && (code < 0x30 || code > 0x39);

const EVERY_MARK = new Uint8Array(128).fill(1);

const lengthOf = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length, 0);

/** The strings of an input, and a hash of the field of each. */
interface Texts {
  readonly strings: readonly string[];
  readonly fields: readonly number[];
}

/**
 * Notes the syntax of an accepted input. Text that comes back in the result was only carried
 * through; the marks and keywords that do not come back were acted on, and so stand for code that ran.
 */
export class SyntaxReader {
  /** The marks that the samples use. Others are more likely noise than syntax. */
  private readonly marks: number[] = [];
  /** Which of them each field uses. Elsewhere a mark that vanishes was more likely just ignored. */
  private readonly marksAt = new Map<number, Uint8Array>();
  private readonly consumed = new Int32Array(128);

  constructor(
    private readonly corpus: Corpus,
    private readonly wording: Wording,
  ) {}

  learnMarks({ strings, fields }: Texts): void {
    for (const [i, text] of strings.entries()) {
      for (let at = 0; at < Math.min(text.length, MAX_CHARACTERS_READ); at++) {
        const code = text.charCodeAt(at);
        if (!isMark(code)) continue;
        if (!this.marks.includes(code)) this.marks.push(code);
        const field = fields[i] as number;
        const used = this.marksAt.get(field) ?? new Uint8Array(128);
        used[code] = 1;
        this.marksAt.set(field, used);
      }
    }
  }

  /** Takes the strings of an input and those of its result. */
  read({ strings, fields }: Texts, returned: readonly string[]): void {
    const { consumed, corpus, marksAt } = this;
    if (this.marks.length === 0) return;
    if (lengthOf(strings) > MAX_CHARACTERS_READ || lengthOf(returned) > MAX_CHARACTERS_READ) return;
    for (const mark of this.marks) consumed[mark] = 0;
    for (let i = 0; i < strings.length; i++) {
      const used = marksAt.get(fields[i] as number);
      if (used) this.count(strings[i] as string, used, 1);
    }
    for (const text of returned) this.count(text, EVERY_MARK, -1);
    let combination = 0;
    let syntax = 0;
    for (const mark of this.marks) {
      const count = consumed[mark] as number;
      if (count <= 0) continue;
      corpus.note(Level.syntax, mix(Family.count, mark), Math.min(count, MAX_COUNT), MAX_COUNT);
      combination = mix(combination, mark * 2 + Number(count > 1));
      consumed[mark] = IS_SYNTAX;
      syntax++;
    }
    if (syntax === 0) return;
    corpus.note(Level.syntax, Family.marks, combination, 384);
    for (let i = 0; i < strings.length; i++) {
      const used = marksAt.get(fields[i] as number);
      if (used) this.readNeighbours(strings[i] as string, used, returned);
    }
  }

  private count(text: string, used: Uint8Array, step: number): void {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < 0x80 && used[code] === 1) this.consumed[code] = (this.consumed[code] as number) + step;
    }
  }

  /** What stands beside each mark: a class of character, or a word that the implementations know. */
  private readNeighbours(text: string, used: Uint8Array, returned: readonly string[]): void {
    for (let at = 0; at < text.length; at++) {
      const mark = text.charCodeAt(at);
      if (mark >= 0x80 || used[mark] === 0 || this.consumed[mark] !== IS_SYNTAX) continue;
      const next = at + 1 < text.length ? classOf(text.charCodeAt(at + 1)) : 255;
      this.corpus.note(Level.syntax, mix(Family.pair, mark), next, 48);
      let end = at + 1;
      while (end < text.length && isLetter(text.charCodeAt(end))) end++;
      if (end - at < 3) continue;
      const word = this.wording.known(text, at + 1, end);
      if (word === 0 || returned.some((other) => other.includes(text.slice(at + 1, end)))) continue;
      // A keyword opens up code of its own, so it also gets a share of effort apart.
      const family = mix(Family.keyword, mark);
      if (!this.corpus.note(Level.syntax, family, word, 24)) continue;
      this.corpus.note(Level.keyword, mix(family, word), 0, 1);
    }
  }
}
