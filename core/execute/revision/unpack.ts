import { mkdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { git } from "../git.js";
import { Trees } from "./trees.js";

/** Writes the committed files of the repository around `root` below `folder`. */
export async function unpack(
  context: Context,
  root: string,
  { name, commit }: Against,
  folder: string,
): Promise<Trees> {
  const tree = join(folder, "tree");
  mkdirSync(tree);
  const top = (await git(context, root, ["rev-parse", "--show-toplevel"])).output;
  const prefix = (await git(context, root, ["rev-parse", "--show-prefix"])).output;
  // With an index of its own, git touches neither the user's index nor the working tree.
  const index = { GIT_INDEX_FILE: join(folder, "index") };
  const plain = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor="];
  // In a partial clone, read-tree fetches the missing files together, and checkout-index one at a time.
  const fill = [`--work-tree=${tree}`, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit];
  const { ok, complaint } = await git(context, top, [...plain, ...fill], index);
  if (!ok) throw new UsageError(`git could not unpack ${name}: ${complaint}`);
  const spelled = resolve(root, prefix.replace(/[^/]+/g, ".."));
  return new Trees(realpathSync.native(top), realpathSync.native(tree), spelled);
}
