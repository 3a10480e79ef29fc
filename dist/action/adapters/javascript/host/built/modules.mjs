// Loads the files of a project that is built before it runs, and leaves its packages to Node.
//
// A file that compiles to CommonJS goes through Node's `require`. An ES module is linked here, since
// Node's hooks need a thread of their own, and cannot give a module the names of a CommonJS or JSON file.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import Module, { createRequire, isBuiltin } from "node:module";
import { basename, dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import vm from "node:vm";
import { isOwn, requireOwn } from "../paths.mjs";
import { aliasesFor } from "./aliases.mjs";
import { Compiler } from "./compile.mjs";
import { dependsOn, importsAsNode, isModuleByName, TYPESCRIPT } from "./project.mjs";
import { fileAt, Resolver } from "./resolve.mjs";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const STYLES = /\.(css|s[ac]ss|less|styl)$/;
const MEDIA = /\.(svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|mp[34]|webm|wav)$/;
const BUILD_SETTINGS = { MODE: "production", DEV: false, PROD: true, SSR: true, BASE_URL: "/" };

/** @param {string} place A path, or the name of one of Node's modules. */
const isProject = (place) =>
  !isBuiltin(place) && !/[/\\]node_modules[/\\]|^data:/.test(place) && !isOwn(place);

/**
 * How a file sees CommonJS. Node finds only some of its names, and a bundler all of them. Outside a
 * package of modules, a bundler also takes the default of what was compiled from a module.
 * @typedef {"node" | "names" | "compiled"} Interop
 * @type {(from: string) => Interop}
 */
const interopOf = (from) =>
  !from || importsAsNode(from) ? "node" : isModuleByName(from) ? "names" : "compiled";

export class Modules {
  /** @type {Map<string, vm.Module>} */
  #modules = new Map();
  /** @type {Map<vm.Module, Map<string, vm.Module>>} What each imports. */
  #imports = new Map();
  /** @type {(() => void)[]} */
  #refreshers = [];
  /** @type {Promise<unknown>} Two graphs that share a module cannot be linked at once. */
  #linking = Promise.resolve();
  /** @type {import("./project.mjs").Format[] | undefined} */
  #formats;
  #compiler;
  #resolver;

  /** @param {Compiler} compiler @param {Resolver} resolver */
  constructor(compiler, resolver) {
    this.#compiler = compiler;
    this.#resolver = resolver;
    this.#hookRequire();
  }

  /** @param {string} entry @param {import("./cache.mjs").Answers} cache */
  static async open(entry, cache) {
    // Node would warn that the feature is experimental, as the first such module is made.
    const { emitWarning } = process;
    process.emitWarning = () => {};
    new vm.SyntheticModule([], () => {});
    process.emitWarning = emitWarning;
    const compiler = await Compiler.open(entry, cache);
    return new Modules(compiler, new Resolver(await aliasesFor(entry, compiler)));
  }

  /** @param {string} file Gives its exports, as `import()` does. */
  async import(file) {
    const path = realpathSync(file);
    try {
      return (await this.#evaluated(path, "")).namespace;
    } catch (error) {
      if (this.#formats || !this.#lacksOnlyAType(error)) throw error;
      this.#formats = ["commonjs"];
      this.#modules.clear();
      return (await this.#evaluated(path, "")).namespace;
    }
  }

  /** Takes up what has been replaced in Node's modules since they were imported. */
  refresh() {
    for (const refresh of this.#refreshers) refresh();
  }

  /** @param {any} error A file that is compiled by itself keeps `export { SomeType } from`, which only CommonJS allows. */
  #lacksOnlyAType(error) {
    const [, name] = /does not provide an export named '(\w+)'/.exec(error?.message) ?? [];
    const declared = new RegExp(`\\b(type|interface)\\s+${name}\\b`);
    const sources = [...this.#modules.keys()].filter((place) => TYPESCRIPT.test(place));
    return name !== undefined && sources.some((file) => declared.test(readFileSync(file, "utf8")));
  }

  /** @type {(place: string, from: string) => Promise<vm.Module>} */
  async #evaluated(place, from) {
    const linked = this.#linking.then(async () => {
      const module = await this.#moduleAt(place, from);
      if (module.status === "unlinked")
        await module.link(
          (specifier, parent) => /** @type {vm.Module} */ (this.#imports.get(parent)?.get(specifier)),
        );
      return module;
    });
    this.#linking = linked.catch(() => undefined);
    const module = await linked;
    if (module.status !== "evaluating") await module.evaluate();
    return module;
  }

  /** @type {(place: string, from: string) => Promise<vm.Module>} With all that it imports, in order. Only what is no ES module of the project runs now. */
  async #moduleAt(place, from) {
    const interop = interopOf(from);
    const known = this.#modules.get(place) ?? this.#modules.get(`${place}\0${interop}`);
    if (known) return known;
    const compiled = isProject(place) && SCRIPT.test(place) && this.#compiler.compile(place, this.#formats);
    if (!compiled || compiled.format === "commonjs") {
      const outsider = await this.#outsider(place, interop);
      this.#modules.set(`${place}\0${interop}`, outsider);
      return outsider;
    }
    const url = pathToFileURL(place).href;
    const module = new vm.SourceTextModule(requireOwn("./probes/preload.cjs").counted(url, compiled.code), {
      identifier: url,
      initializeImportMeta: (meta) =>
        Object.assign(meta, {
          url,
          filename: place,
          dirname: dirname(place),
          resolve: (/** @type {string} */ specifier) => import.meta.resolve(specifier, url),
          ...(dependsOn(place, /^(vite|astro|nuxt)$/) && { env: BUILD_SETTINGS }),
        }),
      importModuleDynamically: /** @type {any} */ (
        async (/** @type {string} */ specifier) => this.#evaluated(this.#imported(specifier, place), place)
      ),
    });
    const imports = new Map();
    this.#modules.set(place, module);
    this.#imports.set(module, imports);
    try {
      for (const specifier of module.dependencySpecifiers)
        imports.set(specifier, await this.#moduleAt(this.#imported(specifier, place), place));
    } catch (error) {
      this.#modules.delete(place);
      throw error;
    }
    return module;
  }

  /** @type {(place: string, interop: Interop) => Promise<vm.Module>} A package, or a file that is CommonJS or data. */
  async #outsider(place, interop) {
    const [path, query] = splitQuery(place);
    const isRequired =
      isProject(place) || !(isBuiltin(place) || SCRIPT.test(path) || place.startsWith("data:"));
    /** @type {any} */
    let loaded;
    if (query === "?raw") loaded = { default: readFileSync(path, "utf8") };
    else if (isRequired) loaded = { default: createRequire(path)(path) };
    else loaded = await import(existsSync(path) ? pathToFileURL(path).href : place);
    const whole = loaded.default;
    const isCommonJs =
      isRequired || (!isBuiltin(place) && createRequire(path).cache[path]?.exports === whole);
    const members =
      Object(whole) === whole && (isRequired || (isCommonJs && interop !== "node")) ? whole : {};
    const unwraps = members.__esModule && (interop === "compiled" || (interop === "names" && isRequired));
    const names = [...new Set([...Object.keys(members), ...Object.keys(loaded)])];
    const refresh = () => {
      for (const name of names) {
        const isMember = name === "default" ? unwraps : !(name in loaded);
        module.setExport(name, isMember ? members[name] : loaded[name]);
      }
    };
    const module = new vm.SyntheticModule(names, () => {
      refresh();
      if (isBuiltin(place)) this.#refreshers.push(refresh);
    });
    return module;
  }

  /** @type {(specifier: string, from: string) => string} */
  #imported(specifier, from) {
    if (isBuiltin(specifier) && specifier.startsWith("node:")) return specifier;
    const [name, query] = specifier.startsWith("data:") ? [specifier, ""] : splitQuery(specifier);
    return (
      this.#resolver.resolve(name, from, (each) => packageFile(each, from)) + (query === "?raw" ? query : "")
    );
  }

  #hookRequire() {
    /** @type {any} It has more than its types tell. */
    const loader = Module;
    const [resolveFilename, loadScript] = [loader._resolveFilename, loader._extensions[".js"]];
    /** @type {(specifier: string, parent: NodeJS.Module | undefined, ...rest: any[]) => string} */
    loader._resolveFilename = (specifier, parent, ...rest) => {
      /** @param {string} name */
      const usual = (name) => resolveFilename.call(loader, name, parent, ...rest);
      const from = parent?.filename;
      if (!from || this.#compiler.isBusy || !isProject(from) || rest[1]?.paths) return usual(specifier);
      return this.#resolver.resolve(specifier, from, (name) => {
        try {
          return usual(name);
        } catch (/** @type {any} */ error) {
          // The source may say `import`, of a package that offers nothing to `require`.
          if (error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED") return packageFile(name, from);
          throw error;
        }
      });
    };
    // Node gives this handler every ending that it does not know.
    /** @type {(module: any, path: string) => void} */
    loader._extensions[".js"] = (module, path) => {
      // A bundler gives the names of a style sheet's classes, and the address of a picture.
      if (STYLES.test(path))
        module.exports = new Proxy(
          {},
          {
            get: (_, name) =>
              typeof name === "string" && !/^(__esModule|then)$/.test(name) ? name : undefined,
          },
        );
      else if (MEDIA.test(path)) module.exports = `/${basename(path)}`;
      else if (this.#compiler.isBusy || !isProject(path) || !SCRIPT.test(path)) loadScript(module, path);
      else {
        const { code, format } = this.#compiler.compile(path, this.#formats ?? ["commonjs", "module"]);
        module._compile(code, path, format);
      }
    };
  }
}

/** @type {(specifier: string) => [name: string, query: string]} */
function splitQuery(specifier) {
  const [, name, query = ""] = /^(.*?)(\?\w+)?$/s.exec(specifier) ?? [];
  return [name, query];
}

/** @type {(specifier: string, from: string) => string} As Node finds it for an `import`, and with no extension too. */
function packageFile(specifier, from) {
  const url = import.meta.resolve(specifier, pathToFileURL(from).href);
  if (!url.startsWith("file:")) return url;
  const file = fileAt(fileURLToPath(url), "");
  if (file) return file;
  const error = new Error(`Cannot find module '${specifier}' imported from ${from}`);
  throw Object.assign(error, { code: "ERR_MODULE_NOT_FOUND" });
}
