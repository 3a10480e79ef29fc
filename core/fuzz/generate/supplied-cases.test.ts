import { expect, test } from "vitest";
import { Oracle } from "../../compare/oracle.js";
import { DEFAULT_RULES } from "../../model/settings.js";
import { SuppliedCases } from "./supplied-cases.js";

const oracle = new Oracle(DEFAULT_RULES);
const suppliedUnder = (plan) =>
  new SuppliedCases({ functionName: "f", domain: { samples: ["a", "b", "c"] } }, oracle, {
    cases: 2,
    ...plan,
  });
const judged = (...results) =>
  oracle.judge({ input: "", outcomes: results.map((result, i) => ({ implementation: `${i}`, result })) });

test("samples keep to the budget if the plan says so, or names one case", () => {
  for (const plan of [{ runsAllSupplied: false }, { runsAllSupplied: true, onlyCase: 0 }])
    expect([suppliedUnder(plan).plan.cases, suppliedUnder(plan).remainFrom(0)]).toEqual([2, false]);
});

test("samples that were not compared are counted, and the first is named", () => {
  const supplied = suppliedUnder({ runsAllSupplied: true });
  supplied.note(0, judged({ ok: "" }, { ok: "" }));
  supplied.note(1, judged({ ok: "" }, { skip: "" }));
  expect(supplied.remainFrom(0)).toBe(true);
  supplied.note(2, undefined);
  expect(supplied.remainFrom(0)).toBe(false);
  expect(supplied.warnings()).toEqual([expect.stringContaining('2 of 3 samples, such as "b"')]);
});
