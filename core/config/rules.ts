/** The `[fuzz.compare]` tables as rules, with their conditions and patterns compiled. */
import { parsePointer } from "../json/pointer.js";
import { type Compilers, type Condition, ConditionError } from "../model/condition.js";
import type { Replacement, Rules, Steps } from "../model/settings.js";
import type { CompareTable } from "./schema.js";
import type { TomlFile } from "./toml-file.js";

const stepsOf = (pointer: string): Steps => parsePointer(pointer) as Steps;

/** Has a key for each that the table sets. It is undefined where the table turns the rule off. */
export async function rulesIn(
  file: TomlFile,
  name: string,
  table: CompareTable,
  compilers: Compilers,
): Promise<Partial<Rules>> {
  const path = ["fuzz", "compare", name];
  const { errors, undocumented_errors, ignore, unordered, tolerance, strict, replace, assume } = table;

  const replacements: Replacement[] = [];
  for (const [index, rule] of replace?.entries() ?? []) {
    const pattern = (await compilers.loadRegexes())(rule.pattern);
    if (typeof pattern === "string") {
      throw file.errorAt(
        [...path, "replace", index, "pattern"],
        `this pattern is no regular expression: ${pattern}.`,
        "Patterns have RE2's syntax. Put \\ before a character that is to match itself.",
      );
    }
    replacements.push({ at: stepsOf(rule.at), pattern, with: rule.with });
  }

  let condition: Condition | undefined;
  try {
    // "true" is how one function's table lifts the assumption of "*".
    if (assume !== undefined && assume !== "true") condition = (await compilers.loadConditions())(assume);
  } catch (error) {
    if (!(error instanceof ConditionError)) throw error;
    const what = `assume cannot be read: ${error.message.replace(/(?<!\?)$/, ".")}`;
    throw file.errorWithin([...path, "assume"], error.offset, what);
  }

  return {
    ...(errors && { errors }),
    ...(undocumented_errors && { undocumentedErrors: undocumented_errors }),
    ...(ignore && { ignore: ignore.map(stepsOf) }),
    ...(unordered && { unordered: unordered.map(stepsOf) }),
    ...(tolerance && { tolerance: tolerance.absolute + tolerance.relative > 0 ? tolerance : undefined }),
    ...(strict && { strict: strict.length > 0 ? strict : undefined }),
    ...(replace && { replace: replace.length > 0 ? replacements : undefined }),
    ...(assume && { assume: condition }),
  };
}
