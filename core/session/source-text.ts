import { statSync } from "node:fs";
import { resolve } from "node:path";
import { readText } from "../model/text-file.js";
import { ignoredAmong } from "../secrets/ignored.js";

const LARGEST_BYTES = 2 ** 20;

/** Reads these source files, to be shown. One that git ignores has no text. */
export function sourceReader(root: string, paths: Iterable<string>): (path: string) => string | undefined {
  const ignored = ignoredAmong(root, paths);
  return (path) => (ignored.has(path) ? undefined : sourceText(resolve(root, path)));
}

/** A file's line numbers stand without it, so one that cannot be read is no error. */
function sourceText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_BYTES ? readText(path).text : undefined;
  } catch {
    return undefined;
  }
}
