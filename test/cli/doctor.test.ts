import { expect, test } from "vitest";
import { commandOf, expectNoProcessLeft, fixture } from "../support/fixture.js";
import { filesIn, polyform, project, reportOf, write } from "../support/project.js";

test("a sound harness passes, disagreements or not, and nothing is saved", async () => {
  const dir = fixture("wrong-values", "stream+isolate+sweep");
  const run = await polyform(dir, "doctor");
  expect(run.code).toBe(0);
  for (const part of [
    "stream works",
    "isolate works",
    "sweep works",
    "no faults",
    "64-bit seeds are rounded",
  ])
    expect(run.stdout).toContain(part);
  expect(filesIn(dir)).toEqual({});
});

test.for([
  ["random-inputs", "stream", "gave different inputs"],
  ["changes-input", "stream", "changed the input"],
  ["stateful", "stream", "different outcomes|other outcomes"],
  ["accepts-anything", "stream", "ill-typed input null is called valid"],
  ["dies-on-ill-typed", "stream", "on an ill-typed input, the harness exited"],
  ["hiding-sweep", "stream+sweep", 'leaves case 40 out of "review"'],
  ["never-flushes", "stream", "flush"],
  ["answers-twice", "stream", "twice"],
  ["does-not-compile", "plain", "mismatched types"],
  ["all-invalid", "stream", "cases are invalid"],
  ["always-crashes", "stream", "crashes on every one of 500 cases.*at harness.mjs:3"],
])("%s is exit 3, with the fault and its fix", async ([name, mode, why]) => {
  const dir = fixture(name, mode, 'timeout = "1s"');
  const run = await polyform(dir, "doctor", { AT: "40" });
  expect(run.stdout).toMatch(new RegExp(`^fault .*(${why})`, "ms"));
  expect(run.stdout).toContain("fix: ");
  expect(run.code).toBe(3);
  await expectNoProcessLeft(dir);
});

test("a weak generator is a warning", async () => {
  const dir = fixture("many-errors", "stream", '[project]\nspec_paths = ["spec.toml"]');
  write(dir, { "spec.toml": '[[function]]\nname = "f"\nerrors = ["E3", "TooLong bytes"]' });
  const { code, report } = await reportOf(dir, "doctor");
  expect(code).toBe(0);
  const messages = report.warnings.map(({ message }) => message);
  expect(messages).toContain("f: most cases are repeats: 20 distinct inputs among 500");
  expect(messages).toContain("f: documented errors that no case reached: TooLong bytes");
});

test("peers are tested too", async () => {
  const dir = fixture(
    "agrees",
    "stream",
    `[[fuzz.peers]]\nname = "other"\ncommand = ${commandOf("changes-input")}`,
  );
  const { code, report } = await reportOf(dir, "doctor");
  expect(code).toBe(3);
  expect(report.faults).toMatchObject([
    { message: expect.stringMatching(/^f, peer other: .*changed the input/) },
  ]);
});

test("a peer that crashes on every input is a fault", async () => {
  const dir = fixture(
    "agrees",
    "stream",
    `[[fuzz.peers]]\nname = "p"\ncommand = ${commandOf("always-crashes")}`,
  );
  const { code, report } = await reportOf(dir, "doctor");
  expect(code).toBe(3);
  expect(report.faults).toMatchObject([{ message: expect.stringMatching(/^f, peer p: .*crashes on every/) }]);
});

test("a saved comparison is a fault if a side dies on every input, and none if on some", async () => {
  const dir = project({
    "polyform.toml": ["always", "once"]
      .map(
        (name) =>
          `[fuzz.diff.${name}]\nimplementations = { a = "m.mjs:same", b = "m.mjs:${name}" }\nregex = "[ab]"\n`,
      )
      .join(""),
    "m.mjs": `export const same = (text) => text;
      export const always = (text) => process.exit(9);
      export const once = (text) => (text === "a" ? process.exit(9) : text);`,
  });
  const { code, report } = await reportOf(dir, "doctor");
  expect([code, report.faults]).toMatchObject([
    3,
    [{ message: expect.stringMatching(/^always: .*on every one/) }],
  ]);
});

test("the fix for a harness that does not start is the advice and no table row", async () => {
  const dir = project({ "polyform.toml": `[fuzz]\ncommand = ${commandOf("does-not-compile", "plain")}` });
  const { code, report } = await reportOf(dir, "doctor");
  expect(code).toBe(3);
  expect(report.faults).toEqual([
    {
      message: expect.stringContaining("mismatched types"),
      fix: expect.stringMatching(/^Mend what it reports/),
    },
  ]);
});
