/** The columns and colours of terminal text. */
import picocolors from "picocolors";
import type { Json } from "../../json/value.js";
import { type Result, resultValue } from "../../model/result.js";
import { bytesAsText } from "../bytes-as-text.js";
import { type DetailedGroup, detailsOf, isPartial } from "../details.js";
import { excerptOf, type ValueOptions, visibleLines } from "../visible.js";
import { effectRowsOf, names, plural, resultLabel, rivalsOf } from "../wording.js";

export interface Style {
  readonly color: boolean;
  /** Show every line of a result's detail, not only its start. */
  readonly wholeDetails?: boolean;
}

type Look = "bold" | "dim" | "underline" | "red" | "green" | "yellow" | "cyan";

const COLORS = picocolors.createColors(true);
const LABEL_WIDTH = 9;
const DETAIL = { lines: 8, width: 300, indent: " ".repeat(11) };

export function paint(style: Style, look: Look, text: string): string {
  return style.color && text !== "" ? COLORS[look](text) : text;
}

/** A labelled row, or none for no text. Further lines of the text stay in its column. */
export function row(style: Style, label: string, text: string | undefined): string[] {
  if (!text) return [];
  const lines = text
    .split("\n")
    .map((line, i) => (i > 0 && line ? `  ${" ".repeat(LABEL_WIDTH)}${line}` : line));
  return [`  ${paint(style, "dim", `${label} `.padEnd(LABEL_WIDTH))}${lines.join("\n")}`];
}

/** Blocks of lines, with a blank line between those that are not empty. */
export function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function resultLine(
  style: Style,
  result: Result,
  all: readonly Result[],
  options: ValueOptions,
): string {
  const { width } = options;
  const line = (label: string, value: Json, others: readonly Json[], pointer?: string): string => {
    const { before, at, after } = excerptOf(value, { width, others, pointer });
    return `    ${label.padEnd(6)} ${before}${paint(style, "underline", at)}${after}`;
  };
  const value = resultValue(result);
  return [
    line(resultLabel(result), value, rivalsOf(result, all), "ok" in result ? options.pointer : undefined),
    ...bytesAsText(value, width).map((text) => `    ${paint(style, "dim", "text  ")} ${text}`),
    ...effectRowsOf(result, all).map((effect) => line(effect.label, effect.value, effect.others)),
  ].join("\n");
}

// The bar keeps a detail's lines from passing for the report's own.
function detailLines(style: Style, group: DetailedGroup): string[] {
  return detailsOf(group).flatMap((detail) => {
    const all = visibleLines(detail.text).trimEnd().split("\n");
    const shown = style.wholeDetails
      ? all
      : all
          .slice(0, DETAIL.lines)
          .map((line) => (line.length > DETAIL.width ? `${line.slice(0, DETAIL.width)}…` : line));
    return [
      ...(isPartial(detail, group) ? [`from ${names(detail.implementations)}:`] : []),
      ...shown.map((line) => `| ${line}`.trimEnd()),
      ...(all.length > shown.length ? [`and ${plural(all.length - shown.length, "more line")}`] : []),
    ].map((line) => DETAIL.indent + paint(style, "dim", line));
  });
}

/** Every group gets the same colour, so that nothing hints at a winner. */
export function groupLines(
  style: Style,
  groups: readonly DetailedGroup[],
  options: ValueOptions = {},
  all: readonly Result[] = groups.map(({ result }) => result),
): string[] {
  return groups.flatMap((group) => [
    `  ${paint(style, "cyan", names(group.implementations))}`,
    resultLine(style, group.result, all, options),
    ...detailLines(style, group),
  ]);
}
