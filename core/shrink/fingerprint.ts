import { createHash, type Hash } from "node:crypto";
import { isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";

const LONGEST_KEPT = 128;
const BUFFER = 1 << 14;

/** A short text that is the same only for values that print alike. A large value is never printed whole. */
export function fingerprint(root: Json): string {
  let hash: Hash | undefined;
  let text = "";
  const flush = (): Hash => {
    // UTF-8 would turn every lone surrogate into the same character.
    hash = (hash ?? createHash("sha256")).update(text, "utf16le");
    text = "";
    return hash;
  };
  const write = (value: Json): void => {
    if (value instanceof JsonNumber) text += `${value.text},`;
    else if (typeof value === "string") text += `"${value.length}:${value}`;
    else if (isArray(value)) {
      text += `[${value.length}:`;
      for (const item of value) write(item);
    } else if (value instanceof JsonObject) {
      text += `{${value.members.length}:`;
      for (const [key, item] of value.members) {
        write(key);
        write(item);
      }
    } else text += value;
    if (text.length > BUFFER) flush();
  };
  write(root);
  return hash || text.length > LONGEST_KEPT ? `#${flush().digest("base64")}` : text;
}
