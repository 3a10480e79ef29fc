// A bundle of the source as it is, for the tests. Bundling is slow, so each one is kept under a hash
// of what went into it. dist/ is left alone: it changes only by `npm run bundle`.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const cache = join(root, "node_modules/.cache/polyform");
const DAY = 24 * 60 * 60 * 1000;

const FOLDERS = ["action", "adapters", "cli", "core", "scripts/join"];
// The last one is npm's record of the packages that are really installed.
const FILES = [
  "package.json",
  "tsconfig.json",
  "scripts/bundle.mjs",
  "scripts/join-kits.mjs",
  "node_modules/.package-lock.json",
];

/** The relative paths of the files below a folder, which need not exist. */
export function filesBelow(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  // Python leaves its cache beside the probes that it imports.
  return names.filter((name) => !name.includes("__pycache__") && fs.statSync(join(folder, name)).isFile());
}

export function sourceHash(project) {
  const sources = FOLDERS.flatMap((folder) =>
    filesBelow(join(project, folder)).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const path of [...FILES, ...sources.filter((name) => !name.endsWith(".test.ts")).sort()]) {
    const bytes = fs.readFileSync(join(project, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex").slice(0, 16);
}

/** Gives the bundle's folder, and throws if the source does not bundle. */
export function freshBundle() {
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
