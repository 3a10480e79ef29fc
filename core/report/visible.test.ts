import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { showValue, visible, visibleLines } from "./visible.js";

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    fc.constantFrom("\\", '"', "\ud800", "\n", "u", "é", "😀"),
  ),
  maxLength: 80,
  size: "max",
});

test("escapes control, invisible, bidirectional and line-break characters", () => {
  expect(visible("a\nb\t\x1b[2J\x9b\u202e\u200b\u2028\u00a0\u3164\ud800\u{e0041} é日")).toBe(
    "a\\nb\\t\\u001b[2J\\u009b\\u202e\\u200b\\u2028\\u00a0\\u3164\\ud800\\udb40\\udc41 é日",
  );
});

test("keeps the lines of standard error and drops its colours", () => {
  expect(visibleLines("\x1b[1;31merror\x1b[0m: x\r\n\tat y\rz\x07")).toBe("error: x\n\tat y\\rz\\u0007");
});

test.each([
  ["\u0430", '"\\u0430"'],
  ["e\u0301 \u00e9", '"e\\u0301 é"'],
  ["\ufeff\ufffd\uff21\u212b\u2010", '"\\ufeff\\ufffd\\uff21\\u212b\\u2010"'],
  ["日本語 😀", '"日本語 😀"'],
])("spells out look-alikes in %j", (value, shown) => {
  expect(showValue(value)).toBe(shown);
});

test("spells out the character at which two values differ", () => {
  expect(showValue("日力", { others: ["日カ"] })).toBe('"日\\u529b"');
});

test("cuts around the difference, whatever the key order and number spelling before it", () => {
  const filler = "x".repeat(500);
  const value = parseJson(`{"a":1.0,"b":"${filler}","c":"${filler}HERE${filler}"}`);
  const other = parseJson(`{"b":"${filler}","a":1,"c":"${filler}there${filler}"}`);
  expect(showValue(value, { width: 30, others: [other] })).toMatch(/^…x+HEREx+…$/);
});

test("cuts around the pointer when an earlier difference was ignored", () => {
  const value = (time, id) => parseJson(`{"time":${time},"pad":"${"x".repeat(500)}","id":"${id}"}`);
  expect(showValue(value(1, "A"), { width: 30, others: [value(2, "B")], pointer: "/id" })).toMatch(
    /^…x+","id":"A"}$/,
  );
});

test("shows the deepest and the largest values", () => {
  const nested = (leaf) => parseJson(`${"[".repeat(2000)}${leaf}${"]".repeat(2000)}`);
  expect(showValue(nested(1), { others: [nested(2)] })).toMatch(/^…\[+1\]+…$/);
  const long = "\n".repeat(5_000_000);
  expect(showValue(`${long}a`, { others: [`${long}b`] })).toMatch(/^…(\\n)+a"$/);
});

test("an uncut value reads back as itself", () => {
  const law = fc.property(anyText, anyText, (text, other) => {
    expect(printJson(parseJson(showValue(text, { width: Infinity, others: [other] })))).toBe(
      JSON.stringify(text),
    );
  });
  fc.assert(law, { seed: 1, numRuns: 500 });
});

test("cut values fit their width, keep their escapes whole, and still differ", () => {
  const law = fc.property(
    anyText,
    anyText,
    anyText,
    fc.integer({ min: 30, max: 90 }),
    (start, a, b, width) => {
      fc.pre(a !== b);
      const shown = [
        [a, b],
        [b, a],
      ].map(([own, other]) => showValue(start + own, { width, others: [start + other] }));
      expect(shown[0]).not.toBe(shown[1]);
      for (const text of shown) {
        expect(text.length).toBeLessThanOrEqual(width);
        expect(() =>
          JSON.parse(
            text
              .replace(/^…/, '"')
              .replace(/…$/, '"')
              .replace(/(?<=[^\\](?:\\\\)*)""$/, '"'),
          ),
        ).not.toThrow();
      }
    },
  );
  fc.assert(law, { seed: 2, numRuns: 1000 });
});
