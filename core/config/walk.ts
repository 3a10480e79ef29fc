import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const GENERATED = /^(\.git|\.venv|venv|node_modules|target|__pycache__|\.\w+_cache)$/;

/** The project's own files, as paths from `root` with forward slashes. Links are not followed. */
export function* walk(
  root: string,
  depth: number = Number.POSITIVE_INFINITY,
  folder = "",
): Generator<string> {
  for (const entry of entriesOf(join(root, folder))) {
    const path = folder + entry.name;
    if (entry.isFile()) yield path;
    else if (entry.isDirectory() && depth > 0 && !GENERATED.test(entry.name)) {
      yield* walk(root, depth - 1, `${path}/`);
    }
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that cannot be read holds nothing that init could use.
    return [];
  }
}
