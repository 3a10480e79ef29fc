import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { joinModules } from "./modules.mjs";

const ORDER = [
  ...["results", "random", "values", "generator", "scalars", "composites"],
  ...["writer", "hidden-state", "parse", "compare", "warnings", "written", "crashes"],
  ...["background", "probes", "target", "sweep", "requests", "serve"],
];
const LIBRARIES = ["libraries", "sucrase", "tsconfig"].map((name) => `javascript/host/${name}.cjs`);
const HOST = "javascript/host/main.mjs";
const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} adapters */
export default function joinJavaScript(adapters) {
  // The joined adapter is one file, in a folder that is the user's.
  joinModules(join(adapters, "javascript/kit"), ORDER, join(adapters, "javascript/polyform.mjs"), (text) =>
    text.replace("ADAPTER = dirname(String(import.meta.url))", "ADAPTER = String(import.meta.url)"),
  );
  // One file starts sooner than thirty, above all where Node passes each to a hook on another thread.
  buildSync({
    absWorkingDir: adapters,
    entryPoints: [HOST],
    outfile: HOST,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    platform: "node",
    // The probes are preloaded too.
    external: ["*.cjs"],
  });
  // The host runs in the user's project, where Polyform's packages are not installed.
  for (const library of LIBRARIES) bundleWithLicenses(`adapters/${library}`, join(adapters, library));
  bringTypeScript(join(adapters, "javascript/host/typescript"));
}

/** @param {string} folder Gets a package of the compiler and the language's own types, at a fifth of its size. */
function bringTypeScript(folder) {
  const read = (name) => readFileSync(join(root, "node_modules/typescript", name), "utf8");
  const { version } = JSON.parse(read("package.json"));
  const files = {
    "package.json": JSON.stringify({ name: "typescript", version, exports: "./lib/typescript.js" }),
    "LICENSE.txt": read("LICENSE.txt"),
    "ThirdPartyNoticeText.txt": read("ThirdPartyNoticeText.txt"),
    "lib/typescript.js": transformSync(read("lib/typescript.js"), { minify: true, lineLimit: 500 }).code,
  };
  for (const name of readdirSync(join(root, "node_modules/typescript/lib")))
    if (/^lib\.(es|decorators)/.test(name)) files[`lib/${name}`] = read(`lib/${name}`);
  mkdirSync(join(folder, "lib"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** @type {(entry: string, output: string) => void} */
function bundleWithLicenses(entry, output) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).flatMap((path) => PACKAGE.exec(path)?.[0] ?? []);
  const licenses = [...new Set(folders)].map(
    (folder) =>
      `/* ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(root, folder, "LICENSE"), "utf8")}*/\n`,
  );
  writeFileSync(output, licenses.join("") + outputFiles[0].text);
}
