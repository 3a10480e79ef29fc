import { describe, expect, test } from "vitest";
import { expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { edit, filesIn, paste, polyform, reportOf, write } from "../support/project.js";

const project = (mode = "stream", more = "") => fixture("many-causes", mode, `cases = 600\n${more}`);
const on = (CAUSES, more = {}) => ({ CAUSES, ...more });
const conditionsOf = ({ report }) => report.findings.map(({ condition }) => condition).sort();

const firstRuns = new Map();

/** A project that has been fuzzed once, with that run's findings. Tests with the same causes share the run. */
async function fuzzed(causes) {
  if (!firstRuns.has(causes)) {
    const first = project();
    const { findings } = (await reportOf(first, "fuzz", on(causes))).report;
    firstRuns.set(causes, { findings, files: filesIn(first) });
  }
  const { findings, files } = firstRuns.get(causes);
  const dir = project();
  write(dir, files);
  return { dir, findings };
}

/** A project in which these causes are accepted. */
async function accepting(causes, ...flags) {
  const { dir } = await fuzzed(causes);
  const run = await polyform(
    dir,
    ["resolve", "--all", "--accept", "--reason", "intended", ...flags],
    on(causes),
  );
  expect(run.code).toBe(0);
  return dir;
}

describe("a finding's condition", () => {
  const THREE = on("underscore zero long");

  test("tells apart causes with one signature, and every report shows it", async () => {
    const dir = project();
    const run = await reportOf(dir, "fuzz --html out/r.html --junit out/r.xml", THREE);
    expect(conditionsOf(run)).toEqual(['input.contains("_")', 'input.startsWith("0")', "size(input) >= 10"]);
    const { findings, functions } = run.report;
    expect(findings.reduce((sum, { hits }) => sum + hits, 0)).toBe(functions[0].disagreed);
    expect(findings.map(({ condition_cases }) => condition_cases.passing)).toEqual([0, 0, 0]);
    for (const text of Object.values(filesIn(dir, "out"))) expect(text).toContain("size(input) &gt;= 10");
    const shown = (await polyform(dir, `show ${findings[0].id}`)).stdout;
    expect(shown).toMatch(
      /when .*\n {2}met by {3}\d+ failing cases, and none of \d+ passing cases\n {2}passes /,
    );
  });

  test("each repro gives its finding in a fresh project", async () => {
    const { findings } = await fuzzed(THREE.CAUSES);
    expect(findings.some(({ repro }) => repro.includes("--outside"))).toBe(true);
    for (const { id, repro } of findings) {
      const run = await paste(project(), `${repro} --json`, THREE);
      expect(JSON.parse(run.stdout).findings.map((finding) => finding.id)).toEqual([id]);
    }
  });

  test("jobs and protocol change no file", async () => {
    const dirs = [project(), project("stream+sweep")];
    await Promise.all(
      dirs.map((dir, i) => polyform(dir, `fuzz --jobs ${1 + 2 * i}`, on("zero space marks"))),
    );
    expect(Object.keys(filesIn(dirs[0]))).toHaveLength(3);
    expect(filesIn(dirs[1])).toEqual(filesIn(dirs[0]));
  });

  test("shards give one finding for each cause", async () => {
    const dir = project();
    for (const index of [1, 2, 3])
      write(dir, {
        [`${index}.json`]: (await polyform(project(), `fuzz --shard ${index}/3 --json`, THREE)).stdout,
      });
    expect(conditionsOf(await reportOf(dir, "report 1.json 2.json 3.json"))).toHaveLength(3);
  });

  test("cases that there was no room to explain are counted, with a command for one", async () => {
    const dir = fixture("many-flags", "stream", "max_findings = 1");
    const { code, report } = await reportOf(dir, "fuzz");
    const [{ disagreed, omitted, unexplained, unexplained_repro }] = report.functions;
    expect([code, unexplained > 0]).toEqual([1, true]);
    expect(report.findings[0].hits + omitted.cases + unexplained).toBe(disagreed);
    expect(JSON.parse((await paste(dir, `${unexplained_repro} --json`)).stdout).findings).toHaveLength(1);
  });
});

describe("an acceptance", () => {
  test("whose own input gives other results is a finding, whatever its condition", async () => {
    const dir = await accepting("space", "--when", "true");
    const { report } = await reportOf(dir, "replay", on("space", { DASH: "+" }));
    expect(report.findings).toMatchObject([
      { minimized_input: " ", note: expect.stringContaining("fuzz/accepted/") },
    ]);
  });

  test("warns when its share has jumped", async () => {
    const dir = await accepting("underscore", "--when", "true");
    expect((await reportOf(dir, "check --seed 7", on("underscore"))).report.warnings).toEqual([]);
    expect((await reportOf(dir, "check --explore 100", on("everything"))).report).toMatchObject({
      result: "passed",
      accepted: [{ when: "true", share: { cases: expect.toSatisfy((cases) => cases > 600) } }],
      warnings: [expect.stringMatching(/covered 100% of the cases, up from 1\d%/)],
    });
  });

  test("--when must hold for the finding, and names the others that it absorbs", async () => {
    const env = on("underscore zero");
    const { dir, findings } = await fuzzed(env.CAUSES);
    const [first, second] = ["_", "0"].map(
      (input) => findings.find((each) => each.minimized_input === input).id,
    );
    const accept = (when) =>
      polyform(dir, ["resolve", first, "--accept", "--when", when, "--reason", "r"], env);
    await expectRefusal(dir, await accept('input == "x"'), 2, "--when must hold", "is false");
    await expectRefusal(dir, await accept("input.a > 1"), 2, "--when must hold", "missing field");
    await expectRefusal(dir, await accept("input >"), 2, "--when is not a condition", "at character");
    expect(savedIn(dir)).toHaveLength(2);
    expect((await accept('results["b"].error == "Refused"')).stdout).toContain(
      `the saved finding ${second} too`,
    );
    expect((await polyform(dir, "check", env)).code).toBe(0);
  });

  test("with no safe condition covers its own input, and a printed command widens it", async () => {
    const env = on("erratic");
    const { dir, findings } = await fuzzed("erratic");
    const { stdout } = await polyform(dir, `resolve ${findings[0].id} --accept --reason intended`, env);
    expect(savedIn(dir, "fuzz/accepted")).toMatchObject([{ when: expect.stringMatching(/^input == /) }]);
    const offers = [...stdout.matchAll(/met by \d+ failing cases? and \d+ passing cases?\n +(polyform .*)/g)];
    expect(offers.length).toBeGreaterThan(1);
    expect(
      (await paste(dir, offers.find(([, command]) => command.includes(`'input.contains("_")'`))[1], env))
        .code,
    ).toBe(0);
    expect(savedIn(dir, "fuzz/accepted")).toMatchObject([
      { when: 'input.contains("_")', reason: "intended" },
    ]);
    expect((await polyform(dir, "check", env)).code).toBe(0);
  });

  test("that a wider one covers is folded into it, and one that is only alike is not", async () => {
    const env = on("underscore zero");
    const dir = await accepting("underscore", "--when", "size(input) < 3 && input.contains('_')");
    const accept = async (when) => {
      const { id } = (await reportOf(dir, "fuzz", env)).report.findings.find(
        ({ minimized_input }) => minimized_input[0] === when[0],
      );
      return (await polyform(dir, ["resolve", id, "--accept", "--when", when[1], "--reason", when[0]], env))
        .stdout;
    };
    expect(await accept(["0", "input.startsWith('0') || input == '_'"])).not.toContain("replaces");
    const [{ input }] = savedIn(dir).map(({ minimized_input }) => ({ input: minimized_input }));
    expect(await accept([input[0], "input.contains('_')"])).toContain("replaces");
    expect(savedIn(dir, "fuzz/accepted").flatMap(({ folded = [] }) => folded)).toMatchObject([
      { reason: "intended", input: "_" },
    ]);
    expect(savedIn(dir, "fuzz/accepted")).toHaveLength(2);
  });

  test("is not folded into one that covers its stored input, but not the typos of that", async () => {
    const env = on("underscore zero");
    const dir = await accepting(
      "underscore",
      "--when",
      "input.contains('_') && size(input) < 2 || input == '_~'",
    );
    const { findings } = (await reportOf(dir, "fuzz", env)).report;
    const { id } = findings.find(({ minimized_input }) => minimized_input[0] === "0");
    const when = "input.startsWith('0') || input == '_'";
    expect(
      (await polyform(dir, ["resolve", id, "--accept", "--when", when, "--reason", "zero"], env)).code,
    ).toBe(0);
    expect(savedIn(dir, "fuzz/accepted")).toHaveLength(2);
  });

  test("may be written by hand, and a wrong one is named", async () => {
    const dir = project();
    const file = "fuzz/accepted/mine.json";
    const content = { function: "f", reason: "r", covers: "condition", when: "input.contains('_')" };
    write(dir, { [file]: JSON.stringify(content) });
    expect((await polyform(dir, "check", on("underscore"))).code).toBe(0);
    edit(dir, file, "input.", "input.text.");
    const { code, report } = await reportOf(dir, "check", on("underscore"));
    expect([code, report.warnings]).toEqual([1, [expect.stringContaining("failed on every case")]]);
    edit(dir, file, "('_')", "('_'");
    await expectRefusal(dir, await polyform(dir, "check"), 2, file, "at character");
  });
});

describe("an older acceptance", () => {
  const older = (covers, input, result) => ({
    "fuzz/accepted/f/old.json": JSON.stringify({
      function: "f",
      reason: "intended",
      covers,
      signature: [
        { implementations: ["a"], type: "ok" },
        { implementations: ["b"], type: Object.keys(result)[0], kind: result.error },
      ],
      input,
      outcomes: [
        { implementation: "a", result: { ok: input } },
        { implementation: "b", result },
      ],
      ticket: 12,
    }),
  });

  test.for([
    ["signature", "_", { error: "Refused" }, "underscore", "zero"],
    ["input", " ", { ok: "-" }, "space", "wrong"],
  ])("of a %s covers just its input until --narrow", async ([covers, input, result, cause, bug]) => {
    const dir = project();
    write(dir, older(covers, input, result));
    const { code, report } = await reportOf(dir, "check", on(cause));
    const pointer = expect.stringContaining("resolve --narrow");
    expect([code, report]).toMatchObject([1, { findings: [{ note: pointer }], warnings: [pointer] }]);

    // The bug is there while the condition is learned, and must stay outside it.
    const narrowed = await polyform(dir, "resolve --narrow", on(`${cause} ${bug}`));
    expect(narrowed.stdout).toContain(`input.contains("${input}")`);
    expect(narrowed.stdout).toContain(`the saved finding ${report.findings[0].id}`);
    expect(narrowed.stderr).toContain("outside these conditions");
    expect(savedIn(dir, "fuzz/accepted")).toMatchObject([
      { covers: "condition", reason: "intended", ticket: 12 },
    ]);
    expect((await reportOf(dir, "check --seed 7", on(cause))).report).toMatchObject({
      result: "passed",
      warnings: [],
    });
    expect((await polyform(dir, "check", on(`${cause} ${bug}`))).code).toBe(1);
  });

  test("whose input gives other results today fails, and is not narrowed to them", async () => {
    const dir = project();
    write(dir, older("input", " ", { ok: "-" }));
    const before = filesIn(dir);
    const changed = on("space", { DASH: "+" });
    expect((await reportOf(dir, "replay", changed)).report.findings).toMatchObject([
      { minimized_input: " " },
    ]);
    expect((await polyform(dir, "resolve --narrow", changed)).stderr).toContain("other results today");
    expect(filesIn(dir)).toEqual(before);
  });

  test("a counterexample without a condition gets one when it is accepted", async () => {
    const dir = project();
    const outcomes = JSON.parse(Object.values(older("input", "_", { error: "Refused" }))[0]).outcomes;
    write(dir, {
      "fuzz/counterexamples/f/old.json": JSON.stringify({ function: "f", minimized_input: "_", outcomes }),
    });
    await polyform(dir, "resolve old --accept --reason r", on("underscore"));
    expect(savedIn(dir, "fuzz")).toMatchObject([{ when: 'input.contains("_")' }]);
  });
});

describe("polyform shrink", () => {
  const shrink = (dir, input, causes) =>
    reportOf(dir, ["shrink", "--function", "f", "--input", input], on(causes));

  test("saves a given input as a finding, which then fails check", async () => {
    const dir = project();
    const { code, report } = await shrink(dir, '"from a bug_report"', "underscore");
    expect([code, report.findings]).toMatchObject([
      1,
      [{ minimized_input: "_", condition: 'input.contains("_")' }],
    ]);
    expect(savedIn(dir)).toMatchObject([{ original_input: "from a bug_report" }]);
    expect(savedIn(dir)[0]).not.toHaveProperty("seed");
    expect((await polyform(dir, "replay", on("underscore"))).code).toBe(1);
  });

  test("passes an input that agrees, and refuses an invalid one", async () => {
    const dir = project();
    expect((await shrink(dir, '"fine"', "underscore")).code).toBe(0);
    expect((await shrink(dir, "5", "underscore")).code).toBe(3);
    await expectRefusal(dir, await polyform(dir, "shrink --function f"), 2, "--input");
    expect(savedIn(dir)).toEqual([]);
  });
});
