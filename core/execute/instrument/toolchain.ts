import { spawnSync } from "node:child_process";
import type { Program } from "../process/child.js";

// `go list` first downloads the modules that the build would.
const TIMEOUT_MS = 300_000;

/** Flags, as a toolchain's environment variable holds them. */
export const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

/** What the command's own tool prints for these arguments, or nothing if it fails. */
export function ask({ command: [tool], cwd, env }: Program, ...args: string[]): string {
  const { status, stdout } = spawnSync(tool, args, { cwd, env, encoding: "utf8", timeout: TIMEOUT_MS });
  return status === 0 ? stdout.trim() : "";
}
