/**
 * Every write to a user's file: the content goes to a draft, which takes the file's name once it is whole.
 * write-file-atomic and its like cannot refuse to replace a file, nor take content in pieces.
 */
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { codeOf } from "../model/errors.js";
import { IS_WINDOWS } from "../model/platform.js";
import { encoded, layoutAt } from "../model/text-file.js";

/** A file's content. A function gives large content in pieces, and may be called twice. */
type Content = string | Buffer | (() => Iterable<string | Buffer>);

const DRAFT = /^\.polyform-[0-9a-f]{16}\.tmp$/;
/** A draft lives for a moment. Should its writer be alive after all, its write fails and changes nothing. */
const ABANDONED_MS = 600_000;
/** The file may be written, and yet its name cannot be given to another: it is mounted, or its folder is closed. */
export const FIXED_IN_PLACE: ReadonlySet<string | undefined> = new Set(["EBUSY", "EACCES", "EPERM", "EROFS"]);

const cleared = new Set<string>();

/**
 * Writes a stored file, whose text has \n for its line ends. One that it replaces keeps its encoding and line
 * ends. Unless `replace` is set, it answers as `createWhole` does.
 */
export function writeWhole(path: string, text: string | (() => Iterable<string>), replace: boolean): boolean {
  if (fs.existsSync(path)) {
    if (!replace) return false;
    const { bom, newline } = layoutAt(path);
    replaceWhole(path, function* () {
      if (bom) yield encoded("\ufeff", bom);
      for (const piece of piecesOf(text)) yield encoded(piece.replaceAll("\n", newline), bom);
    });
    return true;
  }
  // A run may store thousands, so they are drafted outside the project, where `kill -9` leaves nothing for git
  // to pick up. On Windows a file would keep the temporary folder's permissions.
  if (!IS_WINDOWS) {
    try {
      fs.mkdirSync(dirname(path), { recursive: true });
      return withDraft(tmpdir(), text, undefined, (draft) => link(draft, path));
    } catch {
      // Most often the two folders are on different disks. A lasting fault shows again below.
    }
  }
  return createWhole(path, text);
}

/** What has the name already stays, even if another run put it there a moment ago, and the answer is false. */
export function createWhole(path: string, content: Content): boolean {
  fs.mkdirSync(dirname(path), { recursive: true });
  const isTaken = (): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (isTaken()) return false;
  return withDraft(dirname(path), content, undefined, (draft) => {
    try {
      return link(draft, path);
    } catch {
      // Some file systems have no hard links.
      if (isTaken()) return false;
      fs.renameSync(draft, path);
      return true;
    }
  });
}

/**
 * Writes a file, or the one that a link leads to, which keeps its mode and owner.
 * `isWanted` is asked at the last moment. If it says no, so does the answer, and nothing changes.
 */
export function replaceWhole(path: string, content: Content, isWanted: () => boolean = () => true): boolean {
  fs.mkdirSync(dirname(path), { recursive: true });
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device has nothing to lose, and /dev/stdout must stay the file that the shell opened.
  if (old && (!old.isFile() || /^\/dev\/(std(out|err)$|fd\/)/.test(path))) {
    fs.writeFileSync(path, bytesOf(content));
    return true;
  }
  const real = destinationOf(path);
  // Renaming would get round a read-only mode.
  if (old) fs.accessSync(real, fs.constants.W_OK);
  try {
    return withDraft(dirname(real), content, old, (draft) => {
      if (!isWanted()) return false;
      fs.renameSync(draft, real);
      return true;
    });
  } catch (error) {
    if (!old || !FIXED_IN_PLACE.has(codeOf(error))) throw error;
    if (!isWanted()) return false;
    overwrite(real, bytesOf(content));
    return true;
  }
}

/** The real path that a write would reach, even through a link to a file that is not there yet. */
export function destinationOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync.native(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return path;
  return destinationOf(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

/** Room is claimed at the end first, so that a full disk leaves the old content as it was. */
function overwrite(path: string, bytes: Buffer): void {
  const { size } = fs.statSync(path);
  try {
    fs.appendFileSync(path, bytes.subarray(size));
  } catch (error) {
    fs.truncateSync(path, size);
    throw error;
  }
  fs.writeFileSync(path, bytes, { flag: "r+" });
  fs.truncateSync(path, bytes.length);
}

function withDraft(
  folder: string,
  content: Content,
  like: fs.Stats | undefined,
  publish: (draft: string) => boolean,
): boolean {
  clearDrafts(folder);
  const draft = join(folder, `.polyform-${randomBytes(8).toString("hex")}.tmp`);
  const descriptor = fs.openSync(draft, "wx", like && 0o600);
  try {
    try {
      for (const piece of piecesOf(content)) fs.writeFileSync(descriptor, piece);
      if (like) {
        // Only root may give a file away, a member may still keep its group, and some disks have no modes.
        ifPossible(() => fs.fchownSync(descriptor, -1, like.gid));
        ifPossible(() => fs.fchownSync(descriptor, like.uid, -1));
        ifPossible(() => fs.fchmodSync(descriptor, like.mode));
      }
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    return publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Removes the drafts that killed runs left. */
function clearDrafts(folder: string): void {
  if (cleared.has(folder)) return;
  cleared.add(folder);
  ifPossible(() => {
    for (const name of fs.readdirSync(folder).filter((each) => DRAFT.test(each))) {
      const path = join(folder, name);
      ifPossible(() => Date.now() - fs.lstatSync(path).mtimeMs > ABANDONED_MS && fs.unlinkSync(path));
    }
  });
}

function ifPossible(step: () => unknown): void {
  try {
    step();
  } catch {
    // The write itself does not depend on it.
  }
}

function piecesOf<Piece extends string | Buffer>(content: Piece | (() => Iterable<Piece>)): Iterable<Piece> {
  return typeof content === "function" ? content() : [content];
}

function bytesOf(content: Content): Buffer {
  return Buffer.concat(Array.from(piecesOf(content), (piece) => Buffer.from(piece)));
}

function link(draft: string, path: string): boolean {
  try {
    fs.linkSync(draft, path);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
