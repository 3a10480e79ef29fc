import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** With every link followed, as far as the path exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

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
    const steps = this.inWorkingTree(path)?.split(sep) ?? [];
    return steps.some(
      (step, i) =>
        /^(node_modules|site-packages)$/.test(step) ||
        (step !== "" &&
          ["pyvenv.cfg", "conda-meta"].some((mark) =>
            existsSync(join(this.working, ...steps.slice(0, i + 1), mark)),
          )),
    );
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
