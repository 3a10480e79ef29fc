/** Python and Node quote source lines in their error reports, and those may be of a file that git ignores. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { ignoredAmong } from "./ignored.js";

/** Each matches the line that names a file, and then the quoted lines. Bounded paths keep a long line cheap. */
const QUOTATIONS: readonly RegExp[] = [
  // A frame of a Python traceback, which has bars in its margin inside an exception group.
  /^(?<head>(?<margin>[ |]*)File "(?<path>[^"\n]+)", line \d+.*)(?<quoted>(?:\r?\n\k<margin> {2}.*)+)/gm,
  /^(?<head>(?<margin> *)(?<path>\S.{0,400}\.py):\d+: \w*Warning: .*)(?<quoted>\r?\n\k<margin> {2}.*)/gm,
  // Node's report of an uncaught error.
  /^(?<head>(?<margin> *)(?<path>\S.{0,400}\.[cm]?[jt]sx?):\d+)(?<quoted>\r?\n.*\r?\n[ \t]*\^+)/gm,
];

/** Node names a module by its URL. `fileURLToPath` would throw on text that only looks like one. */
const pathOf = (given: string): string =>
  given.startsWith("file://") ? percentDecoded(given.replace(/^file:\/\/(\/(?=\w:))?/, "")) : given;

/** A run quotes the same few files again and again. */
const isIgnored = new Map<string, boolean>();

/** Leaves out the lines that are quoted from ignored files. Their paths and line numbers stay. */
export function withoutIgnoredLines(text: string, root: string): string {
  if (!/", line \d|Warning: |\^/.test(text)) return text;
  return QUOTATIONS.reduce(
    (rest, quotation) =>
      rest.replace(quotation, (whole: string, head: string, _margin: string, given: string) => {
        const file = resolve(root, pathOf(given));
        if (!isIgnored.has(file))
          isIgnored.set(file, existsSync(file) && ignoredAmong(root, [file]).size > 0);
        return isIgnored.get(file) ? head : whole;
      }),
    text,
  );
}
