import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandOf, expectRefusal, fixture } from "../support/fixture.js";
import { polyform, project, read, reportOf, write } from "../support/project.js";

const COMMAND = `command = ${commandOf("agrees")}`;

describe("polyform.toml", () => {
  test.for([
    [`[fuzz]\n${COMMAND}\n\ncasse = 5`, 'polyform.toml:4: unknown key "casse"', 'Did you mean "cases"?'],
    [`[fuzz]\n${COMMAND}\nfunctions = ["g"]`, 'unknown function "g"', 'Did you mean "f"?'],
    [
      `[fuzz]\ncommand = ${commandOf("agrees", "plain")}`,
      "--function NAME",
      "fuzz.functions",
      "spec files",
      "describe",
    ],
  ])("%j is refused with its line and the fix", async ([text, ...parts]) => {
    const dir = project({ "polyform.toml": text });
    await expectRefusal(dir, await polyform(dir, "fuzz"), 2, ...parts);
  });

  test("a missing one is exit 2", async () => {
    const dir = project();
    await expectRefusal(dir, await polyform(dir, "check"), 2, "no polyform.toml", "polyform init");
    await expectRefusal(
      dir,
      await polyform(dir, "check --config other.toml"),
      2,
      "other.toml does not exist",
    );
  });

  test("its spec files name the functions, also when run from below it", async () => {
    const dir = project({
      "polyform.toml": `[project]\nspec_paths = ["specs/polyform.toml"]\n[fuzz]\ncommand = ${commandOf("agrees", "plain")}\ncases = 2\n`,
      "specs/polyform.toml": '[[function]]\nname = "f"\n',
    });
    expect((await reportOf(join(dir, "specs"), "fuzz")).report).toMatchObject({
      result: "passed",
      functions: [{ name: "f", cases: 2 }],
    });
  });

  test.for([
    ['["no-such-program-here"]', "was not found", "PATH"],
    ['["node harness.js"]', 'command = ["node","harness.js"]'],
    [commandOf("does-not-compile"), "mismatched types"],
  ])("the command %s is exit 3", async ([command, ...parts]) => {
    const dir = project({ "polyform.toml": `[fuzz]\ncommand = ${command}` });
    await expectRefusal(dir, await polyform(dir, "fuzz"), 3, ...parts);
  });
});

describe("flags", () => {
  test.for([
    ["fuzz --cases -1", "--cases must be a whole number, 1 or more"],
    ["fuzz --function g", 'unknown function "g"'],
    ["fuzz --casse 1", "--case"],
    ["fuz", "fuzz"],
    ["replay", "nothing is saved"],
    ["replay --input 1", "--function"],
    ["replay --function f --input {n:1}", "--input is not JSON"],
  ])("%s is exit 2", async ([args, why]) => {
    const dir = fixture("agrees");
    await expectRefusal(dir, await polyform(dir, args), 2, why);
  });

  test("an unknown function is exit 2 with a harness that cannot describe itself, too", async () => {
    const dir = fixture("agrees", "plain");
    await expectRefusal(dir, await polyform(dir, "fuzz --function g --cases 3"), 2, 'Did you mean "f"?');
  });

  test("--json prints a report of an error too", async () => {
    const { report } = await reportOf(fixture("agrees"), "fuzz --cases x");
    expect(report).toMatchObject({ result: "error", errors: [{ exit_code: 2 }], findings: [] });
  });
});

describe("check", () => {
  const check = (name, script) =>
    `[[checks]]\nname = "${name}"\ncommand = ${JSON.stringify([process.execPath, "-e", script])}\n`;

  test("runs the checks in order, and stops at a failure", async () => {
    const dir = fixture(
      "agrees",
      "stream",
      check("one", "") + check("two", "console.log('it broke'); process.exit(4)") + check("three", ""),
    );
    const { code, report, stderr } = await reportOf(dir, "check");
    expect(code).toBe(1);
    expect(report).toMatchObject({
      checks: [{ passed: true }, { passed: false, ended: "exited with code 4", output: "it broke" }],
      functions: [],
    });
    expect(stderr).toContain("it broke");
  });

  test("with run_on_check = false it replays only, never passes on nothing, and fuzzes when a flag asks", async () => {
    const dir = fixture("disagrees", "stream", "run_on_check = false");
    await expectRefusal(dir, await polyform(dir, "check"), 2, "nothing was compared");
    expect((await polyform(dir, "check --cases 20")).code).toBe(1);
    write(dir, { "polyform.toml": read(dir, "polyform.toml").replace("disagrees", "agrees") });
    expect((await reportOf(dir, "check")).report).toMatchObject({
      result: "passed",
      functions: [],
      findings: [],
      fixed: [{ status: "fixed" }],
    });
  });
});
