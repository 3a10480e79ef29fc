import { describe, expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { parseJson } from "../json/parse.js";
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

describe.each(["signature", "input"])("an acceptance that covers %s", (covers) => {
  test("takes its stored inputs, and no other with their signature", async () => {
    const acceptance = await acceptanceOf(3, { covers, similar_inputs: [toJson(5), toJson(1)] });
    const oracle = new Oracle(RULES, [acceptance]);
    const judged = await Promise.all([3, 5, 4, 1].map(async (n) => oracle.judge(await observe(n))));
    // 1 is stored too, but fails in another way.
    expect(judged.map(({ verdict }) => verdict)).toEqual(["accepted", "accepted", "fails", "fails"]);
    expect(judged[0].acceptance).toBe(acceptance);
  });

  test("takes its input, however it is spelled, only with the accepted results", async () => {
    const { outcomes } = await observe(3);
    const { outcomes: changed } = await observe(4);
    const oracle = new Oracle(RULES, [await acceptanceOf(3, { covers })]);
    for (const input of ["3", "3.0"].map((text) => parseJson(text))) {
      expect(oracle.judge({ input, outcomes }).verdict).toBe("accepted");
      expect(oracle.judge({ input, outcomes: changed }).verdict).toBe("fails");
    }
  });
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
