/** Starts the host of a function with the project's own interpreter and packages. */

import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import which from "which";
import { printJson } from "../../../json/print.js";
import { toJson } from "../../../json/value.js";
import type { FunctionTarget } from "../../../model/comparison.js";
import { realPath } from "../../../model/paths.js";
import { IS_WINDOWS } from "../../../model/platform.js";
import type { Command } from "../../../model/settings.js";
import { adapterPath } from "../../adapters.js";
import { allowedBy } from "../../contain/allowed.js";
import { portable } from "../../contain/refusals.js";
import type { SystemLayer } from "../../contain/system-layer.js";
import type { Program } from "../../process/child.js";
import type { Checkout } from "../../revision/checkout.js";

/** Where a target is looked for: the working tree, or a revision of it. */
export interface Place {
  /** The working tree's folder that the targets are written for. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly revision?: { readonly name: string; readonly checkout: Checkout };
  /** A folder for the files that pass between Polyform and a host. */
  readonly scratch: string;
  /** The operating system's confinement, where it has one and not everything is allowed. */
  readonly layer: SystemLayer | undefined;
  /** The values of `--allow`, with paths that start from `root`. */
  readonly allow: readonly string[];
}

/** The project's tsx starts esbuild, and from version 7 its typescript is a program too. */
const COMPILERS = ["/node_modules/@esbuild/", "/node_modules/esbuild/", "/node_modules/@typescript/"];

/** What a host was refused, with the paths of this place taken out. */
export function refusalsAt({ root, revision, scratch }: Place, refusals: readonly string[]): string[] {
  const trees = revision?.checkout.trees;
  const inWorkingTree = trees
    ? refusals.map((each) => each.replace(trees.revision, () => trees.working))
    : refusals;
  return portable(inWorkingTree, [
    [scratch, "<scratch>"],
    [realPath(root), ""],
  ]);
}

/** The target's file, or library, as it is found in this place. */
export function moduleOf({ source, module }: FunctionTarget, { root, revision }: Place): string {
  if (source === "library") return module;
  const path = resolve(root, module);
  return revision?.checkout.trees.counterpart(path) ?? path;
}

/** `answer` is the file in which the host puts what `examine` finds. */
export function hostProgram(
  mode: "examine" | "serve",
  target: FunctionTarget,
  place: Place,
  more: object = {},
): { program: Program; answer: string } {
  const folder = mkdtempSync(join(place.scratch, "host-"));
  const [request, answer] = [join(folder, "request.json"), join(folder, "answer.json")];
  const { scratch, layer } = place;
  const allowed = allowedBy(place.allow, place.root, place.revision?.checkout.trees);
  const tools = target.language === "javascript" ? COMPILERS : [];
  const module = moduleOf(target, place);
  writeFileSync(request, printJson(toJson({ ...target, module, answer, scratch, allowed, tools, ...more })));
  const { root: cwd, env } = place.revision?.checkout ?? place;
  const [file, ...args] = interpreterOf(target, place);
  const python = {
    PYTHONDONTWRITEBYTECODE: "1",
    // Otherwise a list made from a set would have another order in each process.
    PYTHONHASHSEED: env.PYTHONHASHSEED || "0",
  };
  // An interpreter that is missing is best reported by the failure to start it.
  const isThere = which.sync(file, { path: env.PATH, nothrow: true }) !== null;
  const [first, ...rest] =
    layer && isThere ? [...layer.prefix({ ...allowed, scratch, tools }), file] : [file];
  const command: Command = [first as string, ...rest, ...args, ...hostOf(target), mode, request];
  return { program: { command, cwd, env: { ...env, ...python, PWD: cwd, TMPDIR: folder } }, answer };
}

function hostOf({ language }: FunctionTarget): string[] {
  // With no buffer, what C code prints arrives during its own call.
  if (language === "python") return ["-u", adapterPath("python/host/__main__.py")];
  // Only code on the command line imports packages as if it lay in the project's folder.
  const url = JSON.stringify(pathToFileURL(adapterPath("javascript/host/main.mjs")).href);
  return ["--eval", `import(${url}).then(({ main }) => main((name) => import(name)))`];
}

export function interpreterOf(
  { language, source, module }: FunctionTarget,
  { root, env }: Pick<Place, "root" | "env">,
): Command {
  if (language === "javascript") {
    // The Action runs on the runner's Node, and the project on the one that its workflow installs.
    const onPath = (env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, IS_WINDOWS ? "node.exe" : "node"));
    return [onPath.some(existsSync) ? "node" : process.execPath];
  }
  const start = source === "file" ? dirname(resolve(root, module)) : root;
  const environments = [
    ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []),
    ...[...upFrom(start), ...upFrom(root)].flatMap((folder) =>
      [".venv", "venv"].map((name) => join(folder, name)),
    ),
  ];
  const found = environments
    .map((folder) => join(folder, IS_WINDOWS ? "Scripts/python.exe" : "bin/python"))
    .find(existsSync);
  return [found ?? (IS_WINDOWS ? "python" : "python3")];
}

/** As far as the top of the repository, above which an environment is another project's. */
function upFrom(start: string): string[] {
  const folders = [start];
  for (let folder = start; !existsSync(join(folder, ".git")); folders.push(folder)) {
    if (folder === dirname(folder)) return [start];
    folder = dirname(folder);
  }
  return folders;
}
