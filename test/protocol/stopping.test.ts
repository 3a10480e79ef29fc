import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { randomOf } from "../fixtures/serve.mjs";
import { expectNoProcessLeft, fixture, savedIn } from "../support/fixture.js";
import { filesIn, launch, pasteAndLaunch, polyform, reportOf } from "../support/project.js";

const until = (condition) => expect.poll(condition).toBe(true);

describe.skipIf(process.platform === "win32")("stopping", () => {
  test.for([
    ["SIGINT", 130, "stream"],
    ["SIGTERM", 143, "plain"],
  ])("%s ends a process tree that ignores it, saves, sums up and exits %d", async ([signal, code, mode]) => {
    const dir = fixture("stubborn", mode, 'timeout = "10m"');
    const { child, done } = launch(dir, "fuzz --jobs 1");
    await until(() => existsSync(join(dir, "hanging")));
    child.kill(signal);
    const run = await done;
    expect(run.code).toBe(code);
    expect(run.stdout).toMatch(new RegExp(`interrupted by ${signal}; 1 finding so far`));
    expect(savedIn(dir)).toMatchObject([{ kind: "disagreement", case: 2 }]);
    await expectNoProcessLeft(dir);
  });

  test("an interrupt during shrinking saves the smallest input so far", async () => {
    const dir = fixture("slow-cases");
    const { child, output, done } = launch(dir, "fuzz --cases 1");
    await until(() => output.stderr.includes("shrinking f"));
    child.kill("SIGINT");
    expect((await done).code).toBe(130);
    const [saved, ...others] = savedIn(dir);
    expect([saved.shrink_cut_short, saved.minimized_input.length < 300, others]).toEqual([true, true, []]);
  });

  test("an interrupt ends a running check", async () => {
    const script = 'require("fs").writeFileSync("started", ""); setInterval(() => {}, 1000)';
    const dir = fixture(
      "agrees",
      "stream",
      `[[checks]]\nname = "slow"\ncommand = ${JSON.stringify([process.execPath, "-e", script])}`,
    );
    const { child, done } = launch(dir, "check");
    await until(() => existsSync(join(dir, "started")));
    child.kill("SIGTERM");
    expect((await done).code).toBe(143);
    await expectNoProcessLeft(dir);
  });

  test("kill -9 during shrinking loses no finding", async () => {
    const dir = fixture("slow-cases");
    const { child, output, done } = launch(dir, "fuzz --cases 1");
    await until(() => output.stderr.includes("shrinking f"));
    child.kill("SIGKILL");
    await done;
    expect((await reportOf(dir, "replay")).report.findings).toHaveLength(1);
  });

  test("kill -9 leaves no hanging harness behind", async () => {
    const dir = fixture("hangs", "stream", 'timeout = "10m"');
    const { child, output, done } = launch(dir, "fuzz");
    await until(() => output.stderr.includes("fuzzing f"));
    child.kill("SIGKILL");
    await done;
    await expectNoProcessLeft(dir);
  });

  test("every file that runs killed at random moments leave behind opens and replays", async () => {
    const random = randomOf(20_260_101, 0);
    for (let round = 0; round < 4; round++) {
      const dir = fixture("many-errors", "stream", "max_findings = 20");
      const { child, done } = launch(dir, "fuzz --jobs 1");
      await until(() => existsSync(join(dir, "fuzz/counterexamples/f")));
      await until(() => readdirSync(join(dir, "fuzz/counterexamples/f")).length > round);
      await sleep(random(50));
      child.kill("SIGKILL");
      await done;
      const files = Object.keys(filesIn(dir));
      const { code, report } = await reportOf(dir, "replay");
      expect([code, report.errors]).toEqual([1, []]);
      expect(report.findings.map(({ file }) => file).sort()).toEqual(files);
    }
  });

  test("a closed standard output ends quietly", async () => {
    const dir = fixture("many-errors", "stream", "max_findings = 2");
    const run = await pasteAndLaunch(dir, "polyform fuzz | head -c 1 > note.txt; polyform list | true");
    expect(run.stderr).not.toMatch(/EPIPE|Error|error/);
    expect((await polyform(dir, "list")).code).toBe(0);
    await expectNoProcessLeft(dir);
  });
});
