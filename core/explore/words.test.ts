import { describe, expect, it } from "vitest";
import { JsonNumber } from "../json/value.js";
import { explore, ok } from "./explore.test-data.js";

const word = (value, line = 1, distance = undefined) => ({
  value: typeof value === "string" ? value : new JsonNumber(String(value)),
  path: "code.py",
  line,
  distance,
});
const ORDER = [
  { code: "none", count: 3, note: "unit=px" },
  { code: "none", count: 8, note: "unit=em" },
];

describe("words of the source", () => {
  it("go in every field, inside texts, and to both sides of a number", () => {
    const words = [word("ZX81-GOLD"), word("furlong"), word(9007199254740993n), word(48_611)];
    const { texts, values } = explore(ORDER, ok, 500, { words });
    expect(values.map(({ code }) => code)).toContain("ZX81-GOLD");
    expect(values.map(({ note }) => note)).toContain("unit=furlong");
    expect(values.map(({ count }) => count)).toEqual(expect.arrayContaining([48_610, 48_611, 48_612]));
    expect(texts.join()).toContain('"count":9007199254740993,');
  });

  it("keep to the type of a field", () => {
    const { values } = explore(ORDER, ok, 1000, { words: [word(0.25), word("1e999"), word("\ud800")] });
    expect(values.filter(({ code, count }) => typeof code !== "string" || !Number.isInteger(count))).toEqual(
      [],
    );
  });

  it("go into bytes", () => {
    const { values } = explore([{ bytes: [1, 2, 3, 4] }], ok, 1500, { words: [word("\x89PNG")] });
    expect(values.some(({ bytes }) => bytes.join().includes("137,80,78,71"))).toBe(true);
  });

  it("are tried first, and together, if they are near a change", () => {
    const many = Array.from({ length: 1500 }, (_, n) => [word(`name${n}`, n), word(100 + n, n)]).flat();
    const meets = (distance) =>
      explore(ORDER, ok, 1500, {
        words: [...many, word("ZX81", 2000, distance), word(48_611, 2000, distance)],
      }).values.some(({ code, count }) => code === "ZX81" && count === 48_611);
    expect([meets(0), meets(undefined)]).toEqual([true, false]);
  });
});

it("two words that follow each other near a change replace a name and its value", () => {
  const words = [word("depth", 1, 0), word("auto", 1, 0)];
  const { values } = explore(['<a href="x.html" id="b">'], ok, 1000, { words });
  expect(values).toContain('<a depth="auto" id="b">');
});

describe("without words", () => {
  it("brackets are emptied and nested, and a character is spelled as two escapes", () => {
    const { values } = explore(['f(x, "long text")'], ok, 4000, { feedback: false });
    expect(values).toEqual(expect.arrayContaining(["f()", 'f(f(x, "long text"))']));
    expect(values.join()).toMatch(/"\\ud[89ab]..\\ud[c-f]/);
  });

  it("a text that holds a raw byte gets others", () => {
    const { values } = explore(["a\udc80b", "text"], ok, 1000);
    expect(new Set(values.join().match(/[\udc80-\udcff]/gu)).size).toBeGreaterThan(20);
  });

  it("the message of an error steers as its kind does", () => {
    const run = (mode) =>
      mode === "fast" ? ok(1) : { error: "ValueError", detail: "there is also thorough" };
    expect(explore(["fast"], run, 3000).values).toContain("thorough");
  });
});
