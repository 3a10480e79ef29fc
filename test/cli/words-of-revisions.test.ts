import { expect, test } from "vitest";
import { withSession } from "../../core/session/session.js";
import { wordsFor } from "../../core/session/words.js";
import { fixture } from "../support/fixture.js";
import { git, write } from "../support/project.js";

async function wordsIn(cwd, against) {
  const context = { cwd, env: process.env, signal: new AbortController().signal, emit: () => undefined };
  let words = [];
  const { errors, warnings } = await withSession("fuzz", context, { against }, async (session) => {
    words = await wordsFor(
      session,
      await session.harnesses.executorFor("f", session.against),
      session.against,
    );
  });
  expect(errors).toEqual([]);
  return { words: words.map(({ value, ...rest }) => ({ value: value.text ?? value, ...rest })), warnings };
}

test("gives the words of both revisions, with their distance from a change", async () => {
  const dir = fixture("tells-source", "stream+words");
  write(dir, { "price.py": "if n == 11:\n  return n\nif n == 22:\n  return n\nreturn n\n" });
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  write(dir, { "price.py": "if n == 11:\n  return n\nif n == 33:\n  return n\nreturn n\n" });
  const path = "price.py";
  expect((await wordsIn(dir, "HEAD")).words).toEqual([
    { value: "11", path, line: 1, distance: 2 },
    { value: "33", path, line: 3, distance: 0 },
    { value: "11", path, line: 1, distance: 2, ofRevision: true },
    { value: "22", path, line: 3, distance: 0, ofRevision: true },
  ]);
});

test("takes no word from a file that git ignores, though a revision has it, nor one from an unnamed file", async () => {
  const dir = fixture("tells-source", "stream+words");
  write(dir, { "price.py": "return 11\n" });
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  git(dir, "rm", "--quiet", "--cached", "price.py");
  write(dir, { ".gitignore": "price.py\n" });
  const { words, warnings } = await wordsIn(dir, "HEAD");
  expect(words).toEqual([]);
  expect(warnings).toContainEqual(expect.stringContaining("gave words with no path and line"));
});

test("reads the files that a harness names, unless git ignores them", async () => {
  const dir = fixture("tells-source", "stream+words+files");
  write(dir, {
    "price.py": "",
    "rates.py": "\nVIP = 0.2",
    "keys.py": "KEY = 'abc'",
    ".gitignore": "keys.py",
  });
  expect(await wordsIn(dir)).toEqual({ words: [{ value: "0.2", path: "rates.py", line: 2 }], warnings: [] });
});

test.each([
  ["stream+words+files", [expect.stringContaining("names source files that are not here, such as keys.py")]],
  ["stream", []],
  ["stream+words+garbles", [expect.stringContaining('answered without a "files" or "words" array')]],
])("a harness that is %s has no words, and the run goes on", async (mode, warnings) => {
  const dir = fixture("tells-source", mode);
  write(dir, { "price.py": "return 5\n" });
  expect(await wordsIn(dir)).toEqual({ words: [], warnings });
});
