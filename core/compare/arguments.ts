/** A call that fills a private cache in its argument changes nothing for a caller. */

import { isArray, type Json, type JsonArray, JsonObject, type Member } from "../json/value.js";
import { type Outcome, type Result, resultValue } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { findDifference } from "./differences.js";

/** Starts the state of a record whose public fields, which follow, are as they were. See the Python host's changes.py. */
const PRIVATE = "private ";

const isChanged = (state: Json): boolean =>
  state === true || (typeof state === "string" && state.startsWith(PRIVATE));

/** Without changes that leave the arguments as another side, which did not change them, has them. */
export function withoutUnseenChanges(outcomes: readonly Outcome[], rules: Rules): readonly Outcome[] {
  if (!outcomes.some(({ result }) => "arguments" in result && result.arguments?.length)) return outcomes;
  const all = outcomes.map(({ result }) => ("arguments" in result && result.arguments) || []);
  return outcomes.map(({ result: given, ...outcome }, side) => {
    const { arguments: _, ...result } = given as Result & { arguments?: unknown };
    const changes = all[side]?.flatMap((state, at) => (isChanged(state) ? [{ state, at }] : [])) ?? [];
    const isUnseen = changes.every(({ state, at }, order) =>
      all.some((states) => {
        const other = states[at];
        if (typeof other === "string") return other.replace(/^kept /, PRIVATE) === state && other !== state;
        const form = changedIn(result)?.[order];
        return (
          form !== undefined &&
          typeof other === "object" &&
          other !== null &&
          !findDifference(form, other, rules)
        );
      }),
    );
    return {
      ...outcome,
      result: isUnseen && changes.length > 0 && changedIn(result) ? withoutChanges(result) : result,
    };
  });
}

function changedIn(result: Result): JsonArray | undefined {
  const value = resultValue(result);
  const changed = value instanceof JsonObject ? value.get("changed_arguments") : undefined;
  return isArray(changed) ? changed : undefined;
}

function withoutChanges(result: Result): Result {
  const [[, first], , ...marks] = (resultValue(result) as JsonObject).members as [
    Member,
    Member,
    ...Member[],
  ];
  if ("ok" in result) return { ...result, ok: first };
  if (marks.length === 0) return { ...result, error: first };
  const head = first instanceof JsonObject ? first.members : [["kind", first] as const];
  return { ...result, error: new JsonObject([...head, ...marks]) };
}
