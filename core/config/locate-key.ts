import { parse, TomlError } from "smol-toml";

export function valueIn(table: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, step) => (value as Record<PropertyKey, unknown> | undefined)?.[step], table);
}

/** The document made of the first `count` lines, or undefined if that cuts a value in two. */
function firstLines(lines: readonly string[], count: number): unknown {
  try {
    return parse(lines.slice(0, count).join("\n"), { integersAsBigInt: true });
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** In a list that starts on this line and has a table on each line after it, that of the table at `index`. */
function lineOfItem(lines: readonly string[], start: number, index: PropertyKey | undefined): number {
  if (typeof index !== "number" || !/\[\s*(#.*)?$/.test(lines[start - 1] ?? "")) return start;
  const tables = lines.flatMap((line, i) => (i >= start && line.trim().startsWith("{") ? [i + 1] : []));
  return tables[index] ?? start;
}

/**
 * The line, from 1, on which a key is set; for a missing key, that of its table. The parser keeps
 * no positions, so this asks it for the shortest start of the file that holds the key, which is
 * right for dotted keys, inline tables and multi-line strings alike.
 */
export function locateKey(lines: readonly string[], path: readonly PropertyKey[]): number | undefined {
  const whole = firstLines(lines, lines.length);
  let wanted = path;
  while (wanted.length > 0 && valueIn(whole, wanted) === undefined) wanted = wanted.slice(0, -1);
  if (wanted.length === 0) return undefined;

  let without = 0;
  let within = lines.length;
  while (within - without > 1) {
    const middle = (without + within) >> 1;
    let end = middle;
    let document = firstLines(lines, end);
    while (document === undefined && end < lines.length) document = firstLines(lines, ++end);
    if (valueIn(document, wanted) !== undefined) within = middle;
    else without = middle;
  }
  // A value of several lines starts at `within`; the key or item may be named further down.
  const key = wanted.at(-1);
  for (
    let line = lineOfItem(lines, within, wanted.at(-2));
    typeof key === "string" && line <= lines.length;
    line++
  ) {
    if (lines[line - 1]?.includes(key)) return line;
    if (firstLines(lines, line) !== undefined) break;
  }
  return within;
}
