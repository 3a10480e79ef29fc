import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Context, locateConfig, UsageError } from "../core/index.js";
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
  /** The `--config` of the repro commands, from `cwd`, so that it holds no path of the runner. */
  readonly config?: string;
  /** Why there is nothing to run. */
  readonly fault?: unknown;
}

export const pathFrom = (folder: string, path: string): string =>
  relative(folder, path).replaceAll(sep, "/") || ".";

function isInside(folder: string, path: string): boolean {
  const steps = pathFrom(folder, path);
  return !isAbsolute(steps) && steps.split("/")[0] !== "..";
}

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function locate(workspacePath: string, inputs: Inputs, context: Omit<Context, "cwd">): Checkout {
  const workspace = real(resolve(workspacePath));
  const start = real(resolve(workspace, inputs.workingDirectory));
  let found = resolve(start, inputs.config ?? "polyform.toml");
  let fault: unknown;
  try {
    if (!isFolder(start)) {
      const given = JSON.stringify(inputs.workingDirectory);
      throw new UsageError(
        `The input working-directory is ${given}, which is no folder in the workspace. Correct it, or run actions/checkout before this step.`,
      );
    }
    found = locateConfig({ ...context, cwd: start, config: inputs.config });
  } catch (error) {
    fault = error;
  }
  const configPath = join(real(dirname(found)), basename(found));
  const root = repositoryOf(dirname(configPath), workspace);
  const cwd = isInside(root, start) ? start : root;
  const config = inputs.config === undefined ? undefined : pathFrom(cwd, configPath);
  return { workspace, root, cwd, configPath, config, fault };
}

function repositoryOf(project: string, workspace: string): string {
  const folders = [project];
  for (let folder = project; folder !== workspace && folder !== dirname(folder); ) {
    folder = dirname(folder);
    folders.push(folder);
  }
  // A submodule's .git is a file. Its paths count from the repository that holds it.
  return (
    folders.find((folder) => isFolder(join(folder, ".git"))) ??
    folders.findLast((folder) => existsSync(join(folder, ".git"))) ??
    (isInside(workspace, project) ? workspace : project)
  );
}
