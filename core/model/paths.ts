import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The way from a folder to a path, with forward slashes on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** A folder and those that hold it, the nearest first. */
export function foldersUp(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** With every link followed, as far as the path exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

const PACKAGE_FOLDER = /^(node_modules|site-packages)$/;
/** What only the folder of a Python environment holds. */
const PACKAGE_MARKS = ["pyvenv.cfg", "conda-meta"];

/** Whether this path, from the folder `top`, leads into an installed dependency. */
export function isInstalled(top: string, path: string): boolean {
  const steps = path.split(sep).filter(Boolean);
  const isMarked = (_: string, at: number): boolean =>
    PACKAGE_MARKS.some((mark) => existsSync(join(top, ...steps.slice(0, at + 1), mark)));
  return steps.some((step) => PACKAGE_FOLDER.test(step)) || steps.some(isMarked);
}
