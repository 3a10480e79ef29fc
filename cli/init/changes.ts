import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileTrouble, walk } from "../../core/index.js";

export type Snapshot = ReadonlyMap<string, string>;

export interface Change {
  readonly path: string;
  readonly how: "added" | "changed" | "deleted";
}

const LARGEST_HASHED = 2 ** 20;

function stateOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    if (size > LARGEST_HASHED) return `${size} ${mtimeMs}`;
    return createHash("sha256").update(readFileSync(path)).digest("hex");
  } catch (error) {
    return fileTrouble(error);
  }
}

/** Not `git status`: the project may have no repository, or changes of the user's own. */
export function snapshot(root: string): Snapshot {
  return new Map(Array.from(walk(root), (path) => [path, stateOf(join(root, path))]));
}

export function changes(before: Snapshot, after: Snapshot): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((path) => ({ path, how: !before.has(path) ? "added" : after.has(path) ? "changed" : "deleted" }));
}
