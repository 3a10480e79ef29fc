import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMarkdown } from "../support/markdown.js";
import { edit, project, write } from "../support/project.js";
import { download, harnessFiles, pullRequest } from "../support/runner.js";

/** `shard` runs one job of a two-shard matrix in a clean checkout. `merge` has no checkout at all. */
async function shardedRun(setup = {}) {
  const { workspace, sha, github, run } = await pullRequest(harnessFiles(setup, { folder: "lib" }));
  const shard = (index, inputs = {}, job = {}) => {
    rmSync(join(workspace, "lib/fuzz"), { recursive: true, force: true });
    const all = { "working-directory": "lib", shard: `${index}/2`, ...inputs };
    return run(all, { runId: 1, matrix: { shard: index }, ...job });
  };
  const merge = (artifacts, inputs = {}, job = {}) => {
    const empty = project();
    download(artifacts, join(empty, "shards/nested"));
    return run(
      { reports: "shards", ...inputs },
      { runId: 1, name: "verdict", workspace: empty, sha: "c".repeat(40), ...job },
    );
  };
  return { workspace, sha, github, shard, merge };
}

test("shards leave the comment to the reports step, which needs no checkout", async () => {
  const { sha, github, shard, merge } = await shardedRun();
  const parts = [await shard(1), await shard(2)];
  expect(parts.map(({ code }) => code)).toEqual([1, 1]);
  expect(github.count(/comments/)).toBe(0);
  const shards = [...github.artifacts];
  expect(shards[0].name).toMatch(/^polyform-fuzz-1-1-of-2-/);

  const step = await merge(shards);
  expect(step.code).toBe(1);
  expect(step.outputs).toMatchObject({ result: "failed", findings: "1", seed: "5" });
  expect(step.report.functions[0].cases).toBe(12);
  const [{ file, repro, case: caseNumber }] = step.report.findings;
  expect(caseNumber).toBe(3);
  expect(JSON.parse(github.artifacts[2].files[`lib/${file}`]).case).toBe(3);
  const [{ body }] = github.comments;
  expect(body).toContain(step.outputs["artifact-url"]);
  expect(readMarkdown(body).commands.slice(0, 2)).toEqual([
    `git fetch origin ${sha}\ngit checkout ${sha}\ncd lib`,
    repro,
  ]);

  const lenient = await merge(
    shards,
    { "upload-artifact": false, "fail-on-findings": false, cases: 5 },
    { attempt: 2 },
  );
  expect(lenient.code).toBe(0);
  expect(lenient.warnings).toContain("A step with reports runs nothing, so it ignores cases.");
  for (const { name } of shards) expect(github.comments[0].body).toContain(name);
});

test("a missing shard fails the reports step, until a re-run brings it", async () => {
  const { workspace, github, shard, merge } = await shardedRun({ agree: true });
  expect((await shard(1)).code).toBe(0);
  const incomplete = await merge([...github.artifacts], { "fail-on-findings": false });
  expect([incomplete.code, incomplete.outputs.result]).toEqual([1, "error"]);
  expect(github.comments[0].body).toContain("shard 2/2 is missing");
  expect(github.comments[0].body).toContain(github.artifacts[0].name);

  write(workspace, { "lib/setup.json": '{"die":true}' });
  await shard(2, {}, { attempt: 2 });
  write(workspace, { "lib/setup.json": '{"agree":true}' });
  await shard(2, {}, { attempt: 3 });
  expect(github.artifacts).toHaveLength(4);
  const complete = await merge([...github.artifacts], {}, { attempt: 3 });
  expect(complete.code, complete.all).toBe(0);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("Polyform passed") }]);
});

test.for([
  ["missing", []],
  ["damaged", [{ name: "two", files: { "polyform-report.json": "{" } }]],
])("with a shard %s, the comment and the artifact have the other's findings", async ([, second]) => {
  const { github, shard, merge } = await shardedRun();
  const [{ repro, file }] = (await shard(1)).report.findings;
  const step = await merge([...github.artifacts, ...second], { "fail-on-findings": false });
  expect([step.code, step.outputs.result, step.outputs.findings]).toEqual([1, "error", "1"]);
  expect(step.errors).toEqual([expect.stringMatching(/shard 2\/2 is missing|is not JSON/)]);
  expect(readMarkdown(github.comments[0].body).commands).toContain(repro);
  expect(Object.keys(github.artifacts[1].files)).toContain(`lib/${file}`);
});

test("after a cancelled run the reports step fails, and leaves the comment alone", async () => {
  const { github, shard, merge } = await shardedRun({ agree: true });
  const { report } = await shard(1);
  const cancelled = JSON.stringify({ ...report, result: "error", interrupted: "SIGINT" });
  const step = await merge([{ name: "one", files: { "polyform-report.json": cancelled } }]);
  expect([step.code, step.outputs.result, github.count(/comments/)]).toEqual([1, "error", 0]);
});

test("shards with a random seed share one, which differs from run to run", async () => {
  const { github, shard, merge } = await shardedRun({ agree: true });
  const { outputs } = await shard(1, { seed: "random" });
  await shard(2, { seed: "random" }, { attempt: 2 });
  expect((await merge([...github.artifacts])).outputs).toMatchObject({
    result: "passed",
    seed: outputs.seed,
  });

  await shard(2, { seed: "random" }, { runId: 2 });
  const mixed = await merge([github.artifacts[0], github.artifacts[2]]);
  expect(mixed.errors).toEqual([expect.stringContaining("different runs")]);
});

test("shards share a seed that the configuration calls random, and log it", async () => {
  const { workspace, shard } = await shardedRun({ agree: true });
  edit(workspace, "lib/polyform.toml", "seed = 5", 'seed = "random"');
  const [first, second] = [await shard(1), await shard(2)];
  expect([first.code, second.outputs.seed]).toEqual([0, first.outputs.seed]);
  expect(first.stdout).toContain(`random seed ${first.outputs.seed}\n`);
});

test.for([
  ["no report", [], "actions/download-artifact"],
  ["a damaged report", [{ name: "one", files: { "polyform-report.json": "{" } }], "is not JSON"],
])("%s is an error", async ([, artifacts, message]) => {
  const { merge } = await shardedRun();
  const step = await merge(artifacts);
  expect([step.code, step.outputs.result]).toEqual([1, "error"]);
  expect(step.summary).toContain(message);
});
