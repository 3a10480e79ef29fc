import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sourceHash } from "../../scripts/fresh-bundle.mjs";
import { project, write } from "../support/project.js";

const BUNDLED = [
  "action/main.ts",
  "adapters/python/kit/forms.py",
  "cli/main.ts",
  "core/json/parse.ts",
  "node_modules/.package-lock.json",
  "package.json",
  "scripts/bundle.mjs",
  "scripts/join-kits.mjs",
  "scripts/join/python.mjs",
  "tsconfig.json",
];
const source = () => project(Object.fromEntries(BUNDLED.map((path) => [path, "1"])));

test.each(BUNDLED)("the tests get a new bundle after a change to %s", (path) => {
  const dir = source();
  const before = sourceHash(dir);
  write(dir, { [path]: "2" });
  expect(sourceHash(dir)).not.toBe(before);
});

test("the tests get a new bundle after a file is renamed", () => {
  const dir = source();
  const before = sourceHash(dir);
  renameSync(join(dir, "core/json/parse.ts"), join(dir, "core/json/read.ts"));
  expect(sourceHash(dir)).not.toBe(before);
});

test("the tests keep their bundle when only tests and docs change", () => {
  const dir = source();
  const before = sourceHash(dir);
  write(dir, { "cli/main.ts": "1", "core/json/parse.test.ts": "", "test/a.ts": "", "docs/a.md": "" });
  expect(sourceHash(dir)).toBe(before);
});
