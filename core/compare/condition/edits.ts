/**
 * `differsBy(a, b, edits)`: that two values differ, and only in the listed ways. Nothing here loads the CEL
 * library, since the learner needs it too. Two such relations hold together if their edits do, which is how
 * acceptances are joined for a case that has the causes of both.
 */

import { jsonEqual } from "../../json/equal.js";
import { type Path, printPointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject, typeOf } from "../../json/value.js";
import type { Condition, Subject } from "../../model/condition.js";
import { DEFAULT_RULES } from "../../model/settings.js";
import { type Difference, findDifference } from "../differences.js";
import { categoryOf } from "./categories.js";
import { isLoose, withoutTexts } from "./compose.js";
import { distanceOf, plainAmount } from "./numbers.js";

/** Texts that take more steps than this beyond their length to line up count as differing otherwise. */
const MOST_STEPS = 200_000;
const JOINTS_REMEMBERED = 200;

/** A JSON Pointer with `*` for each array position. */
export const pointerOf = (path: Path): string =>
  printPointer(path.map((step) => (typeof step === "number" ? "*" : step)));

/** The types of two values at the first place where they differ, or none if they agree. */
export function differingTypes(a: Json, b: Json): string[] {
  const first = findDifference(a, b, DEFAULT_RULES);
  return (first ? [first.left, first.right] : []).map((value) =>
    value === undefined ? "missing" : typeOf(value),
  );
}

export function differsBy(a: Json, b: Json, edits: readonly Json[]): boolean {
  let differs = false;
  const other = findDifference(a, b, DEFAULT_RULES, (difference) => {
    differs = true;
    return !allows(edits, difference);
  });
  return differs && !other;
}

/** JavaScript writes a large float as an integer: in full, or with zeros after its shortest digits. */
function mayBeFloat(amount: unknown): boolean {
  if (typeof amount !== "bigint") return typeof amount === "number";
  const float = Number(amount);
  const isLarge = Number.isFinite(float) && !Number.isSafeInteger(float);
  return isLarge && (BigInt(float) === amount || String(float) === String(amount));
}

export function allows(edits: readonly Json[], { path, left, right }: Difference): boolean {
  const present = [left, right].filter((value) => value !== undefined);
  const distance = distanceOf(plainAmount(left), plainAmount(right));
  const isWithin = (limit: Json | undefined, unit: number): boolean =>
    limit !== undefined && distance !== undefined && Number(distance) <= Number(plainAmount(limit)) * unit;
  const isAllowed = (edit: Json): boolean => {
    if (!(edit instanceof JsonObject)) return jsonEqual(edit, present);
    const size = Number(distanceOf(plainAmount(left), 0n));
    const isFloat = [left, right].map(plainAmount).some(mayBeFloat);
    const isNear = isWithin(edit.get("absolute"), 1) || (isFloat && isWithin(edit.get("relative"), size));
    return (isNear && Number.isFinite(Number(distance))) || edit.get("at") === pointerOf(path);
  };
  if (edits.some(isAllowed)) return true;
  return typeof left === "string" && typeof right === "string" && linesUp(left, right, edits);
}

/** Where a piece of an edit ends, if the text has it at this position. */
function endOf(piece: Json, text: string, at: number): number | undefined {
  if (typeof piece === "string") return text.startsWith(piece, at) ? at + piece.length : undefined;
  const category = piece instanceof JsonObject && piece.get("category");
  const [character = ""] = text.slice(at, at + 2);
  return category && category === categoryOf(character) ? at + character.length : undefined;
}

/** Whether some of the pieces in one text can be swapped so that it becomes the other. */
function linesUp(a: string, b: string, edits: readonly Json[]): boolean {
  const fold = (text: string): string => (edits.includes("case") ? text.toLowerCase() : text);
  const [x, y] = [fold(a), fold(b)];
  const swaps = edits
    .filter((edit): edit is [Json, Json] => isArray(edit) && edit.length === 2)
    .map((swap) => swap.map((piece) => (typeof piece === "string" ? fold(piece) : piece)) as [Json, Json]);
  const met = new Set<number>();
  const pending: [number, number][] = [[0, 0]];
  for (let steps = -x.length, next = pending.pop(); next && steps < MOST_STEPS; next = pending.pop()) {
    let [i, j] = next;
    for (; ; i++, j++) {
      if (i === x.length && j === y.length) return true;
      for (const [from, to] of swaps) {
        const p = endOf(from, x, i);
        const q = p === undefined ? undefined : endOf(to, y, j);
        if (p === undefined || q === undefined) continue;
        if (met.size < met.add(p * (y.length + 1) + q).size) pending.push([p, q]);
      }
      if (i === x.length || x[i] !== y[j]) break;
      steps++;
    }
  }
  return false;
}

/** A condition that ends in `differsBy`, taken apart. */
export interface Edited {
  /** The rest of it. */
  readonly trigger: Condition;
  /** The first two arguments, and what stands between the brackets of the third. */
  readonly values: string;
  readonly edits: string;
  /** Whether a case's results differ by these edits. */
  differsBy(edits: string, subject: Subject): boolean;
}

export function editedOf({ text }: Condition, compile: (text: string) => Condition): Edited | undefined {
  const [, trigger = "true", values, edits] =
    /^(?:(.*) && )?differsBy\((results\[[^\]]*\]\.ok, results\[[^\]]*\]\.ok), \[(.+)\]\)$/s.exec(text) ?? [];
  if (values === undefined || edits === undefined || isLoose(text) || /[()]/.test(withoutTexts(edits)))
    return undefined;
  const joints = new Map<string, Condition>();
  const differsBy = (all: string, subject: Subject): boolean => {
    const joint = joints.get(all) ?? compile(`differsBy(${values}, [${all}])`);
    if (joints.size < JOINTS_REMEMBERED) joints.set(all, joint);
    return joint.test(subject) === true;
  };
  return { trigger: compile(trigger), values, edits, differsBy };
}

/**
 * A case with several causes shows the edits of them all, and keeps no single relation. If its results differ by
 * those edits and nothing else, this gives the first of those causes.
 */
export function jointlyMet<Cause>(
  causes: readonly Cause[],
  editedIn: (cause: Cause) => Edited | undefined,
  subject: Subject,
): Cause | undefined {
  if (causes.length < 2) return undefined;
  const met = causes.filter((cause) => editedIn(cause)?.trigger.test(subject));
  const [first, ...others] = met.flatMap((cause) => editedIn(cause) ?? []);
  const edits = others.flatMap((other) => (other.values === first?.values ? other.edits : []));
  return edits.length > 0 && first?.differsBy([first.edits, ...edits].join(", "), subject)
    ? met[0]
    : undefined;
}

/** Whether a relation allows anything at some place. */
export const namesPlaces = (relation: string): boolean => relation.includes('{"at": ');

/** Whether a relation says what one result is, given the other. Saying only where they differ does not. */
export function pinsResults(relation: string): boolean {
  const isEquation = /\b(differsBy|distance|replace|replaceMatches|lowerAscii|trim)\(/.test(
    withoutTexts(relation),
  );
  return isEquation && !namesPlaces(relation);
}
