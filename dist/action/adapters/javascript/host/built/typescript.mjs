// The TypeScript compiler for a file: its project's, or else the one that Polyform brings.
import { fileURLToPath } from "node:url";
import { lazyCompilerFor } from "../../../typescript/kit/compiler.mjs";
import { tsconfigOf } from "./project.mjs";

/** The bundle has the package in this folder, where it finds itself by its name. */
const BROUGHT = fileURLToPath(new URL("typescript/package.json", import.meta.url));

/** @typedef {import("../../../typescript/kit/compiler.mjs").Compiler} TypeScript */
/** @typedef {Record<"own" | "brought", (file: string) => TypeScript | undefined>} Compilers With that file's options. */

/** @type {(entry: string) => Promise<Compilers>} Neither is loaded until it is called for. */
export async function compilersFor(entry) {
  const [own, brought] = await Promise.all([entry, BROUGHT].map(lazyCompilerFor));
  return {
    own: (file) => own(tsconfigOf(file)?.path),
    brought: (file) => brought(tsconfigOf(file)?.path ?? ""),
  };
}
