/** The folder that a program runs in: filled from the input, and read back for the result. */

import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { byteArrayOf } from "../../../domain/bytes.js";
import { type Json, JsonObject, type Member, toJson } from "../../../json/value.js";
import { codeOf } from "../../../model/errors.js";
import { IS_WINDOWS } from "../../../model/platform.js";
import { unusableTemporaryFolder } from "../../temporary/folders.js";
import { removeTree } from "../../temporary/remove.js";

/** For standard output, and again for the files that a run leaves. */
export const MAX_OUTPUT_BYTES = 8 * 2 ** 20;
export const MAX_ENTRIES = 10_000;

/** How a file system refuses a name: it is too long, holds a forbidden character, or is taken by another. */
const BAD_NAME = new Set(["ENAMETOOLONG", "EINVAL", "EILSEQ", "ENOENT", "EEXIST", "EISDIR", "ENOTDIR"]);

interface Entry {
  /** Bytes, since a program may choose a name that is not UTF-8. */
  readonly path: Buffer;
  readonly name: string;
  readonly stats: NonNullable<ReturnType<typeof lstatSync>>;
}

export class Folder {
  constructor(readonly path: string) {}

  /** False if this system cannot hold files of these names. */
  fill(files: ReadonlyMap<string, Buffer>): boolean {
    try {
      for (const [name, content] of files) {
        mkdirSync(dirname(join(this.path, name)), { recursive: true });
        writeFileSync(join(this.path, name), content, { flag: "wx" });
      }
      return true;
    } catch (error) {
      if (BAD_NAME.has(codeOf(error) ?? "")) return false;
      throw unusableTemporaryFolder(error);
    }
  }

  /** Text where it is UTF-8, and otherwise bytes. Each run has another folder, so its path is taken out. */
  valueOf(output: Buffer): Json {
    const own = Buffer.from(this.path).toString("latin1");
    const bytes = output.toString("latin1").replaceAll(own, "<folder>").replaceAll(dirname(own), "<scratch>");
    return isUtf8(output) ? Buffer.from(bytes, "latin1").toString() : byteArrayOf(bytes);
  }

  /** What differs from the `given` files, by name. Undefined if that is beyond the limits. */
  changes(given: ReadonlyMap<string, Buffer>): JsonObject | undefined {
    const changed: Member[] = [];
    const deleted = new Set(given.keys());
    let [room, count] = [MAX_OUTPUT_BYTES, 0];
    for (const { path, name, stats } of this.entries()) {
      const before = given.get(name);
      deleted.delete(name);
      if (++count > MAX_ENTRIES + given.size) return undefined;
      if (stats.isSymbolicLink())
        changed.push([name, toJson({ link: this.valueOf(readlinkSync(path, "buffer")) })]);
      else if (stats.isDirectory()) {
        const wasThere = [...given.keys()].some((file) => file.startsWith(`${name}/`));
        if (!wasThere && readdirSync(path).length === 0) changed.push([name, toJson({ folder: true })]);
      } else if (!stats.isFile()) changed.push([name, toJson({ special: true })]);
      else if (stats.size > room && stats.size !== before?.length) return undefined;
      else {
        const content = contentAt(path);
        // A script that lost this bit no longer runs. The files of an input never have it.
        const isExecutable = (Number(stats.mode) & 0o100) !== 0 && !IS_WINDOWS;
        if (content && before?.equals(content) && !isExecutable) continue;
        room -= content?.length ?? 0;
        const value = content ? this.valueOf(content) : toJson({ unreadable: true });
        changed.push([name, isExecutable ? toJson({ executable: value }) : value]);
      }
    }
    for (const name of deleted) changed.push([name, null]);
    return new JsonObject(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** False if something is left, or the folder itself has gone. */
  empty(): boolean {
    const stats = lstatSync(this.path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return false;
    const path = Buffer.from(this.path);
    unlock(path, stats.mode);
    return readdirSync(path, "buffer").every((name) =>
      removeTree(Buffer.concat([path, Buffer.from(sep), name])),
    );
  }

  /** Links are never followed. */
  private *entries(path: Buffer = Buffer.from(this.path), prefix: string = ""): Generator<Entry> {
    const own = lstatSync(path, { throwIfNoEntry: false });
    if (!own?.isDirectory()) return;
    if (prefix === "") unlock(path, own.mode);
    for (const bytes of readdirSync(path, "buffer")) {
      const inner = Buffer.concat([path, Buffer.from(sep), bytes]);
      const name = prefix + bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
      const stats = lstatSync(inner);
      if (stats.isDirectory()) unlock(inner, stats.mode);
      yield { path: inner, name, stats };
      if (stats.isDirectory()) yield* this.entries(inner, `${name}/`);
    }
  }
}

function unlock(folder: Buffer, mode: number): void {
  if ((mode & 0o700) !== 0o700) chmodSync(folder, 0o700);
}

function contentAt(path: Buffer): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "EACCES") return undefined;
    throw error;
  }
}
