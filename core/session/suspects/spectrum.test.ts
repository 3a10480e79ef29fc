import { expect, test } from "vitest";
import { rankLines } from "./spectrum.js";

const SOURCE = [
  "total = price",
  "if count > 10:",
  "    log(total)",
  "    total = total * 9 // 10",
  "tax = 0",
  "return total",
];
const [BULK, USUAL] = [
  [1, 2, 3, 4, 5, 6],
  [1, 2, 5, 6],
];
const traceOf = (files) => new Map(Object.entries(files));
const namesOf = (suspects) => suspects.map(({ path, line }) => `${path}:${line}`);
const spectrum = {
  passing: [traceOf({ a: USUAL }), traceOf({ a: USUAL })],
  failing: [traceOf({ a: BULK })],
  linesOf: () => SOURCE,
};

test("names the lines that only the failing input ran, those with operators and literals first", () => {
  expect(rankLines(spectrum)).toEqual([
    { path: "a", line: 4, passing: 0, of: 2 },
    { path: "a", line: 3, passing: 0, of: 2 },
  ]);
});

test("a changed line comes first, even if every input runs it", () => {
  expect(namesOf(rankLines({ ...spectrum, isChanged: (_, line) => line === 5 }))[0]).toBe("a:5");
});

test("no line is named where all inputs run the same ones", () => {
  expect(rankLines({ ...spectrum, failing: [traceOf({ a: USUAL })] })).toEqual([]);
});

test("of an edited copy, the edit and its original come first", () => {
  const kept = ["p()", "q()", "r()", "s()"];
  const linesOf = (path) => [...kept, "t()", path === "a" ? "n < 5" : "n <= 5"];
  const trace = traceOf({ a: BULK, b: BULK });
  expect(namesOf(rankLines({ passing: [trace], failing: [trace], linesOf })).sort()).toEqual(["a:6", "b:6"]);
});
