import { beforeEach, describe, expect, test } from "vitest";
import { expectNoProcessLeft, expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { filesIn, onTwoCores, polyform, reportOf } from "../support/project.js";

beforeEach(onTwoCores);

describe("a protocol fault is exit 3, named with its request", () => {
  test.for([
    ["not-json", "plain", "sent no JSON response", "all fine here"],
    ["not-json", "stream", "sent no JSON response", "all fine here"],
    ["broken-json", "plain", "is not JSON", '"case":0'],
    ["broken-json", "stream", "is not JSON", '"case":0'],
    ["answers-twice", "plain", "answered one request twice", '"case":25'],
    ["answers-twice", "stream", "answered one request twice", '"case":25'],
    ["skips-request", "stream", "never answered one request", '"case":25'],
    ["never-flushes", "stream", "never answers while its input is open", "flush"],
    ["answers-once", "stream", "ends after its first answer", "until end of input"],
    ["not-utf8", "plain", "not UTF-8", '"case":4'],
    ["not-utf8", "stream", "not UTF-8", '"case":4'],
    ["repeats-id", "stream", 'repeated the implementation ID "a"', '"case":0'],
    ["both-results", "stream", 'has both "ok" and "error"', '"case":0'],
    ["leaves-one-out", "stream", 'left out the implementation "c"', '"case":0'],
    ["all-invalid", "stream", "all 30 cases were invalid", "bad shape of input"],
    ["one-implementation", "stream", "no case had two outcomes", "--against"],
  ])("%s, %s", async ([name, mode, ...parts]) => {
    const dir = fixture(name, mode, 'timeout = "2s"');
    await expectRefusal(dir, await polyform(dir, "fuzz --cases 30"), 3, ...parts);
    expect(filesIn(dir)).toEqual({});
  });

  test.for([
    ["answers-twice", "twice"],
    ["skips-request", "never"],
  ])("%s is named deep in a full pipeline too", async ([name, why]) => {
    const dir = fixture(name, "stream", 'timeout = "2s"');
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --cases 24000", { AT: "8000" }),
      3,
      why,
      '"case":8000}',
    );
  });

  test("an evaluate that changes its input rejects every shrink candidate, and is an error in a replay", async () => {
    const dir = fixture("changes-input");
    const { code, report } = await reportOf(dir, "fuzz --case 50");
    expect(code).toBe(1);
    expect(report.findings).toMatchObject([{ minimized_input: { n: 50 } }]);
    expect(report.warnings).toEqual([expect.stringContaining("changed the input")]);
    await expectRefusal(dir, await polyform(dir, "replay"), 3, "changed the input", '"input":{"n":50}');
  });

  test("skips are left out, and a function with nothing but skips beside one result compared nothing", async () => {
    const dir = fixture("echo-text", "plain");
    const env = { A: '{"ok":1}', B: '{"skip":"no"}' };
    await expectRefusal(dir, await polyform(dir, "fuzz --cases 2", env), 3, "2 were skips");
    const { code, report } = await reportOf(dir, "fuzz --cases 2", { ...env, C: '{"ok":1.0}' });
    expect([code, report.functions[0].skipped]).toEqual([0, 2]);
  });
});

describe("limits", () => {
  test.for([
    ["plain", "one line", "x"],
    ["stream", "one line", "x"],
    ["stream", "many lines", `${"more output ".repeat(20)}\n`],
  ])("endless standard output is refused (%s, %s)", async ([mode, , text]) => {
    const dir = fixture("floods", mode, 'timeout = "100s"');
    await expectRefusal(dir, await polyform(dir, "fuzz --cases 5", { FLOOD: text }), 3, "64 MiB", '"case":3');
  });

  test("endless standard error is a timeout, of which only the end is kept", async () => {
    const dir = fixture("floods", "stream", 'timeout = "1s"');
    await polyform(dir, "fuzz --cases 5", { FLOOD: "noise\n", FD: "2", PAUSE_MS: "20" });
    expect(savedIn(dir)).toMatchObject([{ kind: "timeout", case: 3 }]);
    expect(Object.values(filesIn(dir))[0].length).toBeLessThan(10_000);
    await expectNoProcessLeft(dir);
  });

  test("2,000 levels of nesting are read, saved and shown, and 2,001 are refused", async () => {
    const dir = fixture("deep");
    const { code, report } = await reportOf(dir, "fuzz --cases 1 --html report.html --junit report.xml", {
      DEPTH: "2000",
    });
    expect(code).toBe(1);
    expect(report.findings[0].minimized_input).toEqual([[]]);
    expect((await polyform(dir, `show ${report.findings[0].id}`)).code).toBe(0);
    await expectRefusal(dir, await polyform(dir, "fuzz --cases 1", { DEPTH: "2001" }), 3, "2,000 levels");
  });

  test("a huge exponent is compared exactly, under a tolerance too", async () => {
    const dir = fixture(
      "echo-text",
      "plain",
      'shrink_time = "1ms"\n[fuzz.compare.f]\ntolerance = { relative = 1e-9 }',
    );
    const codeFor = async (B) => (await polyform(dir, "fuzz --cases 1", { A: '{"ok":1e999999999}', B })).code;
    expect([await codeFor('{"ok":10e999999998}'), await codeFor('{"ok":1e-999999999}')]).toEqual([0, 1]);
  });
});
