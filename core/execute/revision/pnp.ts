/** Lends a revision the packages of Yarn's Plug'n'Play, which has a map of them in place of node_modules. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathFrom } from "../../model/paths.js";
import type { Trees } from "./trees.js";

const FILES = [".pnp.cjs", ".pnp.loader.mjs", ".pnp.data.json"];
/** Each starts from the map's folder. */
const LOCATION = /(?<="packageLocation": ")[^"]+/g;

/** `folder` is the working tree's, and has the map. False if the revision has its own. */
export function lendPackageMap(trees: Trees, folder: string): boolean {
  const there = trees.counterpart(folder) as string;
  if (!existsSync(there) || existsSync(join(there, ".pnp.cjs"))) return false;
  // A workspace keeps its location, which then leads to the revision's code.
  const moved = (location: string): string => {
    const path = resolve(folder, location);
    return trees.counterpart(path) && !trees.isInstalled(path) ? location : `${pathFrom(there, path)}/`;
  };
  for (const name of FILES.filter((each) => existsSync(join(folder, each))))
    writeFileSync(join(there, name), readFileSync(join(folder, name), "utf8").replace(LOCATION, moved));
  return true;
}
