import { describe, expect, test } from "vitest";
import { compareOutcomes } from "../../compare/comparison.js";
import { loadConditions } from "../../compare/condition/condition.js";
import { printJson } from "../../json/print.js";
import { toJson } from "../../json/value.js";
import { readResult } from "../../model/result.js";
import { DEFAULT_RULES } from "../../model/settings.js";
import { migrateAcceptance, migrateConformance, migrateCounterexample } from "./migrate.js";

const judge = { rules: DEFAULT_RULES, compile: await loadConditions() };
const input = toJson(1);
const plain = (data) => data && JSON.parse(printJson(toJson(data)));
const ok = (value) => ({ ok: value });
const outcomes = (results) =>
  results.map((result, at) => ({ implementation: "abc"[at], result: readResult(toJson(result)) }));
const runs = (before, after) => ({ input, before: outcomes(before), after: outcomes(after) });
const [OLD, NEW, OTHER, REFUSED] = [ok([10, 2]), ok([2, 10]), ok([]), { error: "Refused" }];

describe("a conformance case", () => {
  const migrated = (expected, before, after, rules = {}) =>
    plain(
      migrateConformance({ expected: readResult(toJson(expected)) }, runs(before, after), {
        ...judge,
        rules: { ...DEFAULT_RULES, ...rules },
      }),
    )?.expected;

  test.each([
    ["takes the new form", [OLD, OLD], [NEW, NEW], NEW],
    ["takes it from those that meet it, while another still fails", [OTHER, OLD], [OTHER, NEW], NEW],
    ["stays if its form does", [OLD, OLD], [OLD, OLD], undefined],
    ["stays if all have regressed", [OTHER, OTHER], [NEW, NEW], undefined],
    ["stays if one that failed would pass", [OLD, OTHER], [NEW, NEW], undefined],
    ["stays if the new adapter shows a difference", [OLD, OLD], [NEW, OTHER], undefined],
    ["stays if the value has become an error", [OLD, OLD], [REFUSED, REFUSED], undefined],
    ["stays if the input has become invalid", [OLD, OLD], [], undefined],
  ])("%s", (_, before, after, expected) => {
    expect(migrated(OLD, before, after)).toEqual(expected);
  });

  test("does not take over a drift that the tolerance lets pass", () => {
    const value = (set, n) => ok({ set: set.ok, n: [n] });
    const tolerance = { absolute: 0.1, relative: 0 };
    expect(migrated(value(OLD, 1.5), [value(OLD, 1.55)], [value(NEW, 1.55)], { tolerance })).toEqual(
      value(NEW, 1.5),
    );
  });
});

describe("an acceptance", () => {
  function migrated(when, stored, before, after) {
    const { signature } = compareOutcomes(outcomes(stored), DEFAULT_RULES);
    const content = { covers: "condition", when, input, signature, outcomes: outcomes(stored) };
    return plain(migrateAcceptance(content, runs(before, after), judge));
  }

  test.each([
    ["input > 0", "input > 0"],
    ['results["a"].ok[0] == 10', 'results["a"].ok[0] == 10 || input == 1'],
  ])("with the condition %s gets the new results, and %s", (when, expected) => {
    expect(migrated(when, [OLD, OTHER], [OLD, OTHER], [NEW, OTHER])).toMatchObject({
      when: expected,
      outcomes: [{ result: NEW }, { result: OTHER }],
    });
  });

  test.each([
    ["two groups become one", [OLD, NEW, REFUSED], [NEW, NEW, REFUSED]],
    ["a value can now be written", [{ crash: "no JSON form" }, REFUSED], [NEW, REFUSED]],
  ])("covers only its input once %s", (_, before, after) => {
    expect(migrated("input > 0", before, before, after)).toMatchObject({
      when: "input == 1",
      outcomes: after.map((result) => ({ result })),
    });
  });

  test.each([
    ["it failed with the old adapter too", [ok([10, 3]), OLD, REFUSED], [ok([3, 10]), NEW, REFUSED]],
    ["two that agreed now differ", [OLD, OLD, REFUSED], [NEW, OTHER, REFUSED]],
    ["they now crash", [OLD, OLD, REFUSED], [{ crash: "x" }, { crash: "x" }, REFUSED]],
  ])("stays if %s", (_, before, after) => {
    expect(migrated("true", [OLD, OLD, REFUSED], before, after)).toBeUndefined();
  });
});

test("a counterexample gets the new results, and loses a condition that read the old ones", () => {
  const migrated = (condition, before = [OLD, OTHER]) =>
    plain(
      migrateCounterexample(
        { condition, outcomes: outcomes([OLD, OTHER]) },
        runs(before, [NEW, OTHER]),
        judge,
      ),
    );
  const expected = plain(outcomes([NEW, OTHER]));
  expect(migrated("input > 0")).toEqual({ condition: "input > 0", outcomes: expected });
  expect(migrated('results["a"].ok[0] == 10')).toEqual({ outcomes: expected });
  expect(migrated("input > 0", [NEW, OTHER])).toBeUndefined();
});
