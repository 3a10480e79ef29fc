import { expect, test, vi } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { isText, RULES, scattered, textOf, triaged } from "../../test/support/triage.js";
import { Oracle } from "../compare/oracle.js";
import { toJson } from "../json/value.js";

const capped = () => executorOf({ a: (n) => n, b: (n) => Math.min(n, 99) }, scattered, Number.isInteger);

test("many cases of one bug give one shrunk finding, one file, and the nearest input that passes", async () => {
  const { findings, inputs, files, disagreed } = await triaged(capped());
  expect(inputs).toEqual(["100"]);
  expect(findings[0].hits).toBe(disagreed);
  expect([...files.keys()]).toEqual([findings[0].id]);
  expect(Number(findings[0].content.nearest_passing.text)).toBeLessThan(100);
});

test("a finding takes two new processes: one for its case, and one for its minimized input", async () => {
  const executor = capped();
  const execute = vi.spyOn(executor, "execute");
  await triaged(executor);
  expect(execute.mock.calls.filter(([, options]) => options?.fresh)).toHaveLength(2);
});

test("a case that would shrink into an accepted input stops short of it, and is a finding", async () => {
  const executor = capped();
  const { input, outcomes, comparison } = new Oracle(RULES).judge(
    await executor.execute({ input: toJson(100) }),
  );
  const content = { covers: "input", signature: comparison.signature, input, outcomes };
  const { findings, inputs, disagreed } = await triaged(executor, { cases: 1000, accepted: [{ content }] });
  expect([inputs, findings[0].hits]).toEqual([["101"], 899]);
  expect(disagreed).toBe(900);
});

test.for([
  [1, (n) => (n % 2 ? n + 1 : n), 'distance(results["a"].ok, results["b"].ok) <= 1'],
  [500, (n) => Math.min(n, 499), 'results["b"].ok == 499'],
])(
  "a later bug among the cases of the stored input %i does not loosen its relation",
  async ([n, b, relation]) => {
    const withBug = (n) => (b(n) !== n && n > 850 ? -1 : b(n));
    const executor = executorOf({ a: (n) => n, b: withBug }, scattered, (n) => Number.isInteger(n) && n >= 0);
    const stored = [
      { id: "old", file: "old.json", content: { kind: "disagreement", minimized_input: toJson(n) } },
    ];
    const { findings } = await triaged(executor, { cases: 1000, stored, reportsAllKnown: true });
    expect(findings.find(({ id }) => id === "old").content.relation).toBe(relation);
  },
);

test("other seeds, and fixing one bug at a time, add no file", async () => {
  const executorWith = (marks) =>
    executorOf(
      { a: () => 0, b: (text) => Number([...marks].some((mark) => text.includes(mark))) },
      textOf("abcdefgh_~%"),
      isText,
    );
  const { findings: stored } = await triaged(executorWith("_~"));
  const statusesOf = async (marks, seed) => {
    const { findings, files } = await triaged(executorWith(marks), { seed, stored, maxFindings: 2 });
    return [findings.map(({ status }) => status), files.size];
  };
  expect(await statusesOf("_~", 2n)).toEqual([["known", "known"], 0]);
  expect(await statusesOf("~", 3n)).toEqual([["known"], 0]);
  expect(await statusesOf("_~%", 4n)).toEqual([["known", "known", "new"], 1]);
});

test("findings past the limit are counted and not saved", async () => {
  const refuse = (n) => {
    throw new Refusal(`Kind${"ABC"[Math.abs(n) % 3]}`);
  };
  const { findings, omitted, files } = await triaged(executorOf({ a: (n) => n, b: refuse }, Number), {
    maxFindings: 2,
  });
  expect([findings.length, files.size, omitted]).toEqual([2, 2, { findings: 1, cases: 100 }]);
});

test.for([
  ["fails once", (calls) => calls === 1],
  ["fails in its first rerun too", (calls) => calls <= 301],
])("a case that %s is saved as flaky, as it came", async ([, isWrong]) => {
  let calls = 0;
  const b = (n) => (isWrong(++calls) && n === 500 ? -1 : n);
  const { findings, inputs } = await triaged(executorOf({ a: (n) => n, b }, scattered));
  expect([findings[0].content.kind, inputs]).toEqual(["flaky", ["500"]]);
});

test("a crash does not shrink into another, and each has its real count", async () => {
  const rewrite = (n) => {
    if (n >= 900) throw new RangeError("high");
    if (n < 300) throw new TypeError("low");
    return n;
  };
  const { findings, inputs } = await triaged(executorOf({ a: (n) => n, b: rewrite }, scattered), {
    cases: 1000,
  });
  expect(inputs.map((input, i) => [input, findings[i].hits]).sort()).toEqual([
    ["0", 300],
    ["900", 100],
  ]);
});

test("crashes and differing values take the room before differing errors", async () => {
  const refuse = (kind) => {
    throw new Refusal(kind);
  };
  const a = (n) => (n < 500 ? refuse("Low") : n);
  const b = (n) => (n < 500 ? refuse(`Low${n % 5}`) : n > 990 ? n.no.such : n > 980 ? -n : n);
  const { inputs } = await triaged(executorOf({ a, b }, Number, Number.isInteger), {
    cases: 1000,
    maxFindings: 2,
  });
  expect(inputs).toEqual(["991", "981"]);
});

test("shrinking brings in no control character", async () => {
  const executor = executorOf(
    { a: (text) => text.length, b: Buffer.byteLength },
    textOf([..."abé中"]),
    isText,
  );
  expect((await triaged(executor, { cases: 20 })).inputs).toEqual(['"¡"']);
});
