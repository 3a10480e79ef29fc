import type { FunctionReport } from "../../model/report.js";
import { sum } from "../wording.js";

export type Some<Item> = readonly [Item, ...Item[]];

/** Combines the items that share a key, in the order in which the keys first appear. */
export function combineBy<Item>(
  items: readonly Item[],
  key: (item: Item) => unknown,
  combine: (same: Some<Item>) => Item,
): Item[] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const text = JSON.stringify(key(item));
    const group = groups.get(text);
    if (group) group.push(item);
    else groups.set(text, [item]);
  }
  return [...groups.values()].map(combine);
}

/** One function's counts, from several reports. */
export function mergeFunction(parts: Some<FunctionReport>): FunctionReport {
  if (parts.length === 1) return parts[0];
  const total = (count: (part: FunctionReport) => number): number => sum(parts, count);
  const reasons = new Set(parts.flatMap(({ cut_short }) => cut_short ?? []));
  return {
    ...parts[0],
    cases: total(({ cases }) => cases),
    invalid: total(({ invalid }) => invalid),
    compared: total(({ compared }) => compared),
    disagreed: total(({ disagreed }) => disagreed),
    skipped: total(({ skipped }) => skipped),
    refused: total(({ refused = 0 }) => refused) || undefined,
    shares: {
      ok: total(({ shares }) => shares.ok),
      error: total(({ shares }) => shares.error),
      mixed: total(({ shares }) => shares.mixed),
      sampled: parts.some(({ shares }) => shares.sampled),
    },
    implementations: [...new Set(parts.flatMap(({ implementations }) => implementations))].sort(),
    pairs: combineBy(
      parts.flatMap(({ pairs }) => pairs),
      ({ a, b }) => [a, b].sort(),
      (same) => ({
        ...same[0],
        compared: sum(same, ({ compared }) => compared),
        agreed: sum(same, ({ agreed }) => agreed),
      }),
    ),
    omitted: {
      findings: total(({ omitted }) => omitted.findings),
      cases: total(({ omitted }) => omitted.cases),
    },
    unexplained: total(({ unexplained }) => unexplained),
    unexplained_repro: parts.find(({ unexplained_repro }) => unexplained_repro)?.unexplained_repro,
    cut_short: reasons.size > 0 ? [...reasons].join("; ") : undefined,
    explore: mergeExplore(parts.flatMap(({ explore }) => explore ?? [])),
    kept: mergeKept(parts.flatMap(({ kept }) => kept ?? [])),
  };
}

/** Every shard runs all the kept inputs. */
function mergeKept(parts: readonly NonNullable<FunctionReport["kept"]>[]): FunctionReport["kept"] {
  const fullest = parts.toSorted((a, b) => b.inputs - a.inputs)[0];
  return fullest?.added === undefined
    ? fullest
    : {
        ...fullest,
        added: sum(parts, ({ added }) => added ?? 0),
        removed: Math.max(...parts.map(({ removed }) => removed ?? 0)),
      };
}

/**
 * Reports count behaviours without naming them, so the overlap between shards is unknown. The curve
 * is a lower bound: the most that any one shard had found, against the inputs that all had tried.
 */
function mergeExplore(parts: readonly NonNullable<FunctionReport["explore"]>[]): FunctionReport["explore"] {
  if (parts.length <= 1) return parts[0];
  const behaviours: { inputs: number; found: number }[] = [];
  for (const point of parts.flatMap((part) => part.behaviours).sort((a, b) => a.inputs - b.inputs)) {
    if (point.found <= (behaviours.at(-1)?.found ?? -1)) continue;
    behaviours.push({
      inputs: sum(parts, ({ inputs }) => Math.min(inputs, point.inputs)),
      found: point.found,
    });
  }
  return {
    inputs: sum(parts, ({ inputs }) => inputs),
    invalid: sum(parts, ({ invalid }) => invalid),
    behaviours,
  };
}
