import { type Accept, lowerInteger, lowerIrregularInteger } from "./integers.js";
import type { TextEditor } from "./text-editor.js";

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
