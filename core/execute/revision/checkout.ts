/**
 * Another revision of a project, ready to run beside the working tree: its committed files, with the
 * dependencies that the working tree has installed, and with every known way back to the working
 * tree's own code turned toward the revision's. Code that took such a way would be compared with itself.
 */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Command } from "../../model/settings.js";
import { git } from "../git.js";
import { lendNodeModules } from "./node-modules.js";
import { redirectPython } from "./python.js";
import { Relocator } from "./relocate.js";
import { realPath, type Trees } from "./trees.js";
import { unpack } from "./unpack.js";

export interface Checkout {
  /** The revision's folder to run in. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  /** `trees.counterpart(path)` is the revision's version of a file. */
  readonly trees: Trees;
  /** For the user, if the lent dependencies may not be the ones that the revision asks for. */
  readonly warnings: readonly string[];
  /** A command that is written for the working tree, as the revision must run it. */
  commandFor(command: Command): Command;
}

const LOCK_FILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];

/**
 * `root` is any folder of the working tree, and `folder` an empty one that the caller removes.
 * `lend: false` is for a revision that will install its own packages.
 */
export async function checkOutRevision(
  context: Context,
  root: string,
  against: Against,
  folder: string,
  { lend = true }: { readonly lend?: boolean } = {},
): Promise<Checkout> {
  const trees = await unpack(context, root, against, folder);
  const lent = lend ? lendNodeModules(trees, await nodeModulesOf(context, trees)) : [];
  const there = trees.counterpart(realPath(root)) as string;
  mkdirSync(there, { recursive: true });
  const relocator = new Relocator(trees, context.env);
  const env = relocator.environment();
  const changed = lent
    .flatMap((modules) => LOCK_FILES.map((name) => join(dirname(modules), name)))
    .filter((path) => differs(path, trees.counterpart(path) as string));
  return {
    root: there,
    env: { ...env, ...redirectPython(trees, env), PWD: there },
    trees,
    warnings: changed.map(
      (path) =>
        `${relative(trees.working, path)} differs from that of ${against.name}, which ran with the working tree's packages. ` +
        "A difference that only the change of packages makes cannot show.",
    ),
    commandFor: (command) => relocator.command(command, root),
  };
}

async function nodeModulesOf(context: Context, { working }: Trees): Promise<string[]> {
  const { output } = await git(context, working, ["ls-files", "--others", "--directory", "-z"]);
  return output
    .split("\0")
    .filter((path) => basename(path) === "node_modules")
    .map((path) => join(working, dirname(path), "node_modules"));
}

function differs(a: string, b: string): boolean {
  return existsSync(a) && existsSync(b) && !readFileSync(a).equals(readFileSync(b));
}
