import { JsonError, MAX_DEPTH, parseJson } from "../json/parse.js";
import type { Json } from "../json/value.js";
import { UsageError } from "../model/errors.js";

export function parseArgument(flag: string, text: string, maxDepth: number = MAX_DEPTH): Json {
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
