/**
 * Ranks the lines that a failing input ran by how well they tell failing inputs from passing ones.
 * Lines that always run together cannot be told apart in that way, so their text has a say too.
 * Judge a change by bench/suspects, tuning on its first set only.
 */
import type { Suspect, Trace } from "../../model/coverage.js";

export interface Spectrum {
  readonly passing: readonly Trace[];
  /** The first is that of the minimized input. */
  readonly failing: readonly Trace[];
  /** Under `--against`. */
  readonly isChanged?: (path: string, line: number) => boolean;
  /** Empty if the file cannot be read. */
  readonly linesOf: (path: string) => readonly string[];
}

/** Operators and literals, each of which can be wrong. */
const CHOICES = /[<>=!]=|&&|\|\||[<>+\-*/%!]|\b(and|or|not|[Tt]rue|[Ff]alse|\d+)\b|'[^']*'|"[^"]*"/g;
const MOST_CHOICES = 3;
const COMMENT = /(^|\s)(#|\/\/)(\s.*|$)/;
const PAIRED_IN_A_COPY = 0.7;

export function rankLines({ passing, failing, isChanged, linesOf }: Spectrum): Suspect[] {
  const own: Trace = failing[0] ?? new Map();
  const differs = isChanged ?? differencesOfCopy(own, linesOf);
  const [good, bad] = [distinct(passing), distinct(failing)];
  const scored = [...own].flatMap(([path, lines]) => {
    const source = linesOf(path);
    const [passed, failed] = [runsOf(good, path), runsOf(bad, path)];
    const counts = runsOf(passing, path);
    return [...new Set(lines)].map((line) => ({
      suspect: { path, line, passing: counts.get(line) ?? 0, of: passing.length },
      score: scoreOf(failed.get(line) ?? 0, passed.get(line) ?? 0),
      differs: Number(differs(path, line)),
      choices: Math.min(MOST_CHOICES, source[line - 1]?.replace(COMMENT, "").match(CHOICES)?.length ?? 0),
    }));
  });
  const ofEveryInput = scoreOf(bad.length, good.length);
  return scored
    .filter((each) => each.differs || each.score > ofEveryInput)
    .sort(
      (a, b) =>
        b.differs - a.differs ||
        b.score - a.score ||
        b.choices - a.choices ||
        a.suspect.line - b.suspect.line,
    )
    .map(({ suspect }) => suspect);
}

/** Ochiai's measure, without the factor that is the same for every line. */
function scoreOf(failures: number, passes: number): number {
  return failures / Math.sqrt(failures + passes);
}

/** Many inputs that take one path are no more evidence than one. */
function distinct(traces: readonly Trace[]): Trace[] {
  const keyOf = (trace: Trace): string =>
    JSON.stringify(
      [...trace].flatMap(([path, lines]) => (lines.length > 0 ? `${path} ${lines.toSorted()}` : [])).sort(),
    );
  return [...new Map(traces.map((trace) => [keyOf(trace), trace])).values()];
}

function runsOf(traces: readonly Trace[], path: string): Map<number, number> {
  const runs = new Map<number, number>();
  for (const trace of traces)
    for (const line of new Set(trace.get(path))) runs.set(line, (runs.get(line) ?? 0) + 1);
  return runs;
}

/** Where one implementation is an edited copy of the other, their lines come in pairs, except for the edits. */
function differencesOfCopy(
  own: Trace,
  linesOf: Spectrum["linesOf"],
): (path: string, line: number) => boolean {
  const unpaired = new Set<string>();
  for (const path of own.keys())
    for (const text of linesOf(path)) if (!unpaired.delete(text.trim())) unpaired.add(text.trim());
  const textAt = (path: string, line: number): string => linesOf(path)[line - 1]?.trim() ?? "";
  const ran = new Set([...own].flatMap(([path, lines]) => lines.map((line) => textAt(path, line))));
  const isCopy = [...ran].filter((text) => !unpaired.has(text)).length >= PAIRED_IN_A_COPY * ran.size;
  return (path, line) => isCopy && unpaired.has(textAt(path, line));
}
