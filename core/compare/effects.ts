/** Effects are compared as one more part of a result, at the pointer /effects. */

import { JsonObject } from "../json/value.js";
import { refusalsIn } from "../model/containment.js";
import type { Outcome } from "../model/result.js";
import { effectsOf, type Result, withEffects } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { type Difference, findDifference } from "./differences.js";

export const EFFECT_KINDS = ["stdout", "files", "refused"] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

// With every kind filled in, a rule for one file holds though the other side wrote none.
const NOTHING = { stdout: "", files: new JsonObject([]), refused: [] };

/** The value in which a pointer to a result's effects starts. */
export function effectsValueOf(result: Result): JsonObject {
  const effects = effectsOf(result);
  const parts = EFFECT_KINDS.map((kind) => [kind, effects?.get(kind) ?? NOTHING[kind]] as const);
  return new JsonObject([["effects", new JsonObject(parts)]]);
}

export function effectsDifference(
  a: Result,
  b: Result,
  rules: Rules,
  kind?: EffectKind,
): Difference | undefined {
  if (!effectsOf(a) && !effectsOf(b)) return undefined;
  return findDifference(effectsValueOf(a), effectsValueOf(b), rules, ({ path }) => !kind || path[1] === kind);
}

/** The kinds of effect in which any two of these results differ. Undefined if there is none. */
export function differingEffects(results: readonly Result[], rules: Rules): EffectKind[] | undefined {
  if (!results.some(effectsOf)) return undefined;
  const kinds = EFFECT_KINDS.filter((kind) =>
    results.some((a, at) => results.slice(at + 1).some((b) => effectsDifference(a, b, rules, kind))),
  );
  return kinds.length > 0 ? kinds : undefined;
}

/** With each refused file cut to its folder. A log or a temporary file has another name in each run. */
export function withoutFileNames({ implementation, result }: Outcome): Outcome {
  const folders = refusalsIn(result).map((each) => each.replace(/^((?:write|delete) .*\/)[^/]*$/s, "$1"));
  const others = effectsOf(result)?.members.filter(([kind]) => kind !== "refused") ?? [];
  return {
    implementation,
    result: withEffects(result, new JsonObject([...others, ["refused", [...new Set(folders)]]])),
  };
}
