import { cpSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { git, unignoredFiles } from "../git.js";
import { Trees } from "./trees.js";

/** Writes the committed files of the repository around `root` below `folder`. */
export async function unpack(
  context: Context,
  root: string,
  { name, commit }: Against,
  folder: string,
): Promise<Trees> {
  const trees = await emptyTrees(context, root, folder);
  // With an index of its own, git touches neither the user's index nor the working tree.
  const index = { GIT_INDEX_FILE: join(folder, "index") };
  const plain = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor="];
  // In a partial clone, read-tree fetches the missing files together, and checkout-index one at a time.
  const fill = [
    `--work-tree=${trees.revision}`,
    "read-tree",
    "--reset",
    "-u",
    "--no-recurse-submodules",
    commit,
  ];
  const { ok, complaint } = await git(context, trees.working, [...plain, ...fill], index);
  if (!ok) throw new UsageError(`git could not unpack ${name}: ${complaint}`);
  return trees;
}

/** The same for the working tree's files as they are now, without those that git ignores. It lists them too. */
export async function copyFiles(context: Context, root: string, folder: string): Promise<[Trees, string[]]> {
  const trees = await emptyTrees(context, root, folder);
  const listed = await unignoredFiles(context, trees.working);
  const files = listed.flatMap((name) => {
    const [path, copy] = [join(trees.working, name), join(trees.revision, name)];
    const stats = lstatSync(path, { throwIfNoEntry: false });
    // A folder here is a submodule, which a revision lacks too.
    if (
      !stats ||
      stats.isDirectory() ||
      !trees.counterpart(dirname(path)) ||
      trees.isInstalled(dirname(path))
    )
      return [];
    if (basename(name) === "node_modules") return [];
    cpSync(path, copy, { verbatimSymlinks: true });
    return [copy];
  });
  return [trees, files];
}

async function emptyTrees(context: Context, root: string, folder: string): Promise<Trees> {
  const tree = join(folder, "tree");
  mkdirSync(tree);
  const top = (await git(context, root, ["rev-parse", "--show-toplevel"])).output;
  const prefix = (await git(context, root, ["rev-parse", "--show-prefix"])).output;
  const spelled = resolve(root, prefix.replace(/[^/]+/g, ".."));
  return new Trees(realpathSync.native(top), realpathSync.native(tree), spelled);
}
