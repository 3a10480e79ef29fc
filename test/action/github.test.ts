import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BOT, TOKENS } from "../support/github.js";
import { project, read, write } from "../support/project.js";
import { commitAll, harnessFiles, pullRequest } from "../support/runner.js";

const CREATE = /^POST .*comments$/;
const markerOf = ({ body }) => body.split("\n")[0];
/** Fails sooner than a project with a finding, for tests that only need something to publish. */
const BROKEN = { "polyform.toml": "[fuzz]" };

/** For tests of the comment alone. The upload would take much of each run. */
async function commenting(files) {
  const request = await pullRequest(files);
  return { ...request, run: (inputs, job) => request.run({ "upload-artifact": false, ...inputs }, job) };
}

describe("the comment", () => {
  test("is found on any page, edited in place, and says when a later run passes", async () => {
    const { workspace, github, run } = await commenting();
    for (let i = 0; i < 230; i++) github.addComment("reviewer", `Remark ${i}`);
    await run();
    const own = github.comments.at(-1);
    expect(own.body).toContain("New disagreement");
    const pasted = github.addComment("reviewer", own.body);
    const quoted = github.addComment(BOT, `> ${own.body}`);
    github.comments.unshift(...github.comments.splice(-2));
    const before = [pasted.body, quoted.body];

    await run({}, { sha: commitAll(workspace) });
    expect(own.body).toContain("Known disagreement");
    write(workspace, { "setup.json": '{"agree":true}' });
    const step = await run({}, { sha: commitAll(workspace) });
    expect(own.body).toContain("Polyform passed");
    expect(own.body).toContain("Fixed (1)");
    expect(step.outputs["comment-url"]).toBe(own.html_url);
    expect([pasted.body, quoted.body]).toEqual(before);
    expect(github.count(CREATE)).toBe(1);
  });

  test.for([
    ["a person's token", TOKENS.personal, "maintainer"],
    ["an app's token", TOKENS.app, "fuzz-app[bot]"],
  ])("is found again when %s wrote it", async ([, token, login]) => {
    const { github, run } = await commenting(BROKEN);
    await run({ "github-token": token }, { runId: 20 });
    await run({ "github-token": token }, { runId: 21 });
    expect(github.comments).toMatchObject([{ user: { login }, body: expect.stringContaining("/runs/21)") }]);
  });

  test("of release 1.0 is found again, and so is one from before the inputs were edited", async () => {
    const { github, run } = await commenting(harnessFiles({ agree: true }));
    const comment = github.addComment(
      BOT,
      "<!-- polyform:10f67a80092de5b1 -->\n## ❌ Polyform failed: 1 finding",
    );
    await run({}, { runId: 20 });
    expect(comment.body).toContain("Polyform passed");
    await run({ cases: 2 }, { runId: 21 });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("/runs/21)") }]);
  });

  test("is not replaced by an older run that ends later", async () => {
    const { github, run } = await commenting(BROKEN);
    await run({}, { runId: 20 });
    await run({}, { runId: 19 });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("/runs/20)") }]);
  });

  test("and the artifact are one for each workflow, job, matrix entry and configuration", async () => {
    const { github, run } = await pullRequest({ ...BROKEN, "other/polyform.toml": "[fuzz]" });
    await run({}, { runId: 1, matrix: { target: "a/b" } });
    await run({}, { runId: 1, matrix: { target: "a:b" } });
    await run({}, { runId: 1 });
    await run({}, { runId: 1, name: "second" });
    await run({ "working-directory": "other" }, { runId: 1 });
    await run({}, { runId: 2, workflow: "other.yml" });
    expect(new Set(github.comments.map(markerOf)).size).toBe(6);
    expect(github.comments[0].body).toContain("`target: a/b`");
    expect(github.artifacts[0].name).toMatch(/^polyform-fuzz-a-b-[0-9a-f]{8}$/);
    expect([github.artifacts.length, github.count(/CreateArtifact/)]).toEqual([6, 6]);
  });

  test("of one step is not cleared by another on the same configuration", async () => {
    const { github, run } = await pullRequest(harnessFiles({}, { toml: "run_on_check = false" }));
    const job = { runId: 1, temp: project() };
    await run({ cases: 5 }, { ...job, step: "first" });
    await run({ seed: "soon" }, { ...job, step: "second" });
    expect(github.comments.map(({ body }) => /Polyform [a-z ]+/.exec(body)[0])).toEqual([
      "Polyform failed",
      "Polyform could not finish",
    ]);
    expect(github.count(/CreateArtifact/)).toBe(2);
  });

  test("is not made for an event that has no pull request", async () => {
    const { sha, github, run } = await pullRequest();
    const step = await run({}, { event: "issues", payload: { issue: { number: 7 } } });
    expect([step.code, step.outputs["comment-url"], github.count(/comments/)]).toEqual([1, "", 0]);
    expect(step.summary).toContain(`Tested commit ${sha}.`);
    expect(step.summary).toContain(step.report.findings[0].repro);
    expect(github.artifacts).toHaveLength(1);
  });

  test("and the artifact can be turned off, and pull_request_target draws a warning", async () => {
    const { github, run } = await pullRequest(BROKEN);
    const step = await run({ comment: false, "upload-artifact": false }, { event: "pull_request_target" });
    expect([step.code, github.requests]).toEqual([1, []]);
    expect(step.warnings).toEqual([expect.stringContaining("Use pull_request.")]);
    expect(step.summary).not.toContain("in the artifact");
  });
});

describe("two calls of a reusable workflow", () => {
  const verdicts = ({ comments }) => comments.map(({ body }) => /Polyform (passed|failed)/.exec(body)[1]);
  /** The harness's implementations differ from case 3 on. */
  const [FAILS, PASSES] = [{ cases: 4 }, { cases: 2 }];

  test("with different inputs never report each other's findings as gone", async () => {
    const { workspace, github, run } = await pullRequest();
    const call = (inputs, job) => {
      rmSync(join(workspace, "fuzz"), { recursive: true, force: true });
      return run({ ...inputs, "upload-artifact": false }, { called: "reusable.yml", ...job });
    };
    await call(FAILS, { runId: 1 });
    for (const job of [{ runId: 1 }, { runId: 1, attempt: 2 }, { runId: 2 }]) {
      expect((await call(PASSES, job)).code).toBe(0);
      expect(verdicts(github)).toEqual(["failed"]);
    }
    write(workspace, { "setup.json": '{"agree":true}' });
    await call(FAILS, { runId: 2 });
    expect(verdicts(github)).toEqual(["passed"]);
  });

  test.for([
    ["a runner that names the called workflow", { called: "reusable.yml" }],
    ["one that does not", { env: { "INPUT_JOB-WORKFLOW": "" } }],
  ])("with the same inputs keep a comment each, on %s", async ([, job]) => {
    const { github, run } = await commenting(BROKEN);
    for (const runId of [1, 1, 2, 2]) await run({}, { runId, ...job });
    expect(github.comments.map(({ body }) => /runs\/(\d+)/.exec(body)[1])).toEqual(["2", "2"]);

    const workspace = project(harnessFiles({ agree: true }));
    for (const attempt of job.called ? [1, 2] : [1]) await run({}, { runId: 2, attempt, workspace, ...job });
    for (const { body } of github.comments) expect(body).toContain("Polyform could not finish");
  });

  test("with a label each have their own comment and artifact", async () => {
    const { github, run } = await pullRequest(BROKEN);
    const job = { runId: 1, called: "reusable.yml" };
    await run({ label: "3.12" }, job);
    await run({ label: "3.13" }, job);
    await run({ label: "3.13" }, { ...job, attempt: 2, workspace: project(harnessFiles({ agree: true })) });
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/could not finish.*`label: 3.12`/s),
      expect.stringMatching(/passed.*`label: 3.13`/s),
    ]);
    expect(github.artifacts[1].name).toMatch(/^polyform-fuzz-3\.13-[0-9a-f]{8}$/);
  });
});

describe("a comment that fails", () => {
  test("on a fork's read-only token is a warning, and the findings still fail the job", async () => {
    const { github, run } = await pullRequest();
    const step = await run({}, { token: TOKENS.readOnly });
    expect([step.code, step.outputs.result, step.outputs["comment-url"]]).toEqual([1, "failed", ""]);
    expect(step.warnings).toEqual([
      expect.stringMatching(/fork\. Anywhere else, Dependabot's included, .*pull-requests: write/),
    ]);
    expect(step.summary).toContain(step.report.findings[0].repro);
    expect([github.count(CREATE), github.artifacts.length]).toEqual([1, 1]);
  });

  test.for(["", "ghp_revokedToken"])("on the token %o does not fail a passing run", async (token) => {
    const { run } = await pullRequest(harnessFiles({ agree: true }));
    const step = await run({ "github-token": token });
    expect(step.code).toBe(0);
    expect(step.warnings).toEqual([expect.stringContaining("github-token")]);
  });

  test("on a rate limit or a 5xx is retried, and never posted twice", async () => {
    const { github, run } = await commenting(BROKEN);
    github.fail(CREATE, 502, { applied: true });
    github.fail(/^PATCH/, 403, { headers: { "retry-after": "0" } });
    github.fail(/^PATCH/, 429, { headers: { "retry-after": "0" } });
    const step = await run();
    expect([step.warnings, github.comments.length]).toEqual([[], 1]);
    expect(step.outputs["comment-url"]).toBe(github.comments[0].html_url);
  });

  test.for([
    ["0", 4],
    ["3600", 1],
  ])("on a lasting rate limit with Retry-After %s gives up, and blames no fork", async ([seconds, tries]) => {
    const { github, run } = await commenting(BROKEN);
    github.fail(CREATE, 403, { times: 99, headers: { "retry-after": seconds } });
    const step = await run();
    expect(step.warnings).toEqual([expect.stringContaining("rate limit")]);
    expect(step.warnings[0]).not.toContain("fork");
    expect([step.code, github.count(CREATE)]).toEqual([1, tries]);
  });
});

describe("the artifact", () => {
  test("gets another name when an earlier attempt holds its own", async () => {
    const { github, run } = await pullRequest(BROKEN);
    await run({ "artifact-name": "fuzz: 1/2" }, { runId: 1 });
    const step = await run({ "artifact-name": "fuzz: 1/2" }, { runId: 1, attempt: 2 });
    expect(github.artifacts.map(({ name }) => name)).toEqual([
      "fuzz- 1-2",
      expect.stringMatching(/^fuzz- 1-2-attempt-2-/),
    ]);
    expect(step.outputs["artifact-url"]).toMatch(new RegExp(`/${github.artifacts[1].id}$`));
    expect([step.warnings, github.comments.length]).toEqual([[], 1]);
  });

  test("is retried after a lost connection and a rate limit", async () => {
    const { github, run } = await pullRequest(BROKEN);
    github.fail(/CreateArtifact/, "drop");
    github.fail(/FinalizeArtifact/, 429, { headers: { "retry-after": "1" } });
    const step = await run();
    expect([step.warnings, github.artifacts.length]).toEqual([[], 1]);
  });

  test.for([
    ["Enterprise Server", { GITHUB_SERVER_URL: "http://127.0.0.1" }],
    ["a runner with no artifact service", { ACTIONS_RUNTIME_TOKEN: undefined }],
  ])("is a warning on %s, and the comment still has the commands", async ([, env]) => {
    const { github, run } = await pullRequest();
    const step = await run({}, { env });
    expect([step.code, step.outputs.result, step.outputs["artifact-url"]]).toEqual([1, "failed", ""]);
    expect(step.warnings).toContainEqual(expect.stringContaining("Could not upload the artifact"));
    expect(github.comments[0].body).toContain(step.report.findings[0].replay);
    expect(github.comments[0].body).not.toContain("in the artifact");
  });

  test("holds a function and a folder whose names the client would refuse", async () => {
    const { github, run } = await pullRequest(
      harnessFiles({ functions: ["url::parse<T>"] }, { toml: 'corpus_dir = "found?"' }),
    );
    const [{ file }] = (await run()).report.findings;
    expect(Object.keys(github.artifacts[0].files)).toContain(file.replace("?", "%3f"));
  });

  test("holds counterexamples that were saved outside the repository", async () => {
    const { github, run } = await pullRequest(harnessFiles({}, { toml: `corpus_dir = '${project()}'` }));
    const [{ id }] = (await run()).report.findings;
    expect(Object.keys(github.artifacts[0].files)).toContain(`outside-repository/double/${id}.json`);
  });

  test("counts from a configuration that lies outside the workspace", async () => {
    const elsewhere = project(harnessFiles());
    const { github, run } = await pullRequest({});
    const [{ file }] = (await run({ config: join(elsewhere, "polyform.toml") })).report.findings;
    expect(github.artifacts[0].files[file]).toBe(read(elsewhere, file));
  });
});
