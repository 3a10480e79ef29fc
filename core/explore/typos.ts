/** Every typo in some inputs' texts. Two implementations often part on one that chance seldom makes. */

import { ALPHANUMERIC, PUNCTUATION } from "../domain/awkward.js";
import { isArray, type Json, JsonObject } from "../json/value.js";
import { withPart } from "../json/walk.js";

const MOST = { length: 256, texts: 8, cut: 32 };

interface Text {
  readonly text: string;
  /** The whole input, with this in place of the text. */
  readonly put: (text: string) => Json;
}

function textsOf(value: Json, put: (part: Json) => Json): Text[] {
  if (typeof value === "string") return value.length <= MOST.length ? [{ text: value, put }] : [];
  const parts = value instanceof JsonObject ? value.members : isArray(value) ? [...value.entries()] : [];
  return parts.flatMap(([step, part]) => textsOf(part, (to) => put(withPart(value, step, to))));
}

/** Each match of the pattern in turn, in each of the ways that `change` gives. */
function* changed(
  texts: readonly Text[],
  pattern: RegExp,
  change: (found: string) => string[],
): Generator<Json> {
  for (const { text, put } of texts)
    for (const { 0: found, index } of text.matchAll(pattern))
      for (const to of change(found)) yield put(text.slice(0, index) + to + text.slice(index + found.length));
}

/** A text with each stretch left out. Shrinking tries only some of those. */
function* cuts({ text, put }: Text): Generator<Json> {
  const characters = [...text];
  for (let from = 0; from < characters.length; from++)
    for (let count = 2; from + count <= characters.length; count++)
      yield put(characters.toSpliced(from, count).join(""));
}

/** One kind of typo is made everywhere before the next, in case the run ends first. Some inputs come twice. */
export function* typosOf(inputs: readonly Json[]): Generator<Json> {
  const texts = inputs.flatMap((input) => textsOf(input, (whole) => whole).slice(0, MOST.texts));
  for (const piece of [/./gsu, /.+/gs, /[0-9]+|\p{L}+/gu, /[^\p{L}0-9][\p{L}0-9]+/gu])
    yield* changed(texts, piece, (found) => ["", found + found]);
  yield* changed(texts, /[0-9]+/g, ({ length }) => ["0".repeat(length), "9".repeat(length)]);
  yield* changed(texts, /\p{Ll}+/gu, (word) => [
    word.toUpperCase(),
    word.replace(/.$/u, (last) => last.toUpperCase()),
  ]);
  const putIn = (character: string): Generator<Json> =>
    changed(texts, /.|$/gsu, (found) => [character, character + found]);
  for (const character of " 09a") yield* putIn(character);
  for (const text of texts) if (text.text.length <= MOST.cut) yield* cuts(text);
  const marks = texts.flatMap(({ text }) => text.match(/[^A-Za-z0-9]/gu) ?? []);
  for (const character of new Set([..."\r\t", ...marks, ...PUNCTUATION, ...ALPHANUMERIC]))
    yield* putIn(character);
}
