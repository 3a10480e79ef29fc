/** A throwaway copy of a project for its tests to run in. */
import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isTest } from "../../model/file-roles.js";
import { isWithin, pathFrom, realPath } from "../../model/paths.js";
import type { Checkout } from "../revision/checkout.js";
import type { TestFiles } from "./selection.js";

export class Copy {
  constructor(
    /** It holds the copy, and all else that the tests may change. */
    readonly folder: string,
    readonly checkout: Checkout,
  ) {}

  /** The absolute paths of those that fit. Never a link, since writing to one could change the working tree. */
  files(fits: (fromTop: string) => boolean): string[] {
    const top = this.checkout.trees.revision;
    return this.checkout.files.filter((path) => fits(pathFrom(top, path)) && isPlainFile(top, path));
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
