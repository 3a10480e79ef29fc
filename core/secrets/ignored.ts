/**
 * Which files git ignores. That is where a project keeps its keys, so Polyform neither quotes such a
 * file nor takes words from it. Installed packages are ignored too, but hold nothing of the user's.
 */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import ignore from "ignore";
import { foldersUp, isInstalled, isWithin, pathFrom, realPath } from "../model/paths.js";

/** Where toolchains keep libraries, sometimes inside a repository of their own, as pyenv does. */
const TOOLCHAIN_FOLDER =
  /(^|\/)(dist-packages|lib\/python[\d.]+t?|\.yarn|\.cargo\/(registry|git)|pkg\/mod)\//;

/** Those of `paths` that must not be quoted, spelled as given. Each is absolute, or relative to `root`. */
export function ignoredAmong(root: string, paths: Iterable<string>): Set<string> {
  const project = realPath(root);
  const questions = new Map<string | undefined, { given: string; path: string }[]>();
  for (const given of new Set(paths)) {
    let path = realPath(resolve(project, given));
    const top = isWithin(project, path) ? project : parse(path).root;
    if (isInstalled(top, relative(top, path)) || TOOLCHAIN_FOLDER.test(pathFrom(top, path))) continue;
    // A repository inside the project is ignored as a whole if the one around it says so.
    for (;;) {
      const repository = repositoryOf(path);
      const asked = questions.get(repository) ?? [];
      questions.set(repository, asked);
      asked.push({ given, path });
      if (repository === undefined || isWithin(repository, project)) break;
      path = repository;
    }
  }
  const ignored = new Set<string>();
  for (const [repository, asked] of questions) {
    const files = asked.map(({ path }) => path);
    const found = (repository && askGit(repository, files)) || readRules(repository, files);
    for (const { given, path } of asked) if (found.has(path)) ignored.add(given);
  }
  return ignored;
}

export function withoutIgnored<Item extends { readonly path: string }>(
  root: string,
  items: readonly Item[],
): Item[] {
  const ignored = ignoredAmong(
    root,
    items.map(({ path }) => path),
  );
  return items.filter(({ path }) => !ignored.has(path));
}

const foldersAbove = (path: string): string[] => foldersUp(path).slice(1);

function repositoryOf(path: string): string | undefined {
  return foldersAbove(path).find((folder) => existsSync(join(folder, ".git")));
}

/** Undefined if git is missing or refuses, as it does in a repository that another user owns. */
function askGit(repository: string, paths: readonly string[]): Set<string> | undefined {
  // In a hook, these variables would name another repository or index.
  const env = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG)/i.test(name));
  const { status, stdout } = spawnSync("git", ["-c", "core.fsmonitor=", "check-ignore", "--stdin", "-z"], {
    cwd: repository,
    env: Object.fromEntries(env),
    // Without "./", git would read a leading colon as a pathspec's magic.
    input: paths.map((path) => `./${pathFrom(repository, path)}\0`).join(""),
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  // Exit 1 says that none is ignored.
  if (status !== 0 && status !== 1) return undefined;
  return new Set(stdout.split("\0").flatMap((way) => (way ? resolve(repository, way) : [])));
}

/** A copy of a project, as in a container, keeps its .gitignore files and what they name. */
function readRules(repository: string | undefined, paths: readonly string[]): Set<string> {
  const rules = new Map<string, ignore.Ignore>();
  const rulesIn = (folder: string): ignore.Ignore => {
    const known = rules.get(folder) ?? ignore({ allowRelativePaths: true }).add(rulesText(folder));
    rules.set(folder, known);
    return known;
  };
  const isIgnored = (path: string): boolean =>
    foldersAbove(path)
      .filter((folder) => repository === undefined || isWithin(repository, folder))
      .map((folder) => rulesIn(folder).test(pathFrom(folder, path)))
      .find(({ ignored, unignored }) => ignored || unignored)?.ignored === true;
  return new Set(paths.filter(isIgnored));
}

/** Git too passes over a .gitignore that it cannot read. */
function rulesText(folder: string): string {
  try {
    return readFileSync(join(folder, ".gitignore"), "utf8");
  } catch {
    return "";
  }
}
