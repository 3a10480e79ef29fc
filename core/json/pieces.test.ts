import fc from "fast-check";
import { expect, test } from "vitest";
import { anyJson } from "../shrink/arbitrary.test-data.js";
import { parseJson } from "./parse.js";
import { documentPieces, printedLength, printedWithin } from "./pieces.js";
import { printIndented, printJson } from "./print.js";
import { MAX_DEPTH } from "./reader.js";
import { toJson } from "./value.js";

test("the pieces of any length make up the indented text, at any depth", () => {
  fc.assert(
    fc.property(anyJson(3), fc.constantFrom(0, 1, 30, 38), fc.nat(40), (inner, depth, length) => {
      let value = inner;
      for (let i = 0; i < depth; i++) value = toJson(i % 2 ? [value] : { key: value });
      expect([...documentPieces(value, length)].join("")).toBe(`${printIndented(value)}\n`);
    }),
    { seed: 20_260_101, numRuns: 1000 },
  );
});

test("a huge value comes in short pieces", () => {
  const value = toJson({
    outcomes: [{ ok: Array(100_000).fill(toJson({ a: "b" })) }, "𝄞\n".repeat(2 ** 17)],
  });
  const pieces = [...documentPieces(value)];
  expect(pieces.join("") === `${printIndented(value)}\n`).toBe(true);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2 ** 17);
  expect(printedLength(value)).toBe(printJson(value).length);
});

test("the deepest value does not overflow the stack", () => {
  const text = `${'{"a":'.repeat(MAX_DEPTH)}"${"x".repeat(2 ** 17)}"${"}".repeat(MAX_DEPTH)}`;
  expect(printedLength(parseJson(text))).toBe(text.length);
});

test("a value is printed within a limit exactly if its text fits", () => {
  fc.assert(
    fc.property(anyJson(3), (value) => {
      const text = printJson(value);
      expect([printedWithin(text.length, value), printedWithin(text.length - 1, value)]).toEqual([
        text,
        undefined,
      ]);
    }),
    { seed: 20_260_101, numRuns: 1000 },
  );
});
