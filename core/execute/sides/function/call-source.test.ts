import { expect, test } from "vitest";
import { joinCall } from "./call-source.js";

const joined = (times, ...parts) =>
  joinCall(
    JSON.stringify({
      parts: parts.map(([text, name]) => ({ text: text.replace(/<(\d)>/g, "\0$1\0"), name })),
    }),
    times,
  );

test("a value that is read before its owner changes is read there, under a name that is free", () => {
  const parts = [["tree(node1)", "node"], ["<0>.first", "node"], ["<0>.pop()"], ["<0>.index(<1>)"]];
  expect(joined(1, ...parts)).toBe(
    "node2 = tree(node1)\nnode3 = node2.first\nnode2.pop()\nnode2.index(node3)",
  );
});

test("a second call gets arguments of its own", () => {
  expect(joined(2, ["Cart()", "cart"], ["f(<0>, <0>)"])).toBe(
    "cart1 = Cart()\nf(cart1, cart1)\ncart2 = Cart()\nf(cart2, cart2)",
  );
});

test("a call that is too long to paste is left out", () => {
  expect(joined(1, [`f("${"a".repeat(20_000)}")`])).toBeUndefined();
});
