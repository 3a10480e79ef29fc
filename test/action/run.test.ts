import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { GitHub, TOKENS } from "../support/github.js";
import { readMarkdown } from "../support/markdown.js";
import { DIST, filesIn, git, paste, polyform, project, ROOT, read, write } from "../support/project.js";
import {
  BASE,
  checkOf,
  commitAll,
  declared,
  HEAD,
  harnessFiles,
  nodeOf,
  pullRequest,
  runtimeToken,
  SERVER,
  startAction,
} from "../support/runner.js";

const OUTPUTS = Object.keys(declared("outputs")).sort();

function cloneOf(repository) {
  const clone = project();
  git(clone, "clone", "--quiet", repository, ".");
  return clone;
}

/** Pastes a comment's set-up and each of its commands into a fresh clone, and expects the finding. */
async function expectReproduced(repository, comment, id) {
  const [setUp, ...commands] = readMarkdown(comment).commands;
  expect(commands.length).toBeGreaterThan(0);
  for (const command of commands) {
    const run = await paste(cloneOf(repository), `set -e\n${setUp}\n${command} --json`);
    expect(run.code, run.all).toBe(1);
    expect(JSON.parse(run.stdout).findings.map((finding) => finding.id)).toEqual([id]);
  }
}

describe.for([20, 24])("on Node %i", (major) => {
  test("a step with no inputs fails the job, uploads the counterexample and comments", async (context) => {
    const node = nodeOf(context, major);
    const { workspace, sha, github, run } = await pullRequest();
    const step = await run({}, { node, runId: 42 });

    expect(step.code, step.all).toBe(1);
    const [finding] = step.report.findings;
    const [artifact] = github.artifacts;
    const [comment] = github.comments;
    expect(step.outputs).toEqual({
      result: "failed",
      findings: "1",
      seed: "5",
      report: expect.stringContaining("polyform-report.json"),
      "artifact-url": `${SERVER}/acme/parsers/actions/runs/42/artifacts/${artifact.id}`,
      "comment-url": comment.html_url,
    });
    expect(step.report.functions[0].cases).toBe(12);
    expect(step.report.github.commits).toEqual({ tested: sha, merge: sha, head: HEAD, base: BASE });
    expect(artifact.files).toEqual({
      [finding.file]: read(workspace, finding.file),
      "polyform-report.json": fs.readFileSync(step.outputs.report, "utf8"),
      "polyform-report.html": expect.stringContaining(finding.id),
    });
    for (const text of [comment.body, step.summary]) {
      expect(text).toMatch(/^(<!--.*-->\n)?## ❌ Polyform failed: 1 finding\n/);
      expect(text).toContain('{"n":3,"text":""}');
      expect(text).toContain('| `by-shifting` | error `"TooLarge"` |');
      expect(text).toContain(`Tested commit ${sha}, the merge of ${HEAD} into ${BASE}`);
      expect(text).toContain(step.outputs["artifact-url"]);
      expect(readMarkdown(text).commands.slice(1)).toEqual([finding.repro, finding.replay]);
    }
    expect(step.commands.filter(({ name }) => name === "error")).toMatchObject([
      { file: finding.file, message: expect.stringContaining(finding.repro) },
    ]);
    expect(step.guarded).toContain(finding.repro);
    expect(step.warnings).toEqual([]);
  });
});

test("the bundle is for Node 24, holds no path of this machine, and gives fuzz settings no default", () => {
  expect(read(ROOT, "action.yml")).toMatch(/^ {2}using: node24$/m);
  for (const text of Object.values(filesIn(DIST, "action"))) expect(text.includes(ROOT)).toBe(false);
  const withDefault = Object.entries(declared("inputs")).flatMap(([name, value]) => (value ? name : []));
  expect(withDefault).toEqual([
    "changed",
    "cache",
    "github-token",
    "comment",
    "upload-artifact",
    "fail-on-findings",
    "matrix",
    "job-workflow",
  ]);
});

describe("the comment's commands", () => {
  test("repeat the finding in a fresh clone, from a merge commit that is on no branch", async () => {
    const origin = project(harnessFiles({ agree: true }, { folder: "my lib" }));
    const base = commitAll(origin);
    git(origin, "checkout", "--quiet", "--detach");
    write(origin, harnessFiles({ letter: "'$(é\u009b`", size: 1 }, { folder: "my lib" }));
    const sha = commitAll(origin);
    git(origin, "update-ref", "refs/pull/7/merge", sha);
    const workspace = cloneOf(origin);
    git(origin, "checkout", "--quiet", "-");
    const github = await GitHub.start();
    const inputs = { "working-directory": "my lib" };
    const { report } = await startAction(github, { workspace, sha, inputs }).done;

    const remote = pathToFileURL(origin).href;
    expect(git(cloneOf(remote), "rev-list", "--all")).toBe(base);
    await expectReproduced(remote, github.comments[0].body, report.findings[0].id);

    const clone = cloneOf(workspace);
    write(clone, github.artifacts[0].files);
    write(clone, { "my lib/setup.json": JSON.stringify({ letter: "'$(é\u009b`", size: 1, offset: -99 }) });
    expect((await paste(join(clone, "my lib"), report.findings[0].repro)).code).toBe(0);
    expect((await paste(join(clone, "my lib"), report.findings[0].replay)).code).toBe(1);
    expect((await polyform(join(clone, "my lib"), ["replay", report.findings[0].id])).code).toBe(1);
  });

  test("count from the repository when it is checked out to a path and config is absolute", async () => {
    const workspace = project(harnessFiles({}, { folder: "checkout/lib" }));
    const tested = commitAll(join(workspace, "checkout"));
    const github = await GitHub.start();
    const inputs = { config: join(workspace, "checkout/lib/polyform.toml") };
    const { report } = await startAction(github, { workspace, sha: "c".repeat(40), inputs }).done;

    const [{ id, file }] = report.findings;
    const { body } = github.comments[0];
    expect(Object.keys(github.artifacts[0].files)).toContain(`lib/${file}`);
    expect(body).toContain(`Tested commit ${tested}, which the job checked out`);
    expect(body).not.toContain(workspace);
    await expectReproduced(join(workspace, "checkout"), body, id);
  });

  test("repeat a failed check", async () => {
    const toml = checkOf("build", "console.log('not built'); process.exit(2)");
    const { workspace, github, run } = await pullRequest(harnessFiles({}, { folder: "lib", toml }));
    await run({ config: "lib/polyform.toml" });

    const { commands } = readMarkdown(github.comments[0].body);
    const pasted = await paste(cloneOf(workspace), commands.join("\n"));
    expect([pasted.code, pasted.all]).toEqual([1, expect.stringContaining("not built")]);
  });

  test("carry the commit of `against`, which is fetched into a shallow checkout", async () => {
    const origin = project(harnessFiles({ agree: true, alone: true }));
    const base = commitAll(origin);
    write(origin, harnessFiles({ alone: true }));
    const sha = commitAll(origin);
    const workspace = project();
    git(workspace, "clone", "--quiet", "--depth=1", pathToFileURL(origin).href, ".");
    const github = await GitHub.start();
    const step = await startAction(github, { workspace, sha, inputs: { against: base } }).done;

    expect(step.outputs.result, step.all).toBe("failed");
    expect(step.report.findings[0].repro).toContain(`--against ${base}`);
    await expectReproduced(origin, github.comments[0].body, step.report.findings[0].id);
  });

  test("carry the input of an explored finding", async () => {
    const { workspace, github, run } = await pullRequest();
    const { report } = await run({ cases: 3, explore: 300 });
    expect(report.findings).toMatchObject([{ explored: true }]);
    await expectReproduced(workspace, github.comments[0].body, report.findings[0].id);
  });
});

describe("the step's result", () => {
  test("a passing run uploads nothing, starts no comment, and takes its inputs as flags", async () => {
    const { github, run } = await pullRequest(harnessFiles({ agree: true, functions: ["a", "b", "c"] }));
    const seed = "18446744073709551615";
    const step = await run({ function: "a\r\n\r\n  c \r\n", cases: 4, seed, jobs: 2, time: "5m" });
    expect(step.code, step.all).toBe(0);
    expect(step.outputs).toMatchObject({
      result: "passed",
      findings: "0",
      seed,
      "artifact-url": "",
      "comment-url": "",
    });
    expect(step.report.functions.map(({ name, cases }) => `${name} ${cases}`)).toEqual(["a 4", "c 4"]);
    expect(step.summary).toContain("Polyform passed");
    expect([github.comments, github.artifacts, step.errors]).toEqual([[], [], []]);
  });

  test("fail-on-findings: false passes the step and still reports", async () => {
    const { github, run } = await pullRequest();
    const step = await run({ "fail-on-findings": "False" });
    expect([step.code, step.outputs.result, step.errors]).toEqual([0, "failed", []]);
    expect(step.warnings).toEqual([expect.stringContaining("disagreement in double")]);
    expect(github.comments[0].body).toContain("The step passes all the same");
  });

  const conformance = { function: "double", input: { n: 1, text: "" }, expected: { ok: 7 } };
  test.for([
    [
      "a failed check",
      harnessFiles({}, { toml: checkOf("lint", "console.log('untidy'); process.exit(4)") }),
      "failed",
      "untidy",
    ],
    [
      "a failed conformance case",
      { ...harnessFiles(), "fuzz/conformance/double/one.json": JSON.stringify(conformance) },
      "failed",
      "Conformance case `one` failed",
    ],
    [
      "a harness that does not start",
      harnessFiles({ says: "no such module", die: true }),
      "error",
      "no such module",
    ],
    ["a misspelt key", harnessFiles({}, { toml: "timeot = 1" }), "error", "timeot"],
    ["no configuration", {}, "error", "polyform.toml"],
  ])("%s fails the step even so, and is in the summary and the comment", async ([, files, result, text]) => {
    const { github, run } = await pullRequest(files);
    const step = await run({ "fail-on-findings": false });
    expect([step.code, step.outputs.result], step.all).toEqual([1, result]);
    expect(Object.keys(step.outputs).sort()).toEqual(OUTPUTS);
    expect(step.errors).toHaveLength(1);
    expect(step.summary).toContain(text);
    expect(github.comments[0].body).toContain(text);
    expect(JSON.parse(github.artifacts[0].files["polyform-report.json"]).result).toBe(result);
  });

  test.for([
    [{ comment: "no" }, 'The input comment is "no". Set it to true or false.'],
    [{ "working-directory": "nowhere" }, 'working-directory is "nowhere"'],
    [{ cases: "many" }, "many"],
  ])("the input %o is refused before anything runs", async ([inputs, message]) => {
    const { workspace, run } = await pullRequest();
    const step = await run(inputs);
    expect([step.code, step.outputs.result]).toEqual([1, "error"]);
    expect(step.errors).toEqual([expect.stringContaining(message)]);
    expect(step.summary).toContain(message);
    expect(filesIn(workspace)).toEqual({});
  });

  test("a cancelled job stops the harness and keeps what was found", async () => {
    const setup = { functions: ["double", "slow"], hangIn: "slow" };
    const { workspace, sha, github } = await pullRequest(harnessFiles(setup, { toml: 'timeout = "10m"' }));
    const { child, output, done } = startAction(github, { workspace, sha, node: process.execPath });
    const isHanging = () => output.stdout.includes("repro") && read(workspace, "hanging.pid");
    await expect.poll(isHanging).toBeTruthy();
    child.kill("SIGINT");
    const step = await done;

    expect([step.code, step.outputs.result, step.outputs.findings]).toEqual([1, "error", "1"]);
    expect(() => process.kill(Number(read(workspace, "hanging.pid")), 0)).toThrow();
    expect(step.summary).toContain("Polyform was interrupted: 1 finding");
    expect(github.comments[0].body).toContain(step.report.findings[0].repro);
  });

  test("a job cancelled before any finding leaves the comment alone, and does not wait for a stalled upload", async () => {
    const { workspace, sha, github } = await pullRequest(harnessFiles({ hangIn: "double" }));
    github.fail(/CreateArtifact/, "hang");
    const { child, done } = startAction(github, { workspace, sha, node: process.execPath });
    await expect.poll(() => read(workspace, "hanging.pid")).toBeTruthy();
    child.kill("SIGTERM");
    const step = await done;

    expect(Object.keys(step.outputs).sort()).toEqual(OUTPUTS);
    expect(step.summary).toContain("Polyform was interrupted");
    expect(step.warnings).toContain("Could not upload the artifact: the job was cancelled.");
    expect(github.count(/comments/)).toBe(0);
  });
});

describe("a harness and a check", () => {
  test("get no token and no command file, under any name", async () => {
    const script = "require('fs').writeFileSync('check-env.json', JSON.stringify(process.env))";
    const files = harnessFiles({ agree: true, recordEnvironment: true }, { toml: checkOf("record", script) });
    const { workspace, run } = await pullRequest(files);
    const env = {
      GH_TOKEN: TOKENS.workflow,
      MIRROR: `user:${TOKENS.workflow}@mirror`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "made-up-identity-token",
      GITHUB_NOT_YET_INVENTED: join(workspace, "_runner_file_commands/new_1"),
      RUSTFLAGS: "kept",
    };
    await run({}, { env, runId: 9 });
    for (const file of ["harness-env.json", "check-env.json"]) {
      const seen = JSON.parse(read(workspace, file));
      expect(seen).toMatchObject({ RUSTFLAGS: "kept", GITHUB_WORKSPACE: workspace });
      const withheld =
        /^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS.*|NOT_YET_INVENTED)$)/;
      expect(Object.keys(seen).filter((name) => withheld.test(name))).toEqual([]);
      for (const token of [TOKENS.workflow, runtimeToken(9)])
        expect(read(workspace, file)).not.toContain(token);
    }
  });

  test("that print the token from a file do not get it published", async () => {
    const header = Buffer.from(`x-access-token:${TOKENS.workflow}`).toString("base64");
    const files = { ...harnessFiles({ saysFile: "saved" }), saved: `Denied ${TOKENS.workflow} ${header}` };
    const { github, run } = await pullRequest(files);
    const step = await run();
    const published = [
      step.all,
      step.summary,
      github.comments[0].body,
      ...Object.values(github.artifacts[0].files),
    ];
    for (const text of published) {
      expect(text).toMatch(/Denied \[secret:\w+_TOKEN\] \w+\[secret:\w+_TOKEN\.base64\]/);
      expect(text).not.toContain(header);
      expect(text).not.toContain(TOKENS.workflow);
    }
  });

  const says =
    "\n::notice::planted\n  ::endgroup::\nx ##[notice]planted\r```\n@planted <img src=planted> ` | `` @planted";
  const name = "f ##[notice]x `@someone`";
  test.for([
    ["a finding", { says, functions: [name], implementations: ["a", says], letter: says, size: 1 }, 0],
    ["a failed start", { says, die: true }, 0],
    ["a failed check", {}, 1],
  ])("cannot issue a workflow command or leave a code block through %s", async ([, setup, exit]) => {
    const text = JSON.stringify(says);
    const script = `console.error(${text}); process.stdout.write(${text}); process.exitCode = ${exit}`;
    const { github, run } = await pullRequest(harnessFiles(setup, { toml: checkOf(name, script) }));
    const step = await run();

    expect(step.code).toBe(1);
    expect(step.guarded).toContain("##[notice]planted");
    expect(step.open).not.toContain("##[");
    expect(step.commands.filter((command) => command.name === "notice")).toEqual([]);
    expect(step.stderr).not.toContain("planted");
    const groups = step.commands.flatMap((command) => (command.name.endsWith("group") ? command.name : []));
    expect(groups.join(" ")).toMatch(/^(group endgroup ?)+$/);
    for (const markdown of [github.comments[0].body, step.summary]) {
      expect(markdown).toContain("@planted");
      expect(readMarkdown(markdown).prose).not.toMatch(/planted|@/);
    }
  });
});

describe("GitHub's limits", () => {
  test("a problem matcher's errors do not take the place of a finding's", async () => {
    const noise = "for (let n = 0; n < 12; n++) console.log('lib_test.go:' + n + ': fine')";
    const setup = { functions: ["first", "second"], says: "lib.go:1: too large" };
    const { run } = await pullRequest(harnessFiles(setup, { toml: checkOf("test", noise) }));
    const step = await run({}, { matcher: /\.go:\d+: / });
    expect(step.errors).toHaveLength(10);
    expect(step.errors.slice(0, 3)).toEqual([
      expect.stringContaining("disagreement in first"),
      expect.stringContaining("disagreement in second"),
      "lib_test.go:0: fine",
    ]);
    expect(step.guarded).toContain("lib_test.go:11: fine");
  });

  test("more findings than annotations are counted", async () => {
    const findings = Array.from({ length: 12 }, (_, i) => ({
      id: `id${i}`,
      function: "double",
      kind: "disagreement",
      file: null,
      repro: `polyform fuzz --function double --seed 5 --case ${i}`,
    }));
    const report = JSON.stringify({ schema_version: 1, seed: 5, functions: [], findings });
    const { github, run } = await pullRequest({ "saved/polyform-report.json": report });
    const step = await run({ reports: "saved" });
    expect(step.errors).toHaveLength(10);
    expect(step.errors.at(-1)).toBe("3 more are in the log and the step summary.");
    for (const { repro } of findings) expect(github.comments[0].body).toContain(repro);
    expect(step.outputs.findings).toBe("12");
  });

  test("an input too large for a comment is cut there, and whole in the artifact", async () => {
    const files = harnessFiles({ size: 80_000 }, { folder: "lib", toml: 'shrink_time = "1s"' });
    const { workspace, github, run } = await pullRequest(files);
    const step = await run({ cases: 4, config: "lib/polyform.toml" });
    const [{ id, file, repro }] = step.report.findings;
    const { commands } = readMarkdown(github.comments[0].body);
    expect(commands.slice(1)).toEqual([repro, `polyform replay ${id} --config lib/polyform.toml`]);
    expect(JSON.parse(github.artifacts[0].files[`lib/${file}`]).minimized_input.text).toHaveLength(80_000);

    const clone = cloneOf(workspace);
    write(clone, github.artifacts[0].files);
    expect((await paste(clone, commands[2])).code).toBe(1);
  });
});
