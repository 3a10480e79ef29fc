// What a project's manifests and configuration say about how one of its files is built.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import { installed } from "../../../typescript/kit/compiler.mjs";
import { requireOwn, within } from "../paths.mjs";

/** @typedef {import("get-tsconfig").TsConfigResult} Tsconfig */
/** @typedef {"module" | "commonjs"} Format */

export const TYPESCRIPT = /(?<!\.d)\.([cm]?ts|tsx)$/;
export const BUNDLER_CONFIG =
  /^(vite|webpack|rspack|rsbuild|rollup|rolldown|tsup|tsdown)\.config\.[cm]?[jt]s$/;
const BABEL_CONFIG = /^(\.babelrc|babel\.config)(\.\w+)?$/;
/** These give `require` and `__dirname` to a file that also uses `import`, unless its package is of modules. */
const SUPPLIES_REQUIRE = /^(tsx|ts-node|ts-jest|webpack|@rspack\/core|next|react-scripts|parcel|esm)$/;
const BUILDER = /^(vite|rollup|rolldown|esbuild|tsup|tsdown|unbuild|microbundle|astro|nuxt|expo|@swc\/core)$/;
const ES_SYNTAX = /^(import\s*[\w{*"']|export\s+[\w{*])/m;

/** @type {<T>(make: (key: string) => T) => (key: string) => T} */
function memoized(make) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key);
}

/** @typedef {{ path: string, names: string[], manifest?: any }} Folder */

/** @type {(folder: string) => Folder[]} It and those around it, as far as the top of the repository. */
export const foldersFrom = memoized((path) => {
  const isTop = path === dirname(path) || existsSync(join(path, ".git"));
  /** @type {Folder} */
  const folder = { path, names: [] };
  try {
    folder.names = readdirSync(path);
    if (folder.names.includes("package.json"))
      folder.manifest = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
  } catch {
    // A folder above the project may be closed to us, and Node itself reports a broken manifest.
  }
  return [folder, ...(isTop ? [] : foldersFrom(dirname(path)))];
});

/** @param {string} file */
const foldersOf = (file) => foldersFrom(dirname(file));
/** @param {string} file */
export const packageOf = (file) => foldersOf(file).find(({ manifest }) => manifest);
/** @type {(file: string, pattern: RegExp) => boolean} */
const hasFile = (file, pattern) =>
  foldersOf(file).some(({ names }) => names.some((name) => pattern.test(name)));
/** @type {(file: string, pattern: RegExp) => boolean} */
export const dependsOn = (file, pattern) =>
  foldersOf(file).some(({ manifest = {} }) =>
    Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).some((name) => pattern.test(name)),
  );

/** @param {string} file The folder of Babel's nearest configuration. */
export const babelFolderOf = (file) =>
  foldersOf(file).find(
    ({ names, manifest }) => manifest?.babel || names.some((name) => BABEL_CONFIG.test(name)),
  )?.path;

/** @type {(path: string) => { tsconfig: Tsconfig, has: (file: string) => unknown }[]} It and those that it refers to. */
const tsconfigsAt = memoized((start) => {
  const { parseTsconfig, createFilesMatcher } = requireOwn("./tsconfig.cjs");
  const paths = new Set([start]);
  const found = [];
  for (const path of paths) {
    try {
      const tsconfig = { path, config: parseTsconfig(path) };
      found.push({ tsconfig, has: createFilesMatcher(tsconfig) });
      for (const other of tsconfig.config.references ?? [])
        paths.add(join(dirname(path), other.path, other.path.endsWith(".json") ? "" : "tsconfig.json"));
    } catch {
      // It may extend a file that a framework writes as it starts, and most code loads without it.
    }
  }
  return found;
});

/** @type {(file: string) => Tsconfig | undefined} The nearest, or the one of its references that takes in the file. */
export const tsconfigOf = memoized((file) => {
  const [nearest] = foldersOf(file).flatMap(({ path, names }) =>
    ["tsconfig.json", "jsconfig.json"].filter((name) => names.includes(name)).map((name) => join(path, name)),
  );
  const all = nearest ? tsconfigsAt(nearest) : [];
  return (all.find(({ has }) => has(file)) ?? all[0])?.tsconfig;
});

/** @param {string} file Whether Node takes it for an ES module by its name or its package. */
export const isModuleByName = (file) =>
  /\.m[jt]s$/.test(file) || (!/\.c[jt]s$/.test(file) && packageOf(file)?.manifest.type === "module");

/**
 * Whether the project passes this file through a tool before it runs. Any other is left to Node, so that
 * an import which Node cannot resolve fails here as it does for the project's users.
 * @param {string} file
 */
export function isBuilt(file) {
  if (TYPESCRIPT.test(file) || file.endsWith(".jsx")) return true;
  if (isModuleByName(file) && isPublishedAsItIs(file)) return false;
  return (
    babelFolderOf(file) !== undefined ||
    hasFile(file, BUNDLER_CONFIG) ||
    dependsOn(file, BUILDER) ||
    dependsOn(file, SUPPLIES_REQUIRE) ||
    Boolean(tsconfigOf(file)?.config.compilerOptions?.paths) ||
    (file.endsWith(".js") && !isModuleByName(file) && hasEsSyntax(readFileSync(file, "utf8")))
  );
}

/** @param {string} file A library may have a bundler only for its tests, or for a second form of itself. */
function isPublishedAsItIs(file) {
  const { path = "", manifest = {} } = packageOf(file) ?? {};
  const entries = JSON.stringify([manifest.main, manifest.exports]).match(/[^"]+\.m?js(?=")/g) ?? [];
  return (
    !manifest.private &&
    entries.some((entry) => existsSync(join(path, entry)) && within(dirname(join(path, entry)), file))
  );
}

/** @param {string} file Whether its imports follow Node's rules, though it is compiled. */
export const importsAsNode = (file) =>
  /^node(1[68]|2\d|next)$/i.test(tsconfigOf(file)?.config.compilerOptions?.module ?? "");

/** @type {(file: string, text: string) => Format[]} What it may be compiled to, the likelier first. */
export function formatsOf(file, text) {
  if (/\.c[jt]s$/.test(file)) return ["commonjs"];
  if (isModuleByName(file)) return ["module"];
  const tsconfig = tsconfigOf(file);
  const compilesToCommonJs = TYPESCRIPT.test(file)
    ? (tsconfig || installed("typescript", file)) &&
      !/^(es|preserve)/i.test(tsconfig?.config.compilerOptions?.module ?? "")
    : babelFolderOf(file);
  const hasRequire = compilesToCommonJs || dependsOn(file, SUPPLIES_REQUIRE) || installed("tsx", file);
  // `import.meta`, and `await` outside a function, are only for modules.
  return hasRequire || !hasEsSyntax(text) ? ["commonjs", "module"] : ["module"];
}

/** @param {string} text A CommonJS file may have such a line in a template. */
function hasEsSyntax(text) {
  try {
    if (ES_SYNTAX.test(text)) compileFunction(text);
    return false;
  } catch {
    return true;
  }
}
