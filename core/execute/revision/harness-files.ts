/**
 * Which files are the harness, as against the code that it tests. Where this takes too few, the harness
 * fails to start and says what it lacks. Where it takes the code too, the control in control.ts shows that.
 */
import { cpSync, existsSync, lstatSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { Context } from "../../model/options.js";
import type { Command } from "../../model/settings.js";
import { unignoredFiles } from "../git.js";
import type { Checkout } from "./checkout.js";
import { isWithin, realPath, type Trees } from "./trees.js";

const HARNESS_NAME = /^(fuzz|(harness|polyform)([._-].*)?)$/i;
/** Go cannot run without these, so `init` writes one where there is none. */
const GO_MODULE = /^go\.(mod|sum|work)$/;

/** The files and folders below `top` that a command names. `root` is where it runs. */
export function namedBy(command: Command, root: string, top: string): string[] {
  const words = command.flatMap((word) => [word, ...word.split(/[\s="']+/)]);
  const paths = words.filter(Boolean).map((word) => resolve(root, word));
  return [...new Set(paths.filter(existsSync).map(realPath))].filter(
    (path) => isWithin(top, path) && !isWithin(path, root),
  );
}

export function hasHarnessName(root: string, path: string): boolean {
  return (
    isWithin(root, path) &&
    relative(root, path)
      .split(sep)
      .some((step) => HARNESS_NAME.test(step))
  );
}

/** The working tree's harness files that the revision lacks. An ignored file may be built from today's code. */
export async function missingHarnessFiles(
  context: Context,
  trees: Trees,
  root: string,
  command: Command,
): Promise<string[]> {
  const isNew = (path: string): boolean => !existsSync(trees.counterpart(path) as string);
  const homes = namedBy(command, root, trees.working).map((path) =>
    lstatSync(path).isFile() && isNew(dirname(path)) ? dirname(path) : path,
  );
  const files = (await unignoredFiles(context, trees.working))
    .map((path) => resolve(trees.working, path))
    .filter(
      (path) =>
        hasHarnessName(root, path) ||
        homes.some((home) => isWithin(home, path) && isNew(home)) ||
        (dirname(path) === root && GO_MODULE.test(basename(path))),
    );
  // Without its lock file, cargo would choose versions afresh.
  const locks = files
    .filter((path) => basename(path) === "Cargo.toml")
    .map((path) => join(dirname(path), "Cargo.lock"));
  return [...new Set([...files, ...locks])].filter(
    (path) => existsSync(path) && isNew(path) && !trees.isInstalled(path),
  );
}

export function copyInto(checkout: Checkout, files: readonly string[]): void {
  for (const path of files) {
    const there = checkout.trees.counterpart(path) as string;
    cpSync(path, there, { recursive: true, verbatimSymlinks: true });
    checkout.relocateFile(there);
  }
}
