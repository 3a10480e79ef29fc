import { chmodSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { sep } from "node:path";

/**
 * Removes a file or a folder, whatever modes the code under test gave to what is in it. A link is removed
 * and never followed, since it may lead into the user's project. False if something is left.
 */
export function removeTree(path: string | Buffer): boolean {
  for (const prepare of [undefined, unlock]) {
    try {
      prepare?.(Buffer.from(path));
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      return true;
    } catch {
      // Most often a folder is locked, which the second attempt mends.
    }
  }
  return false;
}

/** Paths are bytes, since a program may choose a name that is not UTF-8. */
function unlock(path: Buffer): void {
  // Only folders: a file may be a hard link to one of the user's, and shares its mode with that.
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path, "buffer")) unlock(Buffer.concat([path, Buffer.from(sep), name]));
}
