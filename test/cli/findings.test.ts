import { describe, expect, test } from "vitest";
import { expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { polyform, reportOf } from "../support/project.js";

const minimized = (dir) => savedIn(dir).map((saved) => saved.minimized_input);

describe("shrinking", () => {
  test("a shrink that shrink_time ends early says so, and keeps its gains", async () => {
    const dir = fixture("slow-cases", "stream", 'shrink_time = "1500ms"');
    const run = await polyform(dir, "fuzz --cases 1");
    expect(run.stdout).toMatch(/cut short/);
    expect(savedIn(dir)).toMatchObject([{ shrink_cut_short: true }]);
    expect(minimized(dir)[0].length).toBeLessThanOrEqual(150);
  });

  test.for([1e6, 1e7])("an input of %d characters shrinks to its one bad character", async (size) => {
    const dir = fixture("large", "stream", 'timeout = "5m"\nshrink_time = "5m"');
    await polyform(dir, "fuzz --cases 1", { SIZE: String(size) });
    expect(savedIn(dir).map((saved) => [saved.minimized_input, saved.shrink_evaluations < 300])).toEqual([
      ["%", true],
    ]);
  });
});

describe("sweep", () => {
  test("counts every case, and says that the shares are a sample", async () => {
    const { code, report } = await reportOf(fixture("agrees", "stream+sweep"), "fuzz --cases 200000");
    expect(code).toBe(0);
    expect(report.functions[0]).toMatchObject({
      protocol: "sweep",
      cases: 200_000,
      compared: 200_000,
      shares: { sampled: true },
    });
    expect(report.functions[0].shares.ok).toBeLessThan(2000);
  });

  test("finds the same rare cases as a stream", async () => {
    const findingsOf = async (mode) =>
      (await reportOf(fixture("wrong-values", mode), "fuzz --cases 30000 --jobs 3")).report.findings;
    expect(await findingsOf("stream+sweep")).toEqual(await findingsOf("stream"));
  });

  test.for([500, 5000])("one that hides disagreements from case %d on is caught", async (at) => {
    const dir = fixture("hiding-sweep", "stream+sweep");
    const run = await polyform(dir, "fuzz --cases 20000", { AT: String(at) });
    await expectRefusal(dir, run, 3, /left case \d+ out of a sweep's "review"/, '"operation":"sweep"');
  });

  test("a crash inside a sweep is narrowed to its case", async () => {
    const { report } = await reportOf(fixture("segfault", "stream+isolate+sweep"), "fuzz --cases 100000", {
      AT: "77777",
    });
    expect(report.findings).toMatchObject([{ kind: "crash", case: 77_777, minimized_input: [90] }]);
    expect(report.functions[0].cases).toBe(100_000);
  });

  test("a hang inside a sweep is narrowed to its case", async () => {
    const { report } = await reportOf(
      fixture("hangs", "stream+sweep", 'timeout = "1s"'),
      "fuzz --cases 30000",
      { AT: "22222" },
    );
    expect(report.findings).toMatchObject([{ kind: "timeout", case: 22_222 }]);
    expect(report.functions[0].cases).toBe(30_000);
  });

  test("a case that fails only after the one before it is flaky in a sweep too", async () => {
    const { report } = await reportOf(
      fixture("remembers-last", "stream+sweep"),
      "fuzz --cases 9000 --jobs 1",
    );
    expect(report.findings).toMatchObject([{ kind: "flaky", case: 4321 }]);
  });

  test("is not used where undocumented errors fail", async () => {
    const dir = fixture("agrees", "stream+sweep", '[fuzz.compare.f]\nundocumented_errors = "fail"');
    expect((await reportOf(dir, "fuzz --cases 3000")).report.functions[0].protocol).toBe("stream");
  });
});
