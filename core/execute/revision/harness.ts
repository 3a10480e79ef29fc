/** The harness of another revision, prepared outside the working tree. */
import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { ConfigError, HarnessError, Stopped } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Settings } from "../../model/settings.js";
import type { Program } from "../process/child.js";
import { runCommand } from "../process/run-command.js";
import { checkOutRevision } from "./checkout.js";

export type LoadSettings = (where: Pick<Context, "cwd" | "config">) => Promise<Settings>;

/** Fills `folder`, and returns the revision's harness. */
export async function unpackRevision(
  context: Context,
  settings: Settings,
  { name, commit }: Against,
  folder: string,
  loadSettings: LoadSettings,
): Promise<Program> {
  const checkout = await checkOutRevision(context, settings.root, { name, commit }, folder, {
    lend: !settings.setup,
  });
  const path = relative(checkout.trees.revision, join(checkout.root, basename(settings.path)));
  const theirs = await settingsOf(checkout.root, path, name, loadSettings);
  if (!theirs.command) throw new ConfigError(`${name} has no harness: its [fuzz] has no command.`);
  // With a shared target folder, cargo would take one revision's build for the other's.
  const target = theirs.command[0] === "cargo" ? join(theirs.root, "target") : undefined;
  const env = { ...checkout.env, CARGO_TARGET_DIR: target };
  const setup = settings.setup ?? theirs.setup;
  for (const step of setup ? [{ name: "setup", command: setup }] : theirs.checks) {
    const { clean, how, output } = await runCommand(
      { command: step.command, cwd: theirs.root, env },
      context.signal,
      () => undefined,
    );
    if (context.signal.aborted) throw new Stopped();
    if (clean) continue;
    throw new HarnessError(
      `preparing ${name} failed: "${step.name}" ${how}.\n${output.replace(/^/gm, "    ")}\n` +
        'The revision holds only committed files. Say how to prepare it with a line such as setup = ["npm", "ci"] in [fuzz].',
    );
  }
  return { command: checkout.commandFor(theirs.command), cwd: theirs.root, env };
}

async function settingsOf(
  root: string,
  path: string,
  name: string,
  loadSettings: LoadSettings,
): Promise<Settings> {
  const fix = "Commit the harness and its configuration, and compare against that commit or a later one.";
  const config = basename(path);
  if (!existsSync(join(root, config)))
    throw new ConfigError(`${name} has no harness: ${path} is not in that revision.\n${fix}`);
  try {
    return await loadSettings({ cwd: root, config });
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw new ConfigError(`${name} has no harness that can run: ${error.message.split("\n")[0]}\n${fix}`);
  }
}
