/**
 * The time and the random numbers of a call. They come from the input alone, so that every side gets the
 * same, and so does a repro on another day. They vary with it, so that a run tries many.
 */
import type { Way } from "../model/way.js";

/** What a host's clock shows as a call begins, in microseconds since 1970, and the seed of its random numbers. */
export type Moment = readonly [microseconds: number, seed: number];

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const YEARS = { first: 2025, count: 12 };

/** While a module loads. It comes before the moments of calls, but for those near a date in the input. */
export const LOADING: Moment = [Date.UTC(YEARS.first - 1, 10, 5, 2, 7, 11, 130) * 1000 + 250, 1];

const DATE = /"((?:19[7-9]|20\d)\d-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)?)?"/;
const EPOCH = /(?<![\d.])(?:1[5-9]|20)\d{8}(\d{3})?(?!\d)/;
const SPANS = [0, SECOND, MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];

/** Each bit of the result depends on every bit of the number. */
function mixed(number: number): number {
  let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** `text` is the input as JSON. Each `turn` gives it another moment. */
export function momentOf(text: string, turn: number = 0): Moment {
  // FNV-1a, since to set up one of Node's hashes costs more than many a call.
  let hash = 0x811c9dc5 ^ turn;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  const below = (at: number, limit: number): number => mixed(mixed(hash) + at) % limit;
  const seed = below(0, 2 ** 32);
  // Not a whole millisecond, where code that divides a float and code that divides an integer may round apart.
  const fraction = 100 + below(1, 800);

  // Code that is given a time mostly asks how far that is from now.
  const named = below(2, 4) > 0 ? timeIn(text) : Number.NaN;
  if (!Number.isNaN(named)) {
    const span = (SPANS[below(3, SPANS.length)] as number) * (below(4, 2) ? 1 : -1);
    const isExact = below(5, 2) === 0;
    return [
      isExact
        ? (named + span) * 1000
        : (named + Math.round((span * below(6, 3000)) / 1000)) * 1000 + fraction,
      seed,
    ];
  }

  const [year, month] = [YEARS.first + below(3, YEARS.count), below(4, 12)];
  const days = [
    Date.UTC(year, month, 1 + below(5, 31)),
    Date.UTC(year, month, 1 + below(5, 31)),
    // The day 0 is the last of the month before.
    Date.UTC(year, month, below(5, 2)),
    [Date.UTC(year, 0, below(5, 2)), Date.UTC(2028 + 4 * below(5, 3), 1, 29)][month % 2] as number,
  ];
  return [((days[below(6, days.length)] as number) + below(7, DAY)) * 1000 + fraction, seed];
}

export function wayAt([microseconds]: Moment): Way {
  return { type: "at_moment", parameters: [new Date(microseconds / 1000).toISOString()] };
}

/** The first date or Unix time that it holds, in milliseconds. NaN if it has none. */
function timeIn(text: string): number {
  const [, day, time = "00:00:00", zone = "Z"] = DATE.exec(text) ?? [];
  if (day) return Date.parse(`${day}T${time}${zone}`);
  const [digits, milliseconds] = EPOCH.exec(text) ?? [];
  return Number(digits) * (milliseconds ? 1 : SECOND);
}
