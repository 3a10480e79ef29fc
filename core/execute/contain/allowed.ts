/** `--allow`, as the hosts and the operating system's confinement need it. */
import { homedir } from "node:os";
import { resolve } from "node:path";
import { realPath } from "../../model/paths.js";
import type { Trees } from "../revision/trees.js";

export interface Allowed {
  readonly all: boolean;
  readonly network: boolean;
  readonly programs: boolean;
  /** Real paths. */
  readonly writes: readonly string[];
}

/** Paths start from `root`. A revision may write its own version of a path in the project. */
export function allowedBy(words: readonly string[], root: string, trees?: Trees): Allowed {
  const paths = words
    .flatMap((word) => /^write=(.*)$/s.exec(word)?.[1] ?? [])
    .map((path) => pathOf(path, root));
  return {
    all: words.includes("all"),
    network: words.includes("network"),
    programs: words.includes("programs"),
    writes: [...paths, ...paths.flatMap((path) => trees?.counterpart(path) ?? [])],
  };
}

/** No shell expands the `~` in `write=~/.cache`, and polyform.toml has none. */
function pathOf(written: string, root: string): string {
  return realPath(resolve(root, written.replace(/^~(?=$|[/\\])/, homedir)));
}
