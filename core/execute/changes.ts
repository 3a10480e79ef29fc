/** Which lines of the working tree differ from a revision, whether they are committed, staged or untracked. */
import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { UsageError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Context } from "../model/options.js";
import { git } from "./git.js";
import { realPath, Trees } from "./revision/trees.js";
import { TemporaryFolders } from "./temporary/folders.js";

/** Consecutive lines. With a count of 0 it is the gap after line `from`, where the other side has lines. */
export interface Span {
  readonly from: number;
  readonly count: number;
}

/** The changed spans of each file, by its path from the project's folder. */
export interface Changes {
  readonly working: ReadonlyMap<string, readonly Span[]>;
  readonly revision: ReadonlyMap<string, readonly Span[]>;
}

// Each of these overrides a setting of the user's that would change the patch.
const DIFF = [
  ...["-c", "core.quotePath=false", "diff", "--unified=0", "--inter-hunk-context=0", "--find-renames"],
  ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix", "--text", "--ignore-cr-at-eol"],
];

/** Only files with one of these extensions, such as ".py", are looked at. */
export async function changesSince(
  context: Context,
  root: string,
  against: Against,
  extensions: Iterable<string>,
): Promise<Changes> {
  const patterns = [...new Set(extensions)].filter((each) => /^\.\w+$/.test(each)).map((each) => `*${each}`);
  if (patterns.length === 0) return { working: new Map(), revision: new Map() };
  const run = async (cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<string> => {
    const { ok, output, complaint } = await git(context, cwd, args, env);
    if (ok) return output;
    throw new UsageError(`git could not compare the working tree with ${against.name}: ${complaint}`);
  };
  const places = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "objects"];
  const home = realPath(root);
  const [top = "", index = "", objects = ""] = (await run(home, places))
    .split("\n")
    .map((path) => resolve(home, path));
  const folders = new TemporaryFolders();
  try {
    const scratch = folders.make("changes");
    // Git compares only what its index lists, so untracked files are entered in a copy of that.
    const env = {
      GIT_INDEX_FILE: join(scratch, "index"),
      GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    };
    mkdirSync(env.GIT_OBJECT_DIRECTORY);
    if (existsSync(index)) copyWithTime(index, env.GIT_INDEX_FILE);
    const trees = new Trees(top, join(scratch, "none"), top);
    const untracked = (
      await run(top, ["ls-files", "--others", "--exclude-standard", "-z", "--", ...patterns])
    )
      .split("\0")
      .filter((path) => path !== "" && !path.endsWith("/") && !trees.isInstalled(join(top, path)));
    if (untracked.length > 0) {
      const list = join(scratch, "untracked");
      writeFileSync(list, untracked.join("\0"));
      const add = ["add", "--intent-to-add", "--pathspec-file-nul", `--pathspec-from-file=${list}`];
      // A sparse checkout would refuse a file outside its folders.
      await run(
        top,
        ["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "--literal-pathspecs", ...add],
        env,
      );
    }
    // This variable would override --unified.
    const patch = await run(top, [...DIFF, against.commit, "--", ...patterns], { ...env, GIT_DIFF_OPTS: "" });
    return readPatch(patch, (path) => relative(home, join(top, path)).replaceAll(sep, "/"));
  } catch (error) {
    throw folders.fault(error) ?? error;
  } finally {
    folders.remove();
  }
}

/** Git goes by the index's own time to tell which files may have changed in the moment that it was written. */
function copyWithTime(from: string, to: string): void {
  copyFileSync(from, to);
  const { atime, mtimeMs } = statSync(from);
  utimesSync(to, atime, Math.floor(mtimeMs / 1000));
}

function readPatch(patch: string, pathOf: (fromTop: string) => string): Changes {
  const changes = { working: new Map<string, Span[]>(), revision: new Map<string, Span[]>() };
  for (const section of patch.split("\ndiff --git ")) {
    const [, before, after] = /\n--- ([^\n]+)\n\+\+\+ ([^\n]+)\n@@/.exec(section) ?? [];
    const hunks = [...section.matchAll(/\n@@ -(\S+) \+(\S+) @@/g)];
    const note = (side: Map<string, Span[]>, name: string | undefined, group: number): void => {
      if (name === undefined || name === "/dev/null") return;
      side.set(
        pathOf(unquoted(name)),
        hunks.map((hunk) => spanOf(hunk[group] as string)),
      );
    };
    note(changes.revision, before, 1);
    note(changes.working, after, 2);
  }
  return changes;
}

function spanOf(range: string): Span {
  const [from = 0, count = 1] = range.split(",").map(Number);
  return { from, count };
}

const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Git puts a tab after a name that has a space, and writes one with a quote or a control character as C does. */
function unquoted(written: string): string {
  const name = written.replace(/\t$/, "");
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/** 0 only within a span, and 1 beside one or beside a gap. */
export function distanceTo(spans: readonly Span[], line: number): number {
  return spans.reduce((least, { from, count }) => {
    const [first, last] = count === 0 ? [from + 1, from] : [from, from + count - 1];
    return Math.min(least, Math.max(0, first - line, line - last));
  }, Number.POSITIVE_INFINITY);
}
