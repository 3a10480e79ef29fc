// What record.mjs and the tests share: the released projects, and the runs that are recorded in them.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RELEASED = fileURLToPath(new URL("1.0.0", import.meta.url));
export const STORES = ["fuzz/counterexamples", "fuzz/conformance", "fuzz/accepted"];

const ADAPTERS = {
  javascript: "fuzz/polyform.mjs",
  python: "fuzz/polyform.py",
  go: "fuzz/harness/polyform/polyform.go",
};

const FEW = "--function url::parse --function throws --function by_signature";

/** Each report in 1.0.0/reports, with its project and its command. `clean` runs start with no stored file. */
export const RUNS = {
  fuzz: { project: "stored", args: `fuzz ${FEW} --function dies --seed 18446744073709551615`, clean: true },
  explore: { project: "stored", args: "fuzz --function explored --explore 300", clean: true },
  "shard-1": { project: "stored", args: `fuzz ${FEW} --shard 1/2`, clean: true },
  "shard-2": { project: "stored", args: `fuzz ${FEW} --shard 2/2`, clean: true },
  check: { project: "stored", args: "check --case 0" },
  passed: {
    project: "stored",
    args: "check --function by_signature --function by_input --function expects_ok --function loose",
  },
  broken: {
    project: "stored",
    args: "replay --function expects_ok --function expects_error --function mended",
    env: { UNMENDED: "1" },
  },
  error: { project: "stored", args: "fuzz --function unknown" },
  bare: { project: "bare", args: "replay" },
  revision: { project: "revision", args: "replay" },
  against: { project: "revision", args: "check --against HEAD" },
};

/**
 * Commits the project with nothing left to the machine or the clock, so that the commit's ID is fixed.
 * @param {string} dir
 * @param {Record<string, string>} earlier Files as the commit has them, and the working tree does not.
 * @param {string[]} unchanged Files that both have.
 */
export function commitOld(
  dir,
  earlier = { old: "" },
  unchanged = ["polyform.toml", "harness.mjs", "fuzz/polyform.mjs"],
) {
  const who = { NAME: "Polyform tests", EMAIL: "tests@example.invalid", DATE: "2000-01-01T00:00:00Z" };
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  for (const [key, value] of Object.entries(who)) {
    env[`GIT_AUTHOR_${key}`] = value;
    env[`GIT_COMMITTER_${key}`] = value;
  }
  const git = (args, input) =>
    execFileSync("git", args, { cwd: dir, env, input, encoding: "utf8", stdio: "pipe" });
  git(["init", "--object-format=sha1"]);
  git(["add", "--", ...unchanged]);
  for (const [path, text] of Object.entries(earlier)) {
    const blob = git(["hash-object", "-w", "--stdin"], text).trim();
    git(["update-index", "--add", "--cacheinfo", `100644,${blob},${path}`]);
  }
  git(["commit", "--message", "Old"]);
}

/** Copies a released project into `dir`, ready to run. */
export function unpack(name, dir, { clean = false } = {}) {
  cpSync(join(RELEASED, name), dir, { recursive: true });
  // The JavaScript adapter is kept once.
  if (["stored", "revision", "typescript"].includes(name))
    cpSync(join(RELEASED, "javascript/fuzz/polyform.mjs"), join(dir, "fuzz/polyform.mjs"));
  if (name.startsWith("forms/")) {
    const language = name.slice("forms/".length);
    cpSync(join(RELEASED, language, ADAPTERS[language]), join(dir, ADAPTERS[language]));
  }
  if (name === "typescript") {
    mkdirSync(join(dir, "node_modules"));
    symlinkSync(join(RELEASED, "../../../node_modules/tsx"), join(dir, "node_modules/tsx"), "junction");
  }
  if (clean) for (const store of STORES) rmSync(join(dir, store), { recursive: true, force: true });
  if (name === "revision") commitOld(dir);
  return dir;
}
