import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandOf, expectRefusal, fixture } from "../support/fixture.js";
import { polyform, project, read, reportOf, write } from "../support/project.js";

const COMMAND = `command = ${commandOf("agrees")}`;

describe("polyform.toml", () => {
  test.for([
    [
      `[fuzz]\n${COMMAND}\n\ncasse = 5`,
      'polyform.toml:4: unknown key "casse" in [fuzz]',
      'Did you mean "cases"?',
    ],
    ['[fuzz]\ncomand = ["x"]', "polyform.toml:2", 'Did you mean "command"?'],
    [
      `[fuzz]\n${COMMAND}\ncases = "100"`,
      "polyform.toml:3: fuzz.cases must be a whole number",
      /Write:\s+cases = 100$/m,
    ],
    [
      `[fuzz]\ncommand = "python3 'my harness.py' -v"`,
      "polyform.toml:2",
      'command = ["python3", "my harness.py", "-v"]',
    ],
    [`[fuzz]\n${COMMAND}\ntimeout = 10`, "polyform.toml:3", 'timeout = "10s"'],
    [`[fuzz]\n${COMMAND}\nseed = 18446744073709551616`, "polyform.toml:3", "from 0 to 18446744073709551615"],
    [`[fuzz]\n${COMMAND}\nrun_on_check = "no"`, "polyform.toml:3", "run_on_check = false"],
    [`[fuzz]\n${COMMAND}\n[fuzz.compare.f]\nerrors = "kinds"`, "polyform.toml:4", 'errors = "kind"'],
    [
      `[fuzz]\n${COMMAND}\n[fuzz.compare.f]\nignore = [\n"stats.elapsed",\n]`,
      "polyform.toml:4",
      'ignore = ["/stats/elapsed"]',
    ],
    [
      `[fuzz]\n${COMMAND}\n[fuzz.compare."*"]\ntolerance = { rel = 1 }`,
      "polyform.toml:4",
      'Did you mean "relative"?',
    ],
    [
      `[[checks]]\nname = "a"\ncommand = ["a"]\n[[checks]]\nname = "b"\ncommand = "make all"\n[fuzz]\n${COMMAND}`,
      "polyform.toml:6",
      '["make", "all"]',
    ],
    [`[fuzz]\ncommand = "cd x && ./h"`, '["sh", "-c", "cd x && ./h"]'],
    [`[fuzz]\n${COMMAND}\nrun_on_check = "ture"`, "run_on_check = true"],
    [`[fuzz]\n${COMMAND}\nerrors = "kind"`, '[fuzz.compare."*"]'],
    [`[fuzz]\n${COMMAND}\n[fuzz.compare.url.parse]`, '[fuzz.compare."url.parse"]'],
    ["[fuzz]\ncases = 5", "polyform.toml:1: fuzz.command is missing"],
    ["[project]\nname = 'x'", "no [fuzz] table", "polyform init"],
    [`[fuzz]\n${COMMAND}\ntimeout = 10s`, "polyform.toml:3: this is not valid TOML"],
    [`schema_version = 2\n[fuzz]\n${COMMAND}`, "polyform.toml:1", "Upgrade Polyform"],
    [
      `[project]\nspec_paths = ["nope.toml"]\n[fuzz]\n${COMMAND}`,
      "polyform.toml:2: the spec file nope.toml does not exist",
    ],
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

  test.for([
    ["a byte-order mark and CRLF", (text) => `\ufeff\r\n${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("it and a spec file read the same with %s", async ([, save]) => {
    const dir = project({
      "polyform.toml": save(
        `[project]\nspec_paths = ['specs\\polyform.toml']\n[release]\nx = 1\n[fuzz]\ncommand = ${commandOf("agrees", "plain")}\ncases = 2\n`,
      ),
      "specs/polyform.toml": save('[[function]]\nname = "f"\n'),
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
    ["fuzz --cases 0", "--cases must be"],
    ["fuzz --seed 18446744073709551616", "--seed must be"],
    ["fuzz --time 60", "write 60s"],
    ["fuzz --jobs 0", "--jobs must be"],
    ["fuzz --shard 0/2", "I from 1 to N"],
    ["fuzz --shard 1/4 --cases 2", "too few"],
    ["fuzz --case 1 --cases 2", "cannot go with --cases"],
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
