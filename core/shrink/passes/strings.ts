import { compareInOrder } from "../order.js";
import type { Search } from "../search.js";
import type { Site } from "../site.js";
import { blankText, combineCharacters, keepOneCharacter, lowerCharacters, lowerMarks } from "./characters.js";
import { cutChunks } from "./chunks.js";
import { cutSequence } from "./deletion.js";
import { lowerEmbeddedNumbers } from "./digits.js";
import { cutSyntax, cutTokenRuns, replaceTokens } from "./syntax.js";
import { isFixedWord, TextEditor, visitTexts } from "./text-editor.js";

const isString = (value: unknown): boolean => typeof value === "string";
const hasSyntax = (text: string): boolean => /[([{<"].|.[\n,;&]./s.test(text);

/** Chunks while they pay, then the text's own structure. */
export async function cutString(search: Search, site: Site): Promise<void> {
  const editor = new TextEditor(search, [{ site }]);
  if (editor.text === "" || (await isFixedWord(editor))) return;
  const wasLong = editor.text.length >= 4096;
  if (editor.text.length > 8 && !wasLong && hasSyntax(editor.text)) await cutSyntax(editor);
  await cutSequence(search, site, true);
  if (wasLong && hasSyntax(editor.text)) await cutSyntax(editor);
}

export function blankTexts(search: Search): Promise<void> {
  return visitTexts(search, blankText);
}

export function lowerTexts(search: Search): Promise<void> {
  return visitTexts(search, async (editor) => {
    if (editor.slots[0].isKey) await cutChunks(editor);
    await lowerEmbeddedNumbers(editor);
    await lowerCharacters(editor, true);
  });
}

export function lowerTextsFully(search: Search): Promise<void> {
  return visitTexts(search, (editor) => lowerCharacters(editor));
}

/** An enum value gives way to a simpler one that the start had in the same field. */
export function lowerWords(search: Search): Promise<void> {
  return search.visit(isString, async (site) => {
    if (site.value === "" || !(await isFixedWord(new TextEditor(search, [{ site }])))) return;
    for (const word of search.seenAt(site.field).filter(isString).sort(compareInOrder)) {
      if (await search.keeps([[site, word]])) return;
    }
  });
}

export function rewriteSyntax(search: Search): Promise<void> {
  return visitTexts(search, async (editor) => {
    if (!/[^\p{L}\p{N}]/u.test(editor.text)) return;
    if (hasSyntax(editor.text)) await cutSyntax(editor);
    await cutTokenRuns(editor);
    await replaceTokens(editor);
  });
}

export function lowerStuckTexts(search: Search): Promise<void> {
  return visitTexts(search, async (editor) => {
    for (const step of [
      cutEncodedBytes,
      combineCharacters,
      (f: TextEditor) => lowerEmbeddedNumbers(f, true),
      keepOneCharacter,
      lowerMarks,
    ]) {
      const before = search.best;
      await step(editor);
      if (search.best !== before) return;
    }
  });
}

/** Bytes that straddle two groups of base64 share one once a byte or two before them go. */
async function cutEncodedBytes(editor: TextEditor): Promise<void> {
  const bytes = Buffer.from(editor.text, "base64");
  if (editor.text.length < 8 || bytes.toString("base64") !== editor.text) return;
  for (const shift of [1, 2]) {
    if (await editor.set(bytes.subarray(shift, shift + editor.text.length * 0.75 - 3).toString("base64")))
      return;
  }
}
