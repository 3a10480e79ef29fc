import { statSync } from "node:fs";
import { readText } from "../model/text-file.js";

const LARGEST_BYTES = 2 ** 20;

/** A source file, to be shown. Its line numbers stand without it, so one that cannot be read is no error. */
export function sourceText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_BYTES ? readText(path).text : undefined;
  } catch {
    return undefined;
  }
}
