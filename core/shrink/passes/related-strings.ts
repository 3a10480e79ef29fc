import { DIGITS, LOWER } from "../alphabet.js";
import type { Search } from "../search.js";
import { lowerCharacter, lowerCharacters } from "./characters.js";
import { cutChunks } from "./chunks.js";
import { lowerEmbeddedNumbers } from "./digits.js";
import { groupBy, pairsOf } from "./groups.js";
import { lowerInteger } from "./integers.js";
import { isFixedWord, rewrite, type Slot, slotsOf, TextEditor, textIn } from "./text-editor.js";
import { tokenize } from "./tokens.js";

/** Longer texts are left out of the passes whose cost grows with the product of two lengths. */
const LONGEST = 256;
const MOST_SLOTS = 256;

/** Equal strings and keys, such as a name and the references to it, change together. */
export async function lowerEqualTexts(search: Search): Promise<void> {
  for (const slots of groupBy(slotsOf(search), textIn)) {
    if (slots.length < 2) continue;
    const editor = new TextEditor(search, slots as [Slot, ...Slot[]]);
    if (editor.text === "" || (await isFixedWord(editor))) continue;
    // The plainest names may be taken by other groups, and no cut leads to the ones that are left.
    await cutChunks(editor, true);
    if (editor.text.length > 1) for (const name of "a0b1") if (await editor.set(name)) break;
    await lowerEmbeddedNumbers(editor);
    if (editor.text.length <= LONGEST) await lowerCharacters(editor);
  }
}

/** A name that cannot change alone may still change together with the text that mentions it. */
async function freeSlots(search: Search): Promise<Slot[]> {
  const slots = slotsOf(search).filter((slot) => textIn(slot).length > 0 && textIn(slot).length <= LONGEST);
  const free = new Set<Slot>();
  for (const slot of slots.slice(0, MOST_SLOTS)) if (!(await isFixed(search, slot))) free.add(slot);
  const words = new Set([...free].flatMap((slot) => textIn(slot).match(/\w+|\p{L}+/gu) ?? []));
  return slots.filter((slot) => free.has(slot) || words.has(textIn(slot)));
}

function isFixed(search: Search, slot: Slot): Promise<boolean> {
  return isFixedWord(new TextEditor(search, [slot]));
}

async function keeps(search: Search, changes: readonly (readonly [Slot, string])[]): Promise<boolean> {
  return (await rewrite(search, changes)) === "kept";
}

/** Where the longest text that occurs in both starts in each, and its length. */
function longestShared(a: readonly string[], b: readonly string[]): [number, number, number] {
  let best: [number, number, number] = [0, 0, 0];
  let previous: number[] = [];
  for (const [i, x] of a.entries()) {
    previous = b.map((y, j) => (x === y ? (previous[j - 1] ?? 0) + 1 : 0));
    for (const [j, run] of previous.entries()) if (run > best[2]) best = [i - run + 1, j - run + 1, run];
  }
  return best;
}

/** Two fixed words share letters by chance, and so do a fixed word and a text that does not hold all of it. */
async function mayShare(search: Search, a: Slot, b: Slot): Promise<boolean> {
  const [short, long] = textIn(a).length <= textIn(b).length ? [a, b] : [b, a];
  if (await isFixed(search, long)) return false;
  return textIn(long).includes(textIn(short)) || !(await isFixed(search, short));
}

/** Cuts what two texts share from both, as a pattern and its subject need. */
async function cutShared(search: Search, shortest: number): Promise<void> {
  const folded = (slot: Slot): string[] => [...textIn(slot)].map((character) => character.toLowerCase());
  const strings = slotsOf(search).filter(
    (slot) => textIn(slot).length >= shortest && textIn(slot).length <= LONGEST,
  );
  for (const [first, second] of pairsOf(strings)) {
    for (let before: unknown; before !== search.best; ) {
      before = search.best;
      const [i, j, shared] = longestShared(folded(first), folded(second));
      if (shared < shortest || !(await mayShare(search, first, second))) break;
      const start = [...textIn(first)].length;
      const cutFrom = (slot: Slot, at: number, count: number): [Slot, string] => [
        slot,
        [...textIn(slot)].toSpliced(at, count).join(""),
      ];
      await cutChunks({
        length: () => shared - (start - [...textIn(first)].length),
        cut: (from, to) =>
          keeps(search, [cutFrom(first, i + from, to - from), cutFrom(second, j + from, to - from)]),
      });
    }
  }
}

/** So long a match is hardly chance, and is worth trying before either text is cut alone. */
export function cutLongSharedText(search: Search): Promise<void> {
  return cutShared(search, 4);
}

export function cutSharedText(search: Search): Promise<void> {
  return cutShared(search, 1);
}

/** A word or number that occurs several times, in one text or in many, changes everywhere at once. */
export async function lowerRepeatedWords(search: Search): Promise<void> {
  const slots = await freeSlots(search);
  const pattern = /\p{L}+|\d+/gu;
  const words = slots.flatMap((slot) => textIn(slot).match(pattern) ?? []);
  for (const [word = "", ...others] of groupBy(words, (same) => same)) {
    if (others.length === 0 || word.length < 2) continue;
    const texts = slots.map((slot) => [slot, textIn(slot)] as const);
    const replace = (by: string): Promise<boolean> =>
      keeps(
        search,
        texts.map(([slot, text]) => [slot, text.replace(pattern, (found) => (found === word ? by : found))]),
      );
    if (/^\d/.test(word)) await lowerInteger(BigInt(word), (n) => replace(String(n)));
    else for (const by of ["", "a", "b", word.slice(0, 1)]) if (await replace(by)) break;
  }
}

/** A character that occurs several times changes everywhere at once, in either case. */
export async function lowerRepeatedCharacters(search: Search): Promise<void> {
  const slots = await freeSlots(search);
  const characters = slots.flatMap((slot) => [...textIn(slot)]);
  for (const group of groupBy(characters, (character) => character.toLowerCase())) {
    const [first = ""] = group.toSorted().reverse();
    if (group.length < 2 || first === "0") continue;
    const texts = slots.map((slot) => [slot, [...textIn(slot)]] as const);
    const respell = (by: string) => (c: string) =>
      c === first ? by : group.includes(c) ? by.toUpperCase() : c;
    await lowerCharacter(first, (by) =>
      rewrite(
        search,
        texts.map(([slot, text]) => [slot, text.map(respell(by)).join("")]),
      ),
    );
  }
  await reletter(search, slots);
}

/** Gives the letters and digits the plainest names that keep them apart, by first use or in their order. */
async function reletter(search: Search, slots: readonly Slot[]): Promise<void> {
  for (const [pattern, alphabet] of [
    [/[a-z\d]/gi, DIGITS + LOWER],
    [/[a-z]/g, LOWER],
    [/\d/g, DIGITS],
  ] as const) {
    const used = [...new Set(slots.flatMap((slot) => textIn(slot).match(pattern) ?? []))];
    if (used.length < 2 || used.length > alphabet.length) continue;
    for (const order of [used, used.toSorted()]) {
      const rename = (character: string): string => alphabet[order.indexOf(character)] as string;
      if (
        await keeps(
          search,
          slots.map((slot) => [slot, textIn(slot).replace(pattern, rename)]),
        )
      )
        break;
    }
  }
}

/** The text less one token or character, for each of them. */
function shortenings(text: string): string[] {
  const characters = [...text];
  const tokens = tokenize(text).map(({ from, to }) => text.slice(0, from) + text.slice(to));
  return [...new Set([...tokens, ...characters.map((_, i) => characters.toSpliced(i, 1).join(""))])];
}

/** Cuts from two texts at once, as when `?` or `[a-z]` in one stands for a character of the other. */
export async function cutTextPairs(search: Search): Promise<void> {
  const slots = (await freeSlots(search)).filter((slot) => !slot.isKey && textIn(slot).length <= 32);
  for (const [first, second] of pairsOf(slots)) {
    const [a, b] = [shortenings(textIn(first)), shortenings(textIn(second))];
    // What corresponds is likely to be about as far along in both texts.
    const pairs = a.flatMap((x) =>
      b.map((y) => ({ x, y, gap: Math.abs(cutAt(first, x) - cutAt(second, y)) })),
    );
    for (const { x, y } of pairs.sort((p, q) => p.gap - q.gap).slice(0, 24)) {
      if (
        await keeps(search, [
          [first, x],
          [second, y],
        ])
      )
        return;
    }
  }
}

/** How far along its slot's text a shortening was made, from 0 to 1. */
function cutAt(slot: Slot, shorter: string): number {
  const text = textIn(slot);
  let at = 0;
  while (at < shorter.length && text[at] === shorter[at]) at++;
  return at / Math.max(1, shorter.length);
}
