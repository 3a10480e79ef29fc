import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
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
