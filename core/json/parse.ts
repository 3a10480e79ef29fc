import { readerFor } from "./large.js";
import { MAX_DEPTH } from "./reader.js";
import type { Json } from "./value.js";

/** A response, file or report wraps its values in a few levels of its own. */
export const MAX_DOCUMENT_DEPTH = MAX_DEPTH + 12;

/** Accepts what `JSON.parse` does, plus bare `NaN`, `Infinity` and `-Infinity`. */
export function parseJson(text: string, maxDepth: number = MAX_DEPTH): Json {
  const reader = readerFor(text);
  const value = reader.read(maxDepth);
  if (!Number.isNaN(reader.peek())) reader.fail("the end of the text");
  return value;
}
