/** Another git revision of the project, unpacked and prepared outside the working tree. */
import { existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ConfigError, HarnessError, Stopped, UsageError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Context } from "../model/options.js";
import type { Settings } from "../model/settings.js";
import { git } from "./git.js";
import type { Program } from "./process/child.js";
import { runCommand } from "./process/run-command.js";

export type LoadSettings = (where: Pick<Context, "cwd" | "config">) => Settings;

export async function resolveRevision(context: Context, root: string, name: string): Promise<Against> {
  if (name.startsWith("-"))
    throw new UsageError(`"${name}" is no git revision. Give a branch, a tag or a commit.`);
  const shallow = await git(context, root, ["rev-parse", "--is-shallow-repository"]);
  if (!shallow.ok) {
    throw new UsageError(
      `--against needs a git repository, and git says: ${shallow.complaint}\nRun it in a clone of the project.`,
    );
  }
  const commitOf = async (revision: string): Promise<string | undefined> => {
    const { ok, output } = await git(context, root, [
      "rev-parse",
      "--verify",
      "--quiet",
      `${revision}^{commit}`,
    ]);
    return ok ? output : undefined;
  };
  let commit = (await commitOf(name)) ?? (await commitOf(`origin/${name}`));
  const isShallow = shallow.output === "true";
  const [, base = name, steps = ""] = /^(.+?)((?:[~^]\d*)+)$/.exec(name) ?? [];
  const depth =
    1 +
    (steps.match(/[~^]\d*/g) ?? []).reduce(
      (sum, step) => sum + (step[0] === "~" ? Number(step.slice(1) || 1) : 1),
      0,
    );
  const wanted = base === "HEAD" ? ((await commitOf(base)) ?? base) : base.replace(/^origin\//, "");
  // --depth would make a full clone shallow.
  const fetch = ["fetch", "--no-tags", ...(isShallow ? [`--depth=${depth}`] : []), "origin", wanted];

  let complaint = "";
  if (!commit && context.fetchMissing && !/[:+*]/.test(wanted)) {
    const fetched = await git(context, root, fetch);
    if (fetched.ok) commit = await commitOf(`FETCH_HEAD${steps}`);
    else complaint = ` Fetching it failed: ${fetched.complaint}`;
  }
  if (commit) return { name, commit };
  throw new UsageError(
    isShallow
      ? `this clone is shallow and lacks the revision "${name}".${complaint}\n` +
          "Fetch the history with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; in a workflow, give actions/checkout `fetch-depth: 0`."
      : `git knows no revision "${name}".${complaint}\nCheck the name with \`git branch --all\` or \`git log\`, or run \`git fetch\`.`,
  );
}

/** Fills `folder`, and returns the revision's harness. */
export async function unpackRevision(
  context: Context,
  settings: Settings,
  { name, commit }: Against,
  folder: string,
  loadSettings: LoadSettings,
): Promise<Program> {
  const tree = join(folder, "tree");
  mkdirSync(tree);
  const top = (await git(context, settings.root, ["rev-parse", "--show-toplevel"])).output;
  const prefix = (await git(context, settings.root, ["rev-parse", "--show-prefix"])).output;
  // With an index of its own, git touches neither the user's index nor the working tree.
  const index = { GIT_INDEX_FILE: join(folder, "index") };
  for (const args of [
    ["read-tree", commit],
    ["checkout-index", "--all", `--prefix=${tree}/`],
  ]) {
    const { ok, complaint } = await git(
      context,
      top,
      ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", ...args],
      index,
    );
    if (!ok) throw new UsageError(`git could not unpack ${name}: ${complaint}`);
  }

  const theirs = settingsOf(join(tree, prefix), prefix + basename(settings.path), name, loadSettings);
  // With a shared target folder, cargo would take one revision's build for the other's.
  const target = theirs.command[0] === "cargo" ? join(theirs.root, "target") : undefined;
  const env = { ...context.env, PWD: theirs.root, CARGO_TARGET_DIR: target };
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
  return { command: theirs.command, cwd: theirs.root, env };
}

function settingsOf(root: string, path: string, name: string, loadSettings: LoadSettings): Settings {
  const fix = "Commit the harness and its configuration, and compare against that commit or a later one.";
  const config = basename(path);
  if (!existsSync(join(root, config)))
    throw new ConfigError(`${name} has no harness: ${path} is not in that revision.\n${fix}`);
  try {
    return loadSettings({ cwd: root, config });
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw new ConfigError(`${name} has no harness that can run: ${error.message.split("\n")[0]}\n${fix}`);
  }
}
