import { hashText, mix } from "../hash.js";

const MAX_WORDS = 1024;
const MAX_MESSAGE_READ = 160;
const MAX_WORDS_READ = 10;
const MAX_INPUT_SEARCHED = 4096;

const isLetter = (code: number): boolean => ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f;
const isWordPart = (code: number): boolean => isLetter(code) || (code >= 0x30 && code <= 0x39) || code > 0x7f;
const hashOf = (text: string, start: number, end: number): number => mix(1, hashText(text, start, end)) || 1;
const isQuote = (code: number): boolean => code === 0x22 || code === 0x27 || code === 0x60;

/**
 * Tells an implementation's own words from those that it repeats from the input. A word is its own
 * once it has appeared in a result without being in the input.
 */
export class Wording {
  private readonly inMessages = new Set<number>();
  /** Kept apart, or a word of some message would pass for the implementation's own when echoed in a result. */
  private readonly inResults = new Set<number>();
  private input = "";
  private lowered: string | undefined;

  /** Names the input whose results are read next. */
  begin(inputText: string): void {
    this.input = inputText;
    this.lowered = undefined;
  }

  /** A hash of the text if it is one word of the implementation's own, and otherwise 0. */
  word(text: string): number {
    return this.ownWord(text, 0, text.length, this.inResults);
  }

  private ownWord(text: string, start: number, end: number, own: Set<number>): number {
    if (end - start < 2 || end - start > 40) return 0;
    for (let at = start; at < end; at++) if (!isLetter(text.charCodeAt(at))) return 0;
    const hash = hashOf(text, start, end);
    if (own.has(hash)) return hash;
    if (own.size >= MAX_WORDS || this.input.length > MAX_INPUT_SEARCHED) return 0;
    // Through upper case first, as a message may repeat "ß" as "SS".
    this.lowered ??= this.input.toUpperCase().toLowerCase();
    if (this.lowered.includes(text.slice(start, end).toLowerCase())) return 0;
    own.add(hash);
    return hash;
  }

  /** The hashes of a message's own words, from its first line, leaving out whatever is in quotes. */
  message(text: string, words: number[]): void {
    const end = Math.min(text.length, MAX_MESSAGE_READ);
    for (let at = 0; at < end && words.length < MAX_WORDS_READ; at++) {
      const code = text.charCodeAt(at);
      if (code === 0x0a) return;
      if (isQuote(code) && (at === 0 || !isWordPart(text.charCodeAt(at - 1)))) {
        // The quoted text may hold quotes itself, so only the last one surely ends it.
        at = Math.max(at, text.lastIndexOf(text.charAt(at)));
      } else if (isWordPart(code)) {
        const start = at;
        while (at + 1 < end && isWordPart(text.charCodeAt(at + 1))) at++;
        const word = this.ownWord(text, start, at + 1, this.inMessages);
        if (word !== 0 && !words.includes(word)) words.push(word);
      }
    }
  }
}
