// Runs harness.mts with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. With none, it runs files that hold no type syntax.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import module from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";

/**
 * @typedef {object} NewerThanNode20
 * @property {(source: string) => string} [stripTypeScriptTypes]
 * @property {(hooks: object) => void} [registerHooks]
 */
/** @type {typeof module & NewerThanNode20} */
const { stripTypeScriptTypes, registerHooks } = module;
const require = module.createRequire(import.meta.url);

/** @param {string} name */
function installed(name) {
  try {
    return require.resolve(name);
  } catch {
    return undefined;
  }
}

/**
 * A module hook: finds a.ts for "./a" and "./a.js", as TypeScript does.
 * @type {import("node:module").ResolveHook}
 */
export function resolve(specifier, context, next) {
  if (!specifier.startsWith(".") || !/\.[cm]?ts$/.test(context.parentURL ?? ""))
    return next(specifier, context);
  const typed = specifier.replace(/\.([cm]?)js$/, ".$1ts");
  const candidates = [`${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`, typed];
  return next(candidates.find((name) => existsSync(new URL(name, context.parentURL))) ?? specifier, context);
}

/**
 * A module hook: turns TypeScript into JavaScript.
 * @type {import("node:module").LoadHook}
 */
export function load(url, context, next) {
  // Hooks on the main thread see `require` too, which reads JSON by itself.
  if (![...(context.conditions ?? ["import"])].includes("import")) return next(url, context);
  // TypeScript imports JSON without the attribute that Node asks for.
  if (/^file:.*\.json$/.test(url) && !(context.importAttributes ?? context.importAssertions)?.type) {
    const text = JSON.stringify(readFileSync(fileURLToPath(url), "utf8").trim());
    return { format: "module", source: `export default JSON.parse(${text});`, shortCircuit: true };
  }
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const fileName = fileURLToPath(url);
  let source = readFileSync(fileName, "utf8");
  const typescript = installed("typescript") && require("typescript");
  if (typescript?.transpileModule) {
    const compilerOptions = { module: "esnext", target: "es2022", inlineSourceMap: true };
    source = typescript.transpileModule(source, { fileName, compilerOptions }).outputText;
  } else if (stripTypeScriptTypes) {
    source = stripTypeScriptTypes(source);
  }
  return { format: "module", source, shortCircuit: true };
}

/** Before Node 20.6, hooks can only be given on the command line, and tsx's may hang. */
const canRegister = typeof module.register === "function" || registerHooks !== undefined;

/** @param {string | undefined} tsx Its URL. */
async function installHooks(tsx) {
  if (!canRegister) {
    const loader = `--experimental-loader=${import.meta.url}`;
    if (process.execArgv.includes(loader)) return;
    const args = [...process.execArgv, "--no-warnings", loader, ...process.argv.slice(1)];
    const { status, signal } = spawnSync(process.execPath, args, { stdio: "inherit" });
    if (signal) process.kill(process.pid, signal);
    process.exit(status ?? 1);
  } else if (tsx) {
    await import(tsx);
  } else if (registerHooks && Number.parseInt(process.versions.node, 10) >= 25) {
    // `register` is deprecated from here on. Before, its replacement was itself still changing.
    registerHooks({ resolve, load });
  } else {
    module.register(import.meta.url);
  }
}

// Node may load this file a second time, on another thread, for the hooks above.
if (isMainThread) {
  const tsx = canRegister ? installed("tsx") : undefined;
  // A crash's lines are then those of the TypeScript.
  process.setSourceMapsEnabled(true);
  await installHooks(tsx && pathToFileURL(tsx).href);
  try {
    await import("./harness.mts");
  } catch (/** @type {any} */ error) {
    // Type syntax, a path alias, or CommonJS's require and __dirname: tsx handles them all.
    const mayNeedTsx = /^(Syntax|Reference)Error$/.test(error?.name) || /^ERR_(MODULE|UN)/.test(error?.code);
    if (tsx || !mayNeedTsx) throw error;
    const needs = canRegister ? "tsx" : "Node 20.6 or later and tsx";
    console.error(
      `${error}\nIf that is valid TypeScript, it needs ${needs} to run: npm install --save-dev tsx`,
    );
    process.exit(1);
  }
}
