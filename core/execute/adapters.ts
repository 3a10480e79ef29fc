import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ConfigError } from "../model/errors.js";

/** The path of a file in the adapters folder, which lies beside the running program. */
export function adapterPath(path: string): string {
  // The bundler rewrites import.meta.url. The real path sees through npm's link in bin/.
  const given = process.argv[1] ?? "";
  const program = existsSync(given) ? realpathSync(given) : given;
  const found = [dirname(program), program].map((folder) => join(folder, "adapters", path)).find(existsSync);
  if (found) return found;
  throw new ConfigError(`adapters/${path} is missing beside ${program}.\nInstall Polyform again.`);
}
