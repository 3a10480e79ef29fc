import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** Takes PATH:WORD apart, where the word says how to read the path. A file that has the whole name comes first. */
export function splitSuffix(
  root: string,
  given: string,
  word: RegExp,
  mark: string = ":",
): [path: string, word?: string] {
  const [, path, suffix] = new RegExp(`^(.+)${mark}(${word.source})$`, word.flags).exec(given) ?? [];
  return path === undefined || existsSync(resolve(root, given)) ? [given] : [path, suffix];
}
