import { readFileSync, statSync } from "node:fs";
import { codeOf, messageOf } from "./errors.js";

export const MAX_FILE_BYTES = 256 * 2 ** 20;

export interface TextFile {
  readonly text: string;
  readonly encoding: "utf-8" | "utf-16le" | "utf-16be";
  readonly bom: boolean;
}

/**
 * Reads a file as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark.
 * A failure's message is a phrase for the caller to put after the file's name.
 */
export function readText(path: string, maxBytes: number = MAX_FILE_BYTES): TextFile {
  if (statSync(path).size > maxBytes)
    throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  const bytes = readFileSync(path);
  const mark = bytes.subarray(0, 3).toString("hex");
  // JSON and TOML start with an ASCII character, so a zero byte gives away unmarked UTF-16.
  let encoding: TextFile["encoding"] = "utf-8";
  if (/^(fffe|(?!00)..00)/.test(mark)) encoding = "utf-16le";
  else if (/^(feff|00(?!00))/.test(mark)) encoding = "utf-16be";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return { text, encoding, bom: /^(efbbbf|fffe|feff)/.test(mark) };
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    throw new Error(
      `line ${lineAt(lossy, lossy.indexOf("\ufffd"))} is not valid text; save the file as UTF-8`,
    );
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "it does not exist",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "part of its path is a file, not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the limit on file size was reached",
};

/** Why a file could not be read or written, in plain words. */
export function fileTrouble(error: unknown): string {
  return REASONS[codeOf(error) ?? ""] ?? messageOf(error);
}
