import { compareInOrder } from "../order.js";
import type { Search } from "../search.js";
import type { Site } from "../site.js";
import { blankText, combineCharacters, keepOneCharacter, lowerCharacters, lowerMarks } from "./characters.js";
import { cutChunks } from "./chunks.js";
import { cutSequence } from "./deletion.js";
import { lowerEmbeddedNumbers } from "./digits.js";
import { cutSyntax, cutTokenRuns, replaceTokens } from "./syntax.js";
import { isFixedWord, TextField, visitTexts } from "./text-field.js";

const isString = (value: unknown): boolean => typeof value === "string";
const hasSyntax = (text: string): boolean => /[([{<"].|.[\n,;&]./s.test(text);

/** Chunks while they pay, then the text's own structure. */
export async function cutString(search: Search, site: Site): Promise<void> {
  const field = new TextField(search, [{ site }]);
  if (field.text === "" || (await isFixedWord(field))) return;
  const wasLong = field.text.length >= 4096;
  if (field.text.length > 8 && !wasLong && hasSyntax(field.text)) await cutSyntax(field);
  await cutSequence(search, site, true);
  if (wasLong && hasSyntax(field.text)) await cutSyntax(field);
}

export function blankTexts(search: Search): Promise<void> {
  return visitTexts(search, blankText);
}

export function lowerTexts(search: Search): Promise<void> {
  return visitTexts(search, async (field) => {
    if (field.slots[0].isKey) await cutChunks(field);
    await lowerEmbeddedNumbers(field);
    await lowerCharacters(field, true);
  });
}

export function lowerTextsFully(search: Search): Promise<void> {
  return visitTexts(search, (field) => lowerCharacters(field));
}

/** An enum value gives way to a simpler one that the start had in the same field. */
export function lowerWords(search: Search): Promise<void> {
  return search.visit(isString, async (site) => {
    if (site.value === "" || !(await isFixedWord(new TextField(search, [{ site }])))) return;
    for (const word of search.seenAt(site.place).filter(isString).sort(compareInOrder)) {
      if (await search.keeps([[site, word]])) return;
    }
  });
}

export function rewriteSyntax(search: Search): Promise<void> {
  return visitTexts(search, async (field) => {
    if (!/[^\p{L}\p{N}]/u.test(field.text)) return;
    if (hasSyntax(field.text)) await cutSyntax(field);
    await cutTokenRuns(field);
    await replaceTokens(field);
  });
}

export function lowerStuckTexts(search: Search): Promise<void> {
  return visitTexts(search, async (field) => {
    for (const step of [
      cutEncodedBytes,
      combineCharacters,
      (f: TextField) => lowerEmbeddedNumbers(f, true),
      keepOneCharacter,
      lowerMarks,
    ]) {
      const before = search.best;
      await step(field);
      if (search.best !== before) return;
    }
  });
}

/** Bytes that straddle two groups of base64 share one once a byte or two before them go. */
async function cutEncodedBytes(field: TextField): Promise<void> {
  const bytes = Buffer.from(field.text, "base64");
  if (field.text.length < 8 || bytes.toString("base64") !== field.text) return;
  for (const shift of [1, 2]) {
    if (await field.set(bytes.subarray(shift, shift + field.text.length * 0.75 - 3).toString("base64")))
      return;
  }
}
