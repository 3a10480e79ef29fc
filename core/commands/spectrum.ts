/** Ranks the lines that a failing input ran by how well they tell failing inputs from passing ones. */
import type { Suspect, Trace } from "../model/coverage.js";

export interface Spectrum {
  /** The lines of the minimized input. */
  readonly own: Trace;
  readonly passing: readonly Trace[];
  readonly failing: readonly Trace[];
  readonly isChanged: (path: string, line: number) => boolean;
  readonly textAt: (path: string, line: number) => string | undefined;
}

function runsOf(traces: readonly Trace[], path: string): Map<number, number> {
  const runs = new Map<number, number>();
  for (const trace of traces)
    for (const line of new Set(trace.get(path))) runs.set(line, (runs.get(line) ?? 0) + 1);
  return runs;
}

export function rankLines({ own, passing, failing, isChanged }: Spectrum): Suspect[] {
  const scored = [...own].flatMap(([path, lines]) => {
    const [passed, failed] = [runsOf(passing, path), runsOf([own, ...failing], path)];
    return [...new Set(lines)].map((line) => {
      const [good, bad] = [passed.get(line) ?? 0, failed.get(line) ?? 0];
      // Ochiai's measure, without the factor that is the same for every line.
      const score = bad / Math.sqrt(bad + good);
      return {
        suspect: { path, line, passing: good, of: passing.length },
        score,
        changed: isChanged(path, line),
      };
    });
  });
  return scored
    .filter(({ suspect, changed }) => changed || suspect.passing < suspect.of)
    .sort((a, b) => Number(b.changed) - Number(a.changed) || b.score - a.score)
    .map(({ suspect }) => suspect);
}
