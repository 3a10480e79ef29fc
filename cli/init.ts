/** The parts of `polyform init` that need the terminal. */
import { createInterface } from "node:readline/promises";
import { execa } from "execa";
import * as core from "../core/index.js";
import type { Terminal } from "./terminal.js";

export async function init(
  context: core.Context,
  flags: core.InitFlags,
  terminal: Terminal,
): Promise<number> {
  const { advice, brief, hasFaults } = await core.init(context, flags, {
    tell: (step) => terminal.print(core.renderInitStep(core.masked(context, step))),
    askLanguage: process.stdin.isTTY && process.stderr.isTTY ? askLanguage : undefined,
    runAgent: (command, input, cwd) => {
      terminal.clearProgress();
      return runAgent(command, input, cwd, context);
    },
  });
  if (brief) terminal.print(brief.trimEnd());
  if (advice.length > 0) terminal.print(`\n${core.visibleLines(advice.join("\n"))}`);
  return hasFaults ? 3 : 0;
}

async function askLanguage(names: readonly string[], likeliest: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  const asked = terminal.question(`Language (${names.join(", ")}) [${likeliest}]: `).catch(() => undefined);
  const answer = await Promise.race([asked, closed]);
  terminal.close();
  if (answer === undefined) throw new core.UsageError("no language was chosen.\nName one with --language.");
  return answer;
}

async function runAgent(
  command: string,
  input: string,
  cwd: string,
  { env, signal }: core.Context,
): Promise<void> {
  // The user typed this as a command line, so their shell reads it.
  const result = await execa(command, {
    shell: true,
    cwd,
    env,
    extendEnv: false,
    input,
    stdout: "inherit",
    stderr: "inherit",
    cancelSignal: signal,
    reject: false,
  });
  if (result.exitCode === 0 || signal.aborted) return;
  const how = result.exitCode === undefined ? (result.signal ?? result.code) : `exit code ${result.exitCode}`;
  throw new core.UsageError(
    `the agent "${command}" failed (${how}).\n` +
      "Check that it is installed and reads a prompt on standard input, or paste what --print-brief prints.",
  );
}
