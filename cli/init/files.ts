/** Writes a project's files, and says what became of each. */
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, relative } from "node:path";
import { ConfigError, fileTrouble, visible } from "../../core/index.js";

export function tell(what: string, path: string, cwd: string): void {
  process.stdout.write(`${what.padEnd(8)} ${visible(relative(cwd, path))}\n`);
}

function writing(path: string, cwd: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const name = visible(relative(cwd, path));
    throw new ConfigError(
      `${name} cannot be written: ${fileTrouble(error)}.\nMend that, then run init again.`,
    );
  }
}

export function create(path: string, content: string | Buffer, cwd: string): void {
  writing(path, cwd, () => {
    mkdirSync(dirname(path), { recursive: true });
    const taken = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    if (!taken) writeFileSync(path, content, { flag: "wx" });
    tell(taken ? "kept" : "wrote", path, cwd);
  });
}

// Through a rename, so that a full disk cannot leave the user's file cut short.
export function update(path: string, content: Buffer, cwd: string): void {
  const real = realpathSync(path);
  const draft = `${real}.${process.pid}.tmp`;
  writing(path, cwd, () => {
    try {
      writeFileSync(draft, content);
      chmodSync(draft, statSync(real).mode);
      renameSync(draft, real);
    } finally {
      rmSync(draft, { force: true });
    }
  });
  tell("updated", path, cwd);
}
