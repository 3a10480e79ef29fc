/** A response of 2 MB is to a heap of 64 MiB what one at the limit of 64 MiB is to a heap of 2 GiB. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { polyform, reportOf, write } from "../support/project.js";

const BYTES = 2_000_000;
const envOf = (item, more = {}) => ({ NODE_OPTIONS: "--max-old-space-size=64", BYTES, ITEM: item, ...more });
const projectOf = (more = "", mode = "stream") =>
  fixture("huge-results", mode, `shrink_time = "1ms"\n${more}`);

test.for([
  ["0", "stream"],
  ["1000", "plain"],
])("results of millions of %s are saved whole, reported and replayed (%s)", async ([item, mode]) => {
  const dir = projectOf("", mode);
  const run = await reportOf(dir, "fuzz --cases 1 --html report.html --junit report.xml", envOf(item));
  expect(run.code).toBe(1);
  expect(savedIn(dir)[0].outcomes[1].result.ok.length).toBe(BYTES / 2 / (item.length + 1) + 1);
  expect(statSync(join(dir, run.report.findings[0].file)).size).toBeLessThan(BYTES * 1.25);
  write(dir, { "report.json": run.stdout });
  for (const command of ["replay", "report report.json"])
    expect((await polyform(dir, command, envOf(item))).code).toBe(1);
});

test.for([
  ["reading", { ITEM: "[[]],[0]", OTHER: "[0],[[]]" }, ""],
  ["sorting", { ITEM: "0" }, '[fuzz.compare.f]\nunordered = [""]'],
])(
  "results that the heap has no room for %s are exit 3, with the setting to change",
  async ([, items, more]) => {
    const dir = projectOf(more);
    const run = await polyform(dir, "fuzz --cases 1", envOf(items.ITEM, items));
    await expectRefusal(dir, run, 3, "heap of 64 MiB", "--max-old-space-size=128");
  },
);

test("results that would not fit do so when they are alike", async () => {
  expect((await polyform(projectOf(), "fuzz --cases 1", envOf("[[]],[0]"))).code).toBe(1);
});

test("shrinking and learning do not keep every large result that they meet", async () => {
  const env = envOf(`"N${"x".repeat(999)}","N${"y".repeat(999)}"`, {
    BYTES: 2 * BYTES,
    NODE_OPTIONS: "--max-old-space-size=48",
  });
  const { code, report } = await reportOf(fixture("huge-results"), "fuzz --cases 3 --jobs 1", env);
  expect([code, report.errors, report.findings.length]).toEqual([1, [], 1]);
});

test("findings too large for one report are still saved", async () => {
  const dir = projectOf();
  const run = await polyform(
    dir,
    "fuzz --cases 6 --jobs 1 --json",
    envOf(`"${"x".repeat(999)}"`, { KINDS: "1" }),
  );
  await expectRefusal(dir, run, 3, "too large to write", "max_findings");
  expect(savedIn(dir)).toHaveLength(6);
});

// The two results together, and the input, are just longer than triage keeps whole.
test.for([
  ["results", { RESULT: 530_000 }, 6, "", "input.n >= 500"],
  ["results and no time to shrink", { RESULT: 530_000 }, 6, 'shrink_time = "1ms"', "input"],
  ["inputs", { INPUT: 21_000 }, 40, "", "input == "],
])("with large %s, accepting a finding does not hide a later bug", async ([, env, cases, more, when]) => {
  const dir = fixture("bulky", "stream", more);
  expect((await polyform(dir, `fuzz --cases ${cases} --jobs 1`, env)).code).toBe(1);
  expect((await polyform(dir, "resolve --all --accept --reason known", env)).code).toBe(0);
  expect(savedIn(dir, "fuzz/accepted")[0].when.slice(0, 100)).toContain(when);
  const { code, report } = await reportOf(dir, "fuzz --cases 1", { ...env, LATER: "1" });
  expect([code, report.findings[0].original_input.n]).toEqual([1, 11]);
});
