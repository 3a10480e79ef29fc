import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { GitHub } from "../support/github.js";
import { git, needs, project, write } from "../support/project.js";
import { commitAll, startAction } from "../support/runner.js";

/** A pull request of several commits whose base branch has moved on, checked out with no history. */
async function pullRequestWith(files, checkedOut) {
  const origin = project({
    "app/fee.py": "def fee(n: int):\n    return n\n",
    "app/a.rb": "1",
    "later.rb": "1",
  });
  const fork = commitAll(origin);
  git(origin, "checkout", "--quiet", "-b", "change");
  write(origin, files);
  const [, , head] = [commitAll(origin), commitAll(origin), commitAll(origin)];
  git(origin, "checkout", "--quiet", "-");
  write(origin, { "later.rb": "2" });
  const base = commitAll(origin);
  git(origin, "checkout", "--quiet", "-b", "merge");
  git(origin, "merge", "--quiet", "--no-ff", "--message", "Merge", head);
  const sha = git(origin, "rev-parse", "HEAD");

  const workspace = project();
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", pathToFileURL(origin).href);
  git(workspace, "fetch", "--quiet", "--depth=1", "origin", { sha, head, base }[checkedOut]);
  git(workspace, "checkout", "--quiet", "FETCH_HEAD");
  const github = await GitHub.start();
  const run = (inputs = {}) => {
    // The event's base is older than the commit that GitHub merged into.
    const job = { workspace, sha, base: checkedOut === "sha" ? fork : base };
    return startAction(github, { ...job, inputs: { changed: true, "working-directory": "app", ...inputs } })
      .done;
  };
  return { run, github, workspace, fork, base };
}

test("with no polyform.toml, `changed` finds the base, comments with the table and marks the line", async (context) => {
  needs(context, "python3");
  const edit = { "app/fee.py": "def fee(n: int):\n    return n + 1\n" };
  const { run, github, workspace, base } = await pullRequestWith(edit, "sha");
  const step = await run({ jobs: 1 });
  expect([step.code, step.report.against.commit], step.all).toEqual([1, base]);
  expect(step.report.changes).toMatchObject([{ path: "fee.py", name: "fee", status: "differs" }]);
  expect(github.comments[0].body).toMatch(/\| ❌ differs \| `fee.py` \| `fee` \| `fee.* was .*, and is /);
  expect(step.commands.filter(({ name }) => name === "error")).toMatchObject([
    { file: "app/fee.py", line: "2" },
  ]);
  expect(git(workspace, "status", "--porcelain")).toBe("");
});

test("changes of which none can be compared fail the step, unless it is only to comment", async () => {
  const { run, github, fork } = await pullRequestWith({ "app/a.rb": "2" }, "head");
  const lenient = await run({ "fail-on-findings": false });
  expect([lenient.code, lenient.report.against.commit], lenient.all).toEqual([0, fork]);
  expect(lenient.report.changes).toMatchObject([{ path: "a.rb", status: "unchecked" }]);
  expect(github.comments[0].body).toContain("could compare none of the changes");
  expect(await run()).toMatchObject({ code: 1, errors: [expect.stringContaining("None of the changes")] });
});

test("a run that passes comments too", async () => {
  const { run, github } = await pullRequestWith({ "README.md": "Words" }, "sha");
  expect((await run()).code).toBe(0);
  expect(github.comments[0].body).toContain("No existing code changed");
});

test("a checkout of the base is an error, and no pass", async () => {
  const { run } = await pullRequestWith({ "app/a.rb": "2" }, "base");
  const step = await run({ "fail-on-findings": false });
  expect(step).toMatchObject({ code: 1, errors: [expect.stringContaining("no changes of its own")] });
});
