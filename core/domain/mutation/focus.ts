import type { MutationContext } from "./mutation.js";
import type { TextEdit } from "./text.js";

/**
 * Applies an edit, often to only a part of the text: around the last change, since what is new
 * tends to have more behind it, or past the header that the samples have in common.
 */
export function editPart(
  edit: TextEdit,
  text: string,
  header: string,
  context: MutationContext,
  donor: () => string,
): string | undefined {
  const { random, lastChange } = context;
  let start = 0;
  let end = text.length;
  if (lastChange !== undefined) {
    start = Math.max(0, lastChange - random.below(3));
    end = lastChange + 1 + random.below(6);
  } else if (header !== "" && !random.oneIn(4) && text.startsWith(header)) {
    start = header.length;
  }
  if (start === 0 && end >= text.length) return edit.apply(text, context, donor);
  const changed = edit.apply(text.slice(start, end), context, donor);
  return changed === undefined ? undefined : text.slice(0, start) + changed + text.slice(end);
}
