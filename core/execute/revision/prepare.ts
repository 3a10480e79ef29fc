/** Makes an unpacked revision runnable: with the working tree's packages, or with its own set-up or checks. */
import { basename } from "node:path";
import { HarnessError, Stopped } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { NamedCommand } from "../../model/settings.js";
import type { Program } from "../process/child.js";
import { runCommand } from "../process/run-command.js";
import { ONLY_COMMITTED } from "./advice.js";
import { withOwnTarget } from "./cargo.js";
import type { Checkout } from "./checkout.js";

const INSTALLS = /\b(npm|pnpm|yarn|bun|pip[\d.]*|poetry|uv)\b.*\s(ci|i|install|sync)(\s|$)|^yarn(\s+--.*)?$/;
const PIP_INSTALLS_PROJECT = /\bpip[\d.]*\s+install\s(.*\s)?["']?\.\/?(\[.*\])?["']?(\s|$)/;

const lineOf = ({ command }: NamedCommand): string => command.join(" ");

export function installsPackages(steps: readonly NamedCommand[]): boolean {
  return steps.some((step) => INSTALLS.test(lineOf(step)));
}

/** A revision that installs nothing borrows the working tree's packages. */
export async function prepare(
  checkout: Checkout,
  name: string,
  steps: readonly NamedCommand[],
  monitor: Monitor,
): Promise<void> {
  for (const warning of checkout.gaps) monitor.warn(warning);
  const installs = installsPackages(steps);
  if (!installs) for (const warning of await checkout.lend()) monitor.warn(warning);
  await runSteps(checkout, name, steps, monitor);
  // An install for one language leaves the others' packages wanting.
  if (installs) await checkout.lend();
}

async function runSteps(
  checkout: Checkout,
  name: string,
  steps: readonly NamedCommand[],
  { signal, warn }: Monitor,
): Promise<void> {
  const hasOwnPython = steps.some((step) => /\b(venv|virtualenv)\s/.test(lineOf(step)));
  for (const step of steps) {
    // The environment is the working tree's too, which would then run the revision's code.
    if (PIP_INSTALLS_PROJECT.test(lineOf(step)) && !hasOwnPython) {
      warn(
        `"${step.name}" was not run for ${name}: it would install that revision over the working tree's code. Its modules are imported from its own files.\n` +
          "To give it an environment of its own, have setup in [fuzz] make one.",
      );
      continue;
    }
    // Nor may an install use the working tree's own .venv/bin/pip.
    const command = installsPackages([step]) ? step.command : checkout.commandFor(step.command);
    const program = withOwnTarget({ command, cwd: checkout.root, env: checkout.env });
    const { clean, how, output } = await runCommand(program, signal, () => undefined);
    if (signal.aborted) throw new Stopped();
    if (clean) continue;
    throw new HarnessError(
      `preparing ${name} failed: "${step.name}" ${how}.\n${output.replace(/^/gm, "    ")}\n${ONLY_COMMITTED}`,
    );
  }
}

/** Poetry names an environment after the project's folder, so it would make the revision an empty one. */
export async function withPoetryEnvironment(
  program: Program,
  root: string,
  env: NodeJS.ProcessEnv,
): Promise<Program> {
  const [file] = program.command;
  if (basename(file, ".exe") !== "poetry" || env.VIRTUAL_ENV) return program;
  const { execa } = await import("execa");
  const { failed, stdout } = await execa(file, ["env", "info", "--path"], {
    cwd: root,
    env,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
  });
  return failed ? program : { ...program, env: { ...program.env, VIRTUAL_ENV: stdout.trim() } };
}
