/** The bundled CLI on Node for Windows, typed at cmd.exe. Off Windows, both run under Wine. */
import { beforeAll, describe, expect, test } from "vitest";
import { shellWord } from "../../core/model/shell.js";
import { savedIn } from "../support/fixture.js";
import { DIST, edit, project, read, write } from "../support/project.js";
import { commandPrompt, IS_WINDOWS, WINE_NODE } from "../support/windows.js";

const isExpected = IS_WINDOWS || WINE_NODE || (process.env.CI === "true" && process.platform === "linux");

describe.runIf(isExpected)("on Windows", () => {
  let cmd: ReturnType<typeof commandPrompt>;
  beforeAll(() => {
    if (!IS_WINDOWS && !WINE_NODE)
      throw new Error("needs wine on PATH, and a node.exe in POLYFORM_WINE_NODE");
    cmd = commandPrompt();
    return () => cmd.close();
  });

  /** A project with the JavaScript adapter, in which `b` is this function's source. */
  const projectWith = (b, toml = 'command = ["node", "harness.mjs"]') =>
    project({
      "polyform.toml": `[fuzz]\r\ncases = 8\r\nshrink_time = "1ms"\r\n${toml}\r\n`,
      "polyform.mjs": read(DIST, "cli/adapters/javascript/polyform.mjs"),
      "harness.mjs": `import { gen, serve } from "./polyform.mjs";
        serve({ f: { input: gen.int(0, 3), implementations: { a: (n) => n, b: ${b} } } });`,
    });

  async function findingOf(dir) {
    const run = await cmd.type(dir, "polyform fuzz --jobs 1 --json > report.json");
    expect(run).toMatchObject({ code: 1 });
    const { findings } = JSON.parse(read(dir, "report.json"));
    expect(findings).toHaveLength(1);
    return findings[0];
  }

  test("init makes a project that passes", async () => {
    const dir = project();
    expect(await cmd.type(dir, "polyform init --language javascript")).toMatchObject({ code: 0 });
    expect(await cmd.type(dir, "polyform fuzz")).toMatchObject({
      code: 0,
      all: expect.stringContaining("no findings in 1,000 cases"),
    });
  });

  test("a harness may be a batch file, whose finding is saved with two commands that can be pasted", async () => {
    const name = 'a "b" & echo c\\';
    const input = '"é" & %OS% | ^ \\';
    const dir = projectWith("(n) => n", 'command = ["my tools/run", "harness.mjs"]');
    write(dir, {
      "my tools/run.cmd": "@node %*\r\n",
      "harness.mjs": `import { gen, serve } from "./polyform.mjs";
        const [name, input] = ${JSON.stringify([name, input])};
        serve({ [name]: { input: gen.choice(input), implementations: { a: () => 1, b: () => 2 } } });`,
    });
    const { file, repro, replay } = await findingOf(dir);
    expect(JSON.parse(read(dir, file))).toMatchObject({ function: name, minimized_input: input });
    expect(file).not.toContain("\\");
    for (const command of [repro, replay])
      expect(await cmd.type(dir, command)).toMatchObject({
        code: 1,
        all: expect.stringContaining("disagreement in"),
      });
    expect(savedIn(dir)).toHaveLength(1);
  });

  test("a name or path in a command keeps what looks like a variable", async () => {
    const words = ["%OS%", "a\\%OS%%OS:~1%\\", '"%OS%" & b', "url%3A%3Aparse", "100%"];
    const dir = project({ "echo.js": "console.log(JSON.stringify(process.argv.slice(2)));" });
    // Not through polyform.cmd: Wine, unlike Windows, expands a batch file's arguments a second time.
    const { all } = await cmd.type(
      dir,
      `node echo.js ${words.map((word) => shellWord(word, true)).join(" ")}`,
    );
    expect(all).toContain(JSON.stringify(words));
  });

  test("a crash names the implementation and the exception", async () => {
    // This is the code that an access violation leaves.
    const { kind, minimized_input, outcomes } = await findingOf(
      projectWith("(n) => (n === 3 ? process.exit(0xc0000005 | 0) : n)"),
    );
    expect([kind, minimized_input]).toEqual(["crash", 3]);
    expect(outcomes[1].result.crash).toBe("the process was killed by exception 0xC0000005");
  });

  test("a hang is ended and reported", async () => {
    const hang = "(n) => (n === 777 ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) : n)";
    const dir = projectWith(hang, 'command = ["node", "harness.mjs"]\r\ntimeout = "1s"');
    edit(dir, "harness.mjs", "gen.int(0, 3)", "gen.int(0, 1000)");
    const run = await cmd.type(dir, "polyform replay --function f --input 777 --json > report.json");
    expect([run.code, JSON.parse(read(dir, "report.json")).findings]).toMatchObject([
      1,
      [{ kind: "timeout" }],
    ]);
  });

  test("a missing program is named, unless it is a batch file that misses one", async () => {
    const dir = projectWith("(n) => n", 'command = ["nowhere", "x"]');
    expect(await cmd.type(dir, "polyform fuzz")).toMatchObject({
      code: 3,
      all: expect.stringMatching(/the program was not found.*Install "nowhere"/s),
    });
    write(dir, { "nowhere.cmd": "@elsewhere\r\n@exit /b 9009\r\n" });
    const { code, all } = await cmd.type(dir, "polyform fuzz");
    expect([code, all.includes("elsewhere"), all.includes('Install "nowhere"')]).toEqual([3, true, false]);
  });
});
