import { loadConditions } from "../compare/condition/condition.js";
import { parseJson } from "../json/parse.js";
import { JsonError, MAX_DEPTH } from "../json/reader.js";
import type { Json } from "../json/value.js";
import { type Condition, ConditionError, wrongCondition } from "../model/condition.js";
import { UsageError } from "../model/errors.js";
import type { Context } from "../model/options.js";
import { restored } from "../secrets/secrets.js";

/** A repro command carries masks in place of secrets, which are put back. */
export function parseArgument(
  context: Context,
  flag: string,
  text: string,
  maxDepth: number = MAX_DEPTH,
): Json {
  return restored(context, flag, parseFlag(flag, text, maxDepth));
}

function parseFlag(flag: string, text: string, maxDepth: number = MAX_DEPTH): Json {
  try {
    return parseJson(text, maxDepth);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new UsageError(
      `${flag} is not JSON: ${error.message} at character ${error.offset + 1}.\n` +
        `Quote it for your shell, and give strings their own double quotes: ${flag} '{"${flag === "--result" ? "ok" : "text"}":"a"}'`,
    );
  }
}

/** A condition from the command line, as it is or as a JSON string. */
export async function parseCondition(context: Context, flag: string, given: string): Promise<Condition> {
  const text = /^"(?:[^"\\]|\\.)*"$/.test(given) ? (parseFlag(flag, given) as string) : given;
  try {
    return (await loadConditions())(restored(context, flag, text));
  } catch (error) {
    throw error instanceof ConditionError ? new UsageError(wrongCondition(flag, text, error)) : error;
  }
}
