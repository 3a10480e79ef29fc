// Turns a file into JavaScript that Node can run, with the project's own compiler where it has one.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import vm from "node:vm";
import { installed } from "../../../typescript/kit/compiler.mjs";
import { withoutDrawing } from "../moment.mjs";
import { requireOwn } from "../paths.mjs";
import { babelFolderOf, formatsOf, packageOf, TYPESCRIPT, tsconfigOf } from "./project.mjs";
import { compilersFor } from "./typescript.mjs";

/** @typedef {import("./project.mjs").Format} Format */
/** @typedef {{ code: string, format: Format }} Compiled */
/** @typedef {(text: string, file: string, format: Format) => string | undefined} Step Undefined if it is not for this file. */

/** Sucrase would drop a namespace in silence. */
const NAMESPACE = /^\s*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m;

export class Compiler {
  /** What is required meanwhile is a compiler or its configuration, and no part of the project. */
  isBusy = false;
  #cache;
  #typescript;

  /** @param {import("./cache.mjs").Answers} cache @param {import("./typescript.mjs").Compilers} typescript */
  constructor(cache, typescript) {
    this.#cache = cache;
    this.#typescript = typescript;
  }

  /** @param {string} entry @param {import("./cache.mjs").Answers} cache */
  static async open(entry, cache) {
    return new Compiler(cache, await compilersFor(entry));
  }

  /** @type {(file: string, formats?: Format[]) => Compiled} In the first of the formats that it can take. */
  compile(file, formats) {
    const text = readFileSync(file, "utf8").replace(/^\ufeff/, "");
    const wanted = formats ?? formatsOf(file, text);
    const babel = babelFolderOf(file);
    const plain = TYPESCRIPT.test(file) || babel ? undefined : asItIs(text, file, wanted[0]);
    if (plain) return plain;
    // Two revisions share most files, though not their folder. Babel's plugins may look at the folder.
    const { paths, baseUrl, ...options } = tsconfigOf(file)?.config.compilerOptions ?? {};
    const tools = ["typescript", "esbuild", "tsx"].map((name) => installed(name, file));
    const key = [babel ? file : basename(file), text, wanted, options, tools];
    // Babel's configuration is a program, which may ask the environment.
    return this.remembered(key, () => this.#build(text, file, wanted), babel ? undefined : () => [file]);
  }

  /** @type {<T>(key: unknown, make: () => T, sources?: () => string[]) => T} */
  remembered(key, make, sources) {
    this.isBusy = true;
    try {
      return this.#cache.remembered(key, () => withoutDrawing(make), sources);
    } finally {
      this.isBusy = false;
    }
  }

  /** @type {(text: string, file: string, formats: Format[]) => Compiled} */
  #build(text, file, formats) {
    /** @type {(whose: "own" | "brought") => Step} */
    const withTypeScript = (whose) => (source, path, format) =>
      this.#typescript[whose](path)?.transpile(source, path, format === "module" ? "ESNext" : "CommonJS");
    // Sucrase loads in a tenth of the time, but knows no namespaces or decorators.
    const quick = NAMESPACE.test(text) ? [] : [withSucrase];
    const steps = TYPESCRIPT.test(file)
      ? [withTypeScript("own"), withBabel, withEsbuild, ...quick, withTypeScript("brought")]
      : [withBabel, withSucrase];
    const errors = [];
    for (const step of steps) {
      for (const format of formats) {
        try {
          let code = step(format === "commonjs" ? withWholeImports(text, file) : text, file, format);
          if (code === undefined) break;
          // A project may leave its imports or its JSX for a bundler to turn.
          if (step === withBabel && !asItIs(code, file, format))
            code = String(withSucrase(code, file, format));
          check(code, file, format);
          return { code, format };
        } catch (error) {
          errors.push(error);
        }
      }
    }
    throw errors[0];
  }
}

/** @type {(text: string, file: string) => string} Without esModuleInterop, `import * as f` gives a function that can be called. */
function withWholeImports(text, file) {
  const options = tsconfigOf(file)?.config.compilerOptions;
  if (!TYPESCRIPT.test(file) || !options || options.esModuleInterop) return text;
  return text.replace(/^import \* as (\w+) from (["'][^"']+["'])/gm, (line, name, from) =>
    new RegExp(`(?<![\\w$.])${name}\\(`).test(text) ? `import ${name} = require(${from})` : line,
  );
}

/** @type {(code: string, file: string, format: Format) => unknown} Throws a SyntaxError, and runs nothing. */
const check = (code, file, format) =>
  format === "module"
    ? new vm.SourceTextModule(code, { identifier: file })
    : vm.compileFunction(code, [], { filename: file });

/** @type {(code: string, file: string, format: Format) => Compiled | undefined} */
function asItIs(code, file, format) {
  try {
    check(code, file, format);
    return { code, format };
  } catch {
    return undefined;
  }
}

/** @type {Step} */
function withBabel(text, file, format) {
  const folder = babelFolderOf(file);
  const main = folder && installed("@babel/core", file);
  if (!main) return undefined;
  const babel = createRequire(file)(main);
  const isModule = format === "module";
  const cwd = packageOf(file)?.path ?? folder;
  const loaded = babel.loadPartialConfigSync({
    filename: file,
    cwd,
    rootMode: "upward-optional",
    sourceType: isModule ? "module" : "unambiguous",
    sourceMaps: "inline",
    sourceFileName: basename(file),
    caller: { name: "polyform", supportsStaticESM: isModule, supportsDynamicImport: isModule },
  });
  if (!loaded) return undefined;
  // Code for old browsers has lost its classes and the names of its parameters, which callers go by.
  const forNode = {
    targets: { node: "current" },
    useBuiltIns: false,
    corejs: undefined,
    forceAllTransforms: false,
  };
  const presets = loaded.options.presets.map((/** @type {any} */ preset) =>
    /preset-env/.test(preset.file?.resolved)
      ? [preset.value, { ...preset.options, ...forNode, modules: "auto" }]
      : preset,
  );
  return babel.transformSync(text, { ...loaded.options, presets }).code;
}

/** @type {Step} */
function withEsbuild(text, file, format) {
  const main = installed("esbuild", installed("tsx", file) ?? file);
  if (!main) return undefined;
  const { code, warnings } = createRequire(file)(main).transformSync(text, {
    loader: file.endsWith("x") ? "tsx" : "ts",
    format: format === "module" ? "esm" : "cjs",
    target: "es2022",
    jsx: "automatic",
    tsconfigRaw: { compilerOptions: tsconfigOf(file)?.config.compilerOptions },
    sourcefile: basename(file),
    sourcemap: "inline",
  });
  const lost = warnings.find((/** @type {any} */ { id }) => id === "empty-import-meta");
  if (lost) throw new SyntaxError(lost.text);
  return code;
}

/** @type {(text: string, file: string, format: Format) => string} It keeps every line in its place. */
export function withSucrase(text, file, format) {
  const isTyped = TYPESCRIPT.test(file);
  const options = tsconfigOf(file)?.config.compilerOptions ?? {};
  // Its output for `imports` is strict, which a CommonJS file may not be.
  const hasImports = format === "commonjs" && /\b(import|export)\b/.test(text);
  const { code, sourceMap } = requireOwn("./sucrase.cjs").transform(text, {
    sourceMapOptions: { compiledFilename: basename(file) },
    transforms: [
      isTyped ? "typescript" : "flow",
      ...(/\.[cm]?ts$/.test(file) ? [] : ["jsx"]),
      ...(hasImports ? ["imports"] : []),
    ],
    filePath: file,
    disableESTransforms: !isTyped || (options.useDefineForClassFields ?? !options.target),
    keepUnusedImports: isTyped && options.verbatimModuleSyntax,
    production: true,
    jsxRuntime: options.jsx === "react" ? "classic" : "automatic",
    jsxImportSource: options.jsxImportSource,
    jsxPragma: options.jsxFactory,
    jsxFragmentPragma: options.jsxFragmentFactory,
  });
  // A map from an earlier compiler still tells the lines.
  if (text.includes("\n//# sourceMappingURL=")) return code;
  const map = Buffer.from(JSON.stringify({ ...sourceMap, sources: [basename(file)] })).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${map}`;
}
