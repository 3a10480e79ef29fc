/** The columns and colours of terminal text. */
import picocolors from "picocolors";
import type { Group } from "../../model/report.js";
import { type Result, resultValue } from "../../model/result.js";
import { excerptOf, type ValueOptions } from "../visible.js";
import { names, resultLabel, rivalsOf } from "../wording.js";

export interface Style {
  readonly color: boolean;
}

type Look = "bold" | "dim" | "underline" | "red" | "green" | "yellow" | "cyan";

const COLORS = picocolors.createColors(true);
const LABEL_WIDTH = 9;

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
  const { before, at, after } = excerptOf(resultValue(result), {
    width: options.width,
    pointer: "ok" in result ? options.pointer : undefined,
    others: rivalsOf(result, all),
  });
  return `    ${resultLabel(result).padEnd(6)} ${before}${paint(style, "underline", at)}${after}`;
}

/** Every group gets the same colour, so that nothing hints at a winner. */
export function groupLines(
  style: Style,
  groups: readonly Group[],
  options: ValueOptions = {},
  all: readonly Result[] = groups.map(({ result }) => result),
): string[] {
  return groups.flatMap(({ implementations, result }) => [
    `  ${paint(style, "cyan", names(implementations))}`,
    resultLine(style, result, all, options),
  ]);
}
