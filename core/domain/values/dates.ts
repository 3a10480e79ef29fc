/** Dates and times in the forms of RFC 3339 that every date library reads: years 1 to 9999, no leap second. */
import type { Drawing } from "../drawing.js";

const DAY = 86_400;
const FIRST_DAY = Date.parse("0001-01-01") / 1000 / DAY;
const LAST_DAY = Date.parse("9999-12-31") / 1000 / DAY;
const EDGE_YEARS = [1900, 1969, 1970, 1999, 2000, 2000, 2020, 2024, 2024, 2038, 2100];
const FAR_YEARS = [1, 4, 99, 100, 999, 1000, 1582, 1600, 2400, 9999];
const GAPS = [0, 0, 1, 1, 2, 6, 7, 14, 28, 29, 30, 31, 60, 90, 365, 366];
const OFFSETS = "+00:00 +01:00 +02:00 -05:00 -08:00 +09:00 +05:30 +05:45 -03:30 +14:00 -12:00".split(" ");

const two = (number: number): string => String(number).padStart(2, "0");

/** Days since 1970. A month or day past its end carries over, and day 0 is the last of the month before. */
const dayOf = (year: number, month: number, day: number): number =>
  new Date(0).setUTCFullYear(year, month - 1, day) / 1000 / DAY;

function relatedDay(drawing: Drawing, earlier: number): number {
  const { random } = drawing;
  const sign = random.oneIn(4) ? -1 : 1;
  if (random.oneIn(4)) {
    // An anniversary, or the same day of another month.
    const date = new Date(earlier * DAY * 1000);
    const months = sign * (random.oneIn(2) ? 12 * random.small(70) : 1 + random.below(12));
    const day = date.getUTCDate() + random.pick([0, 0, 1, -1]);
    return dayOf(date.getUTCFullYear(), date.getUTCMonth() + 1 + months, day);
  }
  return (
    earlier + sign * (drawing.tiedCount(4000) ?? (random.oneIn(3) ? random.below(45) : random.pick(GAPS)))
  );
}

function freshDay(drawing: Drawing): number {
  const { random } = drawing;
  let year = random.oneIn(4) ? 1940 + random.below(100) : 2015 + random.below(16);
  if (random.oneIn(2) && drawing.wantsEdge()) year = random.pick(drawing.extreme ? FAR_YEARS : EDGE_YEARS);
  if (!drawing.wantsEdge() && !random.oneIn(8)) return dayOf(year, 1, 1 + random.below(366));
  const month = random.pick([1, 3, 1 + random.below(12), 1 + random.below(12)]);
  return dayOf(year, month, random.pick([0, 0, 0, 1, 1, -1, 2]));
}

function drawDay(drawing: Drawing): number {
  // Two dates of one input are usually the ends of a period, and seldom years apart.
  const earlier = drawing.random.oneIn(3) ? undefined : drawing.recall<number>("day");
  const day = earlier === undefined ? freshDay(drawing) : relatedDay(drawing, earlier);
  return drawing.remember("day", Math.min(LAST_DAY, Math.max(FIRST_DAY, day)));
}

export const drawDate = (drawing: Drawing): string =>
  new Date(drawDay(drawing) * DAY * 1000).toISOString().slice(0, 10);

/** Seconds since midnight. */
function drawSecond(drawing: Drawing): number {
  const { random } = drawing;
  const earlier = random.oneIn(3) ? drawing.recall<number>("second") : undefined;
  if (earlier !== undefined) return (earlier + random.pick([0, 0, 0, 1, DAY - 1, 60, 900, 1800, 3600])) % DAY;
  const hour = drawing.tiedCount(23);
  if (hour !== undefined)
    return hour * 3600 + (random.oneIn(2) ? 0 : (drawing.tiedCount(59) ?? random.below(60)) * 60);
  if (drawing.wantsEdge()) {
    return (
      (random.pick([0, 0, 12, random.below(24)]) * 3600 + random.pick([0, 0, 1, DAY - 1, DAY - 60])) % DAY
    );
  }
  const second = random.below(DAY);
  return second - (second % random.pick([1, 60, 900, 3600]));
}

export function drawTime(drawing: Drawing): string {
  const { random } = drawing;
  const second = drawing.remember("second", drawSecond(drawing));
  const fraction = random.oneIn(8)
    ? random.pick([".500", ".999", ".001", ".999999", ".000001", ".123456"])
    : "";
  return `${two(Math.floor(second / 3600))}:${two(Math.floor(second / 60) % 60)}:${two(second % 60)}${fraction}`;
}

export function drawOffset(drawing: Drawing): string {
  const { random } = drawing;
  const earlier = random.oneIn(2) ? drawing.recall<string>("offset") : undefined;
  return drawing.remember("offset", earlier ?? (random.oneIn(2) ? "Z" : random.pick(OFFSETS)));
}

/** The same for a whole input, since a time with an offset cannot be compared with one without. */
export function wantsOffsets(drawing: Drawing): boolean {
  return drawing.recall<boolean>("has offsets") ?? drawing.remember("has offsets", drawing.random.oneIn(3));
}

/** Without `calendar` it has no years, months or weeks, so that it is a fixed number of seconds. */
export function drawDuration(drawing: Drawing, calendar: boolean): string {
  const { random } = drawing;
  const part = (unit: string, carry: number): string =>
    `${drawing.wantsEdge() ? random.pick([0, 1, carry - 1, carry, carry + 1]) : random.below(carry)}${unit}`;
  // RFC 3339 lets no unit be skipped between two that are present.
  const run = (parts: readonly string[]): string => {
    const from = random.below(parts.length);
    return parts.slice(from, from + 1 + random.below(parts.length - from)).join("");
  };
  if (calendar && random.oneIn(10)) return `P${part("W", 52)}`;
  const date = calendar
    ? run([part("Y", 10), part("M", 12), part("D", 31)])
    : part("D", random.pick([7, 31, 365]));
  const time = `T${run([part("H", 24), part("M", 60), part("S", 60)])}`;
  return `P${random.pick([date, time, time, date + time])}`;
}

/** A fixed length of time, which may be negative or hold part of a second. */
export function drawSignedDuration(drawing: Drawing): string {
  const { random } = drawing;
  const sign = drawing.signed && random.oneIn(3) ? "-" : "";
  const count = drawing.tiedCount(10_000_000);
  if (count !== undefined)
    return `${sign}P${random.pick([`${count}D`, `T${count}H`, `T${count}M`, `T${count}S`])}`;
  const fraction = random.oneIn(4) ? random.pick([".5", ".999999", ".000001"]) : "";
  return sign + drawDuration(drawing, false).replace("S", `${fraction}S`);
}
