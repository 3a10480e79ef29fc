/**
 * Runs some of a suite's files with no knowledge of its runner: the others are emptied in the copy. The command
 * may name them, so they are not removed.
 */
import { basename, dirname, posix } from "node:path";

/** The text of each test file, by its path. */
export type TestFiles = ReadonlyMap<string, string>;

const DECLARES_TESTS = /^\s*((async )?def test|(await )?(\w+\.)?(test|it|describe|suite)\b[\w.]*[(`])/m;
const IMPORT = /^.*\b(import|require|from)\b.*$/gm;
const RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]*/g;
const SETS_UP = /^(conftest|__init__|setup\w*)$/i;

/** What other code calls this file: `lines` for wrap/lines.py, and `wrap` for wrap/index.js. */
function stemOf(path: string): string {
  const stem = basename(path).replace(/\..*/, "");
  return /^(index|__init__)$/.test(stem) && dirname(path) !== "." ? basename(dirname(path)) : stem;
}

const importedWords = (text: string): Set<string> =>
  new Set(text.match(IMPORT)?.flatMap((line) => line.match(/[\w-]+/g) ?? []));

/** A file that is imported by its path is known exactly, and one that is imported by its name only by that. */
function importsOf(path: string, text: string): (other: string) => boolean {
  const bare = (file: string): string => file.replace(/\.([cm]?[jt]sx?|py)$/, "");
  const paths = (text.match(RELATIVE_PATH) ?? []).map((way) => bare(posix.join(posix.dirname(path), way)));
  const words = importedWords(text.replace(RELATIVE_PATH, ""));
  return (other) => paths.includes(bare(other)) || words.has(basename(bare(other)));
}

/** The files that hold tests, unlike the helpers and fixtures beside them. */
export function casesAmong(tests: TestFiles): string[] {
  return [...tests].flatMap(([path, text]) =>
    DECLARES_TESTS.test(text) && !SETS_UP.test(basename(path).replace(/\..*/, "")) ? path : [],
  );
}

/** Those that are named after a changed file, or else those that import one. */
export function nearest(tests: TestFiles, changed: readonly string[]): string[] {
  const cases = casesAmong(tests);
  const bare = (stem: string): string =>
    stem.replace(/^_*(test[_-]?)?_*|[_-](test|spec)$/g, "").toLowerCase();
  const near = changed.map(stemOf).flatMap((stem) => {
    const named = cases.filter((path) => bare(stemOf(path)) === bare(stem));
    return named.length > 0 ? named : cases.filter((path) => importedWords(tests.get(path) ?? "").has(stem));
  });
  return [...new Set(near)].sort();
}

/** The files to empty so that only `wanted` run. One that a remaining file imports stays, as for a base class. */
export function othersThan(tests: TestFiles, wanted: readonly string[]): string[] {
  const others = new Set(casesAmong(tests).filter((path) => !wanted.includes(path)));
  const remaining = [...tests.keys()].filter((path) => !others.has(path));
  for (const path of remaining) {
    const imported = [...others].filter(importsOf(path, tests.get(path) ?? ""));
    for (const other of imported) others.delete(other);
    remaining.push(...imported);
  }
  return [...others];
}
