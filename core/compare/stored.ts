/** A result in a file holds as far as it goes: it may say nothing of prints, or of an error's fields. */

import { JsonObject } from "../json/value.js";
import { effectsOf, type Result, withEffects } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { sameResult } from "./comparison.js";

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
