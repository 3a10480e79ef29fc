import { describe, expect, test } from "vitest";
import { commandOfScript, expectRefusal, savedIn, scriptOf } from "../support/fixture.js";
import { CLI, DIST, needs, polyform, project, read, reportOf, start, write } from "../support/project.js";

const configOf = (rules, table = "f", command = commandOfScript("stream+sweep+isolate")) =>
  `[fuzz]\ncommand = ${command}\n[fuzz.compare.${table}]\n${rules}\n`;

/** Case N is {"n":N}. `a` and `b` are JavaScript for each implementation's result, and the rules start on line 4. */
function withRules(rules, a = "ok(n)", b = a) {
  return project({
    "polyform.toml": configOf(rules),
    "harness.cjs": scriptOf(
      `await serve({ listed: ["a", "b"], implementations: { a: ({ n }) => ${a}, b: ({ n }) => ${b} } });`,
    ),
  });
}

describe("a mistake in a rule", () => {
  test.for([
    ['ignore = ["$.files[*].url", "/a~b"]', ":4:", 'ignore = ["/files/*/url", "/a~0b"]'],
    ['ignore = ["$.files[?(@.n)]"]', /JSON Pointer.*\n.*\n?$/],
    ['strict = ["key-order"]', ":4:", 'strict = ["key_order"]'],
    ["strict = true", 'strict = ["number_types", "zero_sign", "key_order"]'],
    ['replace = [{ at = "$..log", pattern = "a", with = "" }]', 'at = "/**/log"'],
    ['replace = [{ patern = "a", with = "" }]', 'Did you mean "pattern"?'],
    [
      `replace = [\n{ pattern = 'a', with = "" },\n{ pattern = '(?=a)', with = "" },\n]`,
      ":6:",
      "no lookaround",
    ],
    ['replace = [{ pattern = "\\d", with = "" }]', ":4:", "a pattern or a condition in single quotes"],
    ["assume = 'input.n = 1'", "polyform.toml:4:19: ", "compare with ==", /\n {24}\^/],
    ['assume = """\ninput.n > 0 &&\n  sise(input) > 0\n"""', "polyform.toml:6:3: ", 'Did you mean "size"?'],
  ])("%j is refused with its place and the fix", async ([rules, ...parts]) => {
    const dir = withRules(rules);
    await expectRefusal(dir, await polyform(dir, "fuzz"), 2, ...parts);
  });
});

test("strict finds what an adapter's sweep calls identical, and holds in conformance cases", async (context) => {
  needs(context, "python3");
  const config = (rules) =>
    `[fuzz]\ncommand = ["python3", "-B", "harness.py"]\ncases = 3000\nshrink_time = "1ms"\n[fuzz.compare."*"]\n${rules}`;
  const dir = project({
    "polyform.toml": config(""),
    "polyform.py": read(DIST, "cli/adapters/python/polyform.py"),
    "harness.py": `from polyform import Function, gen, serve
pairs = {"types": (1, 1.0), "zero": (0.0, -0.0), "order": ({"a": 1, "b": 2}, {"b": 2, "a": 1})}
def entry(x, y):
    return Function(input=gen.int(0, 10**6), implementations={"a": lambda n: [x], "b": lambda n: [y if n % 397 == 200 else x]})
serve({name: entry(*pair) for name, pair in pairs.items()})`,
  });
  const lax = await reportOf(dir, "fuzz");
  expect([lax.code, lax.report.functions.map(({ protocol }) => protocol)]).toEqual([
    0,
    Array(3).fill("sweep"),
  ]);

  write(dir, { "polyform.toml": config('strict = ["number_types", "zero_sign", "key_order"]') });
  const { report } = await reportOf(dir, "fuzz");
  expect(report.functions.map(({ protocol }) => protocol)).toEqual(Array(3).fill("stream"));
  expect(Object.fromEntries(report.findings.map((finding) => [finding.function, finding.differs]))).toEqual({
    types: "the ok values, at /0 (an integer in one, a float in the other)",
    zero: "the ok values, at /0 (the sign of zero)",
    order: "the ok values, at /0 (the order of the keys)",
  });
  const { id } = report.findings.find((finding) => finding.function === "types");
  expect((await polyform(dir, ["show", id])).stdout).toMatch(/\/0\n +a +1\n +b +1\.0\n/);

  await polyform(dir, "resolve --all --expect a");
  const { conformance } = (await reportOf(dir, "replay")).report;
  expect(conformance.failed.map(({ groups }) => groups[0].implementations)).toEqual(Array(3).fill(["b"]));
});

test("replace and ** allow what they name, and the finding beside them keeps its results as they came", async () => {
  const result = (address, items, total) =>
    `n % 2 ? { error: "Odd at ${address}" } : ok({ log: "at ${address}", tree: [{ items: ${items} }], total: ${total} })`;
  const dir = withRules(
    `replace = [{ pattern = '0x[0-9a-f]+', with = "ADDRESS" }]\nunordered = ["/**"]`,
    result("0x1f", "[1, [2, 3]]", "n"),
    result("0xa0", "[[3, 2], 1]", "Math.min(n, 150)"),
  );
  const passed = await reportOf(dir, "fuzz");
  expect([passed.code, passed.report.warnings]).toEqual([0, []]);
  const { findings } = (await reportOf(dir, "fuzz --cases 200")).report;
  expect(findings.map(({ pointer }) => pointer)).toEqual(["/total"]);
  expect(savedIn(dir)[0].outcomes.map(({ result }) => result.ok.log)).toEqual(["at 0x1f", "at 0xa0"]);
  const shown = (await reportOf(dir, ["show", findings[0].id])).report;
  expect(shown.differences.map(({ pointer }) => pointer)).toEqual(["/total"]);
});

test.for([
  ['strict = ["key_order"]', []],
  ['replace = [{ pattern = "a", with = "" }]', ["re2js"]],
  ["assume = 'input.n >= 0'", ["cel", "re2js"]],
])("under %s, the libraries loaded are %j", async ([rules, libraries]) => {
  const dir = withRules(rules);
  write(dir, {
    "register.mjs": 'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
    "hook.mjs": `import { appendFileSync } from "node:fs";
      export async function load(url, context, next) {
        const loaded = await next(url, context);
        appendFileSync("loaded", loaded.source ?? "");
        return loaded;
      }`,
  });
  expect((await start(dir, process.execPath, ["--import", "./register.mjs", CLI, "list"]).done).code).toBe(0);
  const marks = { cel: "@bufbuild/cel/env", re2js: "RE2JSSyntaxException" };
  expect(Object.keys(marks).filter((name) => read(dir, "loaded").includes(marks[name]))).toEqual(libraries);
});

describe("a pointer that matches nothing", () => {
  const RESULT = 'ok({ files: [{ url: "u" }], n, ...(n === 4321 && { rare: 1 }) })';

  test("draws a warning, with a pointer that does match", async () => {
    const dir = withRules(
      `ignore = ["/files[*].url", "/ok/n", "/files/*/url"]\nunordered = ["/n"]\nreplace = [{ at = "/files", pattern = "u", with = "" }]`,
      RESULT,
    );
    const { code, report } = await reportOf(dir, "fuzz");
    expect([code, ...report.warnings]).toEqual([
      0,
      'f: the ignore pointer "/files[*].url" matched nothing in the results of 100 cases.\nDid you mean "/files/*/url"?',
      'f: the ignore pointer "/ok/n" matched nothing in the results of 100 cases.\nDid you mean "/n"?',
      expect.stringMatching(/^f: the unordered pointer "\/n" matched no array .*\nCorrect it/),
      expect.stringMatching(
        /^f: the replace pointer "\/files" matched no string .*\nDid you mean "\/files\/\*\*"/,
      ),
    ]);
    expect((await reportOf(dir, "fuzz --case 3")).report.warnings).toEqual([]);
  });

  test("is not one whose only match a sweep would have passed over", async () => {
    const { report } = await reportOf(withRules('ignore = ["/rare"]', RESULT), "fuzz --cases 30000");
    expect(report.warnings).toEqual([]);
  });

  test("in the table for all functions need match in only one", async () => {
    const dir = project({
      "polyform.toml": configOf('ignore = ["/x", "/z"]', '"*"', '["node", "harness.mjs"]'),
      "polyform.mjs": read(DIST, "cli/adapters/javascript/polyform.mjs"),
      "harness.mjs": `import { gen, serve } from "./polyform.mjs";
        const entry = (key) => ({ input: gen.int(), implementations: { a: (n) => ({ [key]: n }), b: (n) => ({ [key]: n }) } });
        serve({ f: entry("x"), g: entry("y") });`,
    });
    const { warnings } = (await reportOf(dir, "fuzz")).report;
    expect(warnings).toEqual([expect.stringContaining('[fuzz.compare."*"]: the ignore pointer "/z"')]);
    expect((await reportOf(dir, "fuzz --function g")).report.warnings).toEqual([]);
  });
});

describe("assume", () => {
  test("makes other cases invalid, whether a sweep would show them or not", async () => {
    const dir = withRules("assume = 'input.n % 10 < 8'", "ok(n)", "ok(n % 10 === 9 ? -1 : n)");
    const { code, report } = await reportOf(dir, "fuzz --cases 3000");
    expect([code, report.warnings]).toEqual([0, []]);
    expect(report.functions[0]).toMatchObject({ cases: 3000, invalid: 600, compared: 2400 });
  });

  test("keeps shrinking inside it", async () => {
    const dir = withRules("assume = 'input.n >= 20'", "ok(n)", "ok(-1)");
    const { report } = await reportOf(dir, "fuzz --case 77");
    expect(report.findings.map((finding) => finding.minimized_input)).toEqual([{ n: 20 }]);
  });

  test("keeps explored inputs outside it from running at all", async () => {
    const dir = withRules("assume = 'input.n < 1000'", "ok(n)", "(n >= 1000 ? hang() : ok(n))");
    const { code, report } = await reportOf(dir, "fuzz --explore 500");
    expect([code, report.functions[0].explore.inputs, report.functions[0].cut_short]).toEqual([
      0,
      500,
      undefined,
    ]);
  });

  test("may read the results", async () => {
    const dir = withRules(`assume = 'has(results["a"].ok)'`, '(n % 2 ? { error: "Odd" } : ok(n))', "ok(n)");
    const { code, report } = await reportOf(dir, "fuzz");
    expect([code, report.functions[0].invalid]).toEqual([0, 50]);
  });

  test("never passes by excluding everything, and says when it excludes nearly that", async () => {
    const dir = withRules("assume = 'input.m > 0'");
    const failed = await polyform(dir, "fuzz");
    await expectRefusal(dir, failed, 3, "assume excludes all 100 valid cases");
    expect(failed.all).toContain("assume failed on every case");
    write(dir, { "polyform.toml": configOf("assume = 'input.n < 5'") });
    const { code, report } = await reportOf(dir, "fuzz");
    expect([code, report.warnings]).toEqual([
      0,
      [expect.stringContaining("assume excluded 95 of 100 cases")],
    ]);
  });

  test("names the saved and given inputs that it excludes, but not a conformance case", async () => {
    const dir = withRules("", "ok(n)", "ok(n || -1)");
    const [{ id, file }] = (await reportOf(dir, "fuzz")).report.findings;
    write(dir, { "polyform.toml": configOf("assume = 'input.n > 0'") });
    const checked = await reportOf(dir, "check");
    expect([checked.code, checked.report.warnings]).toEqual([
      0,
      [expect.stringContaining(`${file} was not replayed`)],
    ]);
    await expectRefusal(dir, await polyform(dir, "replay"), 3, "every saved input is outside assume");
    await expectRefusal(dir, await polyform(dir, 'replay --function f --input {"n":0}'), 3, "input.n > 0");
    await expectRefusal(dir, await polyform(dir, "resolve --all --accept --reason why"), 2, "outside assume");

    await polyform(dir, ["resolve", id, "--expect", "a"]);
    const held = await reportOf(dir, "check");
    expect([held.code, held.report.conformance.failed.length]).toEqual([1, 1]);
  });
});
