import { LARGE_TEXT, LargeReader } from "./large.js";
import { JsonReader, MAX_DEPTH } from "./reader.js";
import type { Json } from "./value.js";

/** A response, file or report wraps its values in a few levels of its own. */
export const MAX_DOCUMENT_DEPTH = MAX_DEPTH + 12;

/** Accepts what `JSON.parse` does, plus bare `NaN`, `Infinity` and `-Infinity`. */
export function parseJson(text: string, maxDepth: number = MAX_DEPTH): Json {
  const reader = text.length < LARGE_TEXT ? new JsonReader(text) : new LargeReader(text);
  const value = reader instanceof LargeReader ? reader.read(maxDepth) : reader.value(maxDepth, true);
  if (!Number.isNaN(reader.peek())) reader.fail("the end of the text");
  return value;
}
