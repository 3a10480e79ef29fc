/** A call that fills a private cache in its argument changes nothing for a caller. */

import { isArray, type JsonArray, JsonObject, type Member } from "../json/value.js";
import { type Outcome, type Result, resultValue } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { findDifference } from "./differences.js";

/** Without changes that leave the arguments as another side, which did not change them, has them. */
export function withoutUnseenChanges(outcomes: readonly Outcome[], rules: Rules): readonly Outcome[] {
  const all = outcomes.map(({ result }) => ("arguments" in result && result.arguments) || []);
  if (all.every((states) => states.length === 0)) return outcomes;
  return outcomes.map(({ result: given, ...outcome }, side) => {
    const { arguments: _, ...result } = given as Result & { arguments?: unknown };
    const places = all[side]?.flatMap((state, at) => (state === true ? [at] : [])) ?? [];
    const isUnseen = changedIn(result)?.every((form, order) =>
      all.some((states) => {
        const other = states[places[order] ?? -1];
        return typeof other === "object" && other !== null && !findDifference(form, other, rules);
      }),
    );
    return { ...outcome, result: isUnseen && places.length > 0 ? withoutChanges(result) : result };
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
