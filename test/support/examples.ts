import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { project, ROOT } from "./project.js";

/** Copies an example and the adapter that it imports, without what trying it has left there. */
export function example(name, clone = project()) {
  const to = join(clone, "examples", name);
  cpSync(join(ROOT, "adapters/javascript"), join(clone, "adapters/javascript"), { recursive: true });
  const filter = (path) => !["fuzz", "node_modules", "target"].includes(basename(path));
  cpSync(join(ROOT, "examples", name), to, { recursive: true, filter });
  return to;
}
