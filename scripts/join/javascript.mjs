import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { joinModules } from "./modules.mjs";

const ORDER = [
  ...["results", "random", "values", "generator", "scalars", "composites"],
  ...["writer", "hidden-state", "parse", "compare", "warnings", "written", "crashes"],
  ...["background", "probes", "target", "sweep", "requests", "serve"],
];
const LIBRARIES = "javascript/host/libraries.cjs";
const HOST = "javascript/host/main.mjs";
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
    // The probes are preloaded too, and TypeScript's loader registers its own file as a hook.
    external: ["*.cjs", "../../typescript/*"],
  });
  // The host runs in the user's project, where Polyform's packages are not installed.
  const licenses = ["acorn", "@jridgewell/sourcemap-codec"].map(
    (name) => `/* ${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8")}*/`,
  );
  buildSync({
    absWorkingDir: root,
    entryPoints: [`adapters/${LIBRARIES}`],
    outfile: join(adapters, LIBRARIES),
    bundle: true,
    platform: "node",
    banner: { js: licenses.join("\n") },
  });
}
