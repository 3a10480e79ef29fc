import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, git, project, write } from "../../test/support/project.js";
import { committed } from "../../test/support/revisions.js";
import { changesSince, distanceTo } from "./changes.js";

const linesOf = (name, count = 12) =>
  Array.from({ length: count }, (_, i) => `${name} = ${i + 1}\n`).join("");

test("finds committed, uncommitted, untracked and renamed changes, and leaves the repository alone", async () => {
  const names = [
    "app/committed.py",
    "app/edited.py",
    "app/moved.py",
    "app/cut.py",
    "gone.py",
    "lib/a b é.py",
  ];
  const dir = project({
    ...Object.fromEntries(names.map((name) => [name, linesOf(name)])),
    "notes.md": "a\n",
  });
  git(dir, "init", "--quiet");
  for (const [key, value] of [
    ["diff.noprefix", "false"],
    ["diff.interHunkContext", "9"],
    ["color.ui", "always"],
  ])
    git(dir, "config", key, value);
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  const against = { name: "main", commit: git(dir, "rev-parse", "HEAD") };
  const change = (name, from, to, as = name) => write(dir, { [as]: linesOf(name).replace(from, to) });
  change("app/committed.py", "= 2\n", "= 20\n++ added\n");
  git(dir, "commit", "--quiet", "--all", "--message", "Change");
  change("app/edited.py", /= [36]\n/g, "= 0\n");
  change("app/cut.py", "app/cut.py = 5\n", "");
  change("lib/a b é.py", "= 1\n", "= 0\n");
  renameSync(join(dir, "app/moved.py"), join(dir, "app/renamed.py"));
  change("app/moved.py", "= 7\n", "= 0\n", "app/renamed.py");
  rmSync(join(dir, "gone.py"));
  write(dir, { "app/[new].py": "x\ny\n", "notes.md": "b\n", "node_modules/p/lent.py": "x\n" });

  const before = filesIn(dir, ".");
  const env = { ...process.env, GIT_DIFF_OPTS: "-u3" };
  const context = { cwd: dir, env, signal: new AbortController().signal, emit: () => undefined };
  const { working, revision } = await changesSince(context, join(dir, "app"), against, [".py"]);
  const one = (from) => ({ from, count: 1 });
  expect(Object.fromEntries(working)).toEqual({
    "committed.py": [{ from: 2, count: 2 }],
    "edited.py": [one(3), one(6)],
    "cut.py": [{ from: 4, count: 0 }],
    "renamed.py": [one(7)],
    "[new].py": [{ from: 1, count: 2 }],
    "../lib/a b é.py": [one(1)],
  });
  expect(Object.fromEntries(revision)).toMatchObject({
    "cut.py": [one(5)],
    "moved.py": [one(7)],
    "../gone.py": [{ from: 1, count: 12 }],
  });
  expect(filesIn(dir, ".")).toEqual(before);
});

test("a line is at distance 0 only inside a change", () => {
  const spans = [
    { from: 2, count: 2 },
    { from: 7, count: 0 },
  ];
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((line) => distanceTo(spans, line))).toEqual([
    1, 0, 0, 1, 2, 2, 1, 1, 2,
  ]);
});

test("a new file outside the folders of a sparse checkout is a change like any other", async () => {
  const dir = committed({ "in/a.py": "1\n", "out/b.py": "1\n" });
  git(dir, "sparse-checkout", "set", "in");
  write(dir, { "in/a.py": "2\n", "other/c.py": "1\n" });
  const context = { cwd: dir, env: process.env, signal: new AbortController().signal };
  const { working, revision } = await changesSince(context, dir, { name: "HEAD", commit: "HEAD" }, [".py"]);
  expect([[...working.keys()], [...revision.keys()]]).toEqual([["in/a.py", "other/c.py"], ["in/a.py"]]);
});
