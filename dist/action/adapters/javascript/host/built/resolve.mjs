// Finds the file that an import means in a project that is built: with no extension, a folder, or an alias.
import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { requireOwn } from "../paths.mjs";
import { foldersFrom, TYPESCRIPT, tsconfigOf } from "./project.mjs";

/** @typedef {import("./aliases.mjs").Alias} Alias */

const TYPED = [".ts", ".tsx", ".mts"];
const UNTYPED = [".js", ".jsx", ".mjs", ".cjs"];
const RELATIVE = /^\.\.?(\/|$)/;

/** @type {(path: string, from: string, isFolder?: boolean) => string | undefined} */
export function fileAt(path, from, isFolder = false) {
  // TypeScript names a source by its output, and an old output may lie beside it.
  const sources = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
  const isTyped = TYPESCRIPT.test(from);
  const endings = [...(isTyped ? [...TYPED, ...UNTYPED] : [...UNTYPED, ...TYPED]), ".json"];
  const named = [
    ...(isTyped ? [...sources, path] : [path, ...sources]),
    ...endings.map((each) => path + each),
  ];
  const found = isFolder ? undefined : named.find((each) => statOf(each)?.isFile());
  if (found) return realpathSync(found);
  if (!statOf(path)?.isDirectory()) return undefined;
  const { main = "index" } = foldersFrom(path)[0].manifest ?? {};
  const inside = [main, "index"]
    .map((name) => resolve(path, name))
    .filter((each) => each.length > path.length);
  return inside.map((each) => fileAt(each, from)).find(Boolean);
}

/** @param {string} path Undefined also where a step of it is a file. */
function statOf(path) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export class Resolver {
  #aliases;
  /** @type {Map<unknown, ((specifier: string) => string[]) | null>} */
  #paths = new Map();

  /** @param {Alias[]} aliases */
  constructor(aliases) {
    this.#aliases = aliases;
  }

  /** @type {(specifier: string, from: string, usual: (specifier: string) => string) => string} `usual` finds packages as Node does. */
  resolve(specifier, from, usual) {
    const own = RELATIVE.test(specifier)
      ? fileAt(resolve(dirname(from), specifier), from, /(^|\/)\.{0,2}$/.test(specifier))
      : (this.#aliased(specifier, from, usual, false) ?? this.#mapped(specifier, from));
    try {
      return own ?? usual(specifier);
    } catch (error) {
      const found = this.#aliased(specifier, from, usual, true);
      if (found) return found;
      throw error;
    }
  }

  /** @type {(specifier: string, from: string, usual: (specifier: string) => string, isForTests: boolean) => string | undefined} */
  #aliased(specifier, from, usual, isForTests) {
    const alias = this.#aliases.find(
      (each) => each.isForTests === isForTests && new RegExp(each.pattern).test(specifier),
    );
    if (!alias) return undefined;
    const { pattern, replacement, folder } = alias;
    const name = specifier.replace(new RegExp(pattern), replacement);
    // Vite reads /src as a folder of the project.
    const file = fileAt(resolve(folder, name), from) ?? fileAt(join(folder, name), from);
    return file ?? (isAbsolute(name) || RELATIVE.test(name) ? undefined : usual(name));
  }

  /** @type {(specifier: string, from: string) => string | undefined} By the `paths` and `baseUrl` of a tsconfig.json. */
  #mapped(specifier, from) {
    const tsconfig = tsconfigOf(from);
    if (!tsconfig || specifier.startsWith("node:")) return undefined;
    if (!this.#paths.has(tsconfig))
      this.#paths.set(tsconfig, requireOwn("./tsconfig.cjs").createPathsMatcher(tsconfig));
    const files = (this.#paths.get(tsconfig)?.(specifier) ?? []).map((path) => fileAt(resolve(path), from));
    return files.find((file) => file && !/\.d\.[cm]?ts$/.test(file));
  }
}
