import { join } from "node:path";
import { joinModules } from "./modules.mjs";

/** @param {string} adapters */
export default function joinTypeScript(adapters) {
  joinModules(join(adapters, "typescript/kit"), ["compiler", "loader"], join(adapters, "typescript/run.mjs"));
}
