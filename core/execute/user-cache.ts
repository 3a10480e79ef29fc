/** Polyform's folder in the user's cache. Losing what is there only costs time. */

import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { IS_WINDOWS } from "../model/platform.js";

const OWN_FILE = /^[0-9a-f]{64}(\.|$)/;

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  const top = env.XDG_CACHE_HOME || (IS_WINDOWS && env.LOCALAPPDATA) || join(env.HOME || homedir(), usual);
  return join(top, "polyform");
}

/** Each file's name starts with a SHA-256. The oldest in the folder go, until there are at most so many. */
export function addToCache(folder: string, texts: ReadonlyMap<string, string>, most: number): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const [name, text] of texts) {
      const partial = join(folder, `${name}.${randomUUID()}`);
      writeFileSync(partial, text, { mode: 0o600 });
      renameSync(partial, join(folder, name));
    }
    const files = readdirSync(folder)
      .filter((name) => OWN_FILE.test(name))
      .map((name) => ({ path: join(folder, name), time: statSync(join(folder, name)).mtimeMs }))
      .sort((a, b) => b.time - a.time);
    for (const { path } of files.slice(most)) rmSync(path, { force: true });
  } catch {
    // A home folder may be read-only, as in a container. The work is then done each time.
  }
}
