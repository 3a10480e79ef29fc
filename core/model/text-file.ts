import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { codeOf, messageOf } from "./errors.js";

export const MAX_FILE_BYTES = 256 * 2 ** 20;
/** For writing and reading alike. It is just under the longest string that Node can hold. */
export const MAX_REPORT_BYTES = 500 * 2 ** 20;

export interface TextFile {
  readonly text: string;
  /** The encoding that the file's byte-order mark names, for writing it back as it was. */
  readonly bom: ReturnType<typeof getBOMEncoding>;
}

/**
 * Reads a file as editors and shells save it: UTF-8, or whatever its byte-order mark says.
 * `fileTrouble` words a failure.
 */
export function readText(path: string, maxBytes: number = MAX_FILE_BYTES): TextFile {
  if (statSync(path).size > maxBytes)
    throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  return decoded(readFileSync(path));
}

export function decoded(bytes: Uint8Array): TextFile {
  const bom = getBOMEncoding(bytes);
  // Fatal, because a saved input with a replaced character is another input, and might pass.
  return { text: new TextDecoder(bom ?? "utf-8", { fatal: true }).decode(bytes), bom };
}

/** The line end that lines added to this text should have. */
export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** A file's encoding and line ends, as its start shows them. */
export function layoutAt(path: string): Pick<TextFile, "bom"> & { readonly newline: string } {
  const buffer = Buffer.alloc(2 ** 16);
  const descriptor = openSync(path, "r");
  try {
    const start = buffer.subarray(0, readSync(descriptor, buffer));
    const bom = getBOMEncoding(start);
    return { bom, newline: newlineOf(new TextDecoder(bom ?? "utf-8").decode(start)) };
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of text in the encoding that `bom` names. The mark itself is not added. */
export function encoded(text: string, bom: TextFile["bom"]): Buffer {
  const bytes = Buffer.from(text, bom?.startsWith("utf-16") ? "utf16le" : "utf8");
  return bom === "utf-16be" ? bytes.swap16() : bytes;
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
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not valid text; save the file as UTF-8",
};

/** Why a file could not be read or written, in plain words. */
export function fileTrouble(error: unknown): string {
  return REASONS[codeOf(error) ?? ""] ?? messageOf(error);
}
