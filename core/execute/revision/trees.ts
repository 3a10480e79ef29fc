import { dirname, join, relative } from "node:path";
import { isInstalled, isWithin, realPath } from "../../model/paths.js";

export { isWithin, realPath };

/** The top folders of the working tree and of an unpacked revision, and the way from one to the other. */
export class Trees {
  /** The ways to write `working`, which the user may have reached through a link. */
  readonly spellings: readonly string[];

  constructor(
    readonly working: string,
    readonly revision: string,
    spelled: string,
  ) {
    this.spellings = [...new Set([working, spelled])].filter((path) => realPath(path) === working);
  }

  /** The same place in the revision, whether or not it exists. Undefined outside the working tree. */
  counterpart(path: string): string | undefined {
    const inside = this.inWorkingTree(path);
    return inside === undefined ? undefined : join(this.revision, inside);
  }

  /** Whether this is a dependency that is installed in the working tree, and so not the project's own. */
  isInstalled(path: string): boolean {
    return isInstalled(this.working, this.inWorkingTree(path) ?? "");
  }

  private inWorkingTree(path: string): string | undefined {
    for (const each of [path, realPath(path)]) {
      // The temporary folder may itself lie in the working tree.
      if (isWithin(dirname(this.revision), each)) return undefined;
      const top = this.spellings.find((spelling) => isWithin(spelling, each));
      if (top !== undefined) return relative(top, each);
    }
    return undefined;
  }
}
