import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, project, write } from "../../test/support/project.js";
import { ignoredAmong } from "./ignored.js";

const FILES = {
  ".gitignore": "local_*.py\nnode_modules/\n.venv/\nprivate/\n",
  "app/.gitignore": "keys.js\n!local_time.py\n",
  ".venv/pyvenv.cfg": "",
};
const IGNORED = ["local_settings.py", "app/keys.js", "app/local_é :x.py", "private/deep/a.py"];
const FAIR = [
  "main.py",
  ":odd.py",
  "keys.js",
  "app/local_time.py",
  "node_modules/a/index.js",
  ".venv/src/a.py",
];

test.each([
  ["a repository", (dir) => git(dir, "init", "--quiet")],
  ["a folder that is no repository", () => undefined],
  ["a repository that git refuses", (dir) => write(dir, { ".git": "gitdir: nowhere\n" })],
])("tells ignored files from the project's others and from packages in %s", (_, prepare) => {
  const dir = project(FILES);
  prepare(dir);
  expect([...ignoredAmong(dir, [...FAIR, ...IGNORED, "../outside.py"])]).toEqual(IGNORED);
});

test("follows git on tracked files and on rules outside .gitignore, from any folder of the project", () => {
  const dir = project({ ...FILES, "local_tracked.py": "" });
  git(dir, "init", "--quiet");
  git(dir, "add", "--force", "local_tracked.py");
  write(dir, { ".git/info/exclude": "mine.py\n" });
  const paths = ["../local_tracked.py", "../mine.py", join(dir, "local_settings.py")];
  expect([...ignoredAmong(join(dir, "app"), paths)]).toEqual(paths.slice(1));
});

test("asks a nested repository, and the one around it", () => {
  const dir = project({ ...FILES, "private/keys/a.py": "", "lib/.gitignore": "b.py\n" });
  for (const folder of [".", "private/keys", "lib"]) git(join(dir, folder), "init", "--quiet");
  const ignored = ignoredAmong(dir, ["lib/a.py", "lib/b.py", "private/keys/a.py"]);
  expect([...ignored].sort()).toEqual(["lib/b.py", "private/keys/a.py"]);
});

test.skipIf(process.platform === "win32")("sees through a link to an ignored file", () => {
  const dir = project({ ...FILES, "local_settings.py": "" });
  git(dir, "init", "--quiet");
  symlinkSync("local_settings.py", join(dir, "settings.py"));
  expect([...ignoredAmong(dir, ["settings.py"])]).toEqual(["settings.py"]);
});
