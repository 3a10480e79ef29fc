import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { foldersUp } from "../model/paths.js";
import { IS_WINDOWS } from "../model/platform.js";
import { type Host, TIME_ZONE } from "./host.js";
import { npm } from "./npm.js";
import { packageTests } from "./package-tests.js";

const PROJECT_MARKS = [".pnp.cjs", "yarn.lock", "pnpm-lock.yaml", "package-lock.json", ".git"];

/** A file at the top of the project around this folder. One that lies higher up is another project's. */
function atTop(name: string, start: string): string | undefined {
  const top = foldersUp(start).find((folder) => PROJECT_MARKS.some((mark) => existsSync(join(folder, mark))));
  return top && [join(top, name)].find(existsSync);
}

export const javascript: Host = {
  prefix: "node",
  extensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"],
  entry: "javascript/host/main.mjs",
  // The project's esbuild is a program, and from version 7 so is its typescript.
  tools: ["/node_modules/@esbuild/", "/node_modules/esbuild/", "/node_modules/@typescript/"],
  interpreter(_target, _root, env) {
    // The Action runs on the runner's Node, and the project on the one that its workflow installs.
    const onPath = (env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, IS_WINDOWS ? "node.exe" : "node"));
    return onPath.some(existsSync) ? "node" : process.execPath;
  },
  // These let the host link a built project's modules, and find a package from the project's folder.
  argumentsFor: (entry) => ["--experimental-vm-modules", "--experimental-import-meta-resolve", entry],
  timeZone: () => TIME_ZONE,
  environment({ NODE_OPTIONS = "" }, folder) {
    // What `yarn node` adds where Plug'n'Play stands in for node_modules.
    const [map, loader] = [atTop(".pnp.cjs", folder), atTop(".pnp.loader.mjs", folder)];
    if (!map || NODE_OPTIONS.includes(".pnp.cjs")) return {};
    const hooks = loader ? `--no-warnings --experimental-loader ${pathToFileURL(loader).href}` : "";
    return { NODE_OPTIONS: `--require ${JSON.stringify(map)} ${hooks} ${NODE_OPTIONS}` };
  },
  recorder: {
    ...packageTests,
    // Its parser is large, and most runs record nothing.
    install: async (copy) => (await import("./javascript/recorder.js")).installRecorder(copy),
  },
  installer: npm,
  wording: {
    offers: "exports",
    mainPart: "into a file of its own",
    install(missing, _interpreter, root) {
      const tool = atTop("yarn.lock", root) ? "yarn" : atTop("pnpm-lock.yaml", root) ? "pnpm" : "npm";
      const add = tool === "npm" ? "install" : "add";
      return `Install it in ${root}: run \`${tool} install\`, or \`${tool} ${add} ${missing}\` if package.json lacks it.`;
    },
  },
};
