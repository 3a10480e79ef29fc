import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { IS_WINDOWS } from "../model/platform.js";
import { type Host, TIME_ZONE } from "./host.js";
import { packageTests } from "./package-tests.js";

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
  environment: () => ({}),
  recorder: {
    ...packageTests,
    // Its parser is large, and most runs record nothing.
    install: async (copy) => (await import("./javascript/recorder.js")).installRecorder(copy),
  },
  wording: {
    offers: "exports",
    mainPart: "into a file of its own",
    install: (missing, _interpreter, root) =>
      `Install it in ${root}: run \`npm install\`, or \`npm install ${missing}\` if package.json lacks it.`,
  },
};
