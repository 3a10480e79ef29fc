import { expect, test } from "vitest";
import { LOADING, momentOf } from "./moment.js";

const datesOf = (text: string) =>
  Array.from({ length: 400 }, (_, turn) => new Date(momentOf(text, turn)[0] / 1000));

test("a stored input keeps its moment from one release to the next", () => {
  expect(momentOf('{"n":1}')).toMatchInlineSnapshot(`
    [
      1738430821839131,
      4060768780,
    ]
  `);
});

test("moments come after loading, and reach every weekday and hour, and the ends of months and years", () => {
  const dates = datesOf("1");
  expect(Math.min(...dates.map(Number))).toBeGreaterThan(LOADING[0] / 1000);
  expect(new Set(dates.map((date) => date.getUTCDay())).size).toBe(7);
  expect(new Set(dates.map((date) => date.getUTCHours())).size).toBe(24);
  const days = dates.map((date) => date.toISOString().slice(5, 10));
  expect(days).toEqual(expect.arrayContaining(["02-29", "12-31", "01-01"]));
});

test.for(['{"due":"2020-02-03T05:00:00+01:00"}', "[1580702400]", "1580702400000"])(
  "the clock is often at or near the time in %s",
  (text) => {
    const offsets = datesOf(text).map((date) => Number(date) - Date.UTC(2020, 1, 3, 4));
    expect(offsets).toEqual(expect.arrayContaining([0, 1000, -86_400_000]));
  },
);
