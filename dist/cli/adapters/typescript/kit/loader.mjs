// Lets Node import TypeScript, with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. Node may load this code again, on another thread, for its hooks.
import { existsSync, readFileSync } from "node:fs";
import Module from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { installed, lazyCompilerFor } from "./compiler.mjs";

/** @import { Compiler } from "./compiler.mjs" */

/**
 * @typedef {object} Project
 * @property {string} file Its packages and its tsconfig.json are those nearest to this file.
 */

const TYPESCRIPT = /(?<!\.d)\.([cm]?ts|tsx)$/;

/** @type {{ stripTypeScriptTypes?: (source: string) => string, registerHooks?: (hooks: object) => void }} */
const { stripTypeScriptTypes, registerHooks } = Object(Module);

/** @type {(project: Project) => Promise<"tsx" | "typescript" | "node" | undefined>} Gives what will read the types. */
export async function installLoader(project) {
  const tsx = installed("tsx", project.file);
  if (tsx) {
    await import(pathToFileURL(tsx).href);
    return "tsx";
  }
  // `register` is deprecated from here on. Before, its replacement was itself still changing.
  if (registerHooks && Number.parseInt(process.versions.node, 10) >= 25) {
    await initialize(project);
    registerHooks({ resolve, load });
  } else Module.register(import.meta.url, { data: project });
  return installed("typescript", project.file) ? "typescript" : stripTypeScriptTypes && "node";
}

/** @type {{ compiler?: () => Compiler | undefined }} */
const hooked = {};

/** @param {Project} [project] A module hook, which Node calls first. From `--experimental-loader` it gets nothing. */
export async function initialize(project) {
  if (project) hooked.compiler = await lazyCompilerFor(project.file);
}

/**
 * The project's file that an import means, as a.ts for "./a" and "./a.js". Packages are left to Node.
 * @type {(compiler: Compiler | undefined, specifier: string, from: string) => string | undefined}
 */
function ownFile(compiler, specifier, from) {
  const found = compiler?.resolve(specifier, from);
  if (found && !/\.d\.[cm]?ts$|\/node_modules\//.test(found)) return found;
  if (!specifier.startsWith(".")) return undefined;
  const typed = specifier.replace(/\.([cm]?)js$/, ".$1ts");
  const names = [`${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`, typed];
  return names.map((name) => join(from, "..", name)).find(existsSync);
}

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  const { parentURL = "" } = context;
  if (!parentURL.startsWith("file:") || !TYPESCRIPT.test(parentURL)) return next(specifier, context);
  const from = fileURLToPath(parentURL);
  const found = ownFile(hooked.compiler?.(), specifier, from);
  return next(found ? pathToFileURL(found).href : specifier, context);
}

/** @type {import("node:module").LoadHook} */
export function load(url, context, next) {
  // Hooks on the main thread see `require` too, which reads JSON by itself.
  const isImport = url.startsWith("file:") && [...(context.conditions ?? ["import"])].includes("import");
  // TypeScript imports JSON without the attribute that Node asks for.
  const isJson = url.endsWith(".json") && !(context.importAttributes ?? context.importAssertions)?.type;
  // A .cts file is CommonJS, which these hooks do not compile.
  if (!isImport || !(isJson || TYPESCRIPT.test(url)) || url.endsWith(".cts")) return next(url, context);
  const file = fileURLToPath(url);
  const text = readFileSync(file, "utf8");
  // With nothing that reads types, a file that has none still runs.
  const source = isJson
    ? `export default JSON.parse(${JSON.stringify(text.trim())});`
    : (hooked.compiler?.()?.transpile(text, file, "ESNext") ?? stripTypeScriptTypes?.(text) ?? text);
  return { format: "module", source, shortCircuit: true };
}
