import type { Coverage, Suspect } from "../../model/coverage.js";
import {
  changedPhrase,
  filesInOrder,
  furtherChanges,
  rangesOf,
  reachedPhrase,
  UNMEASURED,
  unreachedChanges,
} from "../coverage/wording.js";
import { visible } from "../visible.js";
import { listOf, number, plural } from "../wording.js";
import { paint, row, type Style } from "./layout.js";

const SHOWN = { files: 8, ranges: 8, changedLines: 30, further: 200, unmeasured: 20 };

/** A block for the files, and under `--against` another for the changes. */
export function coverageBlocks(coverage: Coverage | undefined, style: Style): string[][] {
  if (!coverage) return [];
  const { files, lower_bound: shortfall, unavailable = [] } = coverage;
  const rows = filesInOrder(coverage)
    .slice(0, SHOWN.files)
    .map(({ path, lines, reached, unreached }): [string, string] => [
      visible(path),
      `${number(reached)} of ${number(lines)}${unreached.length > 0 ? `, not ${rangesOf(unreached, SHOWN.ranges)}` : ""}`,
    ]);
  const more = files.length - rows.length;
  return [
    [
      `coverage: ${reachedPhrase(coverage)}`,
      ...columns(rows),
      ...(more > 0 ? [`  and ${plural(more, "more file")}; --html FILE shows them all`] : []),
      ...(shortfall ? [`  This is a lower bound: ${visible(shortfall)}.`] : []),
      ...unavailable.map((why) => `  ${paint(style, "dim", visible(why))}`),
    ],
    changeLines(coverage, style),
  ];
}

function changeLines(coverage: Coverage, style: Style): string[] {
  const { changed } = coverage;
  if (!changed) return [];
  const unreached = paint(style, "yellow", "unreached");
  const further = furtherChanges(coverage, SHOWN.changedLines);
  const { unmeasured = [] } = changed;
  const more = unmeasured.length - SHOWN.unmeasured;
  return [
    `changes: ${changedPhrase(coverage)}`,
    ...columns(unreachedChanges(coverage, SHOWN.changedLines)).map((line) => `  ${unreached}${line}`),
    ...(further.length > 0 ? [`  ${unreached}  ${listOf(further, SHOWN.further)}`] : []),
    ...unmeasured
      .slice(0, SHOWN.unmeasured)
      .map(({ path }) => `  ${paint(style, "yellow", visible(path))} has ${UNMEASURED}`),
    ...(more > 0 ? [`  and so ${more === 1 ? "has" : "have"} ${plural(more, "more file")}`] : []),
  ];
}

export function suspectLines(suspects: readonly Suspect[], style: Style): string[] {
  const lines = suspects.map(({ path, line, text = "" }) =>
    `${visible(path)}:${line}  ${paint(style, "dim", visible(text))}`.trimEnd(),
  );
  return row(style, "look at", lines.join("\n"));
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.min(50, Math.max(0, ...rows.map(([name]) => name.length)));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`.trimEnd());
}
