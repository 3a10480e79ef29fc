import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commandOf } from "../support/fixture.js";
import { GitHub } from "../support/github.js";
import { filesIn, write } from "../support/project.js";
import { startAction } from "../support/runner.js";

const CONFIG = `[fuzz]\ncommand = ${commandOf("agrees")}\ncases = 5\nexplore = 100\ninputs_dir = "in puts"\n`;

/** Unlike `project`, it has no space in its path, which the cache client does not quote for tar. */
function folder() {
  const dir = mkdtempSync(join(tmpdir(), "polyform-cache-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Each run has a checkout of its own, as on a hosted runner. */
async function night(github, { files = {}, inputs = {}, ...job } = {}) {
  const [workspace, temp] = [folder(), folder()];
  write(workspace, { "polyform.toml": CONFIG, ...files });
  const given = { cache: "true", jobs: "1", ...inputs };
  const run = await startAction(github, { workspace, temp, event: "schedule", inputs: given, ...job }).done;
  expect(run.code).toBe(0);
  expect(run.errors).toEqual([]);
  expect(readdirSync(workspace).sort()).toEqual(["in puts", "polyform.toml"]);
  return { ...run, kept: run.report.functions[0].kept, files: filesIn(workspace, "in puts") };
}

test("a run starts from its own step's newest inputs, or else from another's", async () => {
  const github = await GitHub.start();
  const first = await night(github, { files: { "in puts/f/mine.json": '{"n":7}' } });
  expect(first.warnings).toEqual([]);
  expect(first.kept.added).toBeGreaterThan(0);
  expect(github.caches).toHaveLength(1);

  // The user has deleted their own input, and it stays deleted.
  const other = await night(github, { matrix: { os: "other" }, inputs: { seed: "2", explore: "2000" } });
  expect(other.kept.inputs).toBe(first.kept.added);
  expect(other.files).not.toHaveProperty(["in puts/f/mine.json"]);
  expect(github.caches).toHaveLength(2);

  const again = await night(github, { env: { ACTIONS_CACHE_MODE: "read" } });
  expect(again.open).toContain(`restore-key: ${github.caches[0].key}`);
  expect(again.warnings).toEqual([]);
  expect(github.caches).toHaveLength(2);
});

test("a night on which the restore fails hides none of the earlier nights' inputs", async () => {
  const github = await GitHub.start();
  const first = await night(github);
  const other = { inputs: { seed: "2", explore: "2000" } };

  github.fail(/GetCacheEntryDownloadURL/, 429, { times: 2 });
  expect((await night(github, other)).warnings.at(-1)).toContain("stay cached in place of this run's");
  expect(github.caches).toHaveLength(1);

  // The cache is back by the end of this one, so its inputs join the earlier ones.
  github.fail(/GetCacheEntryDownloadURL/, 429);
  const second = await night(github, other);
  expect(second.kept.inputs).toBe(0);
  const both = Object.keys({ ...first.files, ...second.files }).length;
  expect(both).toBeGreaterThan(second.kept.added);
  expect((await night(github)).kept.inputs).toBe(both);
});

test("a cache that refuses, or is not there, is a warning", async () => {
  const github = await GitHub.start();
  github.fail(/CacheService/, 403, { times: 2 });
  expect((await night(github)).warnings.join("\n")).toMatch(/^Failed to restore.*Could not cache the kept/s);
  expect((await night(github, { env: { ACTIONS_RESULTS_URL: "" } })).warnings).toEqual([
    "Could not restore the kept inputs: this runner has no cache service.",
  ]);
});
