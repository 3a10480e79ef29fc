import fc from "fast-check";
import { expect, test } from "vitest";
import { Lines } from "./lines.js";

test("lines of any length come out whole, wherever the chunks are cut", () => {
  const line = fc
    .tuple(fc.constantFrom("ab", "é😀"), fc.constantFrom(0, 3, 200_000, 600_000), fc.boolean())
    .map(([unit, count, isText]) => ({
      bytes: Buffer.concat([Buffer.from(unit.repeat(count)), Buffer.from(isText ? [] : [0xff])]),
      isText,
    }));
  const sizes = fc.constantFrom(4099, 65_536, 1_500_001);
  fc.assert(
    fc.property(fc.array(line, { minLength: 2, maxLength: 4 }), sizes, (sent, size) => {
      const stream = Buffer.concat(sent.flatMap(({ bytes }) => [bytes, Buffer.from("\n")])).subarray(0, -1);
      const seen = [];
      // The longest lines pass this limit.
      const lines = new Lines((text, isText) => seen.push({ text, isText }), 2 ** 21);
      for (let at = 0; at < stream.length; at += size) lines.add(stream.subarray(at, at + size));
      expect(seen.map(({ text, isText }, i) => [text === sent[i].bytes.toString(), isText])).toEqual(
        sent.slice(0, -1).map(({ isText }) => [true, isText]),
      );
      expect(lines.rest().equals(sent.at(-1).bytes)).toBe(true);
    }),
    { seed: 20_260_101, numRuns: 15 },
  );
});
