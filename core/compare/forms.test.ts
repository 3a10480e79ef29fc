import { expect, test } from "vitest";
import { toJson } from "../json/value.js";
import { readResult } from "../model/result.js";
import { DEFAULT_RULES } from "../model/settings.js";
import { compile } from "./condition/compile.js";
import { findDifference } from "./differences.js";
import { allowance } from "./explain.js";
import { Oracle } from "./oracle.js";
import { stillHolds } from "./stored.js";

const RULES = { ...DEFAULT_RULES, forms: "live", strict: ["zero_sign", "key_order"] };
const result = (data) => readResult(toJson(data));
const outcomesOf = (...results) =>
  results.map((each, at) => ({ implementation: "ab"[at], result: result(each) }));
const verdictOf = (a, b, rules = {}) =>
  new Oracle({ ...RULES, ...rules }).judge({ input: null, outcomes: outcomesOf(a, b) })?.verdict;

const level = (value) => ({ $Level: "LOW", $also: { value } });

test("a harness's results have no marks, whatever their keys are", () => {
  const [a, b] = [[1], { n: 1 }].map((_items) => toJson({ $T: { n: 1, _items }, $private: ["_items"] }));
  expect(findDifference(a, b, RULES)).toBeUndefined();
  expect(findDifference(a, b, DEFAULT_RULES).path).toEqual(["$T", "_items"]);
});

test("an object that is all private may rename its members only where the rules allow that", () => {
  const counter = (name, value) => toJson({ $Counter: { [name]: value }, $private: [name] });
  const rules = { ...RULES, allowsRenames: true };
  expect(findDifference(counter("total", 0), counter("sum", 0), rules)).toBeUndefined();
  expect(findDifference(counter("total", 0), counter("sum", 1), rules)).toBeDefined();
  expect(findDifference(counter("total", 0), counter("sum", 0), RULES)).toBeDefined();
});

test("rings of different lengths agree if every way round them does", () => {
  const ring = (...values) => ({
    ...values.reduceRight((next, value) => ({ next, value }), { $same: 1 }),
    $label: 1,
  });
  expect(verdictOf({ ok: ring(1, 2) }, { ok: { next: ring(2, 1), value: 1 } })).toBe("agrees");
  expect(verdictOf({ ok: ring(1, 2) }, { ok: ring(1, 2, 1) })).toBe("fails");
});

test("hashes decide, unless a rule or reshaped private state could make the results agree", () => {
  const hashed = ($sha256, $layout = "") => ({ ok: { $sha256, $layout } });
  const tolerance = { absolute: 1, relative: 0 };
  expect(verdictOf(hashed("a"), hashed("b"))).toBe("fails");
  expect(verdictOf(hashed("a"), hashed("a"), { tolerance })).toBe("agrees");
  expect(verdictOf(hashed("a"), hashed("b"), { tolerance })).toBeUndefined();
  expect(verdictOf(hashed("a", "_x"), hashed("b", "_y"))).toBeUndefined();
  expect(verdictOf(hashed("a", "_x"), { ok: null }, { tolerance })).toBe("fails");
});

test("each stricter default has a rule that allows it", () => {
  const offered = (a, b) => allowance("f", outcomesOf(a, b), RULES).toml.split("\n")[1];
  const refused = (status) => ({ error: { kind: "Refused", $also: { status } } });
  expect(offered(refused(404), refused(500))).toBe('errors = "kind"');
  expect(offered({ ok: { a: 1, b: 2 } }, { ok: { b: 2, a: 1 } })).toBe('strict = ["zero_sign"]');
  expect(verdictOf({ ok: [level(1)] }, { ok: [level(2)] }, { ignore: [["**", "$also"]] })).toBe("agrees");
  const ignore = [["**", "$prototype"]];
  expect(verdictOf({ ok: { a: 1 } }, { ok: { a: 1, $prototype: null } }, { ignore })).toBe("agrees");
});

test.each([
  [{ error: "Refused" }, { error: { kind: "Refused", $also: { status: 404 } } }, true],
  [{ error: "Refused" }, { error: { kind: "Gone", $also: { status: 404 } } }, false],
  [{ ok: [{ $Level: "LOW" }] }, { ok: [level(1)] }, true],
  [{ ok: level(2) }, { ok: level(1) }, false],
  [{ ok: { $P: { y: 2, x: 1 } } }, { ok: { $P: { x: 1, y: 2 } } }, true],
  [{ ok: { $P: { x: 1 } } }, { ok: { $P: { area: 1, x: 1 }, $getters: ["area"] } }, true],
  [{ ok: { $P: { x: 1 } } }, { ok: { $P: { x: 1, y: 2 } } }, false],
  [{ ok: { $P: { _x: [], n: 1 } } }, { ok: { $P: { _x: {}, n: 1 }, $private: ["_x"] } }, false],
  [
    { ok: { $P: { public: { x: 1 }, private: { "#y": 2 } } } },
    { ok: { $P: { "#y": 2, x: 1 }, $private: ["#y"] } },
    true,
  ],
  [{ ok: { public: ["a"], private: { index: 0 } } }, { ok: { $Array: ["a"], $also: { index: 0 } } }, true],
  [{ ok: { $Set: [1, 2] } }, { ok: { $Set: [1, 2], $order: [1, 0] } }, true],
  [{ ok: { a: 1 } }, { ok: { a: 1, $prototype: null } }, true],
  [{ ok: { g: [1, 2] } }, { ok: { g: { $Iterator: [1, 2] } } }, true],
  [{ ok: { g: [1, 2] } }, { ok: { g: { $Iterator: [1, 3] } } }, false],
  [{ ok: { g: { $Iterator: [1] } } }, { ok: { g: [1] } }, false],
  [{ ok: [1] }, { ok: { $iterator: [1] } }, false],
])("that %j is stored, and the result is %j, is %s", (stored, today, holds) => {
  expect(stillHolds(result(stored), result(today), RULES)).toBe(holds);
});

test("an acceptance holds as far as its results go", () => {
  const verdictWith = (stored, today) => {
    const when = `results["a"].ok == ${JSON.stringify(stored)}`;
    const content = { input: true, when, outcomes: outcomesOf({ ok: stored }, { ok: null }) };
    const oracle = new Oracle(RULES, [{ content }], undefined, compile);
    return oracle.judge({ input: true, outcomes: outcomesOf({ ok: today }, { ok: null }) }).verdict;
  };
  expect(verdictWith({ $Level: "LOW" }, level(1))).toBe("accepted");
  expect(verdictWith(level(2), level(1))).toBe("fails");
  expect(verdictWith({ g: [1] }, { g: { $Iterator: [1] } })).toBe("accepted");
  expect(verdictOf({ ok: { g: [1] } }, { ok: { g: { $Iterator: [1] } } })).toBe("fails");
});
