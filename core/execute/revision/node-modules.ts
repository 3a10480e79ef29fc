/**
 * Lends the working tree's installed packages to a revision. Each package gets a link of its own, so
 * that a workspace's link to the project's code can lead to the revision's instead.
 */
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, normalize, relative, resolve } from "node:path";
import { IS_WINDOWS } from "../../model/platform.js";
import { realPath, type Trees } from "./trees.js";

/** `folders` are the working tree's node_modules. Returns those that the revision took. */
export function lendNodeModules(trees: Trees, folders: readonly string[]): string[] {
  const wanted = folders.filter((folder) => {
    const there = trees.counterpart(folder) as string;
    return existsSync(folder) && existsSync(dirname(there)) && !existsSync(there);
  });
  const lend = leadsBack(trees, wanted) ? copy : link;
  for (const folder of wanted) {
    const there = trees.counterpart(folder) as string;
    lend(trees, folder, there);
    for (const [name, source] of copiesOfOwnCode(trees, folder)) {
      rmSync(join(there, name), { recursive: true, force: true });
      if (source) makeLink(join(folder, name), source, join(there, name));
    }
  }
  return wanted;
}

/** Yarn and pnpm install a `file:` dependency as a copy. Each comes with its source in the revision, if that is known. */
function copiesOfOwnCode(trees: Trees, folder: string): Map<string, string | undefined> {
  const copies = new Map<string, string | undefined>();
  for (const path of packagesIn(folder))
    if (/\.pnpm[/\\][^/\\]*file\+(?![^/\\]*\.tgz)/.test(realPath(path)))
      copies.set(relative(folder, path), undefined);
  const manifest = join(dirname(folder), "package.json");
  const text = existsSync(manifest) ? readFileSync(manifest, "utf8") : "";
  for (const [, name = "", place = ""] of text.matchAll(
    /"((?:@[\w.-]+\/)?\w[\w.-]*)"\s*:\s*"file:([^"]+)"/g,
  )) {
    const source = resolve(dirname(folder), place);
    const own = ownCode(trees, source);
    if (own && existsSync(join(source, "package.json"))) copies.set(normalize(name), own);
  }
  return copies;
}

/** A package's folder in the revision, if it is the project's own. */
function ownCode(trees: Trees, path: string): string | undefined {
  const real = realPath(path);
  return trees.isInstalled(real) ? undefined : trees.counterpart(real);
}

/** Other names with a dot are caches and a package manager's records, which a link would let it rewrite. */
function packagesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .flatMap((name) => (name.startsWith("@") ? packagesIn(join(folder, name)) : [join(folder, name)]));
}

/** Node looks for a package's dependencies from its real place, so a linked one would find the working tree's. */
function leadsBack(trees: Trees, folders: readonly string[]): boolean {
  const stores = folders.flatMap((folder) => [
    folder,
    ...packagesIn(join(folder, ".pnpm")).map((entry) =>
      basename(entry) === "node_modules" ? entry : join(entry, "node_modules"),
    ),
  ]);
  const own = stores.flatMap((store) =>
    packagesIn(store)
      .filter((path) => lstatSync(path).isSymbolicLink() && ownCode(trees, path))
      .map((path) => `"${relative(store, path).replaceAll("\\", "/")}"`),
  );
  const dependsOnOwn = (path: string): boolean => {
    if (lstatSync(path).isSymbolicLink()) return false;
    const manifest = join(path, "package.json");
    const text = existsSync(manifest) ? readFileSync(manifest, "utf8") : "";
    return (
      own.some((name) => text.includes(`${name}:`)) ||
      packagesIn(join(path, "node_modules")).some(dependsOnOwn)
    );
  };
  return own.length > 0 && stores.flatMap(packagesIn).some(dependsOnOwn);
}

function link(trees: Trees, from: string, to: string): void {
  const place = (path: string): string => join(to, relative(from, path));
  for (const path of packagesIn(from)) makeLink(path, ownCode(trees, path) ?? realPath(path), place(path));
  for (const path of packagesIn(join(from, ".bin"))) {
    // A script here finds its package from its own place.
    if (lstatSync(path).isSymbolicLink()) makeLink(path, ownCode(trees, path) ?? realPath(path), place(path));
    else cpSync(path, place(path));
  }
}

function copy(trees: Trees, from: string, to: string): void {
  const source = realPath(from);
  const filter = (path: string, place: string): boolean => {
    if (!lstatSync(path).isSymbolicLink()) return true;
    makeLink(path, trees.counterpart(realPath(path)) ?? realPath(path), place);
    return false;
  };
  cpSync(source, to, { recursive: true, filter });
}

function makeLink(original: string, target: string, place: string): void {
  if (!existsSync(original)) return;
  mkdirSync(dirname(place), { recursive: true });
  // Windows lets anyone make a junction, but only to a folder.
  if (!IS_WINDOWS || statSync(original).isDirectory()) symlinkSync(target, place, "junction");
  else if (existsSync(target)) cpSync(target, place);
}
