/** Edits of binary data that take a byte for the length of what follows it, and keep that true. */

import { BYTE_SEQUENCES, EDGE_BYTES, ONE_OF_EACH, RESERVED, SYNTAX, UNICODE } from "../awkward.js";
import type { Random } from "../random.js";
import { isWord } from "./spans.js";
import type { TextEdit } from "./text.js";

const MAX_SEARCHED = 128;

export const byte = (code: number): string => String.fromCharCode(code & 0xff);
export const utf8 = (text: string): string => Buffer.from(text).toString("latin1");

/** The length is at `at`, and the content runs from there to `end`. */
interface Chunk {
  readonly at: number;
  readonly end: number;
}

/** A guess. A chunk is likelier if it ends with the data, or holds exactly one word. */
function chunkIn(bytes: string, random: Random): Chunk | undefined {
  let chosen: Chunk | undefined;
  let total = 0;
  for (let at = 0; at < Math.min(bytes.length, MAX_SEARCHED); at++) {
    const code = bytes.charCodeAt(at);
    // Some formats share the byte between a type and a short length.
    const end = at + 1 + (code < 0x80 ? code : code & 0x1f);
    if (end > bytes.length) continue;
    const holdsWord =
      isWord(bytes.charCodeAt(at + 1)) && isWord(bytes.charCodeAt(end - 1)) && !isWord(bytes.charCodeAt(end));
    const weight = (end === bytes.length ? 4 : 1) * (holdsWord ? 4 : 1);
    total += weight;
    if (random.fraction() * total < weight) chosen = { at, end };
  }
  return chosen;
}

function content(random: Random): string {
  const kind = random.below(8);
  if (kind === 0) return byte(random.pick(EDGE_BYTES)).repeat(random.small(12));
  if (kind === 1) return random.pick(BYTE_SEQUENCES);
  return utf8(random.pick(random.pick([ONE_OF_EACH, RESERVED, SYNTAX, UNICODE])));
}

export const PREFIXED_EDITS: readonly TextEdit[] = [
  {
    weight: 24,
    apply: (bytes, { random }) => {
      const chunk = chunkIn(bytes, random);
      if (!chunk) return undefined;
      const { at, end } = chunk;
      const old = bytes.slice(at + 1, end);
      const kind = random.below(6);
      let changed: string;
      if (kind === 0) changed = old.charAt(0).repeat(1 + random.below(9)) + old;
      // The chunk inside itself, with the byte before the length, which is often its type.
      else if (kind === 1) changed = bytes.slice(Math.max(0, at - random.below(2)), end);
      else
        changed = kind === 2 ? content(random) + old : kind === 3 ? old + content(random) : content(random);
      const length = byte(bytes.charCodeAt(at) + changed.length - old.length);
      return bytes.slice(0, at) + length + changed + bytes.slice(end);
    },
  },
  {
    // One more chunk, before or after one that is there, and perhaps a little different.
    weight: 16,
    apply: (bytes, { random }, donor) => {
      const source = random.oneIn(2) ? bytes : donor();
      const target = chunkIn(bytes, random);
      const chunk = source === bytes ? target : chunkIn(source, random);
      if (!chunk || !target) return undefined;
      const header = random.oneIn(4) ? 0 : 1;
      let piece = source.slice(Math.max(0, chunk.at - header), chunk.end);
      if (random.oneIn(3)) piece = piece.slice(0, -1) + byte(piece.charCodeAt(piece.length - 1) + 1);
      const at = random.oneIn(3) ? Math.max(0, target.at - header) : target.end;
      return bytes.slice(0, at) + piece + bytes.slice(at);
    },
  },
];
