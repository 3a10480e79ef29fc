/**
 * Another revision of a project, ready to run beside the working tree: its committed files, with the
 * dependencies that the working tree has installed, and with every known way back to the working
 * tree's own code turned toward the revision's. Code that took such a way would be compared with itself.
 */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Command } from "../../model/settings.js";
import { gitPaths } from "../git.js";
import { lendGenerated } from "./generated.js";
import { lendNodeModules } from "./node-modules.js";
import { lendPackageMap } from "./pnp.js";
import { keepRedirect, redirectPython } from "./python.js";
import { Relocator } from "./relocate.js";
import { realPath, type Trees } from "./trees.js";
import { copyFiles, type Unpacked, unpack } from "./unpack.js";

export interface Checkout {
  /** The revision's folder to run in. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  /** `trees.counterpart(path)` is the revision's version of a file. */
  readonly trees: Trees;
  /** The absolute paths of its committed files. */
  readonly files: readonly string[];
  /** A warning for each submodule that it had to go without. */
  readonly gaps: readonly string[];
  /** A command that is written for the working tree, as the revision must run it. */
  readonly commandFor: (command: Command) => Command;
  /** Turns the paths into the working tree that one of the revision's files holds, or is a link to. */
  readonly relocateFile: (path: string) => void;
  /** Lends the working tree's packages and generated code where the revision has none. It returns warnings if the packages may not be the right ones. */
  readonly lend: () => Promise<string[]>;
}

const NODE_LOCKS = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
const PYTHON_LOCKS = ["requirements.txt", "poetry.lock"];
/** Files in which a build is told where code lies. */
const MANIFEST =
  /^(go\.(mod|work)|Cargo\.toml|pom\.xml|pyproject\.toml|package\.json|[jt]sconfig.*\.json|(GNU)?[Mm]akefile)$/;

/** `root` is any folder of the working tree, and `folder` an empty one that the caller removes. */
export async function checkOutRevision(
  context: Context,
  root: string,
  against: Against,
  folder: string,
): Promise<Checkout> {
  return checkoutOf(context, root, await unpack(context, root, against, folder), against);
}

/** A throwaway copy of the working tree, which is kept off the original in the same ways. Call its `lend`. */
export async function copyWorkingTree(context: Context, root: string, folder: string): Promise<Checkout> {
  return checkoutOf(context, root, await copyFiles(context, root, folder));
}

function checkoutOf(
  context: Context,
  root: string,
  { trees, entries, repositories, gaps }: Unpacked,
  against?: Against,
): Checkout {
  const there = trees.counterpart(realPath(root)) as string;
  mkdirSync(there, { recursive: true });
  const relocator = new Relocator(trees, context.env);
  for (const { path, isLink } of entries) if (isLink || MANIFEST.test(basename(path))) relocator.file(path);

  const lend = async (): Promise<string[]> => {
    const untracked = (await Promise.all(repositories.map((top) => untrackedIn(context, top)))).flat();
    const named = (name: string): string[] => untracked.filter((path) => basename(path) === name);
    const lent = [
      ...lendNodeModules(trees, named("node_modules")),
      ...named(".pnp.cjs").filter((map) => lendPackageMap(trees, dirname(map))),
    ];
    await lendGenerated(context, trees, against?.commit);
    if (!against) return [];
    return lent
      .flatMap((modules) => NODE_LOCKS.map((name) => join(dirname(modules), name)))
      .concat(PYTHON_LOCKS.map((name) => join(realPath(root), name)))
      .filter((path) => differs(path, trees.counterpart(path) as string))
      .map(
        (path) =>
          `${relative(trees.working, path)} differs from that of ${against.name}, which ran with the working tree's packages. ` +
          "A difference that only the change of packages makes cannot show.",
      );
  };
  const env = relocator.environment();
  return {
    root: there,
    env: { ...env, ...redirectPython(trees, env), PWD: there },
    trees,
    gaps,
    files: entries.map(({ path }) => path),
    commandFor: (command) => keepRedirect(trees, relocator.command(command, root)),
    relocateFile: (path) => relocator.file(path),
    lend,
  };
}

/** A folder stands for all that it holds. */
async function untrackedIn(context: Context, top: string): Promise<string[]> {
  if (!existsSync(top)) return [];
  const untracked = await gitPaths(context, top, ["ls-files", "--others", "--directory", "-z"]);
  return untracked.map((path) => resolve(top, path));
}

function differs(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && !readFileSync(a).equals(readFileSync(b));
}
