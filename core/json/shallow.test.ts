import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonReader, MAX_DEPTH } from "./reader.js";
import { SHALLOW_LENGTH, shallowEnd } from "./shallow.js";

/** Where the first value ends, or the error. Only a value that is not kept meets the expression. */
function read(text, depth, keep) {
  const reader = new JsonReader(text);
  try {
    reader.value(depth, keep);
    return reader.offset;
  } catch ({ message, offset }) {
    return { message, offset };
  }
}

test("passing over a value ends where building it does, or with the same error", () => {
  const piece = fc.constantFrom(
    ...'{}[]",:\\/ \t\r\n019-+.eEu\0\x1f\x7f\u2028\ud800',
    ...["", ",]", ", ]", ",}", ", }", ",,", "null", "tru", "NaN", "\\u12", "\\x", "[[", "{}"],
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { maxLength: 2 });
  const values = fc.array(fc.jsonValue({ maxDepth: 3 }), { maxLength: 3 });
  const depths = fc.constantFrom(1, 2, 3, 4, MAX_DEPTH);
  const seen = { passed: 0, refused: 0 };
  fc.assert(
    fc.property(values, fc.boolean(), edits, depths, (value, isSpaced, changes, depth) => {
      let text = isSpaced ? JSON.stringify(value).replace(/[,:]/g, "$& ") : JSON.stringify(value);
      for (const [at, cut, inserted] of changes) {
        const index = at % (text.length + 1);
        text = text.slice(0, index) + inserted + text.slice(index + cut);
      }
      seen[shallowEnd(text, 0) === undefined ? "refused" : "passed"]++;
      expect(read(text, depth, false)).toEqual(read(text, depth, true));
    }),
    { seed: 20_260_101, numRuns: 3000 },
  );
  expect(Math.min(seen.passed, seen.refused)).toBeGreaterThan(500);
});

test.for(["0,", "[],", '"\\n",', '{"":[0]},'])(
  "the longest list of %s fits the expression's stack",
  (item) => {
    const open = `[${item.repeat(SHALLOW_LENGTH / item.length - 2)}`;
    expect(shallowEnd(`${open}0]`, 0)).toBe(open.length + 2);
    expect(shallowEnd(`${open}]`, 0)).toBeUndefined();
  },
);
