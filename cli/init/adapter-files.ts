import { readFileSync } from "node:fs";
import { adapterPath } from "../../core/index.js";

export function adapterFile(path: string): string {
  return readFileSync(adapterPath(path), "utf8");
}
