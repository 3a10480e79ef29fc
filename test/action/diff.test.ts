import { expect, test } from "vitest";
import { repository } from "../support/billing.js";
import { GitHub } from "../support/github.js";
import { edit, git, needs } from "../support/project.js";
import { commitAll, startAction } from "../support/runner.js";

const SAVED = `[fuzz.diff.total]
implementations = { f = "f.py:total" }
against = "main"

[fuzz.diff.slug]
implementations = { old = "slug.mjs:old", next = "slug.mjs:next" }
samples = ["words.txt"]
`;

test("the Action runs saved comparisons, with the hosts in its own bundle", async (context) => {
  needs(context, "python3");
  const workspace = repository({
    "polyform.toml": SAVED,
    "f.py": "def total(n: int): return n\n",
    "slug.mjs": "export const old = (text) => text;\nexport const next = (text) => text;\n",
    "words.txt": "a b\n",
  });
  git(workspace, "checkout", "-q", "-b", "change");
  edit(workspace, "f.py", "return n", "return abs(n)");
  const inputs = { cases: 100, explore: 0, jobs: 1 };
  const step = await startAction(await GitHub.start(), { workspace, sha: commitAll(workspace), inputs }).done;
  expect(step.code, step.all).toBe(1);
  expect(step.all).toContain("disagreement in total");
  expect(step.report.functions[1]).toMatchObject({ name: "slug", compared: 100, disagreed: 0 });
});
