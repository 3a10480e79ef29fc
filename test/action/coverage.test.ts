import { expect, test } from "vitest";
import { commandOf } from "../support/fixture.js";
import { write } from "../support/project.js";
import { commitAll, pullRequest } from "../support/runner.js";

test("a pull request is told of its unreached changes, and of the line behind a finding", async () => {
  const { workspace, github, run } = await pullRequest({
    "app/polyform.toml": `[fuzz]\ncommand = ${commandOf("tells-source", "stream+coverage")}\ncases = 20\n`,
    "app/price.py": "return n\n",
  });
  const change = (condition) => {
    write(workspace, { "app/price.py": `if ${condition}:\n  return n | "@octocat" | 64\nreturn n\n` });
    return { sha: commitAll(workspace) };
  };
  const inputs = { against: "HEAD^1", coverage: "true", jobs: "1", "working-directory": "app" };
  const place = { file: "app/price.py", line: "2" };

  const passed = await run(inputs, change("n == -1"));
  expect(passed.code).toBe(0);
  expect(passed.commands.filter(({ name }) => name === "warning")).toMatchObject([
    { ...place, endLine: "2", message: expect.stringContaining("No input reached price.py:2") },
  ]);
  const [{ body }] = github.comments;
  expect(body).toContain("Polyform passed, with 1 changed line not reached");
  expect(body).toContain('| `price.py:2` | `return n \\| "@octocat" \\| 64` |');

  const failed = await run({ ...inputs, against: "HEAD~2" }, change("n == 7"));
  expect(failed.code).toBe(1);
  expect(failed.commands.find(({ name }) => name === "notice")).toMatchObject(place);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain("1. `price.py:2`, run by none of");
});
