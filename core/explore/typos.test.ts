import { expect, test } from "vitest";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { typosOf } from "./typos.js";

const typos = (...inputs) => [...typosOf(inputs.map(toJson))].map((input) => JSON.parse(printJson(input)));

test.for([
  ["a character is left out", "12:4"],
  ["or doubled", "12::34"],
  ["the whole text is doubled", "12:3412:34"],
  ["a number is doubled", "12:3434"],
  ["with the mark before it", "12:34:34"],
  ["or is all nines", "99:34"],
  ["a stretch is left out", "14"],
  ["a character is replaced", "12Z34"],
  ["or put at the end", "12:34 "],
])("%s", ([, expected]) => {
  expect(typos("12:34")).toContain(expected);
});

test("a word changes its case, or only its end does", () => {
  expect(typos("0xff")).toEqual(expect.arrayContaining(["0XFF", "0xfF"]));
});

test("one text changes at a time, and nothing else", () => {
  const all = typos({ n: 1, words: ["ab", "😀"] });
  expect(all).toContainEqual({ n: 1, words: ["ab", "😀😀"] });
  for (const { n, words } of all) {
    expect([n, words.length, words.join("").isWellFormed()]).toEqual([1, 2, true]);
    expect(words[0] === "ab" || words[1] === "😀").toBe(true);
  }
});

test("every input has a kind of typo before any has the next", () => {
  expect(typos("a", "b").slice(0, 4)).toEqual(["", "aa", "", "bb"]);
});

test("an input without a short text has none", () => {
  expect(typos([1, null], "a".repeat(1000))).toEqual([]);
});
