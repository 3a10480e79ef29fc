/** The ways in which a program is likely to write a secret, and the search for any piece of them. */
import { escape as percentEncoded } from "node:querystring";
import { type Credential, isDistinctive, LEAST_LENGTH } from "./variables.js";

export interface Spelling {
  /** The credential's, and the encoding if there is one, as in `API_TOKEN.base64`. */
  readonly label: string;
  readonly text: string;
  /** The length of the shortest piece that gives as much away as `LEAST_LENGTH` plain characters. */
  readonly least: number;
}

/** The end of the label of a spelling that stands for items of a byte array, a character for each. */
export const BYTES = ".bytes";

export function spellingsOf({ label, value }: Credential): Spelling[] {
  const bytes = Buffer.from(value);
  // Base64 has three spellings, by the number of bytes that come before.
  const base64 = (before: number): string => Buffer.concat([Buffer.alloc(before), bytes]).toString("base64");
  const encodings: [suffix: string, text: string, growth: number][] = [
    ["", value, 1],
    [".json", JSON.stringify(value).slice(1, -1), 1],
    [".url", percentEncoded(bytes.toString()), 1],
    [".lower", value.toLowerCase(), 1],
    [".upper", value.toUpperCase(), 1],
    [".base64", base64(0), 1.25],
    [".base64_1", base64(1).slice(2), 1.25],
    [".base64_2", base64(2).slice(3), 1.25],
    [".hex", bytes.toString("hex"), 2],
    [".list", bytes.join(","), 4],
    [".spaced_list", bytes.join(", "), 5],
    [BYTES, bytes.toString("latin1"), 1],
  ];
  return encodings.map(([suffix, text, growth]) => ({
    label: label + suffix,
    text,
    least: LEAST_LENGTH * growth,
  }));
}

/** The text from `at` on holds `length` characters of a spelling, starting with its character `from`. */
export interface Match {
  readonly spelling: Spelling;
  readonly at: number;
  readonly from: number;
  readonly length: number;
}

/** A hash of the last `LEAST_LENGTH` characters: each earlier one has been shifted out. */
const rolled = (hash: number, code: number): number => (hash << (32 / LEAST_LENGTH)) ^ code;

/**
 * Finds pieces as well as whole secrets, since text is cut to size, wrapped and shrunk long before it is
 * masked. It takes one pass over the text, however many spellings there are.
 */
export class Finder {
  private readonly starts = new Map<number, { spelling: Spelling; from: number }[]>();

  constructor(spellings: readonly Spelling[]) {
    for (const spelling of spellings) {
      for (let end = 1, hash = 0; end <= spelling.text.length; end++) {
        hash = rolled(hash, spelling.text.charCodeAt(end - 1));
        if (end < LEAST_LENGTH) continue;
        const known = this.starts.get(hash) ?? [];
        this.starts.set(hash, known);
        known.push({ spelling, from: end - LEAST_LENGTH });
      }
    }
  }

  /** In order, and never overlapping. */
  matchesIn(text: string): Match[] {
    const matches: Match[] = [];
    for (let end = 1, hash = 0, free = 0; end <= text.length && this.starts.size > 0; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1));
      const at = end - LEAST_LENGTH;
      const match = at >= free && this.starts.has(hash) && this.longestAt(text, at, hash);
      if (!match) continue;
      matches.push(match);
      free = at + match.length;
    }
    return matches;
  }

  private longestAt(text: string, at: number, hash: number): Match | undefined {
    let best: Match | undefined;
    for (const { spelling, from } of this.starts.get(hash) ?? []) {
      let length = 0;
      while (from + length < spelling.text.length && spelling.text[from + length] === text[at + length])
        length++;
      const isWhole = length === spelling.text.length;
      const tells = isWhole || (length >= spelling.least && isDistinctive(text.slice(at, at + length)));
      if (tells && length > (best?.length ?? 0)) best = { spelling, at, from, length };
    }
    return best;
  }
}
