/** Writing the edits of `differsBy` for given differences. Nothing here loads the CEL library. */

import { distinct, printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Difference } from "../differences.js";

/** As JSON text. */
const LONGEST = { piece: 18, value: 60 };

/** What is left of two texts without the start and the end that they share. A word that changes stays whole. */
function piecesOf(a: string, b: string): [string, string] {
  const cut = (token: RegExp): [string, string] => {
    const [x, y] = [a, b].map((text): string[] => text.match(token) ?? []) as [string[], string[]];
    let start = 0;
    while (start < x.length && x[start] === y[start]) start++;
    while (Math.min(x.length, y.length) > start && x.at(-1) === y.at(-1))
      for (const rest of [x, y]) rest.pop();
    return [x.slice(start).join(""), y.slice(start).join("")];
  };
  const pieces = cut(/./gsu);
  return pieces.every((piece) => /^[A-Za-z0-9]+$/.test(piece)) ? cut(/[A-Za-z0-9]+|./gsu) : pieces;
}

/** The edit that swaps just these two values, or the pieces in which these texts differ. */
function swapOf({ left, right }: Difference): Json | undefined {
  const areTexts = typeof left === "string" && typeof right === "string";
  const present = (areTexts ? piecesOf(left, right) : [left, right]).filter((each) => each !== undefined);
  const longest = areTexts ? LONGEST.piece : LONGEST.value;
  return present.every((each) => printJson(each).length <= longest) ? present : undefined;
}

/** The edits that allow just these differences, but for those that are too long to read. */
export const swapsIn = (differences: readonly Difference[]): Json[] =>
  distinct(differences.map(swapOf).filter((swap) => swap !== undefined));
