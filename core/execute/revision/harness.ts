/** The harness of another revision: its own if it has one, and otherwise today's. */
import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { ConfigError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Command, Settings } from "../../model/settings.js";
import { git } from "../git.js";
import type { Program } from "../process/child.js";
import { borrowedAdvice, ONLY_COMMITTED } from "./advice.js";
import { withOwnTarget } from "./cargo.js";
import { type Checkout, checkOutRevision } from "./checkout.js";
import { copyInto, hasHarnessName, missingHarnessFiles, namedBy } from "./harness-files.js";
import { installsPackages, prepare, withPoetryEnvironment } from "./prepare.js";
import { realPath } from "./trees.js";

export type LoadSettings = (where: Pick<Context, "cwd" | "config">) => Promise<Settings>;

export interface RevisionParts {
  readonly context: Context;
  readonly settings: Settings;
  readonly monitor: Monitor;
  readonly loadSettings: LoadSettings;
  /** An empty folder, which the caller removes. */
  readonly newFolder: () => string;
}

export interface RevisionHarness {
  readonly program: Program;
  /** What to try if it does not run. */
  readonly advice: string;
  /** See control.ts. Undefined where the harness is itself a file of the revision. */
  readonly control?: Program;
}

export async function revisionHarness(parts: RevisionParts, against: Against): Promise<RevisionHarness> {
  const { context, settings, monitor, newFolder } = parts;
  const root = realPath(settings.root);
  const checkout = await checkOutRevision(context, settings.root, against, newFolder());
  const { trees } = checkout;
  const found = await settingsOf(checkout.root, basename(settings.path), parts.loadSettings);
  const theirs = found?.command && found;
  const { checks, setup: theirSetup } = theirs ?? settings;
  const command = found?.command ?? (settings.command as Command);

  const borrowed = theirs ? [] : await missingHarnessFiles(context, trees, root, command);
  const own = namedBy(checkout.commandFor(command), checkout.root, trees.revision);
  for (const path of checkout.files)
    if (own.includes(path) || hasHarnessName(checkout.root, path)) checkout.relocateFile(path);
  copyInto(checkout, borrowed);

  const setup = settings.setup ?? theirSetup;
  const steps = setup ? [{ name: "setup", command: setup }] : checks;
  await prepare(checkout, against.name, steps, monitor);

  const programIn = async ({ commandFor, root: cwd, env }: Checkout): Promise<Program> => {
    const program = withOwnTarget({ command: commandFor(command), cwd, env });
    return installsPackages(steps) ? program : withPoetryEnvironment(program, root, context.env);
  };
  const program = await programIn(checkout);
  if (theirs && runsFileOf(checkout, program.command)) return { program, advice: ONLY_COMMITTED };

  const empty = await checkOutRevision(
    context,
    settings.root,
    { ...against, commit: await emptyTree(context, root) },
    newFolder(),
  );
  await empty.lend();
  copyInto(empty, borrowed);
  const advice = theirs
    ? ONLY_COMMITTED
    : borrowedAdvice(
        against.name,
        borrowed.map((path) => relative(root, path)),
      );
  return { program, advice, control: await programIn(empty) };
}

function runsFileOf({ root, trees }: Checkout, command: Command): boolean {
  return namedBy(command, root, trees.revision).length > 0;
}

async function emptyTree(context: Context, root: string): Promise<string> {
  return (await git(context, root, ["hash-object", "-t", "tree", "--stdin"])).output;
}

/** Undefined if the revision has no configuration that can be read. */
async function settingsOf(
  root: string,
  config: string,
  loadSettings: LoadSettings,
): Promise<Settings | undefined> {
  if (!existsSync(join(root, config))) return undefined;
  try {
    return await loadSettings({ cwd: root, config });
  } catch (error) {
    if (error instanceof ConfigError) return undefined;
    throw error;
  }
}
