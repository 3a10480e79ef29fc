/** Writing pieces of a condition. Nothing here loads the CEL library. */

import { isInteger } from "../../json/decimal.js";
import type { Path } from "../../json/pointer.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";

// Nobody reads a deeper literal, and the parser recurses many frames for each level.
const MAX_DEPTH = 32;

const NEEDS_ESCAPE = /["\\]|(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  '"': '\\"',
  "\\": "\\\\",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
};

function escaped(character: string): string {
  const hex = (character.codePointAt(0) as number).toString(16);
  return (
    SHORT_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`)
  );
}

const hasLoneSurrogate = (text: string): boolean => /\p{Cs}/u.test(text);
const quoted = (text: string): string => `"${text.replace(NEEDS_ESCAPE, escaped)}"`;

function numberLiteral(number: JsonNumber): string | undefined {
  const value = Number(number.text);
  if (isInteger(number) || Number.isFinite(value)) return number.text;
  return Number.isNaN(value) ? undefined : `double("${value}")`;
}

function literal(value: Json, depth: number): string | undefined {
  if (typeof value === "string") return hasLoneSurrogate(value) ? undefined : quoted(value);
  if (value instanceof JsonNumber) return numberLiteral(value);
  if (!isArray(value) && !(value instanceof JsonObject)) return String(value);
  if (depth === MAX_DEPTH) return undefined;
  const rows = isArray(value) ? value.map((item) => [item]) : [...new Map(value.members)];
  const parts = rows.map((row) => row.map((part) => literal(part, depth + 1)));
  if (parts.flat().includes(undefined)) return undefined;
  const inside = parts.map((row) => row.join(": ")).join(", ");
  return isArray(value) ? `[${inside}]` : `{${inside}}`;
}

/**
 * A literal that equals the value, with invisible characters escaped. There is none for a value that
 * holds a lone surrogate, which CEL cannot spell, or NaN, which equals nothing, or is very deep.
 */
export function celLiteral(value: Json): string | undefined {
  return literal(value, 0);
}

const RESERVED: ReadonlySet<string> = new Set(["true", "false", "null", "in"]);

/** `base.key`, or `base["odd key"]`. If the key has no `celLiteral`, the result does not compile. */
export function celSelect(base: string, key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) && !RESERVED.has(key) ? `${base}.${key}` : `${base}[${quoted(key)}]`;
}

/** The expression for the value at a path inside `base`. */
export function celAt(base: string, path: Path): string {
  return path.reduce<string>(
    (all, step) => (typeof step === "number" ? `${all}[${step}]` : celSelect(all, step)),
    base,
  );
}

export const resultOf = (implementation: string): string => `results[${JSON.stringify(implementation)}]`;
