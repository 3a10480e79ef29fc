import { expect, test } from "vitest";
import { steadyRate } from "./ticker.js";

const rateAfter = (...counts) => steadyRate(counts.map((done, at) => ({ ms: 1000 * at, done })));

test("there is no estimate until the rate has settled", () => {
  expect([rateAfter(0, 2), rateAfter(0, 2, 900), rateAfter(5, 5, 5)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(rateAfter(0, 2, 902, 2002)).toBe(1);
});
