import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { codeOf } from "../model/errors.js";
import { IS_WINDOWS } from "../model/platform.js";

/** A large one comes in pieces, which may be asked for twice. */
type Text = string | (() => Iterable<string>);

/**
 * Writes a whole file or none of it. Unless `replace` is set, a file that is already there stays,
 * even if another run put it there a moment ago, and the answer is false.
 */
export function writeWhole(path: string, text: Text, replace: boolean): boolean {
  if (!replace && existsSync(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  // Staged outside the project where possible, so that `kill -9` leaves nothing partial in it.
  // On Windows a file would keep the temporary folder's permissions.
  if (!IS_WINDOWS) {
    try {
      return stage(tmpdir(), text, (staged) => (replace ? move(staged, path) : link(staged, path)));
    } catch {
      // Most often the two folders are on different disks. A lasting fault shows again below.
    }
  }
  return stage(dirname(path), text, (staged) => {
    if (replace) return move(staged, path);
    try {
      return link(staged, path);
    } catch {
      // Some file systems have no hard links.
      return !existsSync(path) && move(staged, path);
    }
  });
}

function stage(folder: string, text: Text, publish: (staged: string) => boolean): boolean {
  const staged = join(folder, `.polyform-${randomBytes(8).toString("hex")}.tmp`);
  const descriptor = openSync(staged, "wx");
  try {
    try {
      for (const piece of typeof text === "string" ? [text] : text()) writeFileSync(descriptor, piece);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    return publish(staged);
  } finally {
    rmSync(staged, { force: true });
  }
}

function move(staged: string, path: string): boolean {
  renameSync(staged, path);
  return true;
}

function link(staged: string, path: string): boolean {
  try {
    linkSync(staged, path);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
