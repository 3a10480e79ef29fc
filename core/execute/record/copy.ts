/** A throwaway copy of a project for its tests to run in, with the recorders in place. */
import { cpSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Against } from "../../model/fields.js";
import { isTest } from "../../model/file-roles.js";
import type { Context } from "../../model/options.js";
import { isWithin, pathFrom, realPath } from "../../model/paths.js";
import { git } from "../git.js";
import { type Checkout, checkOutRevision } from "../revision/checkout.js";
import type { TestFiles } from "./selection.js";

export class Copy {
  private constructor(
    /** It holds the copy, and all else that the tests may change. */
    readonly folder: string,
    readonly checkout: Checkout,
    private readonly paths: readonly string[],
  ) {}

  /** `folder` is empty. With `isWorkingTree`, the files that differ from the revision's are laid over those. */
  static async of(
    context: Context,
    { root, against, folder }: { root: string; against: Against; folder: string },
    isWorkingTree: boolean,
  ): Promise<Copy> {
    const checkout = await checkOutRevision(context, root, against, folder);
    const laid = isWorkingTree ? await layOver(context, checkout, against) : [];
    await checkout.lend();
    return new Copy(folder, checkout, [...new Set([...checkout.files, ...laid])]);
  }

  /** The absolute paths of those that fit. Never a link, since writing to one could change the working tree. */
  files(fits: (fromTop: string) => boolean): string[] {
    const top = this.checkout.trees.revision;
    return this.paths.filter((path) => fits(pathFrom(top, path)) && isPlainFile(top, path));
  }

  /** By paths from the project's folder. */
  tests(fits: (path: string) => boolean): TestFiles {
    const paths = this.files((path) => isTest(path) && fits(path));
    return new Map(paths.map((path) => [pathFrom(this.checkout.root, path), readFileSync(path, "latin1")]));
  }

  /** Empties some of `tests`, and gives the rest their text again. */
  empty(tests: TestFiles, emptied: readonly string[]): void {
    const { root, trees } = this.checkout;
    for (const [path, text] of tests) {
      // An earlier run of the tests may have put anything in its place.
      if (isPlainFile(trees.revision, join(root, path)))
        writeFileSync(join(root, path), emptied.includes(path) ? "" : text, "latin1");
    }
  }
}

function isPlainFile(top: string, path: string): boolean {
  return isWithin(top, realPath(path)) && lstatSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** Returns the files that it wrote. */
async function layOver(context: Context, checkout: Checkout, { commit }: Against): Promise<string[]> {
  const { working, revision } = checkout.trees;
  const namesFrom = async (...args: string[]): Promise<string[]> =>
    (await git(context, working, args, { GIT_OPTIONAL_LOCKS: "0" })).output.split("\0").filter(Boolean);
  const names = [
    ...(await namesFrom("diff-index", "--name-only", "--no-renames", "--ignore-submodules", "-z", commit)),
    ...(await namesFrom("ls-files", "--others", "--exclude-standard", "-z")),
  ].filter((name) => !checkout.trees.isInstalled(join(working, name)));
  const isInside = (name: string): boolean => isWithin(revision, realPath(dirname(join(revision, name))));
  // All go first, since a folder may have taken the place of a file.
  for (const name of names)
    if (isInside(name)) rmSync(join(revision, name), { recursive: true, force: true });
  return names.flatMap((name) => {
    const [from, to] = [join(working, name), join(revision, name)];
    if (!isInside(name) || !isCopyable(from)) return [];
    mkdirSync(dirname(to), { recursive: true });
    cpSync(from, to, { verbatimSymlinks: true });
    checkout.relocateFile(to);
    return to;
  });
}

function isCopyable(path: string): boolean {
  try {
    const stats = lstatSync(path);
    return stats.isFile() || stats.isSymbolicLink();
  } catch {
    // It was deleted, or its folder has become a file.
    return false;
  }
}
