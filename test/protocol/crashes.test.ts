import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { expectNoProcessLeft, expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { filesIn, needs, onTwoCores, polyform, project, ROOT, read, reportOf } from "../support/project.js";

beforeEach(onTwoCores);

describe("crashes", () => {
  test.for(["plain", "stream"])(
    "without isolate, a death saves its seed, case, signal and standard error (%s)",
    async (mode) => {
      const dir = fixture("segfault", mode);
      const { code, report } = await reportOf(dir, "fuzz --cases 12", { AT: "9" });
      expect(code).toBe(1);
      expect(report.functions[0].cases).toBe(12);
      expect(savedIn(dir)).toEqual([
        {
          schema_version: 1,
          function: "f",
          seed: 1,
          case: 9,
          outcomes: [],
          shrink_evaluations: 0,
          kind: "crash",
          death: "was killed by SIGSEGV",
          stderr: "about to fail in lib.c at <time>",
        },
      ]);
      expect((await polyform(dir, "replay", { AT: "9" })).code).toBe(1);
      expect((await polyform(dir, "replay", { AT: "-1" })).stdout).toContain("fixed");
      await expectNoProcessLeft(dir);
    },
  );

  test.for(["stream+isolate", "stream+isolate+sweep"])(
    "with isolate, the input is recovered and shrunk, and the implementation named (%s)",
    async (mode) => {
      const dir = fixture("segfault", mode);
      await polyform(dir, "fuzz --cases 6", { AT: "4" });
      expect(savedIn(dir)).toMatchObject([
        {
          kind: "crash",
          case: 4,
          original_input: [1, 2, 97, 4],
          minimized_input: [90],
          outcomes: [
            { implementation: "a", result: { ok: 1 } },
            { implementation: "b", result: { crash: "the process was killed by SIGSEGV" } },
          ],
        },
      ]);
      await expectNoProcessLeft(dir);
    },
  );

  test.for(["fuzz --cases 5", "fuzz --case 0"])(
    "a death on case 0 is a finding, since other cases answer (%s)",
    async (command) => {
      const { code, report } = await reportOf(fixture("segfault"), command, { AT: "0" });
      expect(code).toBe(1);
      expect(report.findings).toMatchObject([{ kind: "crash", case: 0 }]);
    },
  );

  test("a death deep in a full pipeline is pinned on its case, and no case is lost", async () => {
    const { report } = await reportOf(fixture("segfault"), "fuzz --cases 12000", { AT: "7654" });
    expect(report).toMatchObject({
      findings: [{ kind: "crash", case: 7654 }],
      functions: [{ cases: 12_000, compared: 11_999 }],
    });
  });

  test.for([{}, { HOLD_MS: "15" }])(
    "answers that were held back do not shift the blame (%o)",
    async (env) => {
      const { report } = await reportOf(fixture("holds-answers"), "fuzz --cases 1000 --jobs 1", env);
      expect(report.findings).toMatchObject([{ kind: "crash", case: 300, death: "exited with code 9" }]);
      expect(report.functions[0].cases).toBe(1000);
    },
  );

  test.for(["plain", "stream"])("dying in the middle of a line is a crash (%s)", async (mode) => {
    const { report } = await reportOf(fixture("dies-mid-line", mode), "fuzz --cases 8");
    expect(report.findings).toMatchObject([{ kind: "crash", case: 5 }]);
  });

  test("dying on an ill-typed shrink candidate only rejects it", async () => {
    const { report } = await reportOf(fixture("dies-on-ill-typed"), "fuzz --cases 9");
    expect(report.findings).toMatchObject([{ kind: "disagreement", minimized_input: { n: 7, tags: [""] } }]);
  });

  test("a signal after the answer is a crash, and an error code after it a warning", async () => {
    const { report } = await reportOf(fixture("dies-after-answer", "plain"), "fuzz --cases 5");
    expect(report.findings).toMatchObject([{ kind: "crash", case: 3, death: "was killed by SIGABRT" }]);
    expect(report.warnings).toContainEqual(expect.stringContaining("and then exited with code 23"));
  });

  test("a sanitizer's report keeps its cause and its stack, and not its dump of memory", async (context) => {
    needs(context, "cc");
    const dir = project({ "polyform.toml": '[fuzz]\ncommand = ["./harness"]\nfunctions = ["f"]\n' });
    const source = join(ROOT, "test/fixtures/use-after-free.c");
    execFileSync("cc", ["-g", "-w", "-fsanitize=address", "-o", "harness", source], { cwd: dir });
    const run = await polyform(dir, "fuzz --cases 4", { ASAN_OPTIONS: "detect_leaks=0" });
    const cause = /ERROR: AddressSanitizer: heap-use-after-free.*#0 .* in main.*freed by thread/s;
    expect(savedIn(dir)).toMatchObject([{ kind: "crash", case: 2, stderr: expect.stringMatching(cause) }]);
    expect(run.stdout).toMatch(cause);
    expect(run.stdout).not.toContain("redzone");
  });

  test("a caught crash is a finding even when every implementation crashes", async () => {
    const dir = fixture("echo-text", "plain", 'shrink_time = "1ms"');
    const { report } = await reportOf(dir, "fuzz --cases 1", { A: '{"crash":"x"}', B: '{"crash":"y"}' });
    expect(report.findings).toMatchObject([{ kind: "crash" }]);
  });

  test("a harness that answers no case is exit 3, with the compiler's message", async () => {
    const dir = fixture("does-not-compile");
    await expectRefusal(dir, await polyform(dir, "fuzz"), 3, "exited with code 101", "mismatched types");
    expect(filesIn(dir)).toEqual({});
  });

  test.for([
    ["before it reads a request is given up on early", "", 3, /cannot be used/],
    ["in the same words on all its first thousand cases has a crash", "read -r request", 1, /crash in f/],
  ])("a harness that dies %s", async ([, reading, code, said]) => {
    const dir = project({
      "polyform.toml": '[fuzz]\ncommand = ["sh", "harness.sh"]\nfunctions = ["f"]\n',
      "harness.sh": `${reading}
        echo >> starts
        case "$request" in *'"case":'[1-9][0-9][0-9][0-9]*) echo '{"valid":true,"input":1,"outcomes":[]}'; exit; esac
        echo broken >&2; exit 1`,
    });
    expect(await polyform(dir, "fuzz --case 0")).toMatchObject({ code, all: expect.stringMatching(said) });
    expect(read(dir, "starts").length > 30).toBe(code === 1);
  });
});

describe("hangs", () => {
  const TIMEOUT = 'timeout = "1s"';

  test.for(["plain", "stream"])("a hang is a timeout finding for that very case (%s)", async (mode) => {
    const dir = fixture("hangs", mode, TIMEOUT);
    const { code, report } = await reportOf(dir, "fuzz --cases 16");
    expect(code).toBe(1);
    expect(report.findings).toMatchObject([{ kind: "timeout", case: 12 }]);
    expect(report.functions[0].cases).toBe(16);
    await expectNoProcessLeft(dir);
  });

  test("with isolate, a hang is shrunk and its implementation named", async () => {
    const dir = fixture("hangs", "stream+isolate", TIMEOUT);
    await polyform(dir, "fuzz --case 40", { AT: "12", TO: "50" });
    expect(savedIn(dir)).toMatchObject([
      {
        kind: "timeout",
        minimized_input: { n: 12 },
        outcomes: [{ result: { ok: 12 } }, { result: { fatal: "timeout" } }],
      },
    ]);
    await expectNoProcessLeft(dir);
  });

  test("many hangs stop the function early", async () => {
    const dir = fixture("hangs", "stream", TIMEOUT);
    const { code, report } = await reportOf(dir, "fuzz --cases 1000", { AT: "5", TO: "1000" });
    expect(code).toBe(1);
    expect(report.functions[0]).toMatchObject({
      cases: 8,
      cut_short: expect.stringContaining("after 3 timeouts"),
    });
    expect(savedIn(dir)).toHaveLength(1);
    await expectNoProcessLeft(dir);
  });

  test("a harness that hangs on every case is exit 3", async () => {
    const dir = fixture("hangs", "stream", 'timeout = "200ms"');
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz", { AT: "0", TO: "1e9" }),
      3,
      "gave no answer within 200ms",
      "raise timeout",
    );
  });

  test.for(["plain", "stream"])("a timeout that does not repeat is only a warning (%s)", async (mode) => {
    const dir = fixture("stalls-once", mode, TIMEOUT);
    const { code, report } = await reportOf(dir, "fuzz --cases 8");
    expect(code).toBe(0);
    expect(report.functions[0].compared).toBe(8);
    expect(report.warnings).toContainEqual(expect.stringContaining("case 3 took longer than 1s once"));
  });

  test("a slow first compile is no timeout, and is shown as waiting", async () => {
    const run = await polyform(fixture("slow-start", "stream", TIMEOUT), "fuzz");
    expect(run.code).toBe(0);
    expect(run.stderr).toContain("waiting for the harness");
  });

  test("startup_timeout bounds the first answer", async () => {
    const dir = fixture("slow-start", "stream", 'startup_timeout = "300ms"');
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz", { BUILD_MS: "Infinity" }),
      3,
      "no first answer within 300ms",
      "startup_timeout",
    );
  });

  test("accepted hangs that stop a function early do not pass", async () => {
    const dir = fixture("hangs", "stream+isolate", 'timeout = "500ms"');
    const env = { AT: "2", TO: "1000" };
    await polyform(dir, "fuzz --case 2", env);
    await polyform(dir, "resolve --all --accept --when true --reason slow", env);
    await expectRefusal(dir, await polyform(dir, "fuzz", env), 3, "most of its cases did not run");
  });

  test("a case that --time cuts off long before its timeout is no finding, and no pass", async () => {
    const dir = fixture("hangs", "stream", 'timeout = "5m"');
    const { code, report } = await reportOf(dir, "fuzz --time 1s");
    expect([code, report.findings]).toEqual([3, []]);
    expect(report.errors[0].message).toMatch(/when --time ended, and may hang.\nTo find out: polyform fuzz/);
    await expectNoProcessLeft(dir);
  });

  test.for(["plain", "stream"])(
    "a harness that answers but never ends is not waited for (%s)",
    async (mode) => {
      const dir = fixture("lingers", mode, 'timeout = "5m"');
      expect((await polyform(dir, "fuzz --cases 3")).code).toBe(0);
      await expectNoProcessLeft(dir);
    },
  );
});

describe("flaky cases", () => {
  test.for([
    ["wrong-once", "plain", 5],
    ["stateful", "stream", 200],
  ])("%s is saved as flaky with what was seen, and fails the run", async ([name, mode, cases]) => {
    const dir = fixture(name, mode);
    expect((await polyform(dir, `fuzz --cases ${cases} --jobs 1`)).code).toBe(1);
    const [saved, ...others] = savedIn(dir);
    expect(others).toEqual([]);
    expect(saved).toMatchObject({
      kind: "flaky",
      outcomes: [{}, { result: { ok: -1 } }],
      rerun_outcomes: [{}, { result: { ok: saved.case } }],
    });
  });

  test("a generator that ignores its seed gets a repro that carries the input", async () => {
    const { report } = await reportOf(fixture("random-inputs"), "fuzz --cases 3");
    expect(report.findings).toMatchObject([
      { kind: "disagreement", repro: `polyform replay --function f --input '{"n":7}'` },
    ]);
    expect(report.warnings).toEqual([expect.stringContaining("gave another input")]);
  });
});
