import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { type GitAnswer, git, unignoredFiles } from "../git.js";
import { Trees } from "./trees.js";

interface Entry {
  readonly path: string;
  readonly isLink: boolean;
}

/** A tree that has been written, with its submodules. */
export interface Unpacked {
  readonly trees: Trees;
  readonly entries: Entry[];
  /** The folders in the working tree of the repository, and of those submodules. */
  readonly repositories: string[];
  /** A warning for each submodule that the working tree has, and that could not be written. */
  readonly gaps: string[];
}

/** Writes the committed files of the repository around `root` below `folder`. */
export async function unpack(
  context: Context,
  root: string,
  { name, commit }: Against,
  folder: string,
): Promise<Unpacked> {
  const trees = await emptyTrees(context, root, folder);
  const unpacked: Unpacked = { trees, entries: [], repositories: [], gaps: [] };
  const plain = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor="];
  let count = 0;
  /** Gives git's complaint, if it fails. `store` names the repository, unless that is the outermost. */
  const fill = async (path: string, id: string, store: readonly string[]): Promise<string | undefined> => {
    const there = join(trees.revision, path);
    // With an index of its own, git touches neither the user's index nor the working tree.
    const index = { GIT_INDEX_FILE: join(folder, `index-${count++}`) };
    const run = (...args: string[]): Promise<GitAnswer> =>
      git(context, trees.working, [...plain, ...store, `--work-tree=${there}`, ...args], index);
    // In a partial clone, read-tree fetches the missing files together, and checkout-index one at a time.
    const { ok, complaint } = await run("read-tree", "--reset", "-u", "--no-recurse-submodules", id);
    if (!ok) return complaint;
    unpacked.repositories.push(join(trees.working, path));
    for (const line of (await run("ls-tree", "-r", "-z", "--full-tree", id)).output.split("\0")) {
      const [, mode, pinned = "", inner] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(line) ?? [];
      if (inner === undefined) continue;
      unpacked.entries.push({ path: join(there, inner), isLink: mode === "120000" });
      if (mode !== "160000") continue;
      // Git keeps the repository of one that has since been moved or removed, by the path that it first had.
      const kept = (await run("rev-parse", "--git-path", `modules/${inner}`)).output;
      const stores = [join(trees.working, path, inner, ".git"), resolve(trees.working, kept)];
      const own = stores.find(existsSync);
      if (own && (await fill(join(path, inner), pinned, [`--git-dir=${own}`])) !== undefined)
        unpacked.gaps.push(
          `${name} ran without the submodule ${join(path, inner)}, which lacks its commit. Run there: git fetch origin ${pinned}`,
        );
    }
    return undefined;
  };
  const complaint = await fill("", commit, []);
  if (complaint !== undefined) throw new UsageError(`git could not unpack ${name}: ${complaint}`);
  return unpacked;
}

/** The same for the working tree's files as they are now, without those that git ignores. */
export async function copyFiles(context: Context, root: string, folder: string): Promise<Unpacked> {
  const trees = await emptyTrees(context, root, folder);
  const unpacked: Unpacked = { trees, entries: [], repositories: [trees.working], gaps: [] };
  for (const top of unpacked.repositories) {
    for (const name of await unignoredFiles(context, top)) {
      const path = join(top, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats || !trees.counterpart(dirname(path)) || trees.isInstalled(dirname(path))) continue;
      if (stats.isDirectory()) {
        // With a slash, it is a repository that the project does not track.
        if (!name.endsWith("/") && existsSync(join(path, ".git"))) unpacked.repositories.push(path);
      } else if (basename(name) !== "node_modules") {
        const copy = join(trees.revision, relative(trees.working, path));
        cpSync(path, copy, { verbatimSymlinks: true });
        unpacked.entries.push({ path: copy, isLink: stats.isSymbolicLink() });
      }
    }
  }
  return unpacked;
}

async function emptyTrees(context: Context, root: string, folder: string): Promise<Trees> {
  const tree = join(folder, "tree");
  mkdirSync(tree);
  const top = (await git(context, root, ["rev-parse", "--show-toplevel"])).output;
  const prefix = (await git(context, root, ["rev-parse", "--show-prefix"])).output;
  const spelled = resolve(root, prefix.replace(/[^/]+/g, ".."));
  return new Trees(realpathSync.native(top), realpathSync.native(tree), spelled);
}
