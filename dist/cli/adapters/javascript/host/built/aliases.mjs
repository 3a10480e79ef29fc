// The aliases that a bundler's or a test runner's configuration gives to the project's folders.
//
// Such a file is a program, which usually computes its paths. It is run here with a stand-in for each
// package that it imports, since a bundler and its plugins take seconds to load, and may start servers.
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { withSucrase } from "./compile.mjs";
import { BUNDLER_CONFIG, foldersFrom } from "./project.mjs";
import { fileAt } from "./resolve.mjs";

/**
 * @typedef {object} Alias
 * @property {string} pattern A regular expression for the part of a specifier that it replaces.
 * @property {string} replacement
 * @property {string} folder Where a replacement that is no whole path starts.
 * @property {boolean} isForTests It may lead to a mock, so it counts only for what cannot be found otherwise.
 */

const RUNNER_CONFIG = /^(vitest|jest)\.config\.([cm]?[jt]s|json)$/;
const MODE = { command: "build", mode: "production" };

/** @type {(entry: string, compiler: import("./compile.mjs").Compiler) => Promise<Alias[]>} */
export async function aliasesFor(entry, compiler) {
  /** @type {Alias[]} */
  const aliases = [];
  for (const { path: folder, names, manifest = {} } of foldersFrom(dirname(entry))) {
    /** @type {(config: any, isForTests: boolean) => Alias[]} */
    const read = (config, isForTests) => aliasesIn(config).map((each) => ({ ...each, folder, isForTests }));
    aliases.push(
      ...read({ alias: manifest.alias }, false),
      ...read({ alias: manifest._moduleAliases }, false),
    );
    aliases.push(...read(manifest.jest, true));
    for (const name of names.filter((each) => BUNDLER_CONFIG.test(each) || RUNNER_CONFIG.test(each))) {
      const file = join(folder, name);
      // Without its aliases, the code either loads all the same or says which import is missing.
      const find = () =>
        configsIn(() => run(file)).then((all) => all.flatMap((each) => read(each, RUNNER_CONFIG.test(name))));
      aliases.push(...(await compiler.remembered(["aliases", file], find)));
    }
  }
  return aliases;
}

/** @type {(config: any) => { pattern: string, replacement: string }[]} */
function aliasesIn(config) {
  const tables = [config?.resolve?.alias, config?.test?.alias, config?.alias, config?.entries];
  const named = tables.flatMap((table) =>
    Array.isArray(table)
      ? table.map((each) => [each?.find ?? each?.name, each?.replacement ?? each?.alias])
      : Object.entries(table ?? {}),
  );
  const mapped = Object.entries(config?.moduleNameMapper ?? {}).map(([find, to]) => [
    new RegExp(`^.*?(?:${find}).*$`),
    to,
  ]);
  return [...named, ...mapped].flatMap(([find, to]) => {
    const [replacement] = [to].flat();
    if (typeof replacement !== "string" || !(typeof find === "string" || find instanceof RegExp)) return [];
    // In webpack, a name that ends in $ stands only for itself.
    const pattern =
      find instanceof RegExp
        ? find.source
        : `^${find.replace(/\$$/, "").replace(/[^\w/]/g, "\\$&")}${find.endsWith("$") ? "$" : find.endsWith("/") ? "" : "(?=/|$)"}`;
    return [{ pattern, replacement: replacement.replace("<rootDir>", ".") }];
  });
}

/** @type {(value: any) => Promise<any[]>} Every object that a configuration is, returns, lists or hands to a plugin. */
async function configsIn(value) {
  try {
    const found = await value;
    if (found === STAND_IN || Object(found) !== found) return [];
    if (typeof found === "function") return await configsIn(found(MODE, MODE));
    if (Array.isArray(found)) return (await Promise.all(found.map(configsIn))).flat();
    return [found, ...(await configsIn([found.default, found.plugins]))];
  } catch {
    return [];
  }
}

/** @type {any} Calling it gives its arguments, so `defineConfig(a)` and `merge(a, b)` keep theirs. */
const STAND_IN = new Proxy(Function, {
  get: (_, name) => (name === "then" ? undefined : name === Symbol.toPrimitive ? () => "" : STAND_IN),
  apply: (_, __, given) => given,
  construct: (_, given) => given,
});

/** @type {(file: string, running?: string[]) => unknown} Gives its exports. */
function run(file, running = []) {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".json")) return JSON.parse(text);
  const usual = createRequire(file);
  /** @param {string} name */
  const require = (name) => {
    if (isBuiltin(name) || name === "pathe") return usual(name);
    const own = name.startsWith(".") && fileAt(join(dirname(file), name), file);
    return own && !running.includes(own) ? run(own, [...running, file]) : STAND_IN;
  };
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: Object.assign(require, { resolve: usual.resolve }),
    __filename: file,
    __dirname: dirname(file),
    __meta: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) },
    // Only the first host of a run reads it, so what it sets must not reach the code under test.
    process: { ...process, env: { ...process.env }, cwd: () => dirname(running[0] ?? file) },
  };
  const code = withSucrase(text.replace(/^#!.*/, "").replaceAll("import.meta", "__meta"), file, "commonjs");
  // In a block, it may declare a `__dirname` of its own.
  compileFunction(`{${code}\n}`, Object.keys(scope), { filename: file })(...Object.values(scope));
  return module.exports;
}
