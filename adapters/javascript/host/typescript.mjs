// Runs TypeScript with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. Node loads this file again, on another thread, for its hooks.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import Module from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compilerFor, installed, nearestConfig } from "./compiler.mjs";
import { withTemporaryFolder } from "./paths.mjs";

export const TYPESCRIPT = /(?<!\.d)\.([cm]?ts|tsx)$/;

export class NoCompiler extends Error {}

/** @type {(file: string, scratch: string) => Promise<any>} */
export async function importTypeScript(file, scratch) {
  const { href } = pathToFileURL(file);
  mkdirSync(scratch, { recursive: true });
  const tsx = installed("tsx", file);
  if (tsx) {
    // It would take that of the current folder, which in a monorepo is another package's.
    const config = nearestConfig(file);
    if (config) process.env.TSX_TSCONFIG_PATH ??= config;
    await withTemporaryFolder(scratch, () => import(pathToFileURL(tsx).href));
    return import(href);
  }
  if (!installed("typescript", file)) {
    if (!Reflect.get(process.features, "typescript")) throw new NoCompiler();
    return import(href);
  }
  Module.register(import.meta.url, { data: { file, scratch } });
  return import(href).catch((error) => {
    // A project that compiles to CommonJS may use `require`, and import any name of a CommonJS package.
    if (/in ES module scope|CommonJS|provide an export named/.test(error?.message))
      return requireTypeScript(file);
    throw error;
  });
}

/** @typedef {import("./compiler.mjs").Compiler} Compiler */

let project = { file: "", scratch: "" };
/** @type {Promise<Compiler | undefined> | undefined} */
let loading;

/** @param {typeof project} data */
export function initialize(data) {
  project = data;
}

/**
 * The compiler takes a second to load, and a host starts anew after every hang. So the first host of a
 * run writes down the compiler's answers for the others.
 * @type {<T>(question: string[], ask: (compiler: Compiler) => T) => Promise<T>}
 */
async function remembered(question, ask) {
  const path = join(project.scratch, createHash("sha256").update(JSON.stringify(question)).digest("hex"));
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8")).answer;
  loading ??= compilerFor(project.file);
  const compiler = await loading;
  if (!compiler) throw new Error("this version of typescript has no API. Install another, or tsx");
  const answer = ask(compiler);
  writeFileSync(`${path}.${process.pid}`, JSON.stringify({ answer }));
  renameSync(`${path}.${process.pid}`, path);
  return answer;
}

/** @type {(compiler: Compiler, specifier: string, from: string) => string | undefined} Not a package's. */
function ownFile(compiler, specifier, from) {
  const found = compiler.resolve(specifier, from);
  return found && !/\.d\.[cm]?ts$|\/node_modules\//.test(found) ? found : undefined;
}

/** @type {import("node:module").ResolveHook} */
export async function resolve(specifier, context, next) {
  const { parentURL = "" } = context;
  if (!parentURL.startsWith("file:") || !TYPESCRIPT.test(parentURL)) return next(specifier, context);
  const from = fileURLToPath(parentURL);
  const found = await remembered([specifier, from], (compiler) => ownFile(compiler, specifier, from));
  return next(found ? pathToFileURL(found).href : specifier, context);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  // TypeScript imports JSON without the attribute that Node asks for.
  const isJson = url.endsWith(".json") && !context.importAttributes?.type;
  if (!url.startsWith("file:") || !(isJson || TYPESCRIPT.test(url))) return next(url, context);
  const file = fileURLToPath(url);
  const text = readFileSync(file, "utf8");
  const source = isJson
    ? `export default JSON.parse(${JSON.stringify(text.trim())});`
    : await remembered([file], (compiler) => compiler.transpile(text, file, "ESNext"));
  return { format: "module", source, shortCircuit: true };
}

/** @param {string} file */
async function requireTypeScript(file) {
  const compiler = /** @type {Compiler} */ (await compilerFor(file));
  const require = Module.createRequire(file);
  /** @type {any} */
  const loader = Module;
  const usual = loader._resolveFilename;
  loader._resolveFilename = (/** @type {string} */ specifier, /** @type {any[]} */ ...rest) => {
    const from = rest[0]?.filename ?? "";
    return usual.call(
      loader,
      (TYPESCRIPT.test(from) && ownFile(compiler, specifier, from)) || specifier,
      ...rest,
    );
  };
  for (const extension of [".ts", ".cts", ".mts", ".tsx"]) {
    require.extensions[extension] = (/** @type {any} */ module, path) =>
      module._compile(compiler.transpile(readFileSync(path, "utf8"), path, "CommonJS"), path, "commonjs");
  }
  return { default: require(file) };
}
