/** Which files mention a word, so that only those are parsed. Every file is read once, when first asked. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_SOURCE_BYTES } from "../../source/source.js";

const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte > 127 || /[\w$]/.test(String.fromCharCode(byte))),
);

/** A large repository has tens of millions of words, and making a string of each would take ten times as long. */
function forEachWord(bytes: Uint8Array, take: (hash: number) => void): void {
  let hash = 0;
  for (let at = 0; at <= bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (IN_WORD[byte]) hash = (Math.imul(hash, 131) + byte) & 0x3fffffff;
    else if (hash !== 0) {
      take(hash);
      hash = 0;
    }
  }
}

export class Mentions {
  private index?: Map<number, string[]>;

  constructor(
    private readonly top: string,
    private readonly paths: readonly string[],
  ) {}

  /** The files that have every word of this text, and by chance perhaps another. */
  of(text: string): string[] {
    this.index ??= this.build();
    const lists: string[][] = [];
    forEachWord(Buffer.from(text), (hash) => lists.push(this.index?.get(hash) ?? []));
    const [fewest = [], ...others] = lists.sort((a, b) => a.length - b.length);
    const sets = others.map((list) => new Set(list));
    return fewest.filter((path) => sets.every((set) => set.has(path)));
  }

  /** Empty for a file that is too large, or that a sparse checkout lacks. */
  bytesOf(path: string): Buffer {
    try {
      const about = statSync(join(this.top, path));
      return about.isFile() && about.size <= MAX_SOURCE_BYTES
        ? readFileSync(join(this.top, path))
        : Buffer.alloc(0);
    } catch {
      return Buffer.alloc(0);
    }
  }

  private build(): Map<number, string[]> {
    const index = new Map<number, string[]>();
    for (const path of this.paths) {
      forEachWord(this.bytesOf(path), (hash) => {
        const list = index.get(hash);
        if (!list) index.set(hash, [path]);
        else if (list[list.length - 1] !== path) list.push(path);
      });
    }
    return index;
  }
}
