import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson } from "../shrink/arbitrary.test-data.js";
import { jsonEqual } from "./equal.js";
import { LARGE_TEXT, LargeReader } from "./large.js";
import { PackedObject } from "./packed.js";
import { parseJson } from "./parse.js";
import { printJson } from "./print.js";
import { JsonReader, MAX_DEPTH } from "./reader.js";

const read = (text, earlier) => new LargeReader(text, 0, "packed").read(MAX_DEPTH, earlier);

// So few parts that most values are nearly equal to their neighbours.
const { alike } = fc.letrec((tie) => {
  const parts = (part) => fc.array(part, { maxLength: 2 });
  const member = fc.tuple(fc.constantFrom('"a"', '"b"'), tie("alike")).map((pair) => pair.join(":"));
  return {
    alike: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("1000", "1000.0", '"1000"', "null", "false", "0", "-0", "-7", "2147483648", '""'),
      parts(tie("alike")).map((items) => `[${items}]`),
      parts(member).map((members) => `{${members}}`),
    ),
  };
});

test("a value is read as it is written, whatever came before it and beside it", () => {
  const list = fc.array(fc.oneof(alike, alike, anyJson(2).map(printJson))).map((items) => `[${items}]`);
  const whole = fc.tuple(list, list).map(([a, b]) => `{"packed":${a},"plain":${b}}`);
  fc.assert(
    fc.property(whole, whole, (earlier, text) => {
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

test("what the plain reader refuses is refused in the same words, at the same place", () => {
  const outcomeOf = (parse) => {
    try {
      return printJson(parse());
    } catch ({ message, offset }) {
      return { message, offset };
    }
  };
  const junk = fc.constantFrom("", ",", "]", "}", "[", "{", ":", '"', " ", "NaN", "\\");
  fc.assert(
    fc.property(
      fc.array(alike),
      fc.nat(),
      junk,
      fc.integer({ min: 1, max: 6 }),
      (items, spot, inserted, depth) => {
        const valid = `{"packed":[${items}]}`;
        const at = spot % valid.length;
        const text = valid.slice(0, at) + inserted + valid.slice(at + (spot % 2));
        expect(outcomeOf(() => new LargeReader(text, 0, "packed").read(depth))).toEqual(
          outcomeOf(() => new JsonReader(text).value(depth, true)),
        );
      },
    ),
    { seed: 20_260_101, numRuns: 3000 },
  );
});

test("a list that leaves an earlier one after many items is read whole", () => {
  const numbers = Array.from({ length: 150_000 }, (_, at) => at);
  const earlier = read(`[${numbers}]`);
  for (const items of [numbers.with(5, -1), numbers.slice(0, -1), [...numbers, 0]])
    expect(printJson(read(`[${items}]`, earlier)) === `[${items}]`).toBe(true);
});

test("packed objects compare by their values", () => {
  const [a, same, other] = read('{"packed":[{"n":1,"m":[2]},{"m": [2.0], "n": 1},{"n":1,"m":[3]}]}').get(
    "packed",
  );
  expect([a instanceof PackedObject, jsonEqual(a, same), jsonEqual(a, other)]).toEqual([true, true, false]);
});
