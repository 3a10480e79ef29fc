import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { IS_WINDOWS } from "../model/platform.js";
import { type Host, TIME_ZONE } from "./host.js";
import { pip } from "./pip.js";
import { pythonRecorder } from "./python-tests.js";

export const python: Host = {
  prefix: "python",
  extensions: ["py"],
  strict: ["number_types"],
  entry: "python/host/__main__.py",
  tools: [],
  interpreter: ({ source, module }, root, env) =>
    interpreterFor(source === "file" ? dirname(resolve(root, module)) : root, root, env),
  // With no buffer, what C code prints arrives during its own call.
  argumentsFor: (entry) => ["-u", entry],
  // The C library needs the system's table of zones, or else the rule spelled out.
  timeZone: () => (existsSync(`/usr/share/zoneinfo/${TIME_ZONE}`) ? TIME_ZONE : "NST3:30NDT"),
  environment: (env) => ({
    PYTHONDONTWRITEBYTECODE: "1",
    // Otherwise a list made from a set would have another order in each process.
    PYTHONHASHSEED: env.PYTHONHASHSEED || "0",
  }),
  recorder: pythonRecorder((folder, env) => interpreterFor(folder, folder, env)),
  installer: pip,
  wording: {
    offers: "has",
    mainPart: 'under `if __name__ == "__main__"`',
    install: (missing, interpreter) =>
      `Install the package that provides ${missing} for ${interpreter}, or activate the environment that has it.\nIf it is the project's own, put its folder on PYTHONPATH.`,
  },
};

function interpreterFor(start: string, root: string, env: NodeJS.ProcessEnv): string {
  const environments = [
    ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []),
    ...[...upFrom(start), ...upFrom(root)].flatMap((folder) =>
      [".venv", "venv"].map((name) => join(folder, name)),
    ),
  ];
  const found = environments
    .map((folder) => join(folder, IS_WINDOWS ? "Scripts/python.exe" : "bin/python"))
    .find(existsSync);
  return found ?? (IS_WINDOWS ? "python" : "python3");
}

/** As far as the top of the repository, above which an environment is another project's. */
function upFrom(start: string): string[] {
  const folders = [start];
  for (let folder = start; !existsSync(join(folder, ".git")); folders.push(folder)) {
    if (folder === dirname(folder)) return [start];
    folder = dirname(folder);
  }
  return folders;
}
