import { mix } from "./hash.js";
import { Level, type Pool } from "./pool.js";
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

/**
 * Notes the syntax of an accepted input. Text that comes back in the result was only carried
 * through; the marks and keywords that do not come back were acted on, and so stand for code that ran.
 */
export class SyntaxReader {
  /** The marks that the samples use. Others are more likely noise than syntax. */
  private readonly marks: number[] = [];
  private readonly consumed = new Int32Array(256);

  constructor(
    private readonly pool: Pool,
    private readonly wording: Wording,
  ) {}

  learnMarks(texts: readonly string[]): void {
    for (const text of texts) {
      for (let at = 0; at < Math.min(text.length, MAX_CHARACTERS_READ); at++) {
        const code = text.charCodeAt(at);
        if (isMark(code) && !this.marks.includes(code)) this.marks.push(code);
      }
    }
  }

  /** Takes the strings of an input and those of its result. */
  read(given: readonly string[], returned: readonly string[]): void {
    const { consumed, pool } = this;
    if (this.marks.length === 0) return;
    consumed.fill(0);
    if (!this.count(given, 1) || !this.count(returned, -1)) return;
    let [combination, syntax] = [0, 0];
    for (const mark of this.marks) {
      const count = consumed[mark] as number;
      if (count <= 0) continue;
      pool.note(Level.syntax, mix(Family.count, mark), Math.min(count, MAX_COUNT), MAX_COUNT);
      combination = mix(combination, mark * 2 + Number(count > 1));
      consumed[mark] = IS_SYNTAX;
      syntax++;
    }
    if (syntax === 0) return;
    pool.note(Level.syntax, Family.marks, combination, 384);
    for (const text of given) this.readNeighbours(text, returned);
  }

  /** False if there is too much text to count. */
  private count(texts: readonly string[], step: number): boolean {
    let left = MAX_CHARACTERS_READ;
    for (const text of texts) {
      left -= text.length;
      if (left < 0) return false;
      for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code < 0x80) this.consumed[code] = (this.consumed[code] as number) + step;
      }
    }
    return true;
  }

  /** What stands beside each mark: a class of character, or a word that the implementations know. */
  private readNeighbours(text: string, returned: readonly string[]): void {
    for (let at = 0; at < text.length; at++) {
      const mark = text.charCodeAt(at);
      if (this.consumed[mark] !== IS_SYNTAX) continue;
      const next = at + 1 < text.length ? classOf(text.charCodeAt(at + 1)) : 255;
      this.pool.note(Level.syntax, mix(Family.pair, mark), next, 48);
      let end = at + 1;
      while (isLetter(text.charCodeAt(end))) end++;
      const word = this.wording.known(text, at + 1, end);
      if (word === 0 || returned.some((other) => other.includes(text.slice(at + 1, end)))) continue;
      // A keyword opens up code of its own, so it also gets the weight of a whole family.
      const family = mix(Family.keyword, mark);
      if (this.pool.note(Level.syntax, family, word, 16))
        this.pool.note(Level.syntax, mix(family, word), 0, 1);
    }
  }
}
