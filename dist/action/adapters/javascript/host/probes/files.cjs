// Whose a file is: the project's, a library's or Polyform's.
const { readFileSync, realpathSync, statSync } = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const { dirname, join, resolve, sep } = require("node:path");
const { fileURLToPath } = require("node:url");

/** The host, and the parts of a kit that has not been joined. */
const OWN_FOLDER = /[/\\]adapters[/\\](?:java|type)script[/\\](?:host|kit)[/\\]/;
const BANNER = /^\/\/ (?:Polyform's adapter for|Runs harness\.mts) /m;

/** @param {string} path False for one of Node's modules. */
const isFile = (path) => !path.startsWith("node:");
/** @param {string} path The folder of the installed package that it is part of. */
const packageOf = (path) => /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0];
/** @param {string} path */
const isProject = (path) => isFile(path) && !packageOf(path);

/** @param {string} path A copy of the adapter may have been renamed, so it is known by its opening comment. */
const isAdapter = (path) =>
  OWN_FOLDER.test(path) || (isProject(path) && BANNER.test(readFileSync(path, "utf8")));

/** @param {string} place A path or a URL. Gives the real path of a file of code, unless it is Polyform's. */
function sourceAt(place) {
  try {
    const path = realpathSync(place.startsWith("file:") ? fileURLToPath(place) : place);
    const isCode = place !== "" && !/\.(?:json|node|wasm)$/.test(path) && statSync(path).isFile();
    return isCode && !isAdapter(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} caller The file that called `serve`. */
const harnessFiles = (caller) =>
  new Set([caller, process.argv[1] ?? ""].flatMap((path) => sourceAt(path) ?? []));

/** @type {(specifier: string, from: string, loaded: string[]) => string[]} Whether or not the import has run. */
function importedFiles(specifier, from, loaded) {
  if (specifier.startsWith(".")) {
    const path = resolve(dirname(from), specifier);
    const endings = ["", ".ts", ".tsx", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];
    const candidates = [...endings.map((ending) => path + ending), path.replace(/js(x?)$/, "ts$1")];
    return candidates.flatMap((each) => sourceAt(each) ?? []).slice(0, 1);
  }
  if (isBuiltin(specifier)) return [];
  try {
    return [sourceAt(createRequire(from).resolve(specifier)) ?? []].flat();
  } catch {
    // A package that only `import` can load, or an alias from tsconfig.json.
    const tail = sep + join(specifier.replace(/^[@~#$]\/?/, ""));
    return loaded.filter((path) => path.includes(tail + sep) || path.includes(`${tail}.`));
  }
}

module.exports = { harnessFiles, importedFiles, isFile, isProject, packageOf, sourceAt };
