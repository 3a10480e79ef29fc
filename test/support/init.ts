import { vi } from "vitest";
import { init as command } from "../../cli/init.js";
import { PolyformError } from "../../core/index.js";
import { CLI } from "./project.js";

/** Runs `polyform init` in this process, with the bundle's adapters. Gives { code, stdout, stderr }. */
export async function init(
  cwd,
  { config, ...flags } = {},
  { env = {}, signal = new AbortController().signal } = {},
) {
  const argv = vi.spyOn(process, "argv", "get").mockReturnValue([process.execPath, CLI]);
  let stdout = "";
  const terminal = { print: (text) => (stdout += `${text}\n`) };
  try {
    const context = { cwd, config, env: { ...process.env, ...env }, signal, emit: () => undefined };
    return { code: await command(context, flags, terminal), stdout, stderr: "" };
  } catch (error) {
    if (!(error instanceof PolyformError)) throw error;
    return { code: error.exitCode, stdout, stderr: error.message };
  } finally {
    argv.mockRestore();
  }
}
