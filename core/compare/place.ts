/** The differing place: where two `ok` values first differ, with array positions left out. */

import { type Path, valueAt } from "../json/pointer.js";
import { isArray, type Json, JsonObject } from "../json/value.js";
import type { Group } from "../model/report.js";
import { callAt } from "../model/sequence.js";
import type { Rules } from "../model/settings.js";
import { type Difference, findDifference, listDifferences } from "./differences.js";
import { effectsDifference, effectsValueOf } from "./effects.js";

const MOST_DIFFERENCES = 20;

export type Place = readonly string[];

/** The first two groups whose `ok` values differ, or else whose effects do, and their first difference. */
export interface Contrast {
  readonly isOfEffects?: boolean;
  readonly left: Json;
  readonly right: Json;
  readonly difference: Difference;
}

/** Once a call of a sequence has differed, so may all that follows, which then says nothing about the cause. */
function upTo({ path }: Difference, result: Json): Json {
  const at = callAt(path);
  const calls = at !== undefined && valueAt(result, ["calls"]);
  return calls && isArray(calls) ? new JsonObject([["calls", calls.slice(0, at + 1)]]) : result;
}

/** Responses with two statuses differ in their bodies too, in as many ways as there are requests. */
function atStatus(first: Difference, left: Json, right: Json, rules: Rules): Difference {
  const status = callAt(first.path) === undefined ? undefined : `${[...first.path.slice(0, 3), "status"]}`;
  return (status && findDifference(left, right, rules, ({ path }) => `${path}` === status)) || first;
}

export function contrastOf(groups: readonly Group[], rules: Rules): Contrast | undefined {
  const values: Json[] = [];
  for (const { result } of groups) if ("ok" in result) values.push(result.ok);
  for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
      const left = values[i] as Json;
      const right = values[j] as Json;
      const first = findDifference(left, right, rules);
      if (!first) continue;
      const [a, b] = [upTo(first, left), upTo(first, right)];
      return { left: a, right: b, difference: atStatus(first, a, b, rules) };
    }
  }
  for (const [at, { result: a }] of groups.entries()) {
    for (const { result: b } of groups.slice(at + 1)) {
      const difference = effectsDifference(a, b, rules);
      if (difference)
        return { left: effectsValueOf(a), right: effectsValueOf(b), difference, isOfEffects: true };
    }
  }
  return undefined;
}

export function placeOf(path: Path): Place {
  return path.filter((step) => typeof step === "string");
}

function holds(value: Json, place: Place, depth: number): boolean {
  if (depth === place.length) return true;
  if (isArray(value)) return value.some((item) => holds(item, place, depth));
  if (!(value instanceof JsonObject)) return false;
  return value.members.some(([key, item]) => key === place[depth] && holds(item, place, depth + 1));
}

function startsWith(path: Path, place: Place): boolean {
  let matched = 0;
  for (const step of path) {
    if (matched === place.length) break;
    if (typeof step === "string" && step !== place[matched++]) return false;
  }
  return matched === place.length;
}

function standingAt(place: Place, { left, right }: Contrast, rules: Rules): "differs" | "agrees" | "gone" {
  if (findDifference(left, right, rules, ({ path }) => startsWith(path, place))) return "differs";
  return holds(left, place, 0) && holds(right, place, 0) ? "agrees" : "gone";
}

/** Whether the results now also differ at another place, where they agreed before. */
function differsAnew(place: Place, before: Contrast, after: Contrast, rules: Rules): boolean {
  const others = listDifferences(after.left, after.right, rules, MOST_DIFFERENCES)
    .map(({ path }) => placeOf(path))
    .filter((other) => other.at(-1) !== place.at(-1) && !startsWith(other, place));
  return others.some((other) => standingAt(other, before, rules) === "agrees");
}

/**
 * Where the disagreement at `place` is in a smaller input's results, or undefined if those show
 * another disagreement. A parser's result mirrors its input, so a place may vanish and the
 * difference move. It may not move to another field that was there before and agreed.
 */
export function followPlace(
  place: Place,
  before: Contrast,
  after: Contrast,
  rules: Rules,
): Place | undefined {
  const standing = standingAt(place, after, rules);
  if (standing === "agrees") return undefined;
  const moved = placeOf(after.difference.path);
  // Every difference lies inside the whole value, so there only the first says where it is now.
  if (standing === "differs" && place.length === 0) return moved;
  if (standing === "differs") return differsAnew(place, before, after, rules) ? undefined : place;
  const isAnotherField = moved.at(-1) !== place.at(-1) && standingAt(moved, before, rules) === "agrees";
  return isAnotherField ? undefined : moved;
}
