/** The files that differ between a revision and the working tree, whether they are committed, staged or untracked. */
import { existsSync, lstatSync } from "node:fs";
import { extname, join, normalize, posix } from "node:path";
import { blobs, git } from "../../execute/git.js";
import { Stopped, UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { isInstalled, pathFrom, realPath } from "../../model/paths.js";
import { decoded, fileTrouble, readText } from "../../model/text-file.js";
import { languageOf, MAX_SOURCE_BYTES, parseSource } from "../../source/source.js";
import { type Summary, summarize } from "../../source/summary.js";

/** Its paths start from the top of the repository. */
export interface ChangedFile {
  /** In the working tree, unless it was deleted. */
  readonly path: string;
  readonly status: "added" | "deleted" | "modified";
  /** The revision's object, if that is a plain file. */
  readonly blob?: string;
}

export interface ReadFile extends ChangedFile {
  /** Its `path` is another if the file has moved. */
  readonly before?: Summary;
  readonly after?: Summary;
  /** Why its source could not be read. */
  readonly trouble?: string;
}

export interface Repository {
  readonly top: string;
  /** The way from there to the folder in which the run was started. */
  readonly home: string;
  /** A path as the user would write it in that folder. */
  shown(path: string): string;
  /** The same, for a file inside that folder. So a project that lies in docs/ or tests/ is still a product. */
  inProject(path: string): string;
  /** Every file of the working tree that git does not ignore. */
  readonly paths: readonly string[];
  readonly changed: readonly ChangedFile[];
}

export async function repositoryAt(context: Context, against: Against): Promise<Repository> {
  const run = async (cwd: string, ...args: string[]): Promise<string> => {
    const { ok, output, complaint } = await git(context, cwd, args);
    if (ok) return output;
    throw new UsageError(`git could not compare the working tree with ${against.name}: ${complaint}`);
  };
  const top = await run(context.cwd, "rev-parse", "--show-toplevel");
  const list = async (...args: string[]): Promise<string[]> =>
    (await run(top, ...args)).split("\0").slice(0, -1);
  const [raw, tracked, others] = await Promise.all([
    list(
      "diff",
      "--raw",
      "-z",
      "--no-abbrev",
      "--no-renames",
      "--ignore-submodules=untracked",
      against.commit,
      "--",
    ),
    list("ls-files", "-z"),
    list("ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  const untracked = others.filter((path) => !path.endsWith("/") && !isInstalled(top, normalize(path)));
  const changed = new Map<string, ChangedFile>(untracked.map((path) => [path, { path, status: "added" }]));
  for (let at = 0; at < raw.length; at += 2) {
    const [mode = "", , blob, , letter] = (raw[at] as string).split(" ");
    const path = raw[at + 1] as string;
    // A file that was only taken out of the index is still there.
    const isGone = letter === "D" && !existsSync(join(top, path));
    const status = letter === "A" ? "added" : isGone ? "deleted" : "modified";
    changed.set(path, { path, status, blob: mode.startsWith(":100") ? blob : undefined });
  }
  const home = pathFrom(realPath(top), realPath(context.cwd));
  return {
    top: realPath(top),
    home,
    shown: (path) => posix.relative(`/${home}`, `/${path}`),
    inProject: (path) => (path.startsWith(`${home}/`) ? path.slice(home.length + 1) : path),
    paths: [...tracked, ...untracked],
    changed: [...changed.values()],
  };
}

export async function summaryOf(path: string, text: string): Promise<Summary | undefined> {
  const source = await parseSource(path, text);
  return source && summarize(source);
}

/** Parses both versions of each file that is in a language with a grammar. */
export async function readFiles(
  context: Context,
  top: string,
  files: readonly ChangedFile[],
): Promise<ReadFile[]> {
  const isSource = ({ path }: ChangedFile): boolean =>
    extname(path) !== "" && languageOf(path, "") !== undefined;
  const old = await blobs(
    context,
    top,
    files.filter(isSource).flatMap(({ blob }) => blob ?? []),
  );
  const oldText = ({ blob = "" }: ChangedFile): string => {
    const bytes = old.get(blob);
    if (!bytes) throw new Error("the revision has no plain file there");
    if (bytes.length > MAX_SOURCE_BYTES) throw new Error("it was too large to parse");
    return decoded(bytes).text;
  };
  const newText = ({ path }: ChangedFile): string => {
    if (!lstatSync(join(top, path)).isFile()) throw new Error("it is no plain file");
    return readText(join(top, path), MAX_SOURCE_BYTES).text;
  };
  const read: ReadFile[] = files.filter((file) => !isSource(file));
  for (const file of files.filter(isSource)) {
    if (context.signal.aborted) throw new Stopped();
    let texts: (string | undefined)[];
    try {
      texts = [
        file.status === "added" ? undefined : oldText(file),
        file.status === "deleted" ? undefined : newText(file),
      ];
    } catch (error) {
      read.push({ ...file, trouble: fileTrouble(error) });
      continue;
    }
    const [before, after] = await Promise.all(
      texts.map((text) => (text === undefined ? text : summaryOf(file.path, text))),
    );
    read.push({ ...file, before, after });
  }
  return read;
}
