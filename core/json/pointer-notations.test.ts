import { expect, test } from "vitest";
import { printPointer } from "./pointer.js";
import { pointerMeant } from "./pointer-notations.js";

test.for([
  ["$.files[*].url", "/files/*/url"],
  ["$", ""],
  [".", ""],
  ["$..url", "/**/url"],
  ["$..[0]", "/**/0"],
  ["$['a.b'][\"c/d\"][12]", "/a.b/c~1d/12"],
  [".files[].url", "/files/*/url"],
  [".[0]", "/0"],
  ["files.*.url", "/files/*/url"],
  ["files/0/url", "/files/0/url"],
  ["#/files/0", "/files/0"],
  ["$ref", "/$ref"],
  ["$.files[?(@.n > 1)].url", undefined],
  ["files[-1]", undefined],
  ["files[0:2]", undefined],
])("%s means %j", ([written, pointer]) => {
  const steps = pointerMeant(written);
  expect(steps && printPointer(steps)).toBe(pointer);
});
