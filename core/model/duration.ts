import parse from "parse-duration";

const UNITS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

// A timer set beyond 2^31 ms fires at once.
const MAX_HOURS = 240;

export const DURATION_FORM = `a time above zero and up to ${MAX_HOURS}h, with its unit, such as "500ms", "10s", "5m" or "1h30m"`;

/** Milliseconds, or undefined if the text is not of `DURATION_FORM`. */
export function parseDuration(text: string): number | undefined {
  // The library also reads a bare "10" as 10ms and passes over words that it does not know.
  const total = /^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/.test(text) ? (parse(text) ?? 0) : 0;
  return total > 0 && total <= MAX_HOURS * 3_600_000 ? Math.ceil(total) : undefined;
}

/** As it would be written in polyform.toml. A saved timeout holds this text, so its spelling is fixed. */
export function printDuration(ms: number): string {
  const [unit, size] = Object.entries(UNITS).findLast(([, size]) => ms % size === 0) ?? ["ms", 1];
  return `${Math.round(ms / size)}${unit}`;
}
