import { isArray, type Json, JsonNumber, JsonObject } from "./value.js";

// JSON.stringify costs more to call than a short, plain string costs to check.
function quoted(text: string): string {
  if (text.length > 32) return JSON.stringify(text);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x20 || code === 0x22 || code === 0x5c || code >= 0xd800) return JSON.stringify(text);
  }
  return `"${text}"`;
}

/** One line with no spaces. Lone surrogates are escaped, so the text is always valid UTF-8. */
export function printJson(value: Json): string {
  if (typeof value === "string") return quoted(value);
  if (value instanceof JsonNumber) return value.text;
  if (value instanceof JsonObject) {
    let text = "{";
    for (const [key, item] of value.members)
      text += `${text.length > 1 ? "," : ""}${quoted(key)}:${printJson(item)}`;
    return `${text}}`;
  }
  return isArray(value) ? `[${value.map(printJson).join(",")}]` : String(value);
}

// Indenting without end would make a deep value's file grow with the square of its depth.
const MAX_INDENT = 64;

const isScalar = (value: Json): boolean => !isArray(value) && !(value instanceof JsonObject);

/** Indented for review. An array of scalars stays on one line. */
export function printIndented(value: Json, indent: string = ""): string {
  if (indent.length >= MAX_INDENT) return printJson(value);
  const inner = `${indent}  `;
  if (value instanceof JsonObject && value.members.length > 0) {
    const lines = value.members.map(([key, item]) => `${JSON.stringify(key)}: ${printIndented(item, inner)}`);
    return `{\n${inner}${lines.join(`,\n${inner}`)}\n${indent}}`;
  }
  if (!isArray(value)) return printJson(value);
  if (value.every(isScalar)) return `[${value.map(printJson).join(", ")}]`;
  return `[\n${inner}${value.map((item) => printIndented(item, inner)).join(`,\n${inner}`)}\n${indent}]`;
}
