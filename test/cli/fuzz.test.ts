import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandOf, expectNoProcessLeft, fixture, savedIn, scripted } from "../support/fixture.js";
import { filesIn, paste, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";

describe("fuzz", () => {
  test("passes when the implementations agree, and writes nothing", async () => {
    const dir = fixture("agrees");
    const { code, report } = await reportOf(dir, "fuzz");
    expect(code).toBe(0);
    expect(report).toMatchObject({
      schema_version: 1,
      seed: 1,
      findings: [],
      functions: [{ name: "f", cases: 100, invalid: 0, compared: 100 }],
    });
    expect(filesIn(dir)).toEqual({});
    await expectNoProcessLeft(dir);
  });

  test("shrinks many cases of one disagreement into one file, and prints a command that repeats it", async () => {
    const dir = fixture("wrong-values");
    const run = await polyform(dir, "fuzz --cases 500");
    expect(run.code).toBe(1);
    const [file, ...others] = Object.keys(filesIn(dir));
    expect(others).toEqual([]);
    expect(file).toMatch(/^fuzz\/counterexamples\/f\/[0-9a-f]{16}\.json$/);
    expect(savedIn(dir)[0]).toMatchObject({
      schema_version: 1,
      function: "f",
      seed: 1,
      minimized_input: [13],
      kind: "disagreement",
      outcomes: [
        { implementation: "a", result: { ok: 1 } },
        { implementation: "b", result: { ok: 2 } },
      ],
    });
    expect(run.stdout).toContain(file);
    expect(run.stdout).not.toMatch(/\b(wrong|expected|outlier|correct)\b/);

    const other = fixture("wrong-values");
    expect((await paste(other, run.stdout.match(/repro +(.*)/)[1])).code).toBe(1);
    expect(Object.keys(filesIn(other))).toEqual([file]);
  });

  test("a second run changes no file, and calls the finding known", async () => {
    const dir = fixture("disagrees");
    const first = await reportOf(dir, "fuzz");
    const { file } = first.report.findings[0];
    write(dir, { [file]: read(dir, file).replace('"kind"', '"mine": true, "kind"') });
    const before = filesIn(dir);
    const second = await reportOf(dir, "check");
    expect(filesIn(dir)).toEqual(before);
    expect([first, second].map(({ report }) => report.findings.map(({ status }) => status))).toEqual([
      ["new"],
      ["known"],
    ]);
  });

  test("one-shot, stream and sweep write the same bytes at any number of jobs", async () => {
    const filesOf = async (mode, jobs, cases) => {
      const dir = fixture(cases < 100 ? "refuses" : "five-bugs", mode);
      const { report } = await reportOf(dir, `fuzz --cases ${cases} --jobs ${jobs}`);
      return {
        files: filesIn(dir),
        findings: report.findings,
        counts: report.functions.map(({ cases, disagreed, pairs }) => [cases, disagreed, pairs]),
      };
    };
    const few = await filesOf("stream", 1, 9);
    expect(few.findings.length).toBeGreaterThan(0);
    for (const [mode, jobs] of [
      ["plain", 1],
      ["plain", 4],
      ["stream", 4],
      ["stream+sweep", 1],
    ])
      expect(await filesOf(mode, jobs, 9)).toEqual(few);
    const many = await filesOf("stream", 1, 6400);
    expect(many.findings).toHaveLength(5);
    expect(await filesOf("stream+sweep", 4, 6400)).toEqual(many);
  });

  test("a 64-bit seed and an awkward input reach the harness and the file exactly", async () => {
    const input = '{"2":1.0,"1":-0.0,"__proto__":18446744073709551615,"s":"\\ud800","e":1e999999999,"n":NaN}';
    const dir = fixture("echo-text", "plain", 'seed = 18446744073709551615\nshrink_time = "1ms"');
    const env = { INPUT: input, A: '{"ok":9007199254740993}', B: '{"ok":9007199254740992}' };
    const run = await polyform(dir, "fuzz --cases 1", env);
    expect(run.code).toBe(1);
    expect(run.stdout).toContain("--seed 18446744073709551615 --case 0");
    expect(read(dir, "requests.log")).toContain('"seed":18446744073709551615,"case":0}');
    expect(read(dir, "requests.log")).toContain(`"input":${input}}`);
    expect(Object.values(filesIn(dir))[0].replace(/\s/g, "")).toContain(
      `"seed":18446744073709551615,"case":0,"original_input":${input}`,
    );
  });

  test.for(["plain", "stream"])("skips a banner and debug lines with one warning (%s)", async (mode) => {
    const { code, report } = await reportOf(fixture("banner", mode), "fuzz --cases 8");
    expect(code).toBe(1);
    expect(report.findings.map((finding) => finding.minimized_input)).toEqual([{ n: 7 }]);
    expect(report.warnings.filter((warning) => warning.includes("pkg@1.0.0"))).toHaveLength(1);
  });

  test.for(["url::parse", "a/b", "..", "aux", "it's $(odd)", "-x", "é\n\u001b[2J"])(
    "the function name %j stays in the corpus folder, and in its repro",
    async (name) => {
      const dir = project({ "polyform.toml": `[fuzz]\ncommand = ${commandOf("odd-name")}\ncases = 1` });
      const { report } = await reportOf(dir, "fuzz", { NAME: name });
      const [{ file, repro, id }] = report.findings;
      expect(file).toMatch(/^fuzz\/counterexamples\/(?!aux\/)[\w%-][\w%.-]*\/[0-9a-f]{16}\.json$/);
      expect(savedIn(dir)).toMatchObject([{ function: name }]);
      const pasted = await paste(dir, repro, { NAME: name });
      expect(pasted.stdout).toContain(id);
      expect(pasted.all).not.toContain("\u001b");
    },
  );

  test.skipIf(process.platform === "win32")(
    "a harness and a check may open /dev/stdin and its like",
    async () => {
      const dir = fixture(
        "opens-dev-stdin",
        "plain",
        '[[checks]]\nname = "log"\ncommand = ["sh", "-c", "echo hi > /dev/stderr"]',
      );
      expect((await reportOf(dir, "check --cases 4")).report).toMatchObject({
        result: "passed",
        functions: [{ compared: 4 }],
      });
      await expectNoProcessLeft(dir);
    },
  );

  test("finds the configuration from a folder below it, and a repro keeps --config", async () => {
    const dir = fixture("disagrees");
    mkdirSync(join(dir, "src/deep"), { recursive: true });
    const below = await reportOf(join(dir, "src/deep"), "fuzz");
    expect(below.report.findings[0].file).toMatch(/^fuzz\//);
    const elsewhere = project();
    const { report } = await reportOf(elsewhere, ["fuzz", "--config", join(dir, "polyform.toml")]);
    expect((await paste(elsewhere, report.findings[0].repro)).stdout).toContain(below.report.findings[0].id);
  });

  test("--time runs until then, and says so only if it cut the cases short", async () => {
    const dir = scripted("await serve({ implementations: { b: ({ n }) => (sleep(1), ok(n)) } });");
    const open = await reportOf(dir, "fuzz --time 1s");
    expect(open.code).toBe(0);
    expect(open.report.duration_ms).toBeGreaterThanOrEqual(1000);
    expect(open.report.functions[0].cut_short).toBeUndefined();
    const cut = await reportOf(dir, "fuzz --time 300ms --cases 900000000");
    expect(cut.report.functions[0].cut_short).toMatch(/--time ended after \d+ of 900000000 cases/);
  });

  test("--fail-fast stops at the first finding", async () => {
    const { report } = await reportOf(fixture("many-errors"), "fuzz --fail-fast");
    expect(report.findings).toHaveLength(1);
    expect(report.functions[0]).toMatchObject({
      cases: 1,
      cut_short: expect.stringContaining("--fail-fast"),
    });
  });

  test("--seed random reports the seed that it drew", async () => {
    const dir = fixture("disagrees");
    const { report } = await reportOf(dir, "fuzz --seed random");
    expect(report.findings[0].repro).toContain(`--seed ${report.seed} `);
    expect((await reportOf(dir, "fuzz --seed random")).report.seed).not.toBe(report.seed);
  });

  test("says once that a one-shot run spends its time starting processes", async () => {
    const { report } = await reportOf(fixture("slow-launcher", "plain"), "fuzz --cases 30 --jobs 2");
    expect(report.warnings).toEqual([expect.stringMatching(/starting the harness.*declare "stream"/s)]);
  });

  test("warns of a generator that repeats itself", async () => {
    const { report } = await reportOf(fixture("many-errors", "stream", "max_findings = 1"), "fuzz");
    expect(report.warnings).toEqual([expect.stringContaining("20 distinct inputs among 100")]);
  });

  test("colour is used on request, and never with NO_COLOR", async () => {
    const dir = fixture("disagrees");
    expect((await polyform(dir, "fuzz", { FORCE_COLOR: "1", NO_COLOR: "" })).stdout).toContain("\u001b[");
    expect((await polyform(dir, "fuzz", { FORCE_COLOR: "1", NO_COLOR: "1" })).all).not.toContain("\u001b");
  });

  test("--version is the package's, and each command's help has examples", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    expect((await polyform(ROOT, "--version")).stdout).toBe(`${version}\n`);
    for (const command of [
      "fuzz",
      "check",
      "replay",
      "list",
      "show",
      "resolve",
      "init",
      "doctor",
      "report",
    ]) {
      expect(await polyform(ROOT, `${command} --help`)).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(`Examples:\n  polyform ${command}`),
      });
    }
  });
});
