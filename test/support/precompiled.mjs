// Runs a bundle from V8's code cache: `node --experimental-vm-modules precompiled.mjs CACHE ENTRY ARGS`.
// Parsing is a quarter of a short run, and the tests make thousands. Node 20 caches no ES module by
// itself, so this loads the bundle's files through `vm`.
import { createRequire } from "node:module";

// An import of one of Node's modules would load all of its lazy parts.
const require = createRequire(import.meta.url);
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { cachedDataVersionTag, setFlagsFromString } = require("node:v8");
const { SourceTextModule, SyntheticModule } = require("node:vm");

const [, cache] = process.argv.splice(1, 2);
const entry = process.argv[1];
const modules = new Map();

// Node says once that `vm` modules are experimental. That is spent here, so the bundle's own warnings show.
const { emitWarning } = process;
process.emitWarning = () => {};
new SyntheticModule([], () => {});
process.emitWarning = emitWarning;

function builtIn(name) {
  const exported = require(name);
  const names = Object.keys(exported);
  return new SyntheticModule([...names, "default"], function () {
    for (const each of names) this.setExport(each, exported[each]);
    this.setExport("default", exported);
  });
}

function fileAt(url) {
  const path = fileURLToPath(url);
  // Code from a cache has lost its tie to the loader, so `import()` would throw in it.
  const source = readFileSync(path, "utf8").replaceAll('import("./', 'import.meta.load("./');
  const options = {
    identifier: url,
    initializeImportMeta: (meta, self) => Object.assign(meta, { url, load: (name) => run(name, self) }),
  };
  // The tag stands for V8's flags, which NODE_OPTIONS and the bundle itself change.
  const cached = join(cache, `${cachedDataVersionTag()}-${basename(path)}`);
  if (existsSync(cached))
    return new SourceTextModule(source, { ...options, cachedData: readFileSync(cached) });

  // V8 caches only the functions that it has compiled.
  setFlagsFromString("--no-lazy");
  const module = new SourceTextModule(source, options);
  setFlagsFromString("--lazy");
  mkdirSync(cache, { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, module.createCachedData());
  try {
    renameSync(`${cached}.${process.pid}`, cached);
  } catch (error) {
    // Windows does not replace a file that another run has written and is reading.
    if (!existsSync(cached)) throw error;
  }
  return module;
}

function moduleOf(specifier, { identifier }) {
  const isFile = specifier.startsWith(".");
  const key = isFile ? new URL(specifier, identifier).href : specifier;
  if (!modules.has(key)) modules.set(key, isFile ? fileAt(key) : builtIn(key));
  return modules.get(key);
}

// One at a time, since two modules that share a third cannot be linked at once.
let linking = Promise.resolve();

async function run(specifier, importer) {
  const module = moduleOf(specifier, importer);
  linking = linking.then(() => module.status === "unlinked" && module.link(moduleOf));
  await linking;
  await module.evaluate();
  return module.namespace;
}

await run(`./${basename(entry)}`, { identifier: pathToFileURL(entry).href });
