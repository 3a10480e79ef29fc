import { encode } from "../execute/execution.js";
import type { Json } from "../json/value.js";
import { PolyformError, Stopped } from "../model/errors.js";
import type { TriageParts } from "./parts.js";

/**
 * For each failing input, the lines that it runs and none of the passing ones does, such as the one that raises.
 * The list ends early if lines are not measured, or a process is lost.
 */
export async function ownLinesOf(
  { executor, monitor }: TriageParts,
  failing: readonly Json[],
  passing: readonly Json[],
): Promise<string[][]> {
  // Those that pass go first, and take with them the lines that run once in a process.
  const tracing =
    passing.length > 0 && executor.tracer()?.([...passing, ...failing].map(encode), monitor.signal);
  const traces = await Promise.resolve(tracing).catch((error: unknown) => {
    // Lines only group, and none of these runs is a case.
    if (!(error instanceof PolyformError || error instanceof Stopped)) throw error;
  });
  const lines = (traces || []).map((trace) =>
    [...trace].flatMap(([path, all]) => all.map((line) => `${path}:${line}`)),
  );
  const usual = new Set(lines.slice(0, passing.length).flat());
  return lines.slice(passing.length).map((own) => own.filter((line) => !usual.has(line)));
}

/** Whether each of two inputs has lines of its own, and they share none. */
export const areApart = (a: readonly string[] = [], b: readonly string[] = []): boolean =>
  a.length > 0 && b.length > 0 && !a.some((line) => b.includes(line));
