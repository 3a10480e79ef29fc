// Runs harness.mts with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. With none, it runs files that hold no type syntax.

import Module from "node:module";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { spawnSync } from "node:child_process";

// ---- The project's own TypeScript compiler. Version 7 has another API than those before it, so each is
// wrapped to the same few functions.

/** @typedef {typeof import("typescript")} TypeScript */
/**
 * @typedef {object} Compiler
 * @property {Pick<TypeScript, "TypeFlags" | "SymbolFlags" | "ElementFlags" | "SignatureKind">} flags
 * @property {(source: string, fileName: string, module: "ESNext" | "CommonJS") => string} transpile
 * @property {(specifier: string, from: string) => string | undefined} resolve
 * @property {(files: string[]) => Checked} check For reading types.
 */
/** @typedef {{ checker: import("typescript").TypeChecker, files: () => string[], sourceOf: (file: string) => any }} Checked */

/** @type {(name: string, from: string) => string | undefined} */
function installed(name, from) {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

/** @param {string} file */
function nearestConfig(file) {
  let folder = dirname(file);
  while (!existsSync(join(folder, "tsconfig.json")) && folder !== dirname(folder)) folder = dirname(folder);
  return [join(folder, "tsconfig.json")].find(existsSync);
}

/**
 * With the options of a tsconfig.json, by default the nearest. Module hooks cannot always wait for an
 * import, so that is done here where `require` cannot do it, and the slow rest at the first call.
 * @type {(file: string) => Promise<(config?: string) => Compiler | undefined>}
 */
async function lazyCompilerFor(file) {
  const [main, api] = [installed("typescript", file), installed("typescript/sync", file)];
  const imported = api && !process.features.require_module && (await import(pathToFileURL(api).href));
  const require = createRequire(file);
  /** @param {string | undefined} config */
  const open = (config) => {
    const ts = main && require(main);
    if (ts?.createProgram) return classic(ts, config);
    return api ? native(imported || require(api), config) : undefined;
  };
  const opened = new Map();
  return (config = nearestConfig(file)) => {
    if (!opened.has(config)) opened.set(config, open(config));
    return opened.get(config);
  };
}

/** @type {(enums: any, own: any) => any} The project's options, changed so that any import resolves. */
function optionsOf({ ModuleKind, ModuleResolutionKind, ScriptTarget }, own) {
  return {
    // For an older target, a field with no value is only a declaration.
    useDefineForClassFields: !(own.target < ScriptTarget.ES2022),
    ...own,
    allowJs: true,
    strictNullChecks: true,
    noEmit: true,
    lib: ["lib.esnext.d.ts"],
    target: ScriptTarget.ES2022,
    module: ModuleKind.ESNext,
    moduleResolution: ModuleResolutionKind.Bundler ?? ModuleResolutionKind.NodeJs,
  };
}

const EMIT_OPTION =
  /^(target|experimentalDecorators|emitDecoratorMetadata|useDefineForClassFields|verbatimModuleSyntax|jsx.+)$/;

/** @type {(enums: any, options: any, module: string) => any} */
function emitOptions({ ModuleKind, JsxEmit }, options, module) {
  const kept = Object.entries(options).filter(([name]) => EMIT_OPTION.test(name));
  return {
    ...Object.fromEntries(kept),
    // Where a project leaves JSX to its bundler, that uses the automatic runtime.
    jsx: options.jsx === JsxEmit.React ? options.jsx : JsxEmit.ReactJSX,
    module: ModuleKind[module],
    esModuleInterop: true,
    inlineSourceMap: true,
  };
}

/** @type {(api: any, source: string, fileName: string, compilerOptions: any) => string} */
function transpiled(api, source, fileName, compilerOptions) {
  const { outputText, diagnostics } = api.transpileModule(source, {
    fileName,
    compilerOptions,
    reportDiagnostics: true,
  });
  // The compiler guesses what a broken file meant, and that guess must not pass for the file.
  const broken = diagnostics?.find((/** @type {any} */ each) => each.file ?? each.fileName);
  if (!broken) return outputText;
  const line = source.slice(0, broken.start ?? broken.pos).split("\n").length;
  throw new SyntaxError(`${fileName}:${line}: ${broken.messageText ?? broken.text}`);
}

/** @type {(ts: TypeScript, config: string | undefined) => Compiler} */
function classic(ts, config) {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => undefined };
  const own = config ? ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options : undefined;
  // Before version 6, tsc's default is ES5. A project that emits nothing has a bundler, with a newer one.
  const target = own && !own.noEmit ? Object(ts).getEmitScriptTarget?.(own) : undefined;
  const options = optionsOf(ts, { target, ...own });
  return {
    flags: ts,
    transpile: (source, fileName, module) =>
      transpiled(ts, source, fileName, emitOptions(ts, options, module)),
    resolve: (specifier, from) =>
      ts.resolveModuleName(specifier, from, options, ts.sys).resolvedModule?.resolvedFileName,
    check(roots) {
      // Most of the libraries' declarations is comments. Those of the language and of Node hold no bounds.
      const reader = ts.createCompilerHost(options);
      const { getSourceFile } = reader;
      reader.getSourceFile = (name, how, ...rest) => {
        const skips = typeof how === "object" && /\/(@types\/node|typescript\/lib)\//.test(name);
        return getSourceFile(
          name,
          skips ? { ...how, jsDocParsingMode: ts.JSDocParsingMode?.ParseNone } : how,
          ...rest,
        );
      };
      const program = ts.createProgram(roots, options, reader);
      const files = () => program.getSourceFiles().map(({ fileName }) => fileName);
      return { checker: program.getTypeChecker(), files, sourceOf: (file) => program.getSourceFile(file) };
    },
  };
}

/** @type {(ts: any, config: string | undefined) => Compiler} */
function native(ts, config) {
  const api = new ts.API({ cwd: process.cwd() });
  const options = optionsOf(ts, config ? api.parseConfigFile(config).options : {});
  const resolver = api.createModuleResolver(options);
  return {
    flags: ts,
    transpile: (source, fileName, module) =>
      transpiled(api, source, fileName, emitOptions(ts, options, module)),
    resolve: (specifier, from) =>
      resolver.resolveModuleName(specifier, dirname(from)).resolvedModule?.resolvedFileName,
    check(roots) {
      const program = api.createProgram(roots, options);
      const files = () => program.getSourceFileNames();
      return {
        checker: program.getProject().checker,
        files,
        sourceOf: (file) => program.getSourceFile(file),
      };
    },
  };
}

// ---- Lets Node import TypeScript, with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. Node may load this code again, on another thread, for its hooks.

/**
 * @typedef {object} Project
 * @property {string} file Its packages and its tsconfig.json are those nearest to this file.
 */

const TYPESCRIPT = /(?<!\.d)\.([cm]?ts|tsx)$/;

/** @type {{ stripTypeScriptTypes?: (source: string) => string, registerHooks?: (hooks: object) => void }} */
const { stripTypeScriptTypes, registerHooks } = Object(Module);

/** @type {(project: Project) => Promise<"tsx" | "typescript" | "node" | undefined>} Gives what will read the types. */
async function installLoader(project) {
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

// ---- Running the harness

const HARNESS = new URL("harness.mts", import.meta.url);
/** Before Node 20.6, hooks can only be given on the command line, and tsx's may hang. */
const canRegister = Boolean(Module.register ?? Reflect.get(Module, "registerHooks"));

function restartWithHooks() {
  const loader = `--experimental-loader=${import.meta.url}`;
  if (process.execArgv.includes(loader)) return undefined;
  const args = [...process.execArgv, "--no-warnings", loader, ...process.argv.slice(1)];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (signal) process.kill(process.pid, signal);
  return process.exit(status ?? 1);
}

if (isMainThread) {
  // A crash's lines are then those of the TypeScript.
  process.setSourceMapsEnabled(true);
  const reader = canRegister ? await installLoader({ file: fileURLToPath(HARNESS) }) : restartWithHooks();
  try {
    await import(HARNESS.href);
  } catch (/** @type {any} */ error) {
    // Type syntax, a path alias, or CommonJS's require and __dirname: tsx handles them all.
    const mayNeedTsx = /^(Syntax|Reference)Error$/.test(error?.name) || /^ERR_(MODULE|UN)/.test(error?.code);
    if (reader === "tsx" || !mayNeedTsx) throw error;
    const needs = canRegister ? "tsx" : "Node 20.6 or later and tsx";
    console.error(
      `${error}\nIf that is valid TypeScript, it needs ${needs} to run: npm install --save-dev tsx`,
    );
    process.exit(1);
  }
} else await initialize({ file: fileURLToPath(HARNESS) });
