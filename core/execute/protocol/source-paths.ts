import { relative, resolve, sep } from "node:path";
import { realPath } from "../revision/trees.js";

/** Gives the one spelling of each path that a harness names: from the folder it runs in, with forward slashes. */
export function sourcePaths(cwd: string): (given: string) => string {
  const root = realPath(cwd);
  const known = new Map<string, string>();
  return (given) => {
    const path = known.get(given) ?? relative(root, realPath(resolve(root, given))).replaceAll(sep, "/");
    known.set(given, path);
    return path;
  };
}
