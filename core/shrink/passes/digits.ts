import type { Search } from "../search.js";
import { groupBy, pairsOf } from "./groups.js";
import { type Accept, lowerInteger, lowerIrregularInteger } from "./integers.js";
import { rewrite, type Slot, slotsOf, type TextEditor, textIn } from "./text-editor.js";

/** Searches each run of digits as a number. `stuck` asks for the slower search, for irregular failures. */
export async function lowerEmbeddedNumbers(editor: TextEditor, stuck: boolean = false): Promise<void> {
  const runs = /\d{1,80}/g;
  for (let run = runs.exec(editor.text); run; run = runs.exec(editor.text)) {
    const { 0: digits, index } = run;
    const [before, after] = [editor.text.slice(0, index), editor.text.slice(runs.lastIndex)];
    if (digits.length < 2 || /^0+$/.test(digits)) continue;
    // A number such as a month is invalid without its leading zero.
    const rigid = digits.startsWith("0") || (await editor.attempt(`${before}1${after}`)) === "invalid";
    const current = editor.text.slice(index, editor.text.length - after.length);
    const accept: Accept = (n) =>
      editor.set(before + String(n).padStart(rigid ? current.length : 0, "0") + after);
    await (stuck ? lowerIrregularInteger : lowerInteger)(BigInt(current), accept);
    if (rigid && !stuck && !current.startsWith("0")) {
      const now = editor.text.slice(index, editor.text.length - after.length);
      if (now === current) await lowerInteger(BigInt(now), (n) => editor.set(before + n + after));
    }
    runs.lastIndex = editor.text.length - after.length;
  }
}

/** Numbers change places within a text, or within all at once, so that versions end alike every time. */
export async function swapEmbeddedNumbers(search: Search): Promise<void> {
  const partsOf = (slot: Slot): string[] => textIn(slot).split(/(\d+)/);
  const slots = slotsOf(search).filter((slot) => !slot.isKey && textIn(slot).length <= 64);
  const alike = groupBy(slots, (slot) => partsOf(slot).length).filter((group) => group.length > 1);
  for (const group of [...alike, ...slots.map((slot) => [slot])]) {
    const numbers = [...partsOf(group[0] as Slot).keys()].filter((at) => at % 2 === 1);
    for (const [i, j] of pairsOf(numbers)) {
      const swap = (parts: string[]): string =>
        parts
          .with(i, parts[j] ?? "")
          .with(j, parts[i] ?? "")
          .join("");
      await rewrite(
        search,
        group.map((slot) => [slot, swap(partsOf(slot))]),
      );
    }
  }
}
