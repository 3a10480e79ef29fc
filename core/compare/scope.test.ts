import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../model/settings.js";
import { scopeOf } from "./scope.js";

const PLACES = 'differences(results["a"].ok, results["b"].ok).all(place, place in ["/x"])';
const CLOSE = 'distance(results["a"].ok, results["b"].ok) <= 0.01';

function whenFor(condition, relation, passing) {
  const finding = {
    function: "f",
    minimized_input: "ab",
    outcomes: ["a", "b"].map((id) => ({ implementation: id, result: { ok: id } })),
    condition,
    relation,
    condition_cases: { failing: 200, passing, passing_checked: 800, cases: 1000 },
  };
  return scopeOf(finding, DEFAULT_RULES).when;
}

test("a condition that no passing case meets is accepted with its relation", () => {
  expect(whenFor("size(input) == 2", PLACES, 0)).toBe(`size(input) == 2 && ${PLACES}`);
});

test.for([undefined, PLACES])(
  "one that a passing case meets is not accepted with the relation %s",
  (relation) => {
    expect(whenFor("size(input) >= 2", relation, 1)).toBe('input == "ab"');
  },
);

test("a broad condition is accepted where it limits the results, which is said once", () => {
  expect(whenFor(`size(input) >= 2 && ${CLOSE}`, CLOSE, 500)).toBe(`size(input) >= 2 && ${CLOSE}`);
});

test("where nothing passes, any wrong value is not accepted", () => {
  expect(whenFor("true", undefined, 0)).toBe('input == "ab"');
});

test("where nothing passes, nor is any value at one place", () => {
  const by = (edit) => `differsBy(results["a"].ok, results["b"].ok, [${edit}])`;
  expect(whenFor("true", by('{"at": "/note"}'), 0)).toBe('input == "ab"');
  expect(whenFor("true", by("[null, false]"), 0)).toBe(by("[null, false]"));
});

test("a change of case is accepted with no word on the input only where most cases have it", () => {
  const relation = 'differsBy(results["a"].ok, results["b"].ok, ["case"])';
  expect(whenFor(relation, relation, 600)).toBe('input == "ab"');
  expect(whenFor(relation, relation, 100)).toBe(relation);
});
