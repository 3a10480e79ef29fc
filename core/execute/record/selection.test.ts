import { expect, test } from "vitest";
import { parseCalls, varied } from "./calls.js";
import { nearest, othersThan } from "./selection.js";

const TESTS = new Map(
  Object.entries({
    "tests/conftest.py": "def test_like_fixture(): pass",
    "tests/helpers.py": "WIDTH = 3",
    "tests/test_base.py": "def test_a(): pass",
    "tests/test_lines.py": "from .test_base import Base\ndef test_b(): pass",
    "tests/test_other.py": "from wrap.measure import fits\ndef test_c(): pass",
    "test/cart.test.js": 'import "../cart.js";\ntest.each([1])("a", () => {});',
  }),
);

test("the nearest tests are named after a changed file, or else import it", () => {
  expect(nearest(TESTS, ["wrap/_lines.py", "cart/index.js"])).toEqual([
    "test/cart.test.js",
    "tests/test_lines.py",
  ]);
  expect(nearest(TESTS, ["wrap/measure.py"])).toEqual(["tests/test_other.py"]);
});

test("helpers, and test files that the wanted ones import, are not emptied", () => {
  expect(othersThan(TESTS, ["tests/test_lines.py"])).toEqual(["tests/test_other.py", "test/cart.test.js"]);
});

test("a test file is not kept for having the name of the code that another imports", () => {
  const tests = new Map([
    ["test/a.js", 'require("../b"); require("./c");\ntest("a");'],
    ["test/b.js", 'test("b");'],
    ["test/c.js", 'test("c");'],
  ]);
  expect(othersThan(tests, ["test/a.js"])).toEqual(["test/b.js"]);
});

test("a rare path keeps its input among many, whatever the order, and half a line is passed over", () => {
  const line = (text, reached) =>
    JSON.stringify({ target: "a.py:f", input: { text }, reached: { "a.py": reached } });
  const lines = Array.from({ length: 500 }, (_, at) => line("x".repeat(at % 250), [1]));
  const calls = parseCalls([...lines, line("y".repeat(900), [1, 5]), '{"target":"a.py:f","inp'].join("\n"));
  const lengths = varied(calls).map(({ input }) => input.get("text").length);
  expect([lengths.length, ...lengths.slice(0, 3)]).toEqual([61, 0, 900, 1]);
  expect(lengths.at(-1)).toBeGreaterThan(200);
  expect(varied(calls.toReversed())).toEqual(varied(calls));
});
