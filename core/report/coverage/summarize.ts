/** From sets of lines to the report's `coverage`, for one run and for a merge alike. */
import { addLines, type Coverage, type FileLines } from "../../model/coverage.js";
import type { Report } from "../../model/report.js";
import { sum } from "../wording.js";

export interface Evidence {
  readonly files: ReadonlyMap<string, FileLines>;
  readonly textOf: (path: string) => string | undefined;
  /** Under `--against`: the changed lines of measured files, and the other source files that have changed. */
  readonly changes?: {
    readonly has: (path: string, line: number) => boolean;
    readonly files: readonly { readonly path: string; readonly lines: number }[];
  };
  readonly unavailable: readonly string[];
  readonly shortfall?: string;
}

const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);

export function summarize({ files, textOf, changes, unavailable, shortfall }: Evidence): Coverage {
  const listed = [...files]
    .filter(([, { lines }]) => lines.size > 0)
    .map(([path, file]) => {
      const lines = [...file.lines].sort((a, b) => a - b);
      return {
        path,
        reached: lines.filter((line) => file.reached.has(line)),
        unreached: lines.filter((line) => !file.reached.has(line)),
        changed: lines.filter((line) => changes?.has(path, line)),
      };
    })
    .sort(byPath);
  const unreached = listed.flatMap(({ path, changed }) =>
    changed.filter((line) => !files.get(path)?.reached.has(line)).map((line) => ({ path, line })),
  );
  const changedLines = sum(listed, ({ changed }) => changed.length);
  const unmeasured = changes?.files.filter(({ path }) => !files.has(path)).sort(byPath);
  return {
    files: listed.map(({ path, reached, unreached }) => ({
      path,
      lines: reached.length + unreached.length,
      reached: reached.length,
      unreached,
    })),
    // With nothing measured, "0 of 0 changed lines" would read as a clean bill.
    changed:
      changes && listed.length > 0
        ? {
            lines: changedLines,
            reached: changedLines - unreached.length,
            unreached,
            unmeasured: unmeasured?.length ? unmeasured : undefined,
          }
        : undefined,
    lower_bound: listed.length > 0 ? shortfall : undefined,
    unavailable: unavailable.length > 0 ? [...new Set(unavailable)] : undefined,
    sources: listed.map(({ path, reached, changed }) => ({
      path,
      reached,
      changed: changed.length > 0 ? changed : undefined,
      text: textOf(path),
    })),
  };
}

/** A line is reached if any of the runs reached it. */
export function mergeCoverage(reports: readonly Report[]): Coverage | undefined {
  const all = reports.flatMap(({ coverage }) => coverage ?? []);
  if (all.length === 0 || reports.length === 1) return all[0];
  const files = new Map<string, FileLines>();
  const texts = new Map<string, string | undefined>();
  const changed = new Set<string>();
  let shortfall = all.find(({ lower_bound }) => lower_bound)?.lower_bound;
  if (reports.some(({ coverage }) => !coverage?.files.length))
    shortfall ??= "not all of the merged runs measured it";
  for (const coverage of all) {
    const unreached = new Map(coverage.files.map((file) => [file.path, file.unreached]));
    for (const { path, text, reached, changed: lines = [] } of coverage.sources) {
      const known = texts.get(path) ?? text;
      if (text !== undefined && text.replaceAll("\r\n", "\n") !== known?.replaceAll("\r\n", "\n")) {
        shortfall ??= `the merged runs had different versions of ${path}, and only the first is counted`;
        continue;
      }
      texts.set(path, known);
      addLines(files, path, unreached.get(path) ?? [], reached);
      for (const line of lines) changed.add(`${line} ${path}`);
    }
  }
  const compared = reports.filter(({ coverage }) => coverage?.changed);
  const unmeasured = new Map(
    all.flatMap((each) => each.changed?.unmeasured ?? []).map((file) => [file.path, file]),
  );
  const hasOneRevision = new Set(compared.map(({ against }) => against?.commit)).size === 1;
  return summarize({
    files,
    textOf: (path) => texts.get(path),
    changes: hasOneRevision
      ? { has: (path, line) => changed.has(`${line} ${path}`), files: [...unmeasured.values()] }
      : undefined,
    unavailable: all.flatMap(({ unavailable = [] }) => unavailable),
    shortfall,
  });
}
