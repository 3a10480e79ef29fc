import { describe, expect, test } from "vitest";
import { expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { copyOf, edit, filesIn, needs, paste, polyform, read, reportOf, write } from "../support/project.js";

async function firstFinding(dir, args = "fuzz", env = {}) {
  return (await reportOf(dir, args, env)).report.findings[0];
}

test("an existing project goes from a finding to a conformance case that outlives the fix", async (context) => {
  needs(context, "python3");
  const dir = copyOf("test/fixtures/existing-project");
  const check = () => reportOf(dir, "check --cases 8");

  const first = await check();
  expect(first.code).toBe(1);
  expect(first.report).toMatchObject({
    checks: [{ name: "syntax", passed: true }],
    fixed: [{ id: "5c0e7a41d92b36f8" }],
    findings: [{ status: "new" }],
  });
  const [{ id, minimized_input: input }] = first.report.findings;
  expect(input.request.path).toHaveLength(4);

  const shown = await polyform(dir, `show ${id.slice(0, 6)}`);
  for (const part of ["exactly two hex digits", "LimitExceeded path_bytes", "--result", "--accept --reason"])
    expect(shown.stdout).toContain(part);
  expect((await paste(dir, shown.stdout.match(/polyform resolve \S+ --expect unescape-regex/)[0])).code).toBe(
    0,
  );
  expect(savedIn(dir, "fuzz/conformance")).toMatchObject([
    {
      function: "unescape_path",
      input,
      expected: { error: { invalid_path: {} } },
      origin: { counterexample: id },
    },
  ]);

  const second = await check();
  expect(second.code).toBe(1);
  expect(second.report.conformance.failed).toMatchObject([
    { id, groups: [{ implementations: ["unescape-split"] }] },
  ]);
  expect(savedIn(dir)).toHaveLength(1);

  edit(dir, "harness.py", "if len(part) < 2:", 'if not re.match(rb"[0-9a-fA-F]{2}", part):');
  expect((await check()).code).toBe(0);

  edit(dir, "harness.py", '{"error": {"invalid_path": {"reason": "bad_escape"}}}', '{"ok": []}');
  const last = await check();
  expect([last.code, last.report.findings]).toEqual([1, []]);
  expect(last.report.conformance.failed[0].groups).toMatchObject([
    { implementations: ["unescape-regex", "unescape-split"] },
  ]);
});

describe("conformance cases", () => {
  test("--result holds every implementation to a result that none gives", async () => {
    const dir = fixture("disagrees");
    const { id } = await firstFinding(dir);
    expect((await polyform(dir, ["resolve", id, "--result", '{"ok":7.50}'])).code).toBe(0);
    expect(Object.values(filesIn(dir))).toEqual([expect.stringContaining('"ok": 7.50')]);
    expect((await reportOf(dir, "replay")).report.conformance.failed[0].groups).toHaveLength(2);
  });

  test("two findings with one input become one case", async () => {
    const dir = fixture("disagrees");
    const { id, file } = await firstFinding(dir);
    write(dir, { [file.replace(id, "copy")]: read(dir, file) });
    expect((await polyform(dir, "resolve --all --expect a")).code).toBe(0);
    expect(Object.keys(filesIn(dir))).toEqual([`fuzz/conformance/f/${id}.json`]);
  });

  test("one written by hand is held to the comparison rules, and an invalid one is an error", async () => {
    const dir = fixture("agrees", "stream", "[fuzz.compare.f]\ntolerance = { absolute = 0.5 }");
    write(dir, {
      "fuzz/conformance/f/three.json": '{"function":"f","input":{"n":3},"expected":{"ok":3.25}}',
    });
    expect((await reportOf(dir, "check")).report).toMatchObject({
      result: "passed",
      conformance: { passed: 1 },
    });
    edit(dir, "fuzz/conformance/f/three.json", '{"n":3}', '{"n":-3}');
    await expectRefusal(
      dir,
      await polyform(dir, "check"),
      2,
      "three.json was not compared: the harness calls it invalid",
    );
  });
});

describe("accepted differences", () => {
  test("an error against ok is accepted where its condition holds, and a new bug still fails", async () => {
    const dir = fixture("refuses");
    const { id } = await firstFinding(dir);
    expect((await polyform(dir, ["resolve", id, "--accept", "--reason", "b has a limit"])).stdout).toContain(
      "when       input.n >= 7",
    );
    const green = await reportOf(dir, "check");
    expect(green.report).toMatchObject({
      result: "passed",
      accepted: [{ reason: "b has a limit", covers: "condition", absorbed: 93, shrunk: 0, stale: false }],
    });
    expect(savedIn(dir)).toEqual([]);
    expect((await reportOf(dir, "check", { BUG: "1" })).report.findings).toMatchObject([
      { minimized_input: { n: 3 } },
    ]);
  });

  test("a wrong value is accepted with how the results relate, and is flagged once it agrees", async () => {
    const dir = fixture("wrong-values", "stream", "cases = 500");
    await polyform(dir, "fuzz");
    expect((await polyform(dir, "resolve --all --accept --reason baseline")).stdout).toContain(
      '13 in input && distance(results["a"].ok, results["b"].ok) <= 1',
    );
    const [green] = (await reportOf(dir, "check")).report.accepted;
    expect(green.share).toEqual({ cases: green.absorbed, of: 500 });
    expect(green.examples.map((list) => list.includes(13))).toEqual([true, true, true]);
    expect(savedIn(dir)).toEqual([]);
    expect((await reportOf(dir, "fuzz", { WRONG: "-1" })).report).toMatchObject({
      result: "passed",
      accepted: [{ stale: true }],
    });
    expect((await reportOf(dir, "check", { WRONG: "13,77" })).report.findings).toMatchObject([
      { minimized_input: [77] },
    ]);
  });

  test("an accepted input that comes to fail in another way fails again", async () => {
    const dir = fixture("echo-text", "stream", "cases = 1");
    const env = { A: '{"ok":1}', B: '{"error":"No"}' };
    await polyform(dir, "fuzz", env);
    await polyform(dir, "resolve --all --accept --reason intended", env);
    expect((await polyform(dir, "replay", env)).code).toBe(0);
    expect((await reportOf(dir, "replay", { ...env, A: '{"crash":"x"}' })).report.findings).toMatchObject([
      { kind: "crash" },
    ]);
  });

  test("a baseline leaves out a counterexample that is fixed", async () => {
    const dir = fixture("wrong-values", "stream", "cases = 500");
    await polyform(dir, "fuzz", { WRONG: "13,77" });
    expect((await polyform(dir, "resolve --all --accept --reason baseline")).stderr).toContain("is fixed");
    expect([
      savedIn(dir)[0].minimized_input,
      savedIn(dir, "fuzz/accepted").map(({ input }) => input),
    ]).toEqual([[77], [[13]]]);
  });
});

test("a wrong resolve is refused, and no file changes", async () => {
  const dir = fixture("echo-text");
  const { id, file } = await firstFinding(dir, "fuzz --cases 1", { A: '{"ok":1}', B: '{"crash":"boom"}' });
  write(dir, { [file.replace(id, `${id.slice(0, 4)}-twin`)]: read(dir, file) });
  const before = filesIn(dir);
  for (const [args, why] of [
    [`${id}`, "nothing is chosen by default"],
    [`${id} --expect a --accept`, "exactly one way"],
    [`${id} --accept`, "--reason"],
    ["zzzz --expect a", 'nothing saved has the ID or path "zzzz"'],
    [`${id.slice(0, 4)} --expect a`, "ambiguous"],
    [`${id} zzzz --expect a`, "zzzz"],
    [`${id} --expect c`, "Name one of a, b"],
    [`${id} --expect b`, "gave a crash"],
    [`${id} --result {ok}`, "--result is not JSON"],
    [`${id} --result 5`, `'{"ok":5}'`],
  ]) {
    await expectRefusal(dir, await polyform(dir, `resolve ${args}`), 2, why);
  }
  expect(filesIn(dir)).toEqual(before);
});

test("show --json points at each difference, and list needs no harness", async () => {
  const dir = fixture("echo-text");
  const { id } = await firstFinding(dir, "fuzz --cases 1", {
    A: '{"ok":{"rows":[1,2,3],"x":1}}',
    B: '{"ok":{"rows":[1,5,3]}}',
  });
  write(dir, { "polyform.toml": '[fuzz]\ncommand = ["no-such-program"]' });
  expect((await reportOf(dir, `show ${id}`)).report.differences).toEqual([
    {
      pointer: "/rows/1",
      values: [
        { implementations: ["a"], value: 2 },
        { implementations: ["b"], value: 5 },
      ],
    },
    { pointer: "/x", values: [{ implementations: ["a"], value: 1 }, { implementations: ["b"] }] },
  ]);
  expect((await polyform(dir, "list")).stdout).toContain(id);
});

describe("comparison rules", () => {
  test.for([
    ['{"error":"Bad: at 1"}', '{"error":"Bad: byte 1"}', 'errors = "kind"'],
    ['{"ok":{"tags":[1,2]}}', '{"ok":{"tags":[2,1]}}', 'unordered = ["/tags"]'],
    ['{"ok":0.30000000000000004}', '{"ok":0.3}', "tolerance = { relative = 1e-15 }"],
  ])("%s against %s is offered a line that allows it, in fuzzing and replay alike", async ([A, B, line]) => {
    const dir = fixture("echo-text", "stream", "cases = 2");
    const env = { A, B, THEN_AGREES: "yes" };
    const { allow, file } = await firstFinding(dir, "fuzz", env);
    expect(allow.toml).toBe(`[fuzz.compare.f]\n${line}`);
    write(dir, { "polyform.toml": read(dir, "polyform.toml") + allow.toml });
    expect((await reportOf(dir, "check", env)).report).toMatchObject({
      result: "passed",
      fixed: [{ file }],
    });
  });

  test("an error that the spec does not list is a warning, or on request a finding", async () => {
    const dir = fixture("echo-text", "stream", 'cases = 2\n[project]\nspec_paths = ["spec.toml"]');
    write(dir, { "spec.toml": '[[function]]\nname = "f"\nerrors = ["InvalidPath reason"]' });
    const both = (error) => ({ A: `{"error":${error}}`, B: `{"error":${error}}`, THEN_AGREES: "yes" });
    expect((await reportOf(dir, "fuzz", both('{"invalid_path":1}'))).report.warnings).toEqual([]);
    expect((await reportOf(dir, "fuzz", both('"Other"'))).report).toMatchObject({
      result: "passed",
      warnings: [expect.stringContaining("Other")],
    });
    write(dir, {
      "polyform.toml": `${read(dir, "polyform.toml")}[fuzz.compare."*"]\nundocumented_errors = "fail"`,
    });
    expect(await firstFinding(dir, "fuzz", both('"Other"'))).toMatchObject({
      undocumented_errors: ["Other"],
    });
  });
});
