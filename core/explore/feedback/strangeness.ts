import { classOf } from "./syntax.js";

const MAX_CHARACTERS_READ = 512;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const kind = classOf(code);
  // Letters and digits are all one here.
  return kind === 0x41 || kind === 0x30 || kind === 0x31 ? 0x61 : kind;
});
const OUTSIDE_ASCII = 0x62;
const ORDINARY = -1;

/**
 * Counts the pairs of neighbouring characters in an input that no sample has. One or two are how
 * an input gets somewhere new; many are debris, which its descendants would all inherit.
 */
export class Strangeness {
  /** For each pair, the last reading that met it. */
  private readonly pairs = new Int32Array(128 * 128);
  private reading = 0;

  learn(text: string): void {
    this.read(text, ORDINARY);
  }

  of(text: string): number {
    return this.read(text, ++this.reading);
  }

  private read(text: string, stamp: number): number {
    const { pairs } = this;
    const end = Math.min(text.length, MAX_CHARACTERS_READ);
    let count = 0;
    let previous = 0;
    for (let at = 0; at < end; at++) {
      const code = text.charCodeAt(at);
      const kind = code < 0x80 ? (CLASSES[code] as number) : OUTSIDE_ASCII;
      const pair = (previous << 7) | kind;
      previous = kind;
      if (pairs[pair] === ORDINARY || pairs[pair] === stamp) continue;
      pairs[pair] = stamp;
      count++;
    }
    return count;
  }
}
