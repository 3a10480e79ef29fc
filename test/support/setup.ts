import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freshBundle } from "../../scripts/fresh-bundle.mjs";
import { compileFixtures } from "./compiled-fixtures.js";

/** Points the tests at a copy of a bundle of the source as it is, unless POLYFORM_DIST names another. */
export default async function setup(project) {
  const given = process.env.POLYFORM_DIST;
  const home = realpathSync(mkdtempSync(join(tmpdir(), "polyform-tests-")));
  // Polyform's cache starts empty in each run, and Go's, which would move with it, stays warm.
  process.env.GOCACHE ||= spawnSync("go", ["env", "GOCACHE"], { encoding: "utf8" }).stdout?.trim() ?? "";
  const refresh = async () => {
    // What tests share is made from the bundle, and must not outlive it.
    const scratch = mkdtempSync(join(home, "run-"));
    const dist = join(scratch, "dist");
    cpSync(given || freshBundle(), dist, { recursive: true });
    // Polyform writes no bytecode, so each of the thousands of Python hosts would compile itself anew.
    // Bytecode that carries no file time also holds in the copies that tests make.
    const adapters = ["cli", "action"].map((name) => join(dist, name, "adapters"));
    spawnSync("python3", ["-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", ...adapters]);
    await compileFixtures(scratch);
    const XDG_CACHE_HOME = join(scratch, "cache");
    Object.assign(process.env, { POLYFORM_DIST: dist, POLYFORM_SCRATCH: scratch, XDG_CACHE_HOME });
  };
  await refresh();
  project.onTestsRerun(refresh);
  return () => rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
