import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandOfScript, expectNoProcessLeft, expectRefusal, fixture } from "../support/fixture.js";
import { CLI, polyform, project, reportOf, start, write } from "../support/project.js";

describe("a random seed", () => {
  test("is in the log of a run that is killed outright", async () => {
    const dir = fixture("agrees");
    const { child, output, done } = start(dir, process.execPath, [
      CLI,
      "fuzz",
      "--seed",
      "random",
      "--time",
      "1m",
    ]);
    await expect.poll(() => output.stdout).toMatch(/^random seed \d+\n$/);
    child.kill("SIGKILL");
    await done;
    await expectNoProcessLeft(dir);
  });

  test("may be configured, and --seed outranks it", async () => {
    const dir = fixture("agrees", "stream", 'seed = "random"');
    const runs = [];
    for (const args of ["fuzz", "check", "fuzz --seed 7"]) runs.push(await reportOf(dir, args));
    const [first, second, given] = runs.map(({ report }) => report.seed);
    expect(first).not.toBe(second);
    expect(given).toBe(7);
    expect(runs[1].stderr).toContain(`random seed ${second}\n`);
    expect(runs[2].stderr).not.toContain("random");
  });

  test.for(["--shard 1/2", "--case 3"])("in the configuration cannot go with %s alone", async (flags) => {
    const dir = fixture("agrees", "stream", 'seed = "random"');
    await expectRefusal(dir, await polyform(dir, `fuzz ${flags}`), 2, "--seed N");
  });
});

test("replay takes a folder, in the project or outside its shelves", async () => {
  const dir = fixture("wrong-values");
  const found = (await reportOf(dir, "fuzz")).report.findings.length;
  cpSync(join(dir, "fuzz/counterexamples"), join(dir, "artifact"), { recursive: true });
  write(dir, { "fuzz/package.json": "{}", "empty/notes.txt": "" });
  for (const folder of ["fuzz/counterexamples/f", "fuzz", "artifact"]) {
    const { code, report } = await reportOf(dir, `replay ${folder}`);
    expect([code, report.replayed]).toEqual([1, found]);
  }
  await expectRefusal(dir, await polyform(dir, "replay empty"), 2, "holds no saved files");
  write(dir, { "fuzz/counterexamples/f/cut.json": "{" });
  await expectRefusal(dir, await polyform(dir, "replay fuzz"), 2, "cut.json");
});

test.for([
  ["fuzz --nonsense", "unknown option", true],
  ["check --cases many", "--cases must be", true],
  ["report missing.json", "missing.json", true],
  ["fuz", "unknown command", false],
  ["show", "missing required argument", false],
  ["show 9f3b", "nothing saved", false],
  ["list", "cut.json", false],
  ["resolve 9f3b", "choose exactly one", false],
  ["doctor --config missing.toml", "does not exist", false],
  ["init", "unknown option", false],
])("`%s --json` prints its error as JSON", async ([args, message, isReport]) => {
  const dir = fixture("agrees");
  write(dir, { "fuzz/counterexamples/f/cut.json": "{" });
  const { code, report } = await reportOf(dir, args);
  expect(code).toBe(2);
  expect(report).toMatchObject({
    schema_version: 1,
    errors: [{ exit_code: 2, message: expect.stringContaining(message) }],
  });
  expect("functions" in report).toBe(isReport);
});

test.for([
  ["a program", '["./build/harness"]'],
  ["a script", commandOfScript("stream", "build/harness.js")],
])("%s that a check builds is not said to be missing from PATH", async ([, command]) => {
  const dir = project({
    "polyform.toml": `[[checks]]\nname = "build"\ncommand = ["make"]\n[fuzz]\ncommand = ${command}\nfunctions = ["f"]`,
  });
  const run = await polyform(dir, "fuzz");
  await expectRefusal(dir, run, 3, "run `polyform check` first");
  expect(run.stderr).not.toContain("PATH");
});
