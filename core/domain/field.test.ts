import { expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { byteArrayOf, bytesOf, encodingOf, isByte } from "./bytes.js";
import { Field } from "./field.js";
import { lengthIn, unitsOf } from "./lengths.js";
import { isFloat, spellLike, wholeOf } from "./numbers.js";
import { areTuples } from "./tuples.js";

const fieldOf = (...samples) => new Field(samples.map((text) => parseJson(text)));

test("a whole float is still a float, and so is what replaces it", () => {
  const [integer, float, fraction] = parseJson("[12, 12.0, 12.5]");
  expect([integer, float, fraction].map(wholeOf)).toEqual([12n, 12n, undefined]);
  expect([integer, float, fraction].map(isFloat)).toEqual([false, true, true]);
  const spelled = [spellLike(integer, 3n), spellLike(float, 3n), spellLike(float, 1e21)];
  expect(printJson(spelled)).toBe("[3,3.0,1e+21]");
});

test("floats pass for bytes only on request", () => {
  expect(bytesOf(parseJson("[65, 66.0]"), "any")).toBe("AB");
  expect(bytesOf(parseJson("[65, 66.0]"), "integers")).toBeUndefined();
  expect(bytesOf(parseJson("[65, 256]"), "any")).toBeUndefined();
  expect(bytesOf(parseJson("[65, 66]"), "any", 1)).toBeUndefined();
  expect(printJson(byteArrayOf("\x00\xff"))).toBe("[0,255]");
  expect(printJson(parseJson("[0, 255, 256, -1, -0, 7.0]").filter(isByte))).toBe("[0,255]");
});

test("strings spell bytes only if all of them do", () => {
  expect(encodingOf(["00ff", ""])).toBe("hex");
  expect(encodingOf(["00ff", "aGk="])).toBe("base64");
  expect(encodingOf(["00ff", "abc"])).toBeUndefined();
  expect(encodingOf(["2024", "1999"])).toBeUndefined();
});

test("a tuple is short, mixes types, and keeps its length or its first type", () => {
  expect(areTuples(parseJson('[["put", 1], ["put", 1, 2]]'), 4)).toBe(true);
  expect(areTuples(parseJson('[["put", 1], ["put", 1, 2]]'), 2)).toBe(false);
  expect(areTuples(parseJson('[["put", 1], [1, "put", 2]]'), 4)).toBe(false);
  expect(areTuples(parseJson("[[1, 2], [3, 4]]"), 4)).toBe(false);
});

test("a length is measured in each unit that gives another count", () => {
  const lengths = (value) => unitsOf(value).map((unit) => lengthIn(unit, value));
  expect(["xyz", "00ff", "é", "é😀", [null, null]].map(lengths)).toEqual([
    [3],
    [4, 2],
    [1, 2],
    [2, 6, 3],
    [2],
  ]);
});

test("a field accepts only what its samples have shown", () => {
  const root = fieldOf('{"call": ["add", 1], "bytes": [1, 2]}', '{"call": ["sub", 2], "bytes": [3]}');
  const accepted = (field) => printJson(parseJson('["a", 7, 300, 0.5]').filter((x) => field.accepts(x)));
  expect(accepted(root.member("call").item(0))).toBe('["a"]');
  expect(accepted(root.member("call").item(1))).toBe("[7,300]");
  expect(accepted(root.member("bytes").item(0))).toBe("[7]");
});

test("a count is tied to its list only if it matches in every sample", () => {
  const samples = ["a", "bc", "def", "ghij"].map((text) => JSON.stringify({ text, size: text.length }));
  expect(fieldOf(...samples).ties.get("text")).toEqual([{ key: "size", kind: "length" }]);
  expect(fieldOf(...samples, '{"text": "k", "size": 5}').ties.get("text")).toBeUndefined();
});
