// A bundle of the source as it is, for the tests. Bundling is slow, so each bundle carries a stamp: a hash
// of what went into it and what came out. dist/ is left alone: it changes only by `npm run bundle`.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const cache = join(root, "node_modules/.cache/polyform");
const DAY = 24 * 60 * 60 * 1000;

const FOLDERS = ["action", "adapters", "cli", "core", "scripts/join"];
const FILES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts/bundle.mjs",
  "scripts/join-kits.mjs",
];
/** Running an example or a linter leaves caches and build output among the adapters. */
export const LEFT_BY_TOOLS = /(^|[/\\])(__pycache__|target)([/\\]|$)/;
const STAMP = "stamp.txt";

/** The relative paths of the files below a folder, which need not exist. */
function filesBelow(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => !LEFT_BY_TOOLS.test(name) && fs.statSync(join(folder, name)).isFile());
}

function hashOf(folder, names) {
  const hash = createHash("sha256");
  for (const name of names.map((each) => each.replaceAll("\\", "/")).sort()) {
    const bytes = fs.readFileSync(join(folder, name));
    hash.update(`${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex").slice(0, 32);
}

function sourceHash(project) {
  const sources = FOLDERS.flatMap((folder) =>
    filesBelow(join(project, folder)).map((name) => join(folder, name)),
  );
  return hashOf(project, [...FILES, ...sources.filter((name) => !name.endsWith(".test.ts"))]);
}

function stampOf(project, bundle) {
  const made = filesBelow(bundle).filter((name) => name !== STAMP);
  return `source ${sourceHash(project)}\nbundle ${hashOf(bundle, made)}\n`;
}

export function stamp(project, bundle) {
  fs.writeFileSync(join(bundle, STAMP), stampOf(project, bundle));
}

/** Whether neither the source nor the bundle has changed since the one was made from the other. */
export function isFresh(project, bundle) {
  const path = join(bundle, STAMP);
  return fs.existsSync(path) && fs.readFileSync(path, "utf8") === stampOf(project, bundle);
}

/** Gives the bundle's folder, and throws if the source does not bundle. */
export function freshBundle() {
  if (isFresh(root, join(root, "dist"))) return join(root, "dist");
  const folder = join(cache, sourceHash(root));
  if (fs.existsSync(folder)) return folder;

  fs.mkdirSync(cache, { recursive: true });
  // Another test run may still be using a recent bundle.
  for (const old of fs.readdirSync(cache).map((name) => join(cache, name))) {
    if (Date.now() - fs.statSync(old).mtimeMs > DAY) fs.rmSync(old, { recursive: true, force: true });
  }
  console.log("The source has changed: bundling it for the tests.");
  const unfinished = fs.mkdtempSync(`${folder}-`);
  execFileSync(process.execPath, ["scripts/bundle.mjs", unfinished], { cwd: root, stdio: "inherit" });
  // After an edit in mid-build, the bundle may hold either version of the file.
  if (join(cache, sourceHash(root)) !== folder) return freshBundle();
  if (!fs.existsSync(folder)) fs.renameSync(unfinished, folder);
  return folder;
}
