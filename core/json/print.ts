import {
  childrenOf,
  holdsMoreThan,
  isArray,
  type Json,
  JsonNumber,
  JsonObject,
  type Member,
} from "./value.js";

// JSON.stringify costs more to call than a short, plain string costs to check.
export function quoted(text: string): string {
  if (text.length > 32) return JSON.stringify(text);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x20 || code === 0x22 || code === 0x5c || code >= 0xd800) return JSON.stringify(text);
  }
  return `"${text}"`;
}

const SLICE = 4096;

/** `items.map(print).join(separator)`, without holding a string for each of millions of items. */
export function joined<Item>(
  items: readonly Item[],
  print: (item: Item) => string,
  separator: string = ",",
): string {
  // Plain loops, since a callback's frames would overflow the stack on the deepest values.
  let text = "";
  for (let start = 0; start < items.length; start += SLICE) {
    const parts: string[] = [];
    for (let i = start; i < items.length && i < start + SLICE; i++) parts.push(print(items[i] as Item));
    text += (start > 0 ? separator : "") + parts.join(separator);
  }
  return text;
}

const printMember = ([key, item]: Member): string => `${quoted(key)}:${printJson(item)}`;

/** One line with no spaces. Lone surrogates are escaped, so the text is always valid UTF-8. */
export function printJson(value: Json): string {
  if (typeof value === "string") return quoted(value);
  if (value instanceof JsonNumber) return value.text;
  if (value instanceof JsonObject) {
    // Adding strings is quicker than joining them, but keeps every piece alive.
    if (value.members.length > 16) return `{${joined(value.members, printMember)}}`;
    let text = "{";
    for (const [key, item] of value.members)
      text += `${text.length > 1 ? "," : ""}${quoted(key)}:${printJson(item)}`;
    return `${text}}`;
  }
  return isArray(value) ? `[${joined(value, printJson)}]` : String(value);
}

// Indenting without end would make a deep value's file grow with the square of its depth.
const MAX_LEVELS = 32;
// Nobody reviews a million values, and indenting them could make a file too large to read back.
const HUGE = { values: 1_000_000, levels: 2 };

export const isScalar = (value: Json): boolean => !isArray(value) && !(value instanceof JsonObject);

/** Indented for review. An array of scalars stays on one line. */
export function printIndented(value: Json): string {
  return indented(value, "", levelsFor(value));
}

export function levelsFor(value: Json): number {
  return holdsMoreThan(HUGE.values, value) ? HUGE.levels : MAX_LEVELS;
}

export function indented(value: Json, indent: string, levels: number): string {
  if (levels === 0 || childrenOf(value).length === 0) return printJson(value);
  if (isArray(value) && value.every(isScalar)) return `[${joined(value, printJson, ", ")}]`;
  const inner = `${indent}  `;
  const print = (item: Json): string => indented(item, inner, levels - 1);
  if (isArray(value)) return `[\n${inner}${joined(value, print, `,\n${inner}`)}\n${indent}]`;
  const lines = joined(
    (value as JsonObject).members,
    ([key, item]) => `${quoted(key)}: ${print(item)}`,
    `,\n${inner}`,
  );
  return `{\n${inner}${lines}\n${indent}}`;
}

/** Without those that print like an earlier one, or like one in `except`. */
export function distinct(values: readonly Json[], ...except: readonly Json[]): Json[] {
  const seen = new Set(except.map((value) => printJson(value)));
  return values.filter((value) => seen.size < seen.add(printJson(value)).size);
}
