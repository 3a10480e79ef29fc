import type { ChangedFunctions } from "../../model/comparison.js";
import type { Report } from "../../model/report.js";
import { shellWord } from "../../model/shell.js";
import { changedCount, changesTitle, nameOfChange, noteOn, shownChanges } from "../changes.js";
import { flag } from "../repro.js";
import { visible } from "../visible.js";
import { paint, paragraphs, type Style } from "./layout.js";

const LOOKS = { differs: "red", same: "green", unchecked: "yellow" } as const;
/** One long name does not push every row's note aside. */
const MAX_COLUMN = 40;

/** The title and the rows of `--changed`, as two blocks. */
export function changesTable(report: Report, style: Style): string[][] {
  if (!report.changes) return [];
  const rows = shownChanges(report).map((change) => ({
    change,
    cells: [visible(change.path), nameOfChange(change)],
  }));
  const widths = [0, 1].map((at) =>
    rows.reduce((most, { cells }) => Math.max(most, Math.min(MAX_COLUMN, cells[at]?.length ?? 0)), 0),
  );
  const lines = rows.map(({ change, cells }) => {
    const status = paint(style, LOOKS[change.status], change.status.padEnd("unchecked".length));
    const columns = cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).filter(Boolean);
    return `  ${[status, ...columns, noteOn(report, change)].join("  ")}`.trimEnd();
  });
  return [[changesTitle(report)], lines];
}

export function renderChanged({ against, functions, others }: ChangedFunctions): string {
  const name = visible(against.name);
  if (functions.length + others.length === 0) {
    return (
      `No function or other existing code has changed since ${name}. Tests and new functions do not count. Nothing was run.\n` +
      `To compare one all the same: polyform diff FILE:FUNCTION --against ${name}`
    );
  }
  const section = (title: string, lines: readonly string[]): string[][] =>
    lines.length > 0 ? [title ? [title] : [], lines.map((line) => `  ${visible(line)}`)] : [];
  const commands = (needsInputs: boolean): string[] =>
    functions.filter((each) => each.needs_inputs === needsInputs).map(({ command }) => command);
  const places = (hasReason: boolean): string[] =>
    others
      .filter(({ reason }) => (reason !== undefined) === hasReason)
      .map((each) => [each.path, each.name ?? each.defines, each.reason].filter(Boolean).join("  "));
  const all = `polyform diff --changed ${flag("against", shellWord(against.name))}`;
  return paragraphs([
    [`${changedCount(functions.length, others.length)} changed since ${name}. Nothing was run.`],
    ...section("", commands(false)),
    ...section("These have no types, so add --tests, --samples PATH or --schema FILE:", commands(true)),
    ...section(`These need ${visible(all)}:`, places(false)),
    ...section("These cannot be compared:", places(true)),
  ]);
}
