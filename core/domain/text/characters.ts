import { UNICODE } from "../awkward.js";
import type { Drawing } from "../drawing.js";

/** The first and last code point. */
export type Range = readonly [number, number];

/** Every code point but the surrogates, which UTF-8 cannot carry. */
const SCALARS: readonly Range[] = [
  [0, 0xd7ff],
  [0xe000, 0x10ffff],
];

const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));

interface Favourites {
  readonly plain: readonly string[];
  readonly printable: readonly string[];
  readonly edges: readonly string[];
}

/** A set of characters. */
export class Characters {
  /** In order, and none touches the next. */
  readonly ranges: readonly Range[];
  private favourites: Favourites | undefined;

  /** `usual` is the member that most draws give: a letter as it was written, where case does not count. */
  constructor(
    ranges: readonly Range[],
    private readonly usual?: string,
  ) {
    const merged: [number, number][] = [];
    const clipped = SCALARS.flatMap(([low, high]) =>
      ranges.map(([first, last]): Range => [Math.max(first, low), Math.min(last, high)]),
    );
    for (const [first, last] of clipped.filter(([a, b]) => a <= b).sort(([a], [b]) => a - b)) {
      const previous = merged.at(-1);
      if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
      else merged.push([first, last]);
    }
    this.ranges = merged;
  }

  static of(text: string, usual?: string): Characters {
    const codes = Array.from(text, (character) => character.codePointAt(0) as number);
    return new Characters(
      codes.map((code) => [code, code]),
      usual,
    );
  }

  complement(): Characters {
    const starts = [0, ...this.ranges.map(([, last]) => last + 1)];
    return new Characters(starts.map((start, i) => [start, (this.ranges[i]?.[0] ?? 0x110000) - 1]));
  }

  has(code: number): boolean {
    let [low, high] = [0, this.ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const range = this.ranges[middle] as Range;
      if (code < range[0]) high = middle;
      else if (code > range[1]) low = middle + 1;
      else return true;
    }
    return false;
  }

  /** The set must not be empty. */
  draw(drawing: Drawing): string {
    const { random } = drawing;
    this.favourites ??= this.findFavourites();
    const { plain, printable, edges } = this.favourites;
    if (edges.length === 1) return edges[0] as string;
    if (random.oneIn(2) && drawing.wantsEdge()) return random.pick(edges);
    if (this.usual !== undefined) return this.usual;
    if (plain.length > 0 && !random.oneIn(3)) return random.pick(plain);
    if (printable.length > 0 && !(drawing.extreme && random.oneIn(4))) return random.pick(printable);
    const [first, last] = random.pick(this.ranges);
    return String.fromCodePoint(first + random.below(last - first + 1));
  }

  private findFavourites(): Favourites {
    const members = (texts: readonly string[]): string[] =>
      texts.filter((text) => this.has(text.codePointAt(0) as number));
    const ends = this.ranges.slice(0, 20).flatMap((range) => range.map((code) => String.fromCodePoint(code)));
    return {
      plain: members(ASCII.filter((text) => /[a-z\d]/i.test(text))),
      printable: members(ASCII.filter((text) => /[ -~\t\n]/.test(text))),
      edges: [...new Set([...ends, ...members([..." \t\n\r\"'\\", ...UNICODE])])],
    };
  }
}

export const ANY_CHARACTER = new Characters(SCALARS);

export const WORD_CHARACTERS = Characters.of(ASCII.filter((text) => /\w/.test(text)).join(""));

const classes = new Map<string, Characters>();

/** The characters that a class such as `\s` or `\p{Lu}` stands for, according to the engine's own tables. */
export function charactersMatching(source: string): Characters {
  let found = classes.get(source);
  if (!found) {
    const pattern = new RegExp(source, "u");
    const ranges: [number, number][] = [];
    // Only a Unicode property tells characters beyond the first plane apart.
    const end = /^\\p/i.test(source) ? 0x10ffff : 0x10000;
    for (let code = 0; code <= end; code++) {
      if (!pattern.test(String.fromCodePoint(code))) continue;
      const previous = ranges.at(-1);
      const last = code === end ? 0x10ffff : code;
      if (previous?.[1] === code - 1) previous[1] = last;
      else ranges.push([code, last]);
    }
    found = new Characters(ranges);
    classes.set(source, found);
  }
  return found;
}
