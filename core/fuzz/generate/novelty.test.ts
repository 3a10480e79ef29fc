import { expect, test } from "vitest";
import { Novelty } from "./novelty.js";

function drawsUntilUsedUp(draw) {
  const novelty = new Novelty();
  let count = 0;
  while (!novelty.isUsedUp && count < 200_000) novelty.note(draw(count++));
  return count;
}

test("a few inputs are soon used up, and many never are", () => {
  expect(drawsUntilUsedUp((at) => `${at % 4}`)).toBeLessThan(2000);
  expect(drawsUntilUsedUp((at) => `${at % 5000}`)).toBe(200_000);
});

test("a rare new input keeps the run going", () => {
  expect(drawsUntilUsedUp((at) => `${at % 1000 === 0 ? at : 0}`)).toBe(200_000);
});
