/**
 * Accounts for every change since a revision. Both versions of each changed file are parsed, and compared name by
 * name (compare.ts). The names that the project's files use (uses.ts) then lead from each difference to the
 * functions that try it, and on to the public ones that call those (callers.ts). What cannot be compared is listed
 * with a reason. Inside this folder, paths start from the top of the repository.
 */
import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Change, ChangeList, Span } from "../../model/changes.js";
import { UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import { canMatter, isTest } from "../../model/file-roles.js";
import type { Context } from "../../model/options.js";
import { isWithin, realPath } from "../../model/paths.js";
import { entriesFrom, triedBy } from "./callers.js";
import { closuresIn } from "./closures.js";
import { Codebase } from "./codebase.js";
import { differencesIn } from "./compare.js";
import type { Difference } from "./edits.js";
import { type ReadFile, type Repository, readFiles, repositoryAt } from "./files.js";
import { withMovedFiles } from "./moves.js";
import { Targets } from "./targets.js";
import { type Defined, Uses } from "./uses.js";

const OTHER_SOURCE = /\.(c|cc|cpp|cs|ex|h|hpp|kt|lua|php|pl|pyx|rb|scala|sh|svelte|swift|vue|zig)$/;
const DEPENDENCIES =
  /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt|go\.(mod|sum)|Cargo\.toml|[^/]*[.-]lock(\.\w+)?)$/;

function reasonFor({ path, before, after, trouble }: ReadFile): string {
  const language = (after ?? before)?.language;
  if (trouble) return `it cannot be read as source: ${trouble}`;
  if (language === "Python" || language === "JavaScript") return "it builds the product, or is built from it";
  if (language || OTHER_SOURCE.test(path))
    return `${language ?? "its language"} needs a harness; see polyform init`;
  if (DEPENDENCIES.test(path)) return "both sides run with the packages that are installed now";
  return "it is data or a script, and what depends on it is not known";
}

/** The changes to files whose functions `diff` cannot call. */
async function uncallable(files: readonly ReadFile[], codebase: Codebase): Promise<Difference[]> {
  const reasons = new Map(files.map((file) => [file.path, reasonFor(file)]));
  const alone = new Uses({ has: () => false, mentioning: () => [], summary: async () => undefined });
  // A new file is no change to what there was, unless the code reads it.
  const unparsed = files.filter(
    ({ path, status, before, after }) => !before && !after && (status !== "added" || codebase.names(path)),
  );
  const found: Difference[] = [
    ...(await differencesIn(files, alone)),
    ...unparsed.map(({ path }) => ({ path })),
  ];
  return found.map((each) => ({ ...each, reason: reasons.get(each.path) }));
}

function filterOf(
  { top, changed }: Repository,
  cwd: string,
  paths: readonly string[],
): (path: string) => boolean {
  const places = paths.map((given) => {
    const place = realPath(resolve(cwd, given));
    if (existsSync(place) || changed.some(({ path }) => isWithin(place, join(top, path)))) return place;
    throw new UsageError(
      `there is no file or folder "${given}". Check the path, or give none for all changes.`,
    );
  });
  return (path) => places.length === 0 || places.some((place) => isWithin(place, join(top, path)));
}

type Tried = Readonly<Record<"before" | "after", readonly Defined[]>>;

function described({ shown }: Repository, difference: Difference, tried: Tried): Omit<Change, "entries"> {
  const { path, named, lines = [], before = [] } = difference;
  const spansOf = (all: readonly Defined[]): Span[] =>
    all.flatMap((each) => each.named.spans.map((span) => ({ path: shown(each.file.path), lines: span })));
  // A function may have become an import of the same name.
  const isFunction = [named, before[0]?.named].some(
    (each) => each?.kind === "function" && each.name === named?.name,
  );
  const isUsed = tried.before.length + tried.after.length > 0;
  const reason = difference.reason ?? (isUsed ? undefined : "no function is known to use it");
  return {
    path: shown(path),
    name: named && isFunction ? named.name : null,
    ...(named && !isFunction ? { defines: named.name } : {}),
    lines: [...lines].sort((a, b) => a - b),
    closures: closuresIn(named, [...lines]),
    ...(reason ? { reason } : {}),
    triedBy: { before: spansOf(tried.before), after: spansOf(tried.after) },
  };
}

/** `paths` are files and folders, from `context.cwd`. With none, the whole repository counts. */
export async function listChanges(
  context: Context,
  against: Against,
  paths: readonly string[] = [],
): Promise<ChangeList> {
  const repository = await repositoryAt(context, against);
  const { top, home, changed, inProject, shown } = repository;
  const isWanted = filterOf(repository, context.cwd, paths);
  const relevant = changed.filter(({ path }) => canMatter(inProject(path)));
  const files = withMovedFiles(await readFiles(context, top, relevant));
  const codebase = new Codebase(repository, files, context.signal);
  const others = files.filter((file) => codebase.changedAt(file.path) !== file);
  const all = [
    ...(await differencesIn(codebase.changed, codebase.after)),
    ...(await uncallable(others, codebase)),
  ];
  const origins = new Map(
    all.flatMap(({ named, origin }) => (named && origin ? [[named, origin] as const] : [])),
  );
  const targets = new Targets(codebase, origins);

  // Only so much is parsed, and a change needs the functions that try it more than their callers.
  const tried = new Map<Difference, Tried>();
  for (const each of all.filter(({ path }) => isWanted(path))) {
    const { before = [], after = [] } = each.reason ? {} : each;
    tried.set(each, {
      before: await triedBy(codebase.before, before),
      after: await triedBy(codebase.after, after),
    });
  }
  const changes: Change[] = [];
  for (const [each, by] of tried)
    changes.push({
      ...described(repository, each, by),
      entries: await entriesFrom(codebase.after, targets, by.after),
    });
  const byPlace = (a: Change, b: Change): number =>
    a.path === b.path ? (a.lines[0] ?? 0) - (b.lines[0] ?? 0) : a.path < b.path ? -1 : 1;
  const tests = changed.filter(({ path, status }) => status !== "deleted" && isTest(inProject(path)));
  return {
    changes: changes.sort(byPlace),
    changedTests: tests.map(({ path }) => shown(path)),
    isPublic(target) {
      const colon = target.lastIndexOf(":");
      return targets.isPublic(posix.join(home, target.slice(0, colon)), target.slice(colon + 1));
    },
  };
}
