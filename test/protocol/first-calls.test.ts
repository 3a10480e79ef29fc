import { beforeEach, describe, expect, test } from "vitest";
import { commandOf, expectNoProcessLeft, expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { onTwoCores, polyform, reportOf } from "../support/project.js";

beforeEach(onTwoCores);

// The fixture sleeps, so these tests take time but hardly any work.
const TIMEOUT = 'timeout = "500ms"';
const SLOW = { WARM_MS: "2000" };

describe("a first call that outlasts the timeout", () => {
  test.for([
    ["stream", "fuzz --cases 200 --jobs 2", {}],
    ["stream+isolate+sweep", "fuzz --cases 2000 --jobs 1", { QUICK_ZERO: "1" }],
    ["stream+isolate", 'replay --function f --input {"n":5}', {}],
  ])("is no hang (%s, %s, %j)", async ([mode, command, env]) => {
    const dir = fixture("slow-first-call", mode, TIMEOUT);
    const { code, report } = await reportOf(dir, command, { ...SLOW, ...env });
    expect([code, report.findings, report.errors]).toEqual([0, [], []]);
    await expectNoProcessLeft(dir);
  });

  test("is no hang in a peer that makes no inputs", async () => {
    const peer = `[[fuzz.peers]]\nname = "lazy"\ncommand = ${commandOf("slow-first-call")}`;
    const dir = fixture("agrees", "stream", `${TIMEOUT}\n${peer}`);
    const { code, report } = await reportOf(dir, "fuzz --cases 20 --jobs 1", { ...SLOW, AS_PEER: "1" });
    expect([code, report.findings, report.functions[0].compared]).toEqual([0, [], 20]);
  });

  test("does not hide an input that is slow in itself", async () => {
    const dir = fixture("slow-first-call", "stream", TIMEOUT);
    const { code } = await polyform(dir, "fuzz --cases 10 --jobs 1", { ...SLOW, SLOW_AT: "9" });
    expect([code, savedIn(dir)]).toMatchObject([1, [{ kind: "timeout", case: 9 }]]);
  });

  test("in a one-shot harness, where every call is a first, is exit 3 and blames no input", async () => {
    const dir = fixture("slow-first-call", "isolate", TIMEOUT);
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --jobs 1", SLOW),
      3,
      "other inputs take",
      'Declare "stream"',
    );
    expect(savedIn(dir)).toEqual([]);
  });
});

test.for(["stream+isolate", "isolate"])(
  "a first call that outlasts only the short timeout of shrinking does not stop it (%s)",
  async (mode) => {
    const dir = fixture("slow-first-call", mode, 'timeout = "1500ms"');
    await polyform(dir, "fuzz --case 4", { WARM_MS: "800", HANG_AT: "3" });
    expect(savedIn(dir)).toMatchObject([{ kind: "timeout", minimized_input: { n: 3 } }]);
  },
);
