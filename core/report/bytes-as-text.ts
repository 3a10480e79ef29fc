/** JSON has no bytes, so they travel as arrays of numbers, which nobody can read at a glance. */
import { isUtf8 } from "node:buffer";
import { bytesOf } from "../domain/bytes.js";
import { printPointer } from "../json/pointer.js";
import { isArray, type Json, JsonObject } from "../json/value.js";
import { showValue, visible } from "./visible.js";

const PLACES_SHOWN = 4;

/** A line for each of the first byte arrays in a value that hold text: where it is, and the quoted text. */
export function bytesAsText(value: Json, width?: number): string[] {
  const lines: string[] = [];
  const visit = (item: Json, steps: readonly string[]): void => {
    if (lines.length >= PLACES_SHOWN) return;
    const text = textOf(item);
    if (text !== undefined) {
      const place = steps.length > 0 ? `${visible(printPointer(steps))} ` : "";
      lines.push(place + showValue(text, { width }));
    } else if (item instanceof JsonObject) {
      for (const [key, member] of item.members) visit(member, [...steps, key]);
    } else if (isArray(item)) {
      for (let index = 0; index < item.length; index++) {
        const member = item[index];
        // A list may have millions of numbers, each of which would cost a path.
        if (isArray(member) || member instanceof JsonObject) visit(member, [...steps, String(index)]);
      }
    }
  };
  visit(value, []);
  return lines;
}

// A list of small numbers is valid UTF-8 too, but reads as control characters.
function textOf(value: Json): string | undefined {
  const codes = bytesOf(value, "integers");
  if (!codes) return undefined;
  const bytes = Buffer.from(codes, "latin1");
  if (!isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  const controls = text.length - text.replace(/[^\P{Cc}\t\n\r]/gu, "").length;
  return /\P{Cc}/u.test(text) && 2 * controls <= text.length ? text : undefined;
}
