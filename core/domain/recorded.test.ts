import { expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { recordedDomain } from "./recorded.js";

function drawn(calls, parameters, countsBooleans = false) {
  const domain = recordedDomain({
    calls: calls.map((text) => parseJson(text)),
    parameters,
    constants: [],
    countsBooleans,
  });
  return Array.from({ length: 800 }, (_, at) => JSON.parse(printJson(domain.draw(1n, at))));
}

test("arguments of different calls meet, and one that every call gave stays", () => {
  const inputs = drawn(
    ['{"text":"a.b.c"}', '{"text":"x","options":{"loose":true}}'],
    [{ name: "text" }, { name: "options" }],
  );
  expect(inputs).toContainEqual({ text: "a.b.c", options: { loose: true } });
  expect(inputs.filter(({ text }) => typeof text !== "string")).toEqual([]);
});

test("a parameter that no test gives gets values from its type", () => {
  const schema = parseJson('{"enum":["left","right"]}');
  const inputs = drawn(['{"text":"a.b.c"}'], [{ name: "text" }, { name: "side", mayGo: true, schema }]);
  expect(inputs).toContainEqual({ text: "a.b.c", side: "right" });
});

test("a recipe keeps its names, while its data varies", () => {
  const call = '{"self":{"$call":"a.py:parse","args":{"sql":"a.b"},"then":[{"$get":"tokens"},{"$item":0}]}}';
  const recipes = drawn([call], [{ name: "self" }]).map(({ self }) => self);
  expect(new Set(recipes.map((each) => each.$call))).toEqual(new Set(["a.py:parse"]));
  expect(new Set(recipes.flatMap(({ then = [] }) => then.flatMap(({ $get }) => $get ?? [])))).toEqual(
    new Set(["tokens"]),
  );
  expect(new Set(recipes.map(({ args }) => args.sql)).size).toBeGreaterThan(30);
});

test("true stands for a number only in a language that counts it as one", () => {
  const parameters = [{ name: "n", schema: parseJson('{"type":"number"}') }];
  expect(drawn(['{"n":5}'], parameters, true)).toContainEqual({ n: true });
  expect(
    drawn(['{"n":5}'], parameters).filter(({ n }) => typeof n !== "number" && typeof n !== "object"),
  ).toEqual([]);
});
