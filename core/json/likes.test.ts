import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson } from "../shrink/arbitrary.test-data.js";
import { Likes } from "./likes.js";
import { JsonReader, LARGE_TEXT, MAX_DEPTH, parseJson } from "./parse.js";
import { printJson } from "./print.js";

const read = (text, earlier) => new JsonReader(text).value(MAX_DEPTH, true, new Likes(earlier));

// So few parts that most values are nearly equal to their neighbours.
const { alike } = fc.letrec((tie) => {
  const parts = (part) => fc.array(part, { maxLength: 2 });
  const member = fc.tuple(fc.constantFrom('"a"', '"b"'), tie("alike")).map((pair) => pair.join(":"));
  return {
    alike: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("1000", "1000.0", '"1000"', "null", "false", "0", "-0", '""'),
      parts(tie("alike")).map((items) => `[${items}]`),
      parts(member).map((members) => `{${members}}`),
    ),
  };
});

test("a value is read as it is written, whatever came before it and beside it", () => {
  const list = fc.array(fc.oneof(alike, alike, anyJson(2).map(printJson))).map((items) => `[${items}]`);
  fc.assert(
    fc.property(list, list, (earlier, text) => {
      expect(printJson(read(text, read(earlier)))).toBe(text);
    }),
    { seed: 20_260_101, numRuns: 3000 },
  );
});

test("equal parts are held once, within a text and from one to the next", () => {
  const text = '[{"ok":[{"n":1000},{"n":2000}]},{"ok":[{"n":1000},{"n":2000.0}]}]';
  const first = read(text);
  const [a, b] = first.map((result) => result.get("ok"));
  expect([a[0] === b[0], a[1] === b[1]]).toEqual([true, false]);
  expect(read(text, first)[1]).toBe(first[1]);
});

test("a large text is read that way, to the deepest level", () => {
  const deep = `${"[".repeat(MAX_DEPTH - 1)}${"]".repeat(MAX_DEPTH - 1)}`;
  const [a, b] = parseJson(`[${deep},${deep}]${" ".repeat(LARGE_TEXT)}`);
  expect(a === b).toBe(true);
});
