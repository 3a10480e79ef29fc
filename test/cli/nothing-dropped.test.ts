/** What a run has seen reaches its report, and what it has not run is never called fixed or passed. */
import { beforeEach, describe, expect, test } from "vitest";
import {
  commandOf,
  commandOfScript,
  expectRefusal,
  fixture,
  scripted,
  scriptOf,
} from "../support/fixture.js";
import { edit, git, onTwoCores, polyform, project, reportOf, write } from "../support/project.js";

beforeEach(onTwoCores);

/** A project whose harness gives `options` to the fixtures' `serve`. */
const served = (options, mode, more) => scripted(`await serve({ ${options} });`, mode, more);

describe("a disagreement that only a sweep met", () => {
  // With one job, cases 0 and 1 run in full, and then the audit sweeps them.
  test.for([4, 20_000])("is a flaky finding (call %d)", async (at) => {
    const dir = fixture("wrong-on-call", "stream+sweep");
    const env = { AT: String(at), WITH: "n" };
    const { code, report } = await reportOf(dir, "fuzz --cases 30000 --jobs 1", env);
    expect([code, report.functions[0].cases]).toEqual([1, 30_000]);
    expect(report.findings).toMatchObject([
      {
        kind: "flaky",
        differs: expect.stringContaining("a sweep met"),
        minimized_input: { n: expect.any(Number) },
      },
    ]);
  });

  test.for([
    ['ignore = ["/ms"]', "ms", []],
    ['ignore = ["/ms"]', "n", ["flaky"]],
    ['errors = "any"', "n", ["flaky"]],
  ])("under %s, in %s, gives the findings %j", async ([rule, field, kinds]) => {
    const dir = fixture("wrong-on-call", "stream+sweep", `[fuzz.compare.f]\n${rule}`);
    const { report } = await reportOf(dir, "fuzz --cases 6000 --jobs 1", { AT: "5000", WITH: field });
    expect([report.findings.map(({ kind }) => kind), report.warnings]).toEqual([kinds, []]);
  });

  test.for([
    ["another key order", "{ y: 2, x: 1 }", []],
    ["a difference within the tolerance", "{ x: 1.001, y: 2 }", []],
    ["a wrong value", "{ x: 5, y: 2 }", [{ outcomes: [{}, { result: { ok: { x: 5 } } }] }]],
  ])("is judged by its results if it comes again: %s", async ([, value, findings]) => {
    const b = `({ n }) => ok(n === 2000 && (globalThis.calls = (globalThis.calls ?? 0) + 1) % 9 === 1 ? ${value} : { x: 1, y: 2 })`;
    const rule = "[fuzz.compare.f]\ntolerance = { absolute = 0.01 }";
    const dir = served(`implementations: { a: () => ok({ x: 1, y: 2 }), b: ${b} }`, "stream+sweep", rule);
    const { report } = await reportOf(dir, "fuzz --cases 3000 --jobs 1");
    expect(report).toMatchObject({ findings, errors: [], functions: [{ cases: 3000, protocol: "sweep" }] });
  });

  test("is a finding if a cache answers wrongly only as the audit runs the first cases again", async () => {
    const b = "({ n }) => ok((globalThis.seen ??= new Set()).has(n) ? -1 : (seen.add(n), n))";
    const dir = served(`implementations: { a: ({ n }) => ok(n), b: ${b} }`, "stream+sweep");
    const { report } = await reportOf(dir, "fuzz --cases 200 --jobs 1");
    expect(report.findings).toMatchObject([{ kind: "flaky" }]);
  });

  test("is not made up from a sweep that lists too much", async () => {
    const { code, report } = await reportOf(fixture("lists-too-much", "stream+sweep"), "fuzz --cases 9000", {
      EVERY: "100",
    });
    expect([code, report.functions[0].cases]).toEqual([0, 9000]);
  });
});

test.for([
  ["stream+isolate", 30, 40],
  ["stream+sweep", 2500, 2000],
])("a hang that needs earlier calls is a flaky finding (%s)", async ([mode, call, cases]) => {
  const b = `({ n }) => ((globalThis.calls = (globalThis.calls ?? 0) + 1) === ${call} ? hang() : ok(n))`;
  const dir = served(`implementations: { b: ${b} }`, mode, 'timeout = "1s"');
  const { code, report } = await reportOf(dir, `fuzz --cases ${cases} --jobs 1`);
  expect([code, report.functions[0].cases]).toEqual([1, cases]);
  expect(report.findings).toMatchObject([{ kind: "flaky" }]);
});

test("a sweep that times out because its cases turn slow is no hang", async () => {
  const b = "({ n }) => (n >= 1020 && sleep(30), ok(n))";
  const dir = served(`implementations: { b: ${b} }`, "stream+sweep", 'timeout = "1s"');
  const { code, report } = await reportOf(dir, "fuzz --cases 1080 --jobs 1");
  expect([code, report.warnings]).toEqual([0, [expect.stringContaining("during a sweep")]]);
});

describe("a death on an explored input", () => {
  const DIES =
    "generate: (n) => ({ n: n + 1 }), implementations: { b: undefined, a: ({ n }) => (n === 0 ? process.exit(9) : ok(n)) }";

  test.for(["stream+isolate", "stream"])("is a finding if the revision survives (%s)", async (mode) => {
    const dir = served(DIES.replace("n === 0", "false"), mode);
    git(dir, "init");
    git(dir, "add", "-A");
    git(dir, "commit", "-m", "Start");
    edit(dir, "harness.cjs", "false", "n === 0");
    const { report } = await reportOf(dir, "fuzz --against HEAD --explore 300 --fail-fast");
    expect(report.findings).toMatchObject([{ kind: "crash", explored: true, minimized_input: { n: 0 } }]);
  });

  test("is a finding if a peer survives", async () => {
    const dir = served(
      DIES,
      "stream+isolate",
      `[[fuzz.peers]]\nname = "other"\ncommand = ${commandOf("peer")}`,
    );
    const { report } = await reportOf(dir, "fuzz --explore 300 --fail-fast", { PEER: "agrees" });
    expect(report.findings).toMatchObject([{ kind: "crash", explored: true, minimized_input: { n: 0 } }]);
  });
});

describe("--time", () => {
  const SETTINGS = 'timeout = "1s"\nshrink_time = "1ms"';

  test("waits for a case that hangs past it, and reports the hang", async () => {
    const { report } = await reportOf(
      fixture("hangs", "stream+sweep", SETTINGS),
      "fuzz --time 200ms --jobs 4",
      { AT: "3" },
    );
    expect(report.findings).toMatchObject([{ kind: "timeout", case: 3 }]);
  });

  test("starts no more slow cases than it has room for", async () => {
    const dir = served("implementations: { b: ({ n }) => (sleep(20), ok(n)) }", "stream+sweep");
    const { code, report } = await reportOf(dir, "fuzz --time 10ms --jobs 2 --explore 1000");
    expect([code, report.functions[0].explore.inputs]).toEqual([0, 0]);
    // The time may be up before the second job starts.
    expect([1, 2]).toContain(report.functions[0].cases);
  });
});

describe("a shard whose cases are all invalid", () => {
  test("passes, alone and merged, if another shard has cases to compare", async () => {
    const dir = served("isValid: ({ n }) => n < 4");
    for (const index of [1, 2]) {
      const { code, stdout, report } = await reportOf(dir, `fuzz --cases 8 --shard ${index}/2`);
      expect([code, report.warnings.length]).toEqual([0, index - 1]);
      write(dir, { [`${index}.json`]: stdout });
    }
    expect((await polyform(dir, "report 1.json 2.json")).code).toBe(0);
  });

  test("fails if none has", async () => {
    const dir = served("isValid: () => false");
    await expectRefusal(dir, await polyform(dir, "fuzz --cases 8 --shard 2/2"), 3, "nothing was compared");
  });
});

describe("a side that did not run", () => {
  function withPeer(mode) {
    const peer = `[[fuzz.peers]]\nname = "p"\ncommand = ${commandOfScript(mode, "peer.cjs")}`;
    const dir = served("", "stream", `cases = 1\n${peer}`);
    write(dir, {
      "peer.cjs": scriptOf(
        'await serve({ name: process.env.NAME ?? "f", implementations: { a: () => ok(-1), b: undefined } });',
      ),
    });
    return dir;
  }

  test.for([
    ["a counterexample", "stream", undefined],
    ["a counterexample", "plain", undefined],
    ["a conformance case", "stream", "--expect a"],
    ["an acceptance", "stream", "--accept --reason intended"],
  ])("fails %s, if it is a peer that lost the function (%s)", async ([, mode, way]) => {
    const dir = withPeer(mode);
    const [{ id }] = (await reportOf(dir, "fuzz")).report.findings;
    if (way) expect((await polyform(dir, `resolve ${id} ${way}`)).code).toBe(0);
    const { code, report } = await reportOf(dir, "replay", { NAME: "renamed" });
    expect(report.errors[0].message).toMatch(/not compared with "p".*does not know the function f/);
    expect([code, report.fixed, report.conformance.passed]).toEqual([3, [], 0]);
    expect(report.accepted.filter(({ stale }) => stale)).toEqual([]);
  });

  test("is named, if it is a peer that a given input passes without", async () => {
    const { code, report } = await reportOf(withPeer("stream"), 'replay --function f --input {"n":1}', {
      NAME: "renamed",
    });
    expect([code, report.warnings]).toEqual([
      0,
      [expect.stringContaining('the peer "p" skipped every input')],
    ]);
  });

  test("leaves a counterexample unproven, if it was unregistered", async () => {
    const dir = served("implementations: { c: () => ok(-1) }");
    await polyform(dir, "fuzz --cases 1");
    edit(dir, "harness.cjs", "c: () => ok(-1)", "");
    const { code, report } = await reportOf(dir, "replay");
    expect([code, report.fixed]).toEqual([0, []]);
    expect(report.warnings).toEqual([expect.stringContaining("is not shown to be fixed: c gave no result")]);
  });
});

describe("what the user supplied", () => {
  const withSamples = (last, more = {}) =>
    project({
      "f.mjs": "export const a = (s) => s;\nexport const b = (s) => s.replace('ß', 'ss');",
      "s.txt": `${Array.from({ length: 149 }, (_, i) => `order ${i}\n`).join("")}${last}`,
      "polyform.toml":
        '[fuzz.diff.f]\nimplementations = { a = "f.mjs:a", b = "f.mjs:b" }\nsamples = ["s.txt"]',
      ...more,
    });

  test("all runs under check", async () => {
    const { code, report } = await reportOf(withSamples("last"), "check --jobs 1 --no-coverage");
    expect([code, report.functions[0].cases]).toEqual([0, 150]);
  });

  test("all runs under fuzz --cases 2 --shard 2/2", async () => {
    const { report } = await reportOf(
      withSamples("last"),
      "fuzz --cases 2 --shard 2/2 --jobs 1 --no-coverage",
    );
    expect(report.functions[0]).toMatchObject({ cases: 75, compared: 75 });
  });

  test("all runs however short the time, from inputs_dir too, and the last sample is shrunk", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 70 }, (_, i) => [`fuzz/inputs/f/${i}.json`, `"${i}"`]),
    );
    const { report } = await reportOf(withSamples("Straße", files), "fuzz --time 1ms --jobs 1 --fail-fast");
    expect(report.findings).toMatchObject([{ case: 149, minimized_input: "ß" }]);
    expect(report.functions[0]).toMatchObject({ cases: 150, kept: { inputs: 70, invalid: 0 } });
  });
});

test("a slip in the name of a function with stricter rules is refused", async () => {
  const dir = fixture("agrees", "stream", '[fuzz.compare.ff]\nstrict = ["key_order"]');
  await expectRefusal(dir, await polyform(dir, "check"), 2, 'Did you mean "f"?');
});
