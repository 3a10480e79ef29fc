import { realPath } from "../../model/paths.js";
import { portable } from "../contain/refusals.js";
import type { SystemLayer } from "../contain/system-layer.js";
import type { Checkout } from "../revision/checkout.js";

/** Where a target is looked for and run: the working tree, or a revision of it. */
export interface Workspace {
  /** The working tree's folder that the targets are written for. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly revision?: { readonly name: string; readonly checkout: Checkout };
  /** A folder for the files that pass between Polyform and a host. */
  readonly scratch: string;
  /** The operating system's confinement, where it has one and not everything is allowed. */
  readonly layer: SystemLayer | undefined;
  /** The values of `--allow`, with paths that start from `root`. */
  readonly allow: readonly string[];
}

/** What a host was refused, with the paths of this workspace taken out. */
export function refusalsAt({ root, revision, scratch }: Workspace, refusals: readonly string[]): string[] {
  const trees = revision?.checkout.trees;
  const inWorkingTree = trees
    ? refusals.map((each) => each.replace(trees.revision, () => trees.working))
    : refusals;
  return portable(inWorkingTree, [
    [scratch, "<scratch>"],
    [realPath(root), ""],
  ]);
}
