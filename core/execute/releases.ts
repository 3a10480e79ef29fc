/**
 * A target that names a version of a package, as `python:humanize==4.11.0:intcomma` does. Each version is
 * installed once, with its dependencies, in a folder of the cache. That folder gets its name only when it is
 * whole, so runs need no lock, and an install that fails or is cut short leaves nothing that a run would use.
 */
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hostOf } from "../hosts/hosts.js";
import type { Installer, Installing } from "../hosts/installer.js";
import type { FunctionTarget } from "../model/comparison.js";
import { printDuration } from "../model/duration.js";
import { HarnessError, Stopped, UsageError } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import { realPath } from "../model/paths.js";
import { fileTrouble } from "../model/text-file.js";
import type { Program } from "./process/child.js";
import { runCommand } from "./process/run-command.js";
import { withTimeLimit } from "./process/time-limit.js";
import type { Workspace } from "./sides/workspace.js";
import { TemporaryFolders } from "./temporary/folders.js";
import { removeTree } from "./temporary/remove.js";
import { cacheFolder } from "./user-cache.js";

interface Parts extends Pick<Workspace, "root" | "env" | "allow"> {
  readonly monitor: Monitor;
  readonly startupTimeoutMs: number;
}

/** The target as its host loads it: by the name that is imported, from the folder of its version. */
export async function installRelease(target: FunctionTarget, parts: Parts): Promise<FunctionTarget> {
  const { root, env, monitor } = parts;
  const { installer, interpreter } = hostOf(target);
  const release = installer.releaseIn(target.module);
  if (!release)
    throw new UsageError(`"${target.module}" names no one exact version.\nWrite it as ${installer.form}.`);
  const subject = `${release.name} ${release.version}`;
  const asked = { command: [interpreter(target, root, env), ...installer.question], cwd: root, env } as const;
  const said = await outputOf(asked, subject, parts, () => "Activate the project's environment.");
  const [, answer = "", system] = /^polyform ((\S+).*)/m.exec(said) ?? [];
  const mayBuild = parts.allow.includes("all");

  const key = JSON.stringify([system, mayBuild, installer.sources(root, env)]);
  const shelf = realPath(join(cacheFolder(env), "packages", target.language));
  const digest = createHash("sha256").update(key).digest("hex").slice(0, 12);
  const home = join(shelf, `${release.name.replace("/", "+")}-${release.version}-${digest}`);
  const isWhole = (): boolean => installer.versionAt(home, release.name) !== undefined;
  // Something that cleans caches may have emptied it.
  if (existsSync(home) && !isWhole()) removeTree(home);
  if (!isWhole()) {
    const drafts = draftsIn(shelf, subject);
    try {
      const installing = { release, folder: drafts.make("install"), root, env, answer, mayBuild };
      await monitor.during({ activity: "installing", subject }, () =>
        install(installer, installing, subject, parts),
      );
      try {
        renameSync(installing.folder, home);
      } catch (error) {
        // Unless another run was quicker.
        if (!isWhole()) throw unusable(shelf, subject, error);
      }
    } finally {
      drafts.remove();
    }
  }
  return { ...target, module: installer.moduleOf(release, home), home };
}

async function install(
  installer: Installer,
  installing: Installing,
  subject: string,
  parts: Parts,
): Promise<void> {
  const { release, folder, mayBuild } = installing;
  const { lent, ...program } = installer.prepare(installing);
  await outputOf(program, subject, parts, (output) => installer.advice(release, output, mayBuild));
  if (lent) rmSync(lent);
  if (installer.versionAt(folder, release.name) === undefined)
    throw new HarnessError(
      `${subject} is not there, though ${program.command[0]} ended well.\nLook in its settings for one that keeps it from installing, such as dry-run.`,
    );
}

async function outputOf(
  program: Program,
  subject: string,
  { monitor: { signal }, startupTimeoutMs }: Parts,
  advise: (output: string) => string,
): Promise<string> {
  const { started, clean, how, output, isLate } = await withTimeLimit(
    signal,
    startupTimeoutMs,
    async (limit) => ({
      ...(await runCommand(program, limit, () => undefined)),
      isLate: limit.aborted,
    }),
  );
  if (signal.aborted) throw new Stopped();
  if (clean && !isLate) return output;
  const [tool] = program.command;
  if (!started)
    throw new HarnessError(`${subject} needs ${tool}, which was not found.\nInstall it and put it on PATH.`);
  const ending = isLate ? `took longer than ${printDuration(startupTimeoutMs)}` : how;
  throw new HarnessError(
    `${subject} could not be installed: ${tool} ${ending}.\n${output.trimEnd().replace(/^/gm, "    ")}\n${advise(output)}`,
  );
}

/** Beside the finished installs, since only within one file system is a folder renamed in one step. */
function draftsIn(shelf: string, subject: string): TemporaryFolders {
  try {
    mkdirSync(shelf, { recursive: true, mode: 0o700 });
    accessSync(shelf, constants.W_OK);
  } catch (error) {
    throw unusable(shelf, subject, error);
  }
  return new TemporaryFolders(shelf);
}

const unusable = (shelf: string, subject: string, error: unknown): HarnessError =>
  new HarnessError(
    `${subject} cannot be installed in ${shelf}: ${fileTrouble(error)}.\nSet XDG_CACHE_HOME to a folder that you can write to.`,
  );
