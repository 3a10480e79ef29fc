import { createHash } from "node:crypto";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";

function digest(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

export function idOfInput(functionName: string, input: Json): string {
  return digest(functionName, printJson(input));
}

/** For a case that ended the harness before it told its input. */
export function idOfCase(functionName: string, seed: bigint, caseNumber: number): string {
  return digest(functionName, String(seed), String(caseNumber));
}

/** For the file that stands in while a finding is shrunk. It never equals a finished file's ID. */
export function idOfDraft(id: string): string {
  return digest(id);
}

const MAX_FOLDER_LENGTH = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

function percentEncoded(text: string): string {
  return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** A name that is one plain folder on Linux, macOS and Windows. Files hold the real name. */
export function folderOf(functionName: string): string {
  let folder = functionName.replace(/[^\w.-]|^\.|\.$/gu, percentEncoded);
  if (WINDOWS_DEVICE.test(folder)) folder = percentEncoded(folder.charAt(0)) + folder.slice(1);
  if (folder !== "" && folder.length <= MAX_FOLDER_LENGTH) return folder;
  return `${folder.slice(0, MAX_FOLDER_LENGTH - 17)}~${digest(functionName)}`;
}
