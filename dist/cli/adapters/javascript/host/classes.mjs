// The project's classes as its compiler sees them: where each is exported, and which can stand for which.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { LoadError, load } from "./load.mjs";

/** @typedef {import("typescript").Type} Type */
/** @typedef {import("typescript").Symbol} TypeSymbol */
/**
 * @typedef {object} Class
 * @property {string} name
 * @property {string} [key] Its export: a name of the function's own module, or else `FILE#NAME`.
 * @property {Type} instance
 * @property {Type} made The type of its constructor.
 * @property {boolean} isAbstract
 */

const SOURCE = /(?<!\.d|\.test|\.spec)\.([cm]?[jt]s|[jt]sx)$/;
const NO_PRODUCT = /^(\..*|node_modules|dist|build|out|coverage|tests?|__tests__|__mocks__)$/;
const HERITAGE = /\b(class|interface)\s+([\w$]+)[^{;]*?\b(?:extends|implements)\s([^{;]*)\{/g;
// A statement at the start of a line that is no declaration. A script may never return.
const RUNS_CODE = /^(await\b|(for|while)\s*\(|(?!if\b)[\w$.]+\()/m;
const MAX_FILES = 5000;

/** @type {(node: any) => any} From version 7, a declaration is only a handle. */
const nodeOf = (node) => (node?.resolve ? node.resolve() : node);

/** @type {(symbol: TypeSymbol) => string} With its modifiers, which each version of the compiler tells in its own way. */
export const textOf = (symbol) => nodeOf(symbol.valueDeclaration)?.getText() ?? "";

export class Classes {
  /** The names of the types whose subclasses were asked for. @type {Set<string>} */
  asked = new Set();
  /** @type {Map<TypeSymbol, Class> | undefined} */
  #all;

  /**
   * @param {ReturnType<import("../../typescript/kit/compiler.mjs").Compiler["check"]>} checked
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {{ file: string, exports: Record<string, unknown>, isLibrary: boolean }} target
   */
  constructor(checked, flags, target) {
    this.checked = checked;
    this.flags = flags;
    this.target = target;
  }

  /** @param {Type} type */
  of(type) {
    const symbol = type.getSymbol();
    return symbol && symbol.flags & this.flags.SymbolFlags.Class ? this.#classes().get(symbol) : undefined;
  }

  /**
   * Those that extend or implement a type. For one with methods, also any other that fits it.
   * @type {(type: Type) => Class[]}
   */
  below(type) {
    const { checker } = this.checked;
    const { Class, Interface, Method } = this.flags.SymbolFlags;
    const base = type.getSymbol();
    if (!base || !(base.flags & (Class | Interface))) return [];
    this.asked.add(base.name);
    const isStructural =
      !(base.flags & Class) && checker.getPropertiesOfType(type).some(({ flags }) => flags & Method);
    return [...this.#classes()].flatMap(([symbol, each]) => {
      if (symbol === base || each.isAbstract) return [];
      const isHeir = this.#inherits(symbol, base, new Set());
      if (!isHeir && !(isStructural && each.key)) return [];
      // A generic class fits only once it is given its arguments.
      const isGeneric = /^[^{]*\bclass\s+[\w$]+\s*</.test(textOf(symbol));
      return (isHeir && isGeneric) || checker.isTypeAssignableTo(each.instance, type) ? [each] : [];
    });
  }

  /** @type {(symbol: TypeSymbol, base: TypeSymbol, seen: Set<TypeSymbol>) => boolean} */
  #inherits(symbol, base, seen) {
    if (symbol === base) return true;
    if (seen.has(symbol)) return false;
    seen.add(symbol);
    return (symbol.declarations ?? [])
      .flatMap((declaration) => [...(nodeOf(declaration)?.heritageClauses ?? [])])
      .flatMap(({ types }) => [...types])
      .map((node) => this.checked.checker.getTypeAtLocation(node)?.getSymbol())
      .some((parent) => parent && this.#inherits(parent, base, seen));
  }

  #classes() {
    if (this.#all) return this.#all;
    const all = new Map();
    const { checker, files, sourceOf } = this.checked;
    const { Alias, Class } = this.flags.SymbolFlags;
    const { file: own, exports, isLibrary } = this.target;
    /** @type {(made: Type | undefined, key?: string) => void} */
    const add = (made, key) => {
      const symbol = made?.getSymbol();
      if (!made || !symbol || !(symbol.flags & Class) || all.has(symbol)) return;
      if (checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct).length === 0) return;
      const [header = ""] = textOf(symbol).split("{", 1);
      const name = /\bclass\s+(?!extends\b)([\w$]+)/.exec(header)?.[1] ?? symbol.name;
      const instance = checker.getDeclaredTypeOfSymbol(symbol);
      all.set(symbol, { name, key, instance, made, isAbstract: /\babstract\s+class\b/.test(header) });
    };
    const others = isLibrary ? [] : files().filter((file) => isProduct(file) && resolve(file) !== own);
    for (const file of [own, ...others]) {
      const source =
        file === own || /\bclass\b/.test(readFileSync(file, "utf8")) ? sourceOf(file) : undefined;
      const module = source && (checker.getSymbolAtLocation(source) ?? source.symbol);
      if (!module) continue;
      const path = relative(dirname(own), file).replaceAll(sep, "/");
      for (const exported of checker.getExportsOfModule(module)) {
        const { name } = exported;
        const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
        if (file === own ? exports[name] : symbol.flags & Class)
          add(checker.getTypeOfSymbol(symbol), file === own ? name : `${path}#${name}`);
      }
      for (const { heritageClauses, name } of source.statements) {
        const symbol = heritageClauses && name && checker.getSymbolAtLocation(name);
        if (symbol && symbol.flags & Class) add(checker.getTypeOfSymbol(symbol));
      }
    }
    this.#all = all;
    return all;
  }

  /** The function's own module need not import the subclasses that its callers pass. */
  unimported() {
    /** @type {{ files: string[], scripts: string[] }} */
    const found = { files: [], scripts: [] };
    if (this.asked.size === 0 || this.target.isLibrary) return found;
    const known = new Set(this.checked.files().map((file) => resolve(file)));
    const heirs = sourcesUnder(process.cwd()).flatMap((file) => {
      const text = ifReadable(() => readFileSync(file, "utf8")) ?? "";
      return Array.from(text.matchAll(HERITAGE), ([, keyword, name, parents]) => ({
        isClass: keyword === "class",
        file,
        name,
        // A file that declares the parent as well has a family of its own.
        parents: (parents.match(/[\w$]+/g) ?? []).filter(
          (parent) => known.has(file) || !(this.asked.has(parent) && declares(text, parent)),
        ),
        isScript: RUNS_CODE.test(text),
      }));
    });
    const family = new Set(this.asked);
    for (const parent of family) {
      for (const { file, name, parents, isClass, isScript } of heirs) {
        if (!parents.includes(parent)) continue;
        family.add(name);
        if (isClass && !known.has(file))
          (isScript ? found.scripts : found.files).push(isScript ? name : file);
      }
    }
    return found;
  }
}

/** @type {(text: string, name: string) => boolean} */
const declares = (text, name) =>
  new RegExp(`\\b(class|interface)\\s+${name.replaceAll("$", "\\$")}\\b`).test(text);

/** @param {string} file */
export const isProduct = (file) => SOURCE.test(file) && !/[/\\]node_modules[/\\]/.test(file);

/** @param {string} root */
function sourcesUnder(root) {
  /** @type {string[]} */
  const files = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_FILES) break;
    for (const entry of ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (entry.isDirectory() && !NO_PRODUCT.test(entry.name)) folders.push(join(folder, entry.name));
      else if (entry.isFile() && SOURCE.test(entry.name)) files.push(join(folder, entry.name));
    }
  }
  return files.sort();
}

/** @type {<T>(read: () => T) => T | undefined} The project cannot import what it may not read. */
function ifReadable(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * With the classes of other modules that the request's schemas name, among its exports. One that is no
 * longer where the old revision had it is looked for by its name.
 * @template {import("./load.mjs").Loaded} Loaded
 * @param {Loaded} loaded
 * @param {import("./main.mjs").Request} request
 * @param {import("./main.mjs").Import} importHere
 * @returns {Promise<Loaded>}
 */
export async function withClasses(loaded, request, importHere) {
  const keys = new Set(JSON.stringify(request).match(/(?<="x-class":")[^"]+#[^"]+/g));
  if (keys.size === 0) return loaded;
  /** @type {Record<string, unknown>} */
  const exports = { ...loaded.exports };
  const nameOf = (/** @type {string} */ key) => key.slice(key.lastIndexOf("#") + 1);
  for (const key of keys) {
    const module = resolve(dirname(request.module), key.slice(0, key.lastIndexOf("#")));
    exports[key] = await load({ ...request, source: "file", module, name: nameOf(key) }, importHere).then(
      ({ call }) => call,
      (error) => (error instanceof LoadError ? undefined : Promise.reject(error)),
    );
  }
  for (const key of keys) {
    const name = nameOf(key);
    const moved = [name, ...keys].find((other) => nameOf(other) === name && exports[other]);
    if (moved && name !== "default") exports[key] ??= exports[moved];
  }
  return { ...loaded, exports };
}
