/** Writes a project's files, and says what became of each. */
import { existsSync } from "node:fs";
import { relative } from "node:path";
import { ConfigError, createWhole, editText, fileTrouble, PolyformError, visible } from "../../core/index.js";

export function tell(what: string, path: string, cwd: string): void {
  process.stdout.write(`${what.padEnd(8)} ${visible(relative(cwd, path))}\n`);
}

function writing(path: string, cwd: string, write: () => boolean): boolean {
  try {
    return write();
  } catch (error) {
    if (error instanceof PolyformError) throw error;
    const name = visible(relative(cwd, path));
    throw new ConfigError(
      `${name} cannot be written: ${fileTrouble(error)}.\nMend that, then run init again.`,
    );
  }
}

export function create(path: string, content: string | Buffer, cwd: string): void {
  tell(writing(path, cwd, () => createWhole(path, content)) ? "wrote" : "kept", path, cwd);
}

/** `unchanged` is the word for a file that `edit` leaves as it is, in which case the answer is false. */
export function update(
  path: string,
  edit: (text: string | undefined) => string,
  cwd: string,
  unchanged: string = "kept",
): boolean {
  const done = existsSync(path) ? "updated" : "wrote";
  const changed = writing(path, cwd, () => editText(path, edit));
  tell(changed ? done : unchanged, path, cwd);
  return changed;
}
