/** A result in a file holds as far as it goes: it may say nothing of prints, or of an error's fields. */

import { JsonObject } from "../json/value.js";
import { effectsOf, type Outcome, type Result, withEffects } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { sameResult } from "./comparison.js";
import { withoutMarks } from "./forms.js";

export function stillHolds(stored: Result, today: Result, rules: Rules): boolean {
  const hasEffects = effectsOf(stored) || effectsOf(today)?.get("refused");
  const result = hasEffects ? today : withEffects(today, undefined);
  if (!rules.forms) return sameResult(stored, result, rules);
  const isClassAlone =
    "error" in stored &&
    typeof stored.error === "string" &&
    "error" in result &&
    result.error instanceof JsonObject &&
    result.error.get("kind") !== undefined;
  const expected = isClassAlone ? { ...stored, error: new JsonObject([["kind", stored.error]]) } : stored;
  return sameResult(expected, result, { ...rules, forms: "stored" });
}

/** The outcome as a file has it whose results hold no marks. */
export function unmarked({ implementation, result }: Outcome): Outcome {
  if ("ok" in result) return { implementation, result: { ...result, ok: withoutMarks(result.ok) } };
  if (!("error" in result)) return { implementation, result };
  const error = withoutMarks(result.error);
  const kind = error instanceof JsonObject && error.members.length === 1 && error.get("kind");
  return { implementation, result: { ...result, error: kind || error } };
}
