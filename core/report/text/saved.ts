/** What `polyform list` and `polyform show` print. */
import type { Difference, FindingDetails } from "../../model/details.js";
import type { Finding } from "../../model/report.js";
import { showValue, visible, visibleLines } from "../visible.js";
import { inputOf, names, number, plural, pointerName } from "../wording.js";
import { renderFinding } from "./finding.js";
import { paint, paragraphs, row, type Style } from "./layout.js";

const LIST_WIDTH = 60;
const SHOW_WIDTH = 2000;
const DIFFERENCES_SHOWN = 10;

export function renderList(findings: readonly Finding[], style: Style): string {
  if (findings.length === 0) return "no saved findings";
  const rows = findings.map((finding) => {
    const input = inputOf(finding);
    const shown =
      input === undefined
        ? `(seed ${finding.seed}, case ${finding.case})`
        : showValue(input, { width: LIST_WIDTH });
    return [visible(finding.id), visible(finding.function), finding.kind, shown];
  });
  const header = ["ID", "FUNCTION", "KIND", "INPUT"];
  const widths = header.map((title, i) =>
    rows.reduce((most, cells) => Math.max(most, cells[i]?.length ?? 0), title.length),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, i) => cell.padEnd(widths[i] ?? 0))
      .join("  ")
      .trimEnd();
  return paragraphs([
    [paint(style, "dim", line(header)), ...rows.map(line)],
    [`${plural(findings.length, "saved finding")}; polyform show ID gives the details of one`],
  ]);
}

export function renderShow(
  { finding, spec, differences, resolutions }: FindingDetails,
  style: Style,
): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint(style, "bold", title), "", ...lines] : [];
  const listed = differences.slice(0, DIFFERENCES_SHOWN).flatMap((each) => differenceLines(each, style));
  if (differences.length > DIFFERENCES_SHOWN) {
    listed.push(`  and ${number(differences.length - DIFFERENCES_SHOWN)} more, which --json lists`);
  }
  return paragraphs([
    [renderFinding(finding, { ...style, wholeDetails: true }, SHOW_WIDTH)],
    row(style, "replay", finding.replay === finding.repro ? undefined : visible(finding.replay ?? "")),
    section("where the values differ", listed),
    spec ? section(`the spec of ${visible(spec.name)}`, specLines(spec, style)) : [],
    section(
      "ways to resolve it",
      resolutions.flatMap(({ does, command }) => [
        `  ${visible(does)}`,
        `    ${paint(style, "cyan", visible(command))}`,
      ]),
    ),
  ]);
}

function differenceLines({ pointer, values }: Difference, style: Style): string[] {
  const others = values.flatMap(({ value }) => (value === undefined ? [] : [value]));
  const width = Math.max(...values.map(({ implementations }) => names(implementations).length));
  return [
    `  ${pointerName(pointer)}`,
    ...values.map(({ implementations, value }) => {
      const shown = value === undefined ? "(missing)" : showValue(value, { others });
      return `    ${paint(style, "cyan", names(implementations).padEnd(width))}  ${shown}`;
    }),
  ];
}

function specLines(spec: NonNullable<FindingDetails["spec"]>, style: Style): string[] {
  const prose = (text: string = ""): string => visibleLines(text).trim();
  const bullets = (items: readonly string[] = []): string =>
    items.map((item) => `- ${prose(item).replaceAll("\n", "\n  ")}`).join("\n");
  return [
    ...row(style, "purpose", prose(spec.purpose)),
    ...row(style, "type", prose(spec.signature)),
    ...row(style, "requires", bullets(spec.requirements)),
    ...row(style, "errors", bullets(spec.errors)),
  ];
}
