/** Writes a project's files, and gives what became of each. */
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { ConfigError, PolyformError } from "../../model/errors.js";
import type { FileChange } from "../../model/init.js";
import { fileTrouble } from "../../model/text-file.js";
import { editText } from "../../store/edit-file.js";
import { createWhole } from "../../store/write-file.js";

/** Runs `write`, and words its failure. `cwd` is where the file's name is to start from. */
export function writing(path: string, cwd: string, write: () => FileChange["how"]): FileChange {
  const file = relative(cwd, path);
  try {
    return { type: "file", file, how: write() };
  } catch (error) {
    if (error instanceof PolyformError) throw error;
    throw new ConfigError(
      `${file} cannot be written: ${fileTrouble(error)}.\nMend that, then run init again.`,
    );
  }
}

export function create(path: string, content: string | Buffer, cwd: string): FileChange {
  return writing(path, cwd, () => (createWhole(path, content) ? "wrote" : "kept"));
}

export function update(path: string, edit: (text: string | undefined) => string, cwd: string): FileChange {
  const done = existsSync(path) ? "updated" : "wrote";
  return writing(path, cwd, () => (editText(path, edit) ? done : "kept"));
}
