import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isFresh, stamp } from "../../scripts/fresh-bundle.mjs";
import { project, write } from "../support/project.js";

const STAMPED = [
  "action/main.ts",
  "adapters/python/kit/forms.py",
  "cli/main.ts",
  "core/json/parse.ts",
  "dist/cli/index.js",
  "package-lock.json",
  "package.json",
  "scripts/bundle.mjs",
  "scripts/join-kits.mjs",
  "scripts/join/python.mjs",
  "tsconfig.json",
];

function isFreshAfter(change) {
  const dir = project(Object.fromEntries(STAMPED.map((path) => [path, "1"])));
  stamp(dir, join(dir, "dist"));
  change(dir);
  return isFresh(dir, join(dir, "dist"));
}

test.each([...STAMPED, "core/added.ts", "dist/added.js"])(
  "a bundle is stale after a change to %s",
  (path) => {
    expect(isFreshAfter((dir) => write(dir, { [path]: "2" }))).toBe(false);
  },
);

test("a bundle is stale after a file is renamed, and without its stamp", () => {
  const rename = (dir) => renameSync(join(dir, "core/json/parse.ts"), join(dir, "core/json/read.ts"));
  expect(isFreshAfter(rename)).toBe(false);
  expect(isFreshAfter((dir) => rmSync(join(dir, "dist/stamp.txt")))).toBe(false);
});

test("a bundle stays fresh when only tests, docs and caches change", () => {
  const files = ["core/json/parse.test.ts", "test/a.ts", "docs/a.md", "adapters/python/__pycache__/a.pyc"];
  expect(isFreshAfter((dir) => write(dir, Object.fromEntries(files.map((path) => [path, ""]))))).toBe(true);
});
