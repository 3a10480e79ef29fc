/** Types are read wherever they are declared, in a project that has no compiler. */
import { expect, test } from "vitest";
import { parseTarget } from "../../core/config/targets.js";
import { inspectFunction } from "../../core/execute/sides/function/inspect.js";
import { printJson } from "../../core/json/print.js";
import { project } from "../support/project.js";

const CODE = "exports.f = (a) => a;";
const TYPES = "export function f(a: Partial<Record<'on', boolean>>): void;";

test.for([
  ["in TypeScript", "f.ts:f", { "f.ts": TYPES.replace(": void;", " {}") }],
  ["beside a file", "f.cjs:f", { "f.cjs": CODE, "f.d.cts": TYPES }],
  ["beside a file with comments", "f.cjs:f", { "f.cjs": `/** @param {any} a */ ${CODE}`, "f.d.cts": TYPES }],
  [
    "in a comment, for what the file beside it leaves out",
    "f.cjs:f",
    { "f.cjs": `/** @param {Partial<Record<'on', boolean>>} a */ ${CODE}`, "f.d.cts": "export {};" },
  ],
  ["by a package", "node:it:f", { "node_modules/it/index.d.ts": `declare module "it" { ${TYPES} }` }],
  ["in @types", "node:it:f", { "node_modules/@types/it/index.d.ts": TYPES }],
])("%s", async ([, target, files]) => {
  const root = project({ "node_modules/it/index.js": CODE, ...files });
  const place = { root, env: process.env, scratch: project(), allow: [] };
  const limits = { signal: new AbortController().signal, timeoutMs: 120_000 };
  const { definitions } = await inspectFunction(parseTarget(target), place, limits);
  expect(printJson(definitions)).toContain('"on":{"enum":[false,true]}');
});
