/** Spare jobs run the inputs that shrinking is likely to try next, and nothing but the time shows it. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectNoProcessLeft, fixture, savedIn } from "../support/fixture.js";
import { CLI, read, reportOf, start } from "../support/project.js";

async function shrinkOn(jobs, env = {}) {
  const dir = fixture("overlaps", "plain", '[fuzz.compare.f]\nassume = "input > 2"');
  const { code, report } = await reportOf(dir, `fuzz --case 0 --jobs ${jobs}`, env);
  await expectNoProcessLeft(dir);
  const { findings, functions, warnings } = report;
  return {
    result: { code, findings, functions, warnings, saved: savedIn(dir) },
    inputs: read(dir, "inputs"),
    overlapped: existsSync(join(dir, "overlapped")),
  };
}

test("a one-shot harness shrinks on several jobs as on one, though every wrong guess hangs or dies", async () => {
  const one = await shrinkOn(1);
  expect(one.result.findings).toMatchObject([{ minimized_input: 10 }]);
  expect(one.overlapped).toBe(false);

  for (const env of [{}, { DIES: "1" }]) {
    const several = await shrinkOn(3, { NEEDED: one.inputs, ...env });
    expect(several.result).toEqual(one.result);
    expect(several.overlapped).toBe(true);
    const inputs = several.inputs.trim().split("\n");
    expect(inputs.filter((text) => !one.inputs.split("\n").includes(text))).not.toEqual([]);
    expect(inputs.filter((text) => !(JSON.parse(text) > 2))).toEqual([]);
  }
});

test.skipIf(process.platform === "win32")("an interrupt ends the guesses too, and saves", async () => {
  const dir = fixture("overlaps", "plain", 'timeout = "10m"');
  const args = [CLI, "fuzz", "--case", "0", "--jobs", "3"];
  const { child, done } = start(dir, process.execPath, args, { NEEDED: "40" });
  const hanging = () => readdirSync(dir).filter((name) => name.endsWith(".hanging")).length;
  await expect.poll(hanging).toBe(3);
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
  expect(savedIn(dir)).toMatchObject([{ minimized_input: 40, shrink_cut_short: true }]);
  await expectNoProcessLeft(dir);
});
