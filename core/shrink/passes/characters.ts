import { characterCount } from "../../domain/lengths.js";
import { CONTROLS, DIGITS, isPlainer, LOWER, MARKS, offsetOf, UPPER } from "../alphabet.js";
import type { Attempt } from "../search.js";
import type { Edit } from "../site.js";
import { changeInBulk } from "./chunks.js";
import { lowerInteger, lowerToBoundary } from "./integers.js";
import type { TextEditor } from "./text-editor.js";

/** Tries a character in place of the current one. */
export type Replace = (character: string) => Promise<Attempt>;

/** Marks that often stand in for one another. */
const FAMILIES = [" \n\t\r", "-+ ", "\"'`", "/\\", ",;", "*?", "!^", "-._~", "()", "[]", "{}", "<>"];
/** Where UTF-8, Latin-1 and UTF-16 start to need more room. The first passes over controls and a space. */
const BOUNDARIES = [0xa1, 0x100, 0x800, 0x10000];

/** A control character is another bug's trigger far more often than a plainer form of this one's. */
const LAST_CONTROL = 0x9f;

const matches = (pattern: RegExp) => (character: string) => pattern.test(character);
const CATEGORIES = "L Lu Ll Lt Lo M Nd N P S Sc Z Zl Cf Co Cs Ideographic Emoji_Presentation".split(" ");
/** Properties on which text functions are known to part ways. */
const TRAITS: readonly ((character: string) => boolean)[] = [
  ...CATEGORIES.map((category) => matches(new RegExp(`\\p{${category}}`, "u"))),
  matches(/\p{White_Space}/u),
  matches(/[\udc00-\udfff]/u),
  (c) => c.toLowerCase() !== c,
  (c) => c.toUpperCase() !== c,
  (c) => c.toUpperCase().length > c.length,
  (c) => c.toLowerCase().length > c.length,
  (c) => c.toUpperCase().toLowerCase() !== c.toLowerCase(),
  (c) => c.normalize("NFD") !== c,
  (c) => c.normalize("NFC") !== c,
  (c) => c.normalize("NFKC") !== c.normalize("NFC"),
];
const firstWithTrait = new Map<number, number>();

/** The lowest code points beyond ASCII that share a trait with `character`. */
function relativesOf(character: string): number[] {
  return TRAITS.flatMap((trait, i) => {
    if (!trait(character)) return [];
    let code = firstWithTrait.get(i) ?? LAST_CONTROL + 1;
    while (!trait(String.fromCodePoint(code))) code++;
    firstWithTrait.set(i, code);
    return [code];
  });
}

async function firstKept(
  candidates: Iterable<string>,
  than: string,
  replace: Replace,
): Promise<string | undefined> {
  for (const candidate of new Set(candidates)) {
    if (isPlainer(candidate, than) && (await replace(candidate)) === "kept") return candidate;
  }
  return undefined;
}

/** Tries the plainest character of each class, then searches within the character's own. */
export async function lowerCharacter(start: string, replace: Replace): Promise<void> {
  if (await firstKept("0a1", start, replace)) return;
  const keeps = async (character: string): Promise<boolean> => (await replace(character)) === "kept";
  const alphabet = [DIGITS, LOWER, UPPER].find((letters) => letters.includes(start));
  if (alphabet) {
    // In hexadecimal, the digits lie below the letters.
    if (/[a-f]/i.test(start) && (await keeps("9"))) return lowerCharacter("9", replace);
    const lower = alphabet === UPPER && (await keeps(start.toLowerCase()));
    const letters = lower ? LOWER : alphabet;
    await lowerInteger(BigInt(alphabet.indexOf(start)), (n) => keeps(letters[Number(n)] as string));
    return;
  }
  const code = start.codePointAt(0) as number;
  if (code < 0x80) {
    const family = FAMILIES.filter((marks) => marks.includes(start)).join("");
    await firstKept(CONTROLS.includes(start) ? " \n\t\0\x01" : family, start, replace);
    return;
  }
  if (await firstKept(" ", start, replace)) return;
  const landmarks = [...BOUNDARIES, ...relativesOf(start)].sort((a, b) => a - b);
  if (await firstKept(String.fromCodePoint(...landmarks.filter((n) => n < 0xd800)), start, replace)) return;
  for (const landmark of landmarks) {
    if (landmark >= 0xd800 && landmark < code && (await keeps(String.fromCodePoint(landmark)))) return;
  }
  // A lone surrogate is another bug's trigger far more often than a plainer form of this one's.
  const isSurrogate = (n: number): boolean => n >= 0xd800 && n <= 0xdfff;
  const accept = async (n: bigint): Promise<boolean> =>
    isSurrogate(Number(n)) === isSurrogate(code) && keeps(String.fromCodePoint(Number(n)));
  const floor = BigInt(
    landmarks.findLast((landmark) => landmark < code) ?? (code > LAST_CONTROL ? LAST_CONTROL + 1 : 0x7f),
  );
  for (const near of [code - 1, code - 2].map(BigInt)) {
    if (near > floor && (await accept(near))) return void (await lowerToBoundary(near, floor, accept));
  }
}

/** `offset` counts code units, and the character there may be one or two long. */
function replacer(editor: TextEditor, offset: number): Replace {
  const [before, after] = [
    editor.text.slice(0, offset),
    editor.text.slice(offset + characterAt(editor, offset).length),
  ];
  return (character) => editor.attempt(before + character + after);
}

const characterAt = (editor: TextEditor, offset: number): string =>
  String.fromCodePoint(editor.text.codePointAt(offset) ?? 0);

/** Overwrites stretches of a long text with one character, which also makes most cuts alike. */
export async function blankText(editor: TextEditor): Promise<void> {
  const { length } = editor.characters;
  if (length < 8) return;
  const block = Math.ceil(length / 4096);
  for (const filler of ["0", "a"]) {
    const starts = Array.from({ length: Math.ceil(length / block) }, (_, i) => i * block);
    let valid = false;
    const overwrite = async (some: readonly number[]): Promise<boolean> => {
      const { text } = editor;
      const [from, to] = [offsetOf(text, some[0] as number), offsetOf(text, (some.at(-1) as number) + block)];
      const part = text.slice(from, to);
      const blank =
        filler === "0"
          ? "0".repeat(characterCount(part))
          : part.replace(/\D+/g, (run) => "a".repeat(characterCount(run)));
      const attempt = await editor.attempt(text.slice(0, from) + blank + text.slice(to), `blank ${filler}`);
      valid ||= attempt === "kept" || attempt === "refused";
      return attempt === "kept" || attempt === "no simpler";
    };
    await changeInBulk(starts, overwrite, block > 1 ? 1 : 4);
    if (valid) return;
  }
}

/** With `quickly`, ASCII marks stay, and letters and digits only try the plainest of their class. */
export async function lowerCharacters(editor: TextEditor, quickly: boolean = false): Promise<void> {
  for (let at = 0; at < editor.text.length; at += characterAt(editor, at).length) {
    const character = characterAt(editor, at);
    if (character === "0") continue;
    const replace = replacer(editor, at);
    if (!quickly || character > "\x7f") await lowerCharacter(character, replace);
    else if (!MARKS.includes(character)) await firstKept("0a", character, replace);
  }
}

/** Marks have no order to bisect. Trying each plainer one is affordable where a text is down to a few. */
export async function lowerMarks(editor: TextEditor): Promise<void> {
  if (editor.text.length > 64) return;
  const marks = [...editor.text.matchAll(/[ -/:-@[-`{-~]/g)];
  if (marks.reduce((cost, [mark]) => cost + MARKS.indexOf(mark), 0) > MARKS.length) return;
  for (const { 0: mark, index } of marks) {
    const { text, slots, search } = editor;
    // A key has no edit of its own to probe with, and is seldom what a bug is about.
    const others = (guess: string): string[] =>
      slots.some(({ isKey }) => isKey)
        ? []
        : [...MARKS].filter((other) => other !== mark && isPlainer(guess, other));
    const kin = (guess: string): Edit[][] =>
      others(guess).map((other) =>
        slots.map(({ site }): Edit => [site, text.slice(0, index) + other + text.slice(index + 1)]),
      );
    const replace = replacer(editor, index);
    await firstKept(MARKS, mark, (guess) =>
      search.leap(
        () => kin(guess),
        () => replace(guess),
      ),
    );
  }
}

/** A separator between two fillers may fail alone, though not with either filler beside it. */
export async function keepOneCharacter(editor: TextEditor): Promise<void> {
  if (editor.characters.length !== 3 || editor.characters[0] !== editor.characters[2]) return;
  await editor.set(editor.characters[1] as string);
}

/** Two neighbours become one character, or change places. */
export async function combineCharacters(editor: TextEditor): Promise<void> {
  if (editor.text.length > 64) return;
  await editor.set(editor.text.normalize("NFC"));
  const wide = /[^\0-\x7f]/.test(editor.text);
  for (let i = 0; i + 1 < editor.characters.length; i++) {
    const characters = [...editor.characters];
    const [a, b] = characters.slice(i, i + 2) as [string, string];
    // Where the length in bytes matters, a wider character does the work of several.
    const options = wide ? ["\u00a1", "\u0800", "\u{10000}"] : [];
    if (isPlainer(b, a)) options.push(b + a);
    for (const option of options) if (await editor.set(characters.toSpliced(i, 2, option).join(""))) break;
  }
}
