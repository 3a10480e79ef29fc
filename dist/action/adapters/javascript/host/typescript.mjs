// Imports a TypeScript file with the loader that harnesses use, or else as CommonJS.
import { mkdirSync, readFileSync } from "node:fs";
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { installed, lazyCompilerFor, nearestConfig } from "../../typescript/kit/compiler.mjs";
import { installLoader, ownFile, TYPESCRIPT } from "../../typescript/kit/loader.mjs";
import { withTemporaryFolder } from "./paths.mjs";

/** A project that compiles to CommonJS may use `require`, import any name of a CommonJS package, and have .cts files. */
const NEEDS_COMMONJS =
  /in ES module scope|CommonJS|provide an export named|extension "\.cts"|outside a module|Unexpected token 'export'|strip-only mode/;

export class NoCompiler extends Error {}

/** @type {(file: string, cache: string) => Promise<any>} */
export async function importTypeScript(file, cache) {
  const { href } = pathToFileURL(file);
  // Node's own type stripping, where it is on, also tells a module from CommonJS.
  const hasCompiler = installed("tsx", file) ?? installed("typescript", file);
  if (!hasCompiler && Reflect.get(process.features, "typescript")) return import(href);
  mkdirSync(cache, { recursive: true });
  // tsx would take that of the current folder, which in a monorepo is another package's.
  const config = nearestConfig(file);
  if (config) process.env.TSX_TSCONFIG_PATH ??= config;
  const reader = await withTemporaryFolder(cache, () => installLoader({ file, cache }));
  if (!reader) throw new NoCompiler();
  // `node --eval` makes these global, and a CommonJS file would seem to load as a module with no exports.
  for (const name of ["module", "exports"]) Reflect.deleteProperty(globalThis, name);
  return import(href).catch(async (error) => {
    // Some versions of typescript have no API, and then the types were left in.
    const hasNoApi = async () => reader === "typescript" && !(await lazyCompilerFor(file))();
    if (error?.name === "SyntaxError" && (await hasNoApi())) throw new NoCompiler();
    if (reader === "tsx" || !NEEDS_COMMONJS.test(error?.message)) throw error;
    return requireTypeScript(file);
  });
}

/** @param {string} file */
async function requireTypeScript(file) {
  const compiler = (await lazyCompilerFor(file))();
  if (!compiler) throw new NoCompiler();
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
