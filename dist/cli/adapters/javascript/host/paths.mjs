// Where a path really leads, and where temporary files go.
import fs from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Loads a file of the host's folder that is left out of its bundle, since few processes need it. */
export const requireOwn = createRequire(import.meta.url);

/** @param {string} path Whether it is a file of the host. */
export const isOwn = (path) => within(dirname(fileURLToPath(import.meta.url)), path);

/** @type {(folder: string, path: string) => boolean} */
export function within(folder, path) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/**
 * With every link followed, as far as the path exists.
 * @type {(path: string, follows: boolean) => string} `follows` is false for a function that acts on a link itself.
 */
export function realPath(path, follows) {
  const [folder, name] = [dirname(path), basename(path)];
  const namesFolder = name === "" || name === "." || name === ".." || /[/\\]$/.test(path);
  if ((follows || namesFolder) && fs.existsSync(path)) return fs.realpathSync.native(path);
  if (folder === path) return resolve(path);
  const real = join(realPath(folder, true), name);
  const target = follows ? danglingTarget(real) : undefined;
  return target === undefined ? real : realPath(resolve(dirname(real), target), true);
}

/** @param {string} path Writing to a link that leads nowhere makes its target. */
function danglingTarget(path) {
  try {
    return fs.statSync(path, { throwIfNoEntry: false }) ? undefined : fs.readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** @param {unknown} given Undefined for a descriptor, and for what Node itself will refuse. */
export function textOf(given) {
  const isUrl = /** @type {URL | undefined} */ (given)?.protocol === "file:";
  const path = isUrl ? fileURLToPath(/** @type {URL} */ (given)) : given;
  const text = path instanceof Uint8Array ? Buffer.from(path).toString() : path;
  return typeof text === "string" && text !== "" && !text.includes("\0") ? text : undefined;
}

/** @param {string} folder */
export function setTemporaryFolder(folder) {
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
}
