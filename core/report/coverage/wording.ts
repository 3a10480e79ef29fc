/** What every format says about coverage. There are no percentages: a line that matters hides in any of them. */
import { type Coverage, type Suspect, sourceLines } from "../../model/coverage.js";
import { visible } from "../visible.js";
import { listOf, number, plural, startOf, sum } from "../wording.js";

const SOURCE_WIDTH = 120;
const STRETCHES_IN_VERDICT = 3;

/** Consecutive lines of one file. */
export interface Stretch {
  readonly path: string;
  readonly from: number;
  to: number;
}

/** Joins consecutive lines, which must be given in order. */
export function stretchesOf(lines: readonly { readonly path: string; readonly line: number }[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { path, line } of lines) {
    const last = stretches.at(-1);
    if (last?.path === path && last.to === line - 1) last.to = line;
    else stretches.push({ path, from: line, to: line });
  }
  return stretches;
}

const rangeOf = ({ from, to }: Stretch): string => (from === to ? `${from}` : `${from}-${to}`);

export const stretchName = (stretch: Stretch): string => `${visible(stretch.path)}:${rangeOf(stretch)}`;

/** Such as "18-19, 31". */
export function rangesOf(lines: readonly number[], most: number): string {
  return listOf(stretchesOf(lines.map((line) => ({ path: "", line }))).map(rangeOf), most);
}

/** Such as "37 of 40 lines reached in 2 files". */
export function reachedPhrase({ files, lower_bound: shortfall }: Coverage): string {
  if (files.length === 0) return "not measured";
  const [reached, lines] = [sum(files, (file) => file.reached), sum(files, (file) => file.lines)];
  const least = shortfall && reached < lines ? "at least " : "";
  return `${least}${number(reached)} of ${plural(lines, "line")} reached in ${plural(files.length, "file")}`;
}

export function changedPhrase({ changed, lower_bound: shortfall }: Coverage): string | undefined {
  if (!changed) return undefined;
  if (changed.lines === 0) return "no executable line of the measured files was added or edited";
  const least = shortfall && changed.reached < changed.lines ? "at least " : "";
  return `${least}${number(changed.reached)} of ${plural(changed.lines, "changed line")} reached`;
}

export const UNMEASURED =
  "changed, but was not measured: no harness loaded it, or none that measures coverage";

/** What the run says nothing about, in counts alone. */
export function gapsIn(coverage: Coverage | undefined): { lines?: string; files?: string } {
  const { unreached = [], unmeasured = [] } = coverage?.changed ?? {};
  const state = coverage?.lower_bound ? "not known to be reached" : "not reached";
  return {
    lines: unreached.length > 0 ? `${plural(unreached.length, "changed line")} ${state}` : undefined,
    files: unmeasured.length > 0 ? `${plural(unmeasured.length, "changed file")} not measured` : undefined,
  };
}

export function hasGaps(coverage: Coverage | undefined): boolean {
  return Object.values(gapsIn(coverage)).some(Boolean);
}

/** The gaps with the first few names, for the closing line. */
export function namedGapsIn(coverage: Coverage | undefined): string[] {
  const { unreached = [], unmeasured = [] } = coverage?.changed ?? {};
  const { lines, files } = gapsIn(coverage);
  const paths = unmeasured.map(({ path }) => visible(path));
  return [
    ...(lines ? [`${lines} (${listOf(stretchesOf(unreached).map(stretchName), STRETCHES_IN_VERDICT)})`] : []),
    ...(files ? [`${files} (${listOf(paths, STRETCHES_IN_VERDICT)})`] : []),
  ];
}

/** A line of source, short enough to stand beside its number. */
export function excerpt(line: string | undefined): string | undefined {
  const text = line?.trim();
  return text && startOf(text, SOURCE_WIDTH);
}

/** The first of the changed lines that no input reached, each as `path:line` with its text. */
export function unreachedChanges({ changed, sources }: Coverage, most: number): [string, string][] {
  const texts = new Map<string, string[]>();
  return (changed?.unreached ?? []).slice(0, most).map(({ path, line }) => {
    const lines = texts.get(path) ?? sourceLines(sources.find((each) => each.path === path)?.text ?? "");
    texts.set(path, lines);
    return [`${visible(path)}:${line}`, visible(excerpt(lines[line - 1]) ?? "")];
  });
}

/** The unreached changed lines past the first `after`, named without their text. */
export function furtherChanges({ changed }: Coverage, after: number): string[] {
  return stretchesOf(changed?.unreached.slice(after) ?? []).map(stretchName);
}

export function isLibrary(path: string): boolean {
  return /^\.\.\/|^[a-z]:\/|(^|\/)(node_modules|site-packages)\//i.test(path);
}

/** The project's own files come before those of libraries. */
export function filesInOrder({ files }: Coverage): Coverage["files"] {
  return files.toSorted((a, b) => Number(isLibrary(a.path)) - Number(isLibrary(b.path)));
}

/** Such as "run by none of 12 passing neighbours". */
export function suspicion({ passing, of }: Suspect): string {
  return `run by ${passing === 0 ? "none" : number(passing)} of ${plural(of, "passing neighbour")}`;
}
