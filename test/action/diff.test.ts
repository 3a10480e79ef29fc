import { expect, test } from "vitest";
import { repository } from "../support/billing.js";
import { GitHub } from "../support/github.js";
import { edit, git, needs, polyform, write } from "../support/project.js";
import { commitAll, startAction } from "../support/runner.js";

test("the Action runs saved comparisons, with the hosts in its own bundle", async (context) => {
  needs(context, "python3");
  const workspace = repository({ "words.txt": "a b\n", "f.py": "def total(n: int): return n\n" });
  write(workspace, {
    "slug.mjs": "export const old = (text) => text;\nexport const next = (text) => text;\n",
  });
  for (const comparison of [
    "f.py:total --against main --save total",
    "slug.mjs:old slug.mjs:next --samples words.txt --save slug",
  ])
    expect((await polyform(workspace, `diff ${comparison} --cases 30 --explore 0 --no-coverage`)).code).toBe(
      0,
    );
  commitAll(workspace);
  git(workspace, "checkout", "-q", "-b", "change");
  const github = await GitHub.start();
  edit(workspace, "f.py", "return n", "return abs(n)");
  edit(workspace, "slug.mjs", "next = (text) => text", "next = (text) => text.replace(' ', '-')");
  const failed = await startAction(github, {
    workspace,
    sha: commitAll(workspace),
    inputs: { cases: 100, explore: 0, jobs: 1 },
  }).done;
  expect(failed.code).toBe(1);
  expect(failed.all).toMatch(/disagreement in total.*disagreement in slug/s);
});
