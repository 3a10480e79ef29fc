/** Edits that move text only to where its neighbours are like those it had, and so tend to keep its syntax. */
import type { Random } from "../random.js";
import { isWord } from "./spans.js";
import type { TextEdit } from "./text.js";

const MAX_SEARCHED = 256;
const WORD = 0x61;
const END = -1;

function kindAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return END;
  const code = text.charCodeAt(at);
  return isWord(code) || code > 0x7f ? WORD : code;
}

/** The positions between tokens in a stretch of the text. A token is a word, or a run of one mark. */
function cutsOf(text: string, random: Random): number[] {
  const start = text.length > MAX_SEARCHED ? random.below(text.length - MAX_SEARCHED + 1) : 0;
  const cuts = [start];
  let previous = kindAt(text, start);
  for (let at = start + 1; at <= Math.min(text.length, start + MAX_SEARCHED); at++) {
    const kind = kindAt(text, at);
    if (kind !== previous) cuts.push(at);
    previous = kind;
  }
  return cuts;
}

/** Puts a few tokens of `source` at or over a part of the text that has like surroundings. */
function graft(text: string, source: string, random: Random): string | undefined {
  const cuts = cutsOf(text, random);
  const sourceCuts = source === text ? cuts : cutsOf(source, random);
  for (let tries = 0; tries < 6; tries++) {
    const first = random.below(sourceCuts.length - 1);
    const from = sourceCuts[first] as number;
    const to = sourceCuts[first + random.small(4) + random.below(2)] ?? source.length;
    const left = kindAt(source, from - 1);
    const right = kindAt(source, to);
    const offset = random.below(cuts.length);
    for (let i = 0; i < cuts.length; i++) {
      const index = (offset + i) % cuts.length;
      const start = cuts[index] as number;
      if (kindAt(text, start - 1) !== left) continue;
      for (let last = index; last < Math.min(cuts.length, index + 5); last++) {
        const end = cuts[last] as number;
        if (kindAt(text, end) !== right) continue;
        const piece = source.slice(from, to);
        if (piece !== text.slice(start, end)) return text.slice(0, start) + piece + text.slice(end);
      }
    }
  }
  return undefined;
}

/** A few tokens that start with a separator, such as `,b` or `/..`. */
function segmentOf(text: string, random: Random): [start: number, end: number] {
  const cuts = cutsOf(text, random);
  let first = random.below(cuts.length - 1);
  if (first > 0 && kindAt(text, cuts[first] as number) === WORD) first--;
  const count = random.oneIn(4) ? 2 + random.below(5) : 2;
  return [cuts[first] as number, cuts[first + count] ?? text.length];
}

export const GRAFT_EDITS: readonly TextEdit[] = [
  { weight: 24, apply: (text, { random }, donor) => graft(text, random.oneIn(4) ? text : donor(), random) },
  {
    // A list grows by a few segments, its own or those of others that have the same separator.
    weight: 16,
    apply: (text, { random }, donor) => {
      const [start, end] = segmentOf(text, random);
      const own = text.slice(start, end);
      let added = "";
      for (let count = 1 + random.below(4); count > 0; count--) {
        const other = random.oneIn(2) ? donor().slice(0, MAX_SEARCHED) : "";
        const at = other.indexOf(own.charAt(0), random.oneIn(2) ? 0 : random.below(other.length));
        let stop = at + 1;
        while (kindAt(other, stop) === WORD) stop++;
        added += at >= 0 && stop > at + 1 ? other.slice(at, stop) : own;
      }
      const at = random.oneIn(2) ? start : end;
      return text.slice(0, at) + added + text.slice(at);
    },
  },
];

/** A token, for edits that treat `..` or `==` as they would a word. */
export function tokenIn(text: string, random: Random): [start: number, end: number] {
  const cuts = cutsOf(text, random);
  const first = random.below(cuts.length - 1);
  return [cuts[first] as number, cuts[first + 1] ?? text.length];
}
