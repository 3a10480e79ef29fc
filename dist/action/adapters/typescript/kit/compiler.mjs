// The project's own TypeScript compiler. Version 7 has another API than those before it, so each is
// wrapped to the same few functions.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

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
export function installed(name, from) {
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
export async function lazyCompilerFor(file) {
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
