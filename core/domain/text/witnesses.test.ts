import { expect, test } from "vitest";
import { witnessesOf } from "./witnesses.js";

test.each([
  ["^(VE)?[J,G,V]-[0-9]{9}$", "^(VE)?[JGV]-[0-9]{9}$"],
  ["^([12]\\d{2}|3([0-5]\\d|6[1-6]))$", "^([12]\\d{2}|3([0-5]\\d|6[0-6]))$"],
])("the first witness of %s and %s is matched by only one", (...patterns) => {
  const [first] = witnessesOf(patterns);
  expect(patterns.filter((pattern) => new RegExp(pattern).test(first))).toHaveLength(1);
});

test("Python's spellings are read, and what is no whole pattern is passed over", () => {
  expect(witnessesOf(["\\A(?P<word>ab)\\Z", "(a|", "(a)\\1"])).toEqual(["ab"]);
});
