/** The tests start the programs of test/fixtures thousands of times, and Node's module loader is a quarter of each start. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));

export const compiledFixture = (scratch, name) => join(scratch, "fixtures", `${name}.cjs`);

export const requiring = (source) =>
  source.replace(
    /^import (?:\* as )?(.*) from (".*");$/gm,
    (_, bound, from) => `const ${bound.replaceAll(" as ", ": ")} = require(${from});`,
  );

/** Writes each as one CommonJS file. esbuild would do it all, but refuses an `await` at the top level. */
export async function compileFixtures(scratch) {
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith(".mjs"));
  const { outputFiles } = await build({
    entryPoints: names.filter((name) => name !== "serve.mjs").map((name) => join(FIXTURES, name)),
    ...{ bundle: true, format: "esm", platform: "node", outdir: scratch, write: false },
  });
  mkdirSync(join(scratch, "fixtures"));
  for (const { path, text } of outputFiles) {
    writeFileSync(
      compiledFixture(scratch, basename(path, ".js")),
      `"use strict";\n(async () => {\n${requiring(text)}})();\n`,
    );
  }
}
