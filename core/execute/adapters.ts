import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ConfigError } from "../model/errors.js";

function runningProgram(): string {
  // The bundler rewrites import.meta.url. The real path sees through npm's link in bin/.
  const given = process.argv[1] ?? "";
  return existsSync(given) ? realpathSync(given) : given;
}

/** The path of a file that is bundled beside the running program, if it is there. */
export function bundledPath(path: string): string | undefined {
  const program = runningProgram();
  return [dirname(program), program].map((folder) => join(folder, path)).find(existsSync);
}

/** The path of a file in the adapters folder. */
export function adapterPath(path: string): string {
  const found = bundledPath(join("adapters", path));
  if (found) return found;
  throw new ConfigError(`adapters/${path} is missing beside ${runningProgram()}.\nInstall Polyform again.`);
}
