import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  type Context,
  findConfig,
  foldersUp,
  isWithin,
  locateConfig,
  pathFrom,
  UsageError,
} from "../core/index.js";
import type { Inputs } from "./inputs.js";

/** Where the project lies on the runner. */
export interface Checkout {
  readonly workspace: string;
  /** The top of the repository, which is the workspace unless it was checked out to a path. */
  readonly root: string;
  /** Where the run starts, and so where its repro commands work. Always inside `root`. */
  readonly cwd: string;
  /** Where polyform.toml is, or was looked for. */
  readonly configPath: string;
  /** False where `changed` does without one. */
  readonly hasConfig: boolean;
  /** The `--config` of the repro commands, from `cwd`, so that it holds no path of the runner. */
  readonly config?: string;
  /** Why there is nothing to run. */
  readonly fault?: unknown;
}

/** As a workflow would write it, with "." for the folder itself. */
export const wayFrom = (folder: string, path: string): string => pathFrom(folder, path) || ".";

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function locate(workspacePath: string, inputs: Inputs, context: Omit<Context, "cwd">): Checkout {
  const workspace = real(resolve(workspacePath));
  const start = real(resolve(workspace, inputs.workingDirectory));
  let found = resolve(start, inputs.config ?? "polyform.toml");
  let fault: unknown;
  let hasConfig = true;
  try {
    if (!isFolder(start)) {
      const given = JSON.stringify(inputs.workingDirectory);
      throw new UsageError(
        `The input working-directory is ${given}, which is no folder in the workspace. Correct it, or run actions/checkout before this step.`,
      );
    }
    hasConfig = !inputs.flags.changed || inputs.config !== undefined || findConfig(start) !== undefined;
    if (hasConfig) found = locateConfig({ ...context, cwd: start, config: inputs.config });
  } catch (error) {
    fault = error;
  }
  const configPath = join(real(dirname(found)), basename(found));
  const root = repositoryOf(dirname(configPath), workspace);
  const cwd = isWithin(root, start) ? start : root;
  const config = inputs.config === undefined ? undefined : wayFrom(cwd, configPath);
  return { workspace, root, cwd, configPath, hasConfig, config, fault };
}

function repositoryOf(project: string, workspace: string): string {
  const all = foldersUp(project);
  const folders = all.includes(workspace) ? all.slice(0, all.indexOf(workspace) + 1) : all;
  // A submodule's .git is a file. Its paths count from the repository that holds it.
  return (
    folders.find((folder) => isFolder(join(folder, ".git"))) ??
    folders.findLast((folder) => existsSync(join(folder, ".git"))) ??
    (isWithin(workspace, project) ? workspace : project)
  );
}
