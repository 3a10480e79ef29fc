import { expect, test } from "vitest";
import { fixture } from "../../test/support/fixture.js";
import { git, write } from "../../test/support/project.js";
import { withSession } from "./session.js";
import { wordsFor } from "./words.js";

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
  const [path, nowhere] = ["price.py", { value: "nowhere", path: "", line: 0 }];
  expect((await wordsIn(dir, "HEAD")).words).toEqual([
    { value: "11", path, line: 1, distance: 2 },
    { value: "33", path, line: 3, distance: 0 },
    nowhere,
    { value: "11", path, line: 1, distance: 2, ofRevision: true },
    { value: "22", path, line: 3, distance: 0, ofRevision: true },
    { ...nowhere, ofRevision: true },
  ]);
});

test.each([
  ["stream", []],
  ["stream+words+garbles", [expect.stringContaining('answered without a "words" array')]],
])("a harness that is %s has no words, and the run goes on", async (mode, warnings) => {
  const dir = fixture("tells-source", mode);
  write(dir, { "price.py": "return 5\n" });
  expect(await wordsIn(dir)).toEqual({ words: [], warnings });
});
