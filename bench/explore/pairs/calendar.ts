import { fail, isIntegerIn, planted } from "../pair.js";

type Sum = { year: number; month: number; day: number; months: number };
const sum = (year: number, month: number, day: number, months: number): Sum => ({ year, month, day, months });

/** Adds months to a date. */
export const calendar = planted({
  name: "calendar",
  inputs: [
    sum(2021, 3, 14, 1),
    sum(1999, 12, 1, 2),
    sum(2010, 7, 20, 6),
    sum(2024, 1, 15, 12),
    sum(1987, 5, 5, 0),
    sum(2015, 10, 31, 1),
    sum(2003, 8, 9, 3),
    sum(2019, 2, 10, 4),
    sum(2030, 6, 30, 9),
    sum(1975, 11, 23, 5),
    sum(2008, 4, 2, 18),
    sum(2022, 9, 31, 1),
  ],
  valid: ({ year, month, day, months }) =>
    isIntegerIn(year, 1, 9999) &&
    isIntegerIn(month, 1, 12) &&
    isIntegerIn(day, 1, 31) &&
    isIntegerIn(months, -5000, 5000),
  witnesses: {
    "every century leaps": sum(1900, 1, 31, 1),
    "back to December": sum(2020, 3, 1, -3),
    "two-digit year": sum(99, 1, 1, 0),
    "leap day to leap day": sum(2020, 2, 29, 48),
    "year 10000": sum(9999, 12, 1, 1),
  },
  run({ year, month, day, months }: Sum, has) {
    const leaps = (y: number): boolean =>
      y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0 || has("every century leaps"));
    const days = (y: number, m: number): number =>
      m === 2 ? 28 + Number(leaps(y)) : [4, 6, 9, 11].includes(m) ? 30 : 31;
    if (day > days(year, month)) fail("no such day");
    const total = (year < 100 && has("two-digit year") ? year + 1900 : year) * 12 + month - 1 + months;
    const m = (total % 12) + 1;
    const y = Math.floor(total / 12) + Number(months < 0 && m === 12 && has("back to December"));
    if (y < 1 || y > (has("year 10000") ? 10000 : 9999)) fail("year out of range");
    const last = month === 2 && m === 2 && months !== 0 && has("leap day to leap day") ? 28 : days(y, m);
    return { year: y, month: m, day: Math.min(day, last), clamped: day > last };
  },
});
