import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalText, jsonEqual } from "./equal.js";
import { parseJson } from "./parse.js";
import { parsePointer, printPointer } from "./pointer.js";
import { printIndented, printJson } from "./print.js";
import { JsonError } from "./reader.js";

const SEEDED = { seed: 20_260_101, numRuns: 1500 };
const equal = (a, b) => jsonEqual(parseJson(a), parseJson(b));

describe("the reader", () => {
  test.for([
    "9007199254740993",
    "1.0",
    "-0.0",
    "1E+400",
    "1e999999999",
    "NaN",
    "-Infinity",
    '"\\ud800"',
    '{"__proto__":{"a":1}}',
    '{"2":0,"1":0,"a":0}',
    '{"a":1,"a":2}',
  ])("gives %s back as it came", (text) => {
    expect(printJson(parseJson(text))).toBe(text);
  });

  test("any value survives both ways of printing", () => {
    fc.assert(
      fc.property(fc.json({ stringUnit: "binary" }), (text) => {
        expect(printJson(parseJson(text))).toBe(text);
        expect(printJson(parseJson(printIndented(parseJson(text))))).toBe(text);
      }),
      SEEDED,
    );
  });

  test("accepts the mutated texts that JSON.parse accepts, with the same value, and throws only its own error", () => {
    const piece = fc.constantFrom(
      ...'{}[]",:\\/ \t\r\n0123456789-+.eEu\0\x1f\x7f\u00a0\u2028\ufeff\ud800',
      "",
      "null",
      "tru",
      "\\u12",
      "//",
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { minLength: 1, maxLength: 3 });
    const attempt = (read) => {
      try {
        return { value: read() };
      } catch (error) {
        return { error };
      }
    };
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.json({ maxDepth: 3 }), edits, (start, changes) => {
        let text = start;
        for (const [at, cut, inserted] of changes) {
          const index = at % (text.length + 1);
          text = text.slice(0, index) + inserted + text.slice(index + cut);
        }
        const theirs = attempt(() => JSON.parse(text));
        const ours = attempt(() => parseJson(text));
        verdicts.add("error" in theirs);
        if (theirs.error) expect(ours.error).toBeInstanceOf(JsonError);
        else expect(JSON.parse(printJson(ours.value))).toEqual(theirs.value);
      }),
      { ...SEEDED, numRuns: 4000 },
    );
    expect(verdicts.size).toBe(2);
  });

  test("takes 2,000 levels, and refuses more without running out of stack", () => {
    const nested = (depth) => '{"a":'.repeat(depth) + 1 + "}".repeat(depth);
    const deepest = parseJson(nested(2000));
    expect([printJson(deepest), jsonEqual(deepest, parseJson(printIndented(deepest)))]).toEqual([
      nested(2000),
      true,
    ]);
    for (const depth of [2001, 1e6]) expect(() => parseJson(nested(depth))).toThrow("more than 2,000 levels");
  });
});

describe("equality", () => {
  test.for([
    ["1", "1.0"],
    ["1", "1e0"],
    ["100", "0.1E3"],
    ["0", "-0.0"],
    ["NaN", "NaN"],
    ["1e400", "10e399"],
    ['"é"', '"\\u00e9"'],
    ['{"a":1,"b":2}', '{"b":2.0,"a":1}'],
  ])("%s equals %s", ([a, b]) => {
    expect([equal(a, b), canonicalText(parseJson(a))]).toEqual([true, canonicalText(parseJson(b))]);
  });

  test.for([
    ["9007199254740993", "9007199254740992"],
    ["1e400", "2e400"],
    ["1e400", "Infinity"],
    ["0.1", "0.10000000000000001"],
    ["1", '"1"'],
    ["0", "false"],
    ["[]", "{}"],
    ["[1,2]", "[2,1]"],
    ['{"a":null}', "{}"],
    ['"é"', '"e\\u0301"'],
    ['{"__proto__":1}', "{}"],
    ['{"a":1,"a":2}', '{"a":2}'],
  ])("%s differs from %s", ([a, b]) => {
    expect([equal(a, b), canonicalText(parseJson(a)) === canonicalText(parseJson(b))]).toEqual([
      false,
      false,
    ]);
  });
});

test("a pointer survives a round trip", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom(..."~/01a") })), (steps) => {
      expect(parsePointer(printPointer(steps))).toEqual(steps);
    }),
    SEEDED,
  );
});
