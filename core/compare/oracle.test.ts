import { expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { toJson } from "../json/value.js";
import { Oracle } from "./oracle.js";

const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };

const rewrite = (n) => {
  if (n === 1) throw new Refusal("Odd");
  if (n === 2) throw new RangeError("two");
  return n > 2 ? -n : n;
};
const executor = executorOf({ new: rewrite, old: (n) => n }, Number, (n) => n >= 0);
const observe = (n) => executor.execute({ input: toJson(n) });

async function acceptanceOf(n, more) {
  const { comparison, input, outcomes } = new Oracle(RULES).judge(await observe(n));
  const content = {
    function: "f",
    reason: "intended",
    signature: comparison.signature,
    input,
    outcomes,
    ...more,
  };
  return { id: "id", file: "fuzz/accepted/f/id.json", content };
}

test("tells agreement, disagreement, a crash and an invalid input apart", async () => {
  const oracle = new Oracle(RULES);
  const judged = await Promise.all([0, 1, 2, 3, -1].map(async (n) => oracle.judge(await observe(n))));
  expect(judged.map((judgement) => judgement && [judgement.verdict, judgement.kind])).toEqual([
    ["agrees", undefined],
    ["fails", "disagreement"],
    ["fails", "crash"],
    ["fails", "disagreement"],
    undefined,
  ]);
  expect(new Set(judged.slice(1, 4).map(({ key }) => key)).size).toBe(3);
});

test("an acceptance of a signature covers that signature and no other", async () => {
  const acceptance = await acceptanceOf(3, { covers: "signature" });
  const oracle = new Oracle(RULES, [acceptance]);
  expect(oracle.judge(await observe(9))).toMatchObject({ verdict: "accepted", acceptance });
  expect(oracle.judge(await observe(1)).verdict).toBe("fails");
});

test("an acceptance of an input covers it only as a minimal one", async () => {
  const oracle = new Oracle(RULES, [await acceptanceOf(3, { covers: "input" })]);
  expect(oracle.judge(await observe(3)).verdict).toBe("fails");
  expect(oracle.judge(await observe(3), true).verdict).toBe("accepted");
  expect(oracle.judge(await observe(4), true).verdict).toBe("fails");
});

test("no acceptance covers a death in which no implementation is named", async () => {
  const oracle = new Oracle(RULES, [await acceptanceOf(0, { covers: "signature", signature: [] })]);
  const loss = { type: "loss", cause: "exit", how: "was killed by SIGSEGV", stderr: "" };
  expect(oracle.judge({ input: undefined, outcomes: [], loss })).toMatchObject({
    verdict: "fails",
    kind: "crash",
  });
});

test("a unanimous case is not parsed, unless its error is one that fails", () => {
  const unanimous = { implementations: ["a", "b"], errorText: '"Odd"' };
  const outcomes = unanimous.implementations.map((implementation) => ({
    implementation,
    result: { error: "Odd" },
  }));
  const unread = {
    unanimous,
    get outcomes() {
      throw new Error("parsed");
    },
  };
  const rules = { ...RULES, documented: ["Even"] };
  expect(new Oracle(rules).judge(unread).undocumented).toEqual(["Odd"]);
  const failing = new Oracle({ ...rules, undocumentedErrors: "fail" });
  expect(failing.judge({ input: null, unanimous, outcomes }).verdict).toBe("fails");
});
