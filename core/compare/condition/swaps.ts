/** Writing the edits of `differsBy` for given differences. Nothing here loads the CEL library. */

import { jsonEqual } from "../../json/equal.js";
import { distinct, printJson } from "../../json/print.js";
import { isArray, type Json, toJson } from "../../json/value.js";
import type { Difference } from "../differences.js";
import { categoryOf } from "./categories.js";
import { pointerOf } from "./edits.js";

const MOST_PLACES = 4;
const LEAST_MEMBERS = 3;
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

/** The swaps, with a category in the place of several of its characters that are all swapped for one piece. */
export function byCategory(all: readonly Json[]): Json[] {
  const swaps = distinct(all);
  const widened = swaps.map((swap) => {
    const pieces = textPieces(swap);
    const at = pieces.length === 2 ? pieces.findIndex(categoryOf) : -1;
    return at < 0
      ? swap
      : (pieces as Json[]).with(at, toJson({ category: categoryOf(pieces[at] as string) }));
  });
  const isCommon = (swap: Json): boolean =>
    widened.filter((other) => jsonEqual(other, swap)).length >= LEAST_MEMBERS;
  return distinct(widened.map((swap, i) => (isCommon(swap) ? swap : (swaps[i] as Json))));
}

const textPieces = (swap: Json): string[] =>
  isArray(swap) ? swap.filter((piece) => typeof piece === "string") : [];

/** Whether it swaps a mark, such as `!` for `%21`. Marks are few, while there is no end to values or to letters. */
export const isOfMark = (swap: Json): boolean =>
  textPieces(swap).length === 2 && textPieces(swap).some((piece) => /^[^\p{L}\p{N}]+$/u.test(piece));

/** Whether it lets one letter or digit come, go or change. It would do so in any word or number, so it pins nothing. */
export function isOfLetter(swap: Json): boolean {
  const pieces = textPieces(swap);
  const arePlain = pieces.length === 2 && pieces.every((piece) => /^[A-Za-z0-9]*$/.test(piece));
  return arePlain && pieces.some(({ length }) => length < 2);
}

/**
 * The edits that allow anything at the places where these cases differ, and nothing elsewhere. There are none if a
 * place came just once or twice, which suggests others that have not come yet.
 */
export function placesIn(cases: readonly (readonly Difference[])[]): Json[] {
  const all = cases.flatMap((differences) => [...new Set(differences.map(({ path }) => pointerOf(path)))]);
  const places = [...new Set(all)].sort();
  const isSettled = (at: string): boolean =>
    !/^(\/\*)*$/.test(at) && all.filter((each) => each === at).length > 2;
  return places.length <= MOST_PLACES && places.every(isSettled) ? places.map((at) => toJson({ at })) : [];
}
