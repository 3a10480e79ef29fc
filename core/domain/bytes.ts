/** JSON has no bytes, so inputs carry them as arrays of numbers, as hex or as base64. */
import { isUtf8 } from "node:buffer";
import { isArray, type Json, type JsonArray, JsonNumber } from "../json/value.js";
import { isInteger } from "./numbers.js";

export type Encoding = "hex" | "base64";

/**
 * Whether a float such as `7.0` may pass for a byte. It may where bytes are only read, or where the
 * samples have shown the array to hold them. Otherwise writing it back would turn floats into integers.
 */
export type Spelling = "integers" | "any";

function byteOf(value: Json, spelling: Spelling): number | undefined {
  if (!(value instanceof JsonNumber) || (spelling === "integers" && !isInteger(value))) return undefined;
  const code = Number(value.text);
  return (code & 0xff) === code ? code : undefined;
}

/** Whether the value is written as a program would write a byte, which rules out `7.0` and `-0`. */
export const isByte = (value: Json): boolean =>
  value instanceof JsonNumber && value.text !== "-0" && byteOf(value, "integers") !== undefined;

/** Undefined unless the value is an array of at most `longest` bytes. Each becomes one character. */
export function bytesOf(
  value: Json | undefined,
  spelling: Spelling,
  longest: number = Infinity,
): string | undefined {
  if (!isArray(value) || value.length > longest) return undefined;
  let bytes = "";
  for (const item of value) {
    const code = byteOf(item, spelling);
    if (code === undefined) return undefined;
    bytes += String.fromCharCode(code);
  }
  return bytes;
}

const BYTES = Array.from({ length: 256 }, (_, n) => new JsonNumber(String(n)));

/** The inverse of `bytesOf`. */
export function byteArrayOf(bytes: string): JsonArray {
  const items: Json[] = [];
  for (let at = 0; at < bytes.length; at++) items.push(BYTES[bytes.charCodeAt(at) & 0xff] as Json);
  return items;
}

export const isHex = (text: string): boolean => !/[^\da-f]/i.test(text);

/** The way in which all of the strings spell bytes, if there is one. */
export function encodingOf(strings: readonly string[]): Encoding | undefined {
  const starts = strings.map((text) => text.slice(0, 256));
  if (!starts.some((text) => text.length >= 4 && /\d/.test(text) && /[a-z]/i.test(text))) return undefined;
  if (starts.every((text) => text.length % 2 === 0 && isHex(text))) return "hex";
  return starts.every((text) => text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text))
    ? "base64"
    : undefined;
}

/** Undefined unless it is an array of bytes. */
export function isUtf8List(value: Json): boolean | undefined {
  const bytes = bytesOf(value, "any");
  return bytes === undefined ? undefined : isUtf8(Buffer.from(bytes, "latin1"));
}
