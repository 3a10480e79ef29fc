/**
 * Keys that Polyform does not know are left to other tools. But one that has nearly the name of its own, and
 * holds just what that would, is a slip: with `[[check]]` for `[[checks]]`, `check` would pass on a stale build.
 */
import { isSlipFor } from "../model/nearest.js";
import { valueIn } from "./locate-key.js";
import type { Meanings } from "./schema.js";
import type { TomlFile } from "./toml-file.js";

/** Throws for such a key in the table at `within`. */
export function refuseNearMisses(file: TomlFile, within: readonly string[], meanings: Meanings): void {
  for (const [key, value] of Object.entries(valueIn(file.table, within) ?? {})) {
    const path = [...within, key];
    const isTable = typeof value === "object" && !Array.isArray(value);
    const isEmpty = typeof value === "object" && Object.keys(value).length === 0;
    if (isEmpty || meanings.some(([meant]) => meant.join() === path.join())) continue;
    for (const [meant, schema] of meanings) {
      const name = meant.at(-1) as string;
      // A text or a number has no shape to go by, so it needs the very name.
      if (typeof value === "object" ? !isSlipFor(key, name) : key !== name) continue;
      const fitting = [value, ...(isTable ? [[value]] : [])].find((each) => schema.safeParse(each).success);
      if (fitting === undefined) continue;
      throw file.errorAt(
        path,
        `"${path.join(".")}" is not read, so it would have no effect.`,
        `Write ${spelling(meant, fitting)}.`,
      );
    }
  }
}

function spelling(path: readonly string[], value: unknown): string {
  if (Array.isArray(value) && typeof value[0] === "object") return `[[${path.join(".")}]]`;
  if (typeof value !== "object" || Array.isArray(value)) return `${path[1]} under [${path[0]}]`;
  return path.length > 1 ? `[${path.join(".")}.NAME]` : `[${path[0]}]`;
}
