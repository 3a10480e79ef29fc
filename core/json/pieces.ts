/** The text of `printIndented` in pieces, so that a large value is never held as text all at once. */
import { indented, isScalar, levelsFor, printJson, quoted } from "./print.js";
import { isArray, type Json, JsonObject } from "./value.js";

const PIECE_LENGTH = 2 ** 16;
// Each piece passes through every level above it, so what lies deeper is printed whole.
const MAX_DEPTH = 40;

/** With a final line break. A piece has about `length` characters. */
export function* documentPieces(value: Json, length: number = PIECE_LENGTH): Generator<string> {
  yield* piecesOf(value, "", levelsFor(value), { depthLeft: MAX_DEPTH, length });
  yield "\n";
}

/** The length of `printJson(value)`. */
export function printedLength(value: Json): number {
  let length = 0;
  for (const piece of piecesOf(value, "", 0, { depthLeft: MAX_DEPTH, length: PIECE_LENGTH }))
    length += piece.length;
  return length;
}

/** `printJson(value)`, if that has no more than `most` characters. A longer one is not printed to find out. */
export function printedWithin(most: number, value: Json): string | undefined {
  const text = roomAfter(value, most) < 0 ? undefined : printJson(value);
  return text !== undefined && text.length <= most ? text : undefined;
}

interface Limits {
  readonly depthLeft: number;
  readonly length: number;
}

function* piecesOf(value: Json, indent: string, levels: number, limits: Limits): Generator<string> {
  const isWhole = (part: Json): boolean =>
    (isScalar(part) && typeof part !== "string") || roomAfter(part, limits.length) >= 0;
  if (limits.depthLeft === 0 || isWhole(value)) return yield indented(value, indent, levels);
  if (typeof value === "string") return yield* piecesOfText(value, limits.length);
  const members = value instanceof JsonObject ? value.members : undefined;
  const items = isArray(value) ? value : [];
  const count = (members ?? items).length;
  const isOneLine = levels === 0 || count === 0 || (!members && items.every(isScalar));
  const inner = `${indent}  `;
  const space = levels === 0 ? "" : " ";
  const separator = isOneLine ? `,${space}` : `,\n${inner}`;
  const innerLevels = Math.max(0, levels - 1);
  let text = (members ? "{" : "[") + (isOneLine ? "" : `\n${inner}`);
  for (let i = 0; i < count; i++) {
    const member = members?.[i];
    const part = member ? member[1] : (items[i] as Json);
    text += (i > 0 ? separator : "") + (member ? `${quoted(member[0])}:${space}` : "");
    if (isWhole(part)) {
      text += indented(part, inner, innerLevels);
      if (text.length < limits.length) continue;
      yield text;
    } else {
      yield text;
      yield* piecesOf(part, inner, innerLevels, { ...limits, depthLeft: limits.depthLeft - 1 });
    }
    text = "";
  }
  yield text + (isOneLine ? "" : `\n${indent}`) + (members ? "}" : "]");
}

function* piecesOfText(text: string, length: number): Generator<string> {
  yield '"';
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + Math.max(1, length);
    // The halves of a pair would each be escaped.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield quoted(text.slice(start, end)).slice(1, -1);
  }
  yield '"';
}

/** At most this much is left of `room` after the value's text. Counting stops once that is negative. */
function roomAfter(value: Json, room: number): number {
  if (typeof value === "string") return room - value.length - 2;
  let left = room - 1;
  if (isArray(value))
    for (let i = 0; i < value.length && left >= 0; i++) left = roomAfter(value[i] as Json, left - 1);
  else if (value instanceof JsonObject)
    for (const [key, item] of value.members) {
      if (left < 0) break;
      left = roomAfter(item, left - key.length - 4);
    }
  return left;
}
