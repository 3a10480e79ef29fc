/** Every shard lists every change. What any of them learned of one counts. */
import type { ChangeReport } from "../../model/changes.js";
import type { Report } from "../../model/report.js";
import { sum } from "../wording.js";
import { combineBy, type Some } from "./function.js";

const union = <Item>(lists: readonly (readonly Item[] | undefined)[]): Item[] | undefined =>
  lists.some(Boolean) ? [...new Set(lists.flatMap((list) => list ?? []))] : undefined;

function combine(rows: Some<ChangeReport>, idOf: (id: string) => string): ChangeReport {
  const ran = rows.filter(({ status }) => status !== "unchecked");
  const main =
    ran.find(({ status }) => status === "differs") ?? ran[0] ?? rows.find(({ elsewhere }) => !elsewhere);
  if (!main) return { ...rows[0], elsewhere: undefined, reason: "no shard checked it" };
  const missed = main.missed?.filter((line) => ran.every((row) => row.missed?.includes(line) ?? true));
  return {
    ...main,
    through: union(rows.map(({ through }) => through)),
    inputs: ran.length > 1 ? sum(ran, ({ inputs = 0 }) => inputs) : main.inputs,
    sequences: sum(ran, ({ sequences = 0 }) => sequences) || undefined,
    reached:
      main.reached === undefined
        ? undefined
        : main.reached + (main.missed?.length ?? 0) - (missed?.length ?? 0),
    missed,
    differing_lines: union(ran.map((row) => row.differing_lines))?.sort((a, b) => a - b),
    findings: union(ran.map(({ findings }) => findings?.map(idOf))),
  };
}

/** `idOf` gives the finding that stands for another in the merged report. */
export function mergeChanges(reports: readonly Report[], idOf: (id: string) => string): Report["changes"] {
  if (reports.every(({ changes }) => !changes)) return undefined;
  const keyed = reports.flatMap(({ changes = [] }) => {
    // One file may have several changes with no name.
    const seen = new Map<string, number>();
    return changes.map((row) => {
      const place = JSON.stringify([row.path, row.name, row.defines]);
      seen.set(place, (seen.get(place) ?? 0) + 1);
      return { key: [place, seen.get(place)], rows: [row] as Some<ChangeReport> };
    });
  });
  return combineBy(
    keyed,
    ({ key }) => key,
    ([first, ...others]) => ({
      ...first,
      rows: [...first.rows, ...others.flatMap(({ rows }) => rows)] as const,
    }),
  ).map(({ rows }) => combine(rows, idOf));
}
