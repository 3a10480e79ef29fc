/** Dates, times and durations as microseconds, so that they can have bounds and be drawn between them. */
import type { Drawing } from "../drawing.js";

/** The order of one format's values. */
export interface Timeline {
  /** The distance between two neighbours. */
  readonly step: bigint;
  /** For a text that has the format. */
  read(text: string): bigint;
  write(at: bigint): string;
}

/** Both ends are inside. */
export interface Span {
  readonly from?: bigint;
  readonly to?: bigint;
}

const SECOND = 1_000_000n;
const DAY = 86_400n * SECOND;

const modulo = (value: bigint, size: bigint): bigint => ((value % size) + size) % size;
const readFraction = (digits = ""): bigint => BigInt(digits.padEnd(6, "0").slice(0, 6));
const writeFraction = (at: bigint): string =>
  `.${String(modulo(at, SECOND)).padStart(6, "0")}`.replace(/\.?0*$/, "");

function readInstant(text: string): bigint {
  const [, whole, fraction, offset] = /^(.{17}\d\d)(?:\.(\d+))?(.*)$/.exec(text.toUpperCase()) ?? [];
  // Date has no leap second.
  const milliseconds = Date.parse(`${whole?.replace(/60$/, "59")}${offset || "Z"}`);
  return BigInt(milliseconds) * 1000n + readFraction(fraction);
}

function writeInstant(at: bigint): string {
  const date = new Date(Number((at - modulo(at, SECOND)) / 1000n));
  return date.toISOString().slice(0, -".000Z".length) + writeFraction(at);
}

function readDuration(text: string): bigint {
  const amount = (unit: string): bigint => BigInt(new RegExp(`(\\d+)${unit}`).exec(text)?.[1] ?? 0);
  const seconds = ((amount("D") * 24n + amount("H")) * 60n + amount("M")) * 60n + amount("[.S]");
  return (text.startsWith("-") ? -1n : 1n) * (seconds * SECOND + readFraction(/\.(\d+)/.exec(text)?.[1]));
}

function writeDuration(at: bigint): string {
  if (at < 0n) return `-${writeDuration(-at)}`;
  const time = at % DAY === 0n ? "" : `T${(at % DAY) / SECOND}${writeFraction(at)}S`;
  return `P${at >= DAY || time === "" ? `${at / DAY}D` : ""}${time}`;
}

export const TIMELINES: ReadonlyMap<string, Timeline> = new Map<string, Timeline>([
  [
    "date",
    {
      step: DAY,
      read: (text) => readInstant(`${text}T00:00:00`),
      write: (at) => writeInstant(at).slice(0, 10),
    },
  ],
  ["date-time", { step: 1n, read: readInstant, write: (at) => `${writeInstant(at)}Z` }],
  ["naive-date-time", { step: 1n, read: readInstant, write: writeInstant }],
  [
    "naive-time",
    {
      step: 1n,
      read: (text) => readInstant(`1970-01-01T${text}`),
      write: (at) => writeInstant(at).slice(11),
    },
  ],
  ["signed-duration", { step: 1n, read: readDuration, write: writeDuration }],
]);

export function isInSpan({ from, to }: Span, at: bigint): boolean {
  return at >= (from ?? at) && at <= (to ?? at);
}

/** A value outside is folded in, which keeps the gaps between the related dates of one input. */
export function drawInSpan(drawing: Drawing, timeline: Timeline, span: Span, drawn: string): string {
  const { random } = drawing;
  const { from, to } = span;
  const { step } = timeline;
  if (random.oneIn(2) && drawing.wantsEdge()) {
    const inward = random.oneIn(3) ? step : 0n;
    const ends = [...(from === undefined ? [] : [from + inward]), ...(to === undefined ? [] : [to - inward])];
    return timeline.write(random.pick(ends));
  }
  const at = timeline.read(drawn);
  if (isInSpan(span, at)) return drawn;
  if (from === undefined || to === undefined) return timeline.write(2n * ((from ?? to) as bigint) - at);
  // Whole seconds stay whole.
  const size = to - from < SECOND || step === DAY ? to - from + step : ((to - from + 1n) / SECOND) * SECOND;
  return timeline.write(size > 0n ? from + modulo(at - from, size) : from);
}
