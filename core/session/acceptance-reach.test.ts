import { expect, test } from "vitest";
import { hasJumped } from "./acceptance-reach.js";

test.for([
  ["from none to one input in a hundred", 0, 41, 4000, true, true],
  ["by a family of explored inputs", 5, 107, 40_000, true, false],
  ["by as many drawn ones", 5, 107, 40_000, false, true],
  ["by chance", 10, 18, 1000, false, false],
])("a share that grows %s", ([, before, after, of, isExplored, expected]) => {
  expect(hasJumped({ cases: before, of }, { cases: after, of }, isExplored)).toBe(expected);
});
