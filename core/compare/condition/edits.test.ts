import { expect, test } from "vitest";
import { toJson } from "../../json/value.js";
import { loadConditions } from "./condition.js";
import { editedOf, pinsResults } from "./edits.js";

const holds = async (text, outcomes = []) => (await loadConditions())(text).test({ input: null, outcomes });

test.for([
  ['"a_b_c", "a-b_c", [["_", "-"]]', true],
  ['"a-b", "a_b", [["_", "-"]]', false],
  ['"a_b c", "a-b", [["_", "-"]]', false],
  ['"same", "same", [["_", "-"]]', false],
  ['"aab", "ab", [["a", ""]]', true],
  ['{"k": ["A:80"]}, {"k": ["a"]}, [[":80", ""], "case"]', true],
  [String.raw`"a\u0001b\u007f", "ab", [[{"category": "Cc"}, ""]]`, true],
  [String.raw`"ab", "a\u0001b", [[{"category": "Cc"}, ""]]`, false],
  [String.raw`"a\u0001\nb", "ab", [[{"category": "Cc"}, ""]]`, false],
  [String.raw`"a\u200bb", "ab", [[{"category": "Cc"}, ""]]`, false],
  [String.raw`"a?", "a\U000ffffd", [["?", {"category": "Co"}]]`, true],
  ['"ab", "a", [[{"category": "Ll"}, ""]]', false],
  ["[null, 1], [false, 1], [[null, false]]", true],
  ['{"a": null}, {}, [[null]]', true],
  ['{"a": 0}, {}, [[null]]', false],
  ['["0.12"], ["0.13"], [{"absolute": 0.01}]', true],
  ['[1], [3], [{"absolute": 1}]', false],
  ['0.30000000000000004, 0.3, [{"relative": 1e-9}]', true],
  ['10000000000, 10000000001, [{"relative": 1e-9}]', false],
  ['double("Infinity"), 1.0, [{"relative": 1e-9}]', false],
  ['{"a": [1], "b": 1}, {"a": [2], "b": 1}, [{"at": "/a/*"}]', true],
  ['{"a": [1], "b": 1}, {"a": [2], "b": 2}, [{"at": "/a/*"}]', false],
  ['1, 2, "case"', undefined],
])("differsBy(%s) is %s", async ([text, expected]) => {
  expect(await holds(`differsBy(${text})`)).toBe(expected);
});

test("a result's detail can be read, and is no part of the result as a whole", async () => {
  const outcomes = ["a", "b"].map((id) => ({
    implementation: id,
    result: { error: toJson("No"), detail: `from ${id}` },
  }));
  outcomes.push({ implementation: "c", result: { ok: true } });
  for (const text of [
    'results["a"].detail == "from a" && results.b["detail"].contains("b")',
    'has(results.a.detail) && !has(results["c"].detail)',
    'results.a == results.b && results.a == {"error": "No"}',
  ])
    expect(await holds(text, outcomes), text).toBe(true);
});

const EDITED = 'differsBy(results["a"].ok, results["b"].ok, [["(", "]"]])';

test("only a condition that needs its last differsBy is taken apart", async () => {
  const compile = await loadConditions();
  const partsOf = (text) => editedOf(compile(text), compile);
  expect(partsOf(`input > 1 && ${EDITED}`)).toMatchObject({
    trigger: { text: "input > 1" },
    edits: '["(", "]"]',
  });
  expect(partsOf(`input > 1 || input < 0 && ${EDITED}`)).toBeUndefined();
  expect(partsOf(`${EDITED} && bool([1])`)).toBeUndefined();
});

test.for([
  [EDITED, true],
  ['results["b"].ok == results["a"].ok.replace("_", "-")', true],
  ['results["a"].ok == true && results["b"].ok == false', false],
  ['results["a"].ok == "distance("', false],
  ['differsBy(results["a"].ok, results["b"].ok, [{"at": "/x"}])', false],
])("%s pins the results: %s", ([relation, pins]) => {
  expect(pinsResults(relation)).toBe(pins);
});
