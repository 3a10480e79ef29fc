/** What exit codes mean on Windows, which has no signals and starts some programs through cmd.exe. */
import { delimiter, resolve } from "node:path";
import which from "which";
import { IS_WINDOWS } from "../../model/platform.js";

const NOT_RECOGNIZED = 9009;

/**
 * A name that is no file is handed to cmd.exe, since it may be one of its own commands. A batch
 * file that exists gives the same code when a program inside it is missing, and says which.
 */
export function isMissingOnWindows(
  code: number | null,
  program: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
): boolean {
  if (!IS_WINDOWS || code !== NOT_RECOGNIZED) return false;
  const folders = Object.entries(env).findLast(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
  const name = /[\\/]/.test(program) ? resolve(cwd, program) : program;
  return which.sync(name, { path: cwd + delimiter + folders, nothrow: true }) === null;
}

/** An unhandled exception, such as an access violation, ends a process with its NTSTATUS error code. */
export function isWindowsException(code: number): boolean {
  return IS_WINDOWS && code >>> 28 === 0xc;
}
