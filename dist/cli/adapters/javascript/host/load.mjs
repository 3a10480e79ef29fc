// Imports a function as its project would, and says why if it cannot.
import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { installed } from "../../typescript/kit/compiler.mjs";
import { Answers } from "./built/cache.mjs";
import { Modules } from "./built/modules.mjs";
import { isBuilt } from "./built/project.mjs";
import { requireOwn, within } from "./paths.mjs";

export class LoadError extends Error {
  /** @param {object} failure */
  constructor(failure) {
    super(JSON.stringify(failure));
    this.failure = failure;
  }
}

/**
 * @typedef {object} Loaded
 * @property {Function} call
 * @property {unknown} owner What the function is a member of.
 * @property {Record<string, any>} exports
 * @property {string[]} steps The way from the exports to the function.
 * @property {string | undefined} file
 */

/** @type {(request: import("./main.mjs").Request, importHere: import("./main.mjs").Import) => Promise<Loaded>} */
export async function load(request, importHere) {
  const loaded = await loadValue(request, importHere);
  if (typeof loaded.call === "function") return loaded;
  throw new LoadError({ type: "value", names: functionsIn(loaded.owner) });
}

/** @type {typeof load} It need not be a function. */
export async function loadValue(request, importHere) {
  const exports = await importTarget(request, importHere).catch((error) => {
    throw new LoadError(failureOf(error));
  });
  const steps = request.name.split(".");
  // Node finds only some of a CommonJS module's names, and a compiled one has a default within its default.
  const main = exports.default?.__esModule ? exports.default : exports;
  let found = [main, main.default].find((each) => each?.[steps[0]] !== undefined) ?? main;
  if (found[steps[0]] === undefined && [main.default?.name, request.module].includes(steps[0]))
    steps[0] = "default";
  let owner;
  for (const step of steps) {
    owner = found;
    found = owner?.[step];
    if (found === undefined) throw new LoadError({ type: "name", step, names: functionsIn(owner) });
  }
  return { call: found, owner, exports: main, steps, file: fileOf(request) };
}

/** @type {(request: import("./main.mjs").Request, importHere: import("./main.mjs").Import) => Promise<any>} */
async function importTarget(request, importHere) {
  const { source, module, home } = request;
  if (home) return importFromProject(module, home);
  if (source === "library") return module === "globalThis" ? globalThis : importHere(module);
  // Once one file is built, all are, or what two of them import would load twice.
  if (isBuilt(module)) built ??= Modules.open(module, new Answers(request));
  return built ? (await built).import(module) : import(pathToFileURL(module).href);
}

/** @type {Promise<Modules> | undefined} */
let built;

/** What Node's `syncBuiltinESMExports` does, for the modules that Node did not link. */
export const refreshImports = async () => (await built)?.refresh();

/** @type {(name: string, home?: string) => Promise<any>} `home` is the folder in which one version is installed. */
export async function importFromProject(name, home) {
  const from = join(home ?? process.cwd(), "index.js");
  // Node's own punycode, url or buffer would win over the version that was named, on both sides.
  if (home && isBuiltin(name)) return import(pathToFileURL(createRequire(from).resolve(`${name}/`)).href);
  const url = await import.meta.resolve(name, pathToFileURL(from).href);
  // Only `require` finds lodash/fp, which has no extension.
  const isMissed = url.startsWith("file:") && !statSync(new URL(url), { throwIfNoEntry: false })?.isFile();
  const file = isMissed && installed(name, from);
  return import(file ? pathToFileURL(file).href : url);
}

/** @param {import("./main.mjs").Request} request A revision that ran today's code would be compared with itself. */
export function requireOwnFiles({ aliases }) {
  for (const [revision, working] of aliases) {
    // Node does not list the ES modules that it has loaded, and its debugger does.
    /** @type {string[]} */
    const files = requireOwn("./probes/subject.cjs").Debugger.during((/** @type {any} */ open) => open.files);
    const stray = files.find(
      (file) =>
        within(working, file) &&
        !within(revision, file) &&
        !/(^|[/\\])(node_modules|\.yarn|\.pnp)\b/.test(relative(working, file)),
    );
    const trace = `It loads ${stray}, which is the working tree's. Import that by a relative path.`;
    if (stray) throw new LoadError({ type: "import", trace });
  }
}

/** @param {import("./main.mjs").Request} request The place of its code, which tells two revisions apart. */
function fileOf({ source, module, home = process.cwd() }) {
  if (source === "file") return realpathSync(module);
  const name = /^(@[^/]+\/)?[^/]*/.exec(module)?.[0] ?? module;
  const from = join(home, "index.js");
  const require = createRequire(from);
  const found = (require.resolve.paths(name) ?? []).map((folder) => join(folder, name)).find(existsSync);
  if (found) return realpathSync(found);
  if (isBuiltin(module) || module === "globalThis") return undefined;
  // A package may import itself by its name.
  return process.versions.pnp ? require("pnpapi").resolveToUnqualified(name, from) : process.cwd();
}

/** @param {any} error */
function failureOf(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter(
    (line) => !/^\s+at .*(node:|[/\\]adapters[/\\](?:java|type)script[/\\])/.test(line),
  );
  const [, missing] =
    /(?:^Cannot find (?:package|module) '|tried to access )((?:@[^/']+\/)?\w[^/\\:', ]*)['/, ]/.exec(
      error?.message,
    ) ?? [];
  return {
    type: "import",
    trace: own
      .slice(0, 12)
      .join("\n")
      .replace(` imported from ${join(process.cwd(), "index.js")}`, ""),
    missing,
  };
}

/** @param {any} owner */
function functionsIn(owner) {
  const all = { ...(typeof owner?.default === "object" && owner.default), ...owner };
  return Object.keys(all).filter((name) => typeof all[name] === "function" && name !== "module.exports");
}
