/**
 * A condition is a CEL expression over one case; docs/conditions.md is the reference. This file is
 * the door, and loads the libraries only when asked, so that a run with no condition never pays for them.
 */
import type { Condition, Regex } from "../../model/condition.js";

export { type Condition, ConditionError, type Subject } from "../../model/condition.js";

/** The compiler, which throws `ConditionError`. */
export async function loadConditions(): Promise<(text: string) => Condition> {
  return (await import("./compile.js")).compile;
}

export async function loadRegexes(): Promise<(pattern: string) => Regex | string> {
  return (await import("../regex.js")).compileRegex;
}
