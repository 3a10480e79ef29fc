import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { anyJson } from "./arbitrary.test-data.js";
import { fingerprint } from "./fingerprint.js";
import { compareSimplicity } from "./order.js";

test.each([
  ["fewer values", '"a long string"', "[0]"],
  ["shorter strings", '["a",999]', '["aa",0]'],
  ["shorter keys", '{"a":999}', '{"aa":0}'],
  ["length in code points", '"😀"', '"00"'],
  ["fewer decimals", "1000.5", "0.25"],
  ["nearer zero", "-1", "2"],
  ["exact magnitude", "9007199254740992", "9007199254740993"],
  ["magnitude by value, not spelling", "999", "1e3"],
  ["the smallest number first", "[9,1]", "[5,5]"],
  ["a huge exponent", "1e999999998", "1e999999999"],
  ["finite before infinite", "1e-999999999", "Infinity"],
  ["numbers before characters", '["é",1]', '["a",2]'],
  ["ASCII first", '"~~"', '"0é"'],
  ["the lower code point", '"\\uffff"', '"😀"'],
  ["printable before control characters", '"z"', '"\\u0000"'],
  ["positive on a tie", "1", "-1"],
  ["zero before negative zero", "0.0", "-0.0"],
  ["the shorter spelling on a tie", "1", "1.0"],
  ["ascending on a tie", "[0,1]", "[1,0]"],
])("prefers %s", (_, simpler, other) => {
  expect(compareSimplicity(parseJson(simpler), parseJson(other))).toBeLessThan(0);
  expect(compareSimplicity(parseJson(other), parseJson(simpler))).toBeGreaterThan(0);
});

test("is a total order in which only equal texts tie", () => {
  fc.assert(
    fc.property(fc.array(anyJson(2), { minLength: 20, maxLength: 20 }), (values) => {
      const sorted = values.sort(compareSimplicity);
      for (const [i, a] of sorted.entries()) {
        for (const b of sorted.slice(i)) {
          const same = printJson(a) === printJson(b);
          expect(Math.sign(compareSimplicity(a, b)) + 0).toBe(same ? 0 : -1);
          expect(Math.sign(compareSimplicity(b, a)) + 0).toBe(same ? 0 : 1);
          expect(fingerprint(a) === fingerprint(b)).toBe(same);
        }
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("keeps a short fingerprint of a large value, and tells lone surrogates apart in it", () => {
  const [a, b] = ["\ud800", "\ud801"].map((end) => fingerprint("x".repeat(100_000) + end));
  expect(a).not.toBe(b);
  expect(a.length).toBeLessThan(64);
});
