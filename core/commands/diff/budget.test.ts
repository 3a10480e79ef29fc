import { expect, test } from "vitest";
import { budgetFor } from "./budget.js";

const run = (cases, inputs, lastNew) => ({
  cases,
  explore: {
    inputs,
    behaviours: [
      { inputs: 0, found: 1 },
      { inputs: lastNew, found: 9 },
      { inputs, found: 9 },
    ],
  },
});

test.for([
  ["a search that had ended, on a busy machine", run(900, 800, 100), false, 10_000, 10_000],
  ["the same on an idle one", run(60_000, 50_000, 100), false, 10_000, 10_000],
  ["a search that was still going", run(3000, 2500, 2400), false, 10_000, 30_000],
  ["one whose findings took its time", run(3000, 0, 0), false, 10_000, 30_000],
  ["a slow program", run(40, 30, 30), false, 600, 600],
  ["a quick function on an overloaded machine", run(200, 200, 10), false, 10_000, 10_000, 6],
  ["a count that the user gave", run(300, 300, 300), true, 300, 300],
])("the budget for %s", ([, summary, isCounted, cases, explore, load = 0]) => {
  expect(budgetFor(summary, isCounted, load)).toEqual({ cases, explore });
});
