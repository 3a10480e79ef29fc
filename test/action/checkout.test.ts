import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { GitHub } from "../support/github.js";
import { git, project, ROOT, read, start, write } from "../support/project.js";
import { commitAll, harnessFiles, pullRequest, startAction } from "../support/runner.js";

function cloneOf(origin, ...flags) {
  const workspace = project();
  git(workspace, "clone", "--quiet", ...flags, pathToFileURL(origin).href, ".");
  return workspace;
}

describe("a pull request that changes only the README, while its base branch changes the code", () => {
  async function run(against, depth) {
    const origin = project(harnessFiles({ agree: true, alone: true }));
    const stale = commitAll(origin);
    git(origin, "checkout", "--quiet", "--detach");
    write(origin, { "README.md": "Words" });
    const head = commitAll(origin);
    git(origin, "checkout", "--quiet", "-");
    write(origin, harnessFiles({ alone: true }));
    const base = commitAll(origin);
    git(origin, "checkout", "--quiet", "--detach");
    git(origin, "merge", "--quiet", "--no-ff", "--message", "Merge", head);
    const sha = git(origin, "rev-parse", "HEAD");
    git(origin, "update-ref", "refs/pull/7/merge", sha);
    git(origin, "checkout", "--quiet", "-");

    // The clone has an origin/HEAD, whose parent is the stale commit.
    const workspace = cloneOf(origin, "--depth=2");
    git(workspace, "fetch", "--quiet", `--depth=${depth}`, "origin", sha);
    git(workspace, "checkout", "--quiet", sha);
    const job = { workspace, sha, base: stale, inputs: { against: against ?? stale } };
    const github = await GitHub.start();
    return { step: await startAction(github, job).done, github, sha, head, base };
  }

  test.for([1, 2])("passes against what the docs advise, at fetch-depth %i", async (depth) => {
    const [, advised] = /^ +against: (.*)$/m.exec(read(ROOT, "docs/ci.md"));
    const { step, sha, head, base } = await run(advised, depth);
    expect([step.code, step.warnings], step.all).toEqual([0, []]);
    expect(step.report.against.commit).toBe(base);
    expect(step.summary).toContain(`Tested commit ${sha}, the merge of ${head} into ${base}.`);
  });

  test("fails against the event's base, and the comment says why", async () => {
    const { step, github, base } = await run(undefined, 1);
    expect(step.outputs.result, step.all).toBe("failed");
    expect(github.comments[0].body).toContain(`into ${base}.`);
    expect(github.comments[0].body).toContain("Set against: HEAD^1.");
  });
});

test("`against` works in a workspace of another user, as in a container job", async () => {
  const files = harnessFiles({ agree: true, alone: true }, { folder: "lib" });
  // The user's own settings must still count, and here they make the revision's setup.json.
  const home = project({ ".gitconfig": '[filter "flip"]\n\tsmudge = sed s/agree/other/\n' });
  const { workspace, sha, run } = await pullRequest({ ...files, ".gitattributes": "setup.json filter=flip" });
  const env = {
    HOME: home,
    GIT_CONFIG_GLOBAL: undefined,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
  };
  const step = await run({ against: "HEAD", shard: "1/1", "working-directory": "lib" }, { env });
  expect(step.outputs.result, step.all).toBe("failed");
  expect([step.report.commit, step.report.against.commit]).toEqual([sha, sha]);
  expect((await start(workspace, "git", ["status"], env).done).stderr).toContain("safe.directory");
});

test("in a partial clone, the revision's files come in one fetch", async () => {
  const notes = (text) => Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`notes/${n}`, `${text} ${n}`]));
  const origin = project({ ...harnessFiles({ agree: true, alone: true }), ...notes("old") });
  const base = commitAll(origin);
  write(origin, { ...harnessFiles({ alone: true }), ...notes("new") });
  const sha = commitAll(origin);
  git(origin, "config", "uploadpack.allowFilter", "true");
  const workspace = cloneOf(origin, "--filter=blob:none");
  const fetches = () =>
    readdirSync(join(workspace, ".git/objects/pack")).filter((name) => name.endsWith(".promisor")).length;
  const before = fetches();

  const step = await startAction(await GitHub.start(), { workspace, sha, inputs: { against: base } }).done;
  expect(step.outputs.result, step.all).toBe("failed");
  expect(fetches() - before).toBe(1);
  expect(git(workspace, "status", "--porcelain", "--untracked-files=no")).toBe("");
});
