import type { ConformanceFailure, Finding } from "../../model/report.js";
import { sequenceOf } from "../../model/sequence.js";
import { bytesAsText } from "../bytes-as-text.js";
import { atDifference, withResults } from "../transcript.js";
import { showValue, visible, visibleLines } from "../visible.js";
import {
  callOf,
  comparedGroups,
  findingTitle,
  inputOf,
  number,
  originalOf,
  plural,
  remarksOn,
  shownGroups,
  shrinking,
  sum,
  ungrouped,
} from "../wording.js";
import { suspectLines } from "./coverage.js";
import { groupLines, paint, paragraphs, resultLine, row, type Style } from "./layout.js";

const INPUT_WIDTH = 300;
const CALL_WIDTH = 2000;
const SIMILAR_SHOWN = 3;

/** The remarks that a reader acts on. The counts and the rest wait in `show` and the reports. */
const BRIEF: readonly string[] = ["called", "errors", "harness"];

/** With `width`, it is shown in full, and that cuts the values of a finding whose file keeps them whole. */
export function renderFinding(finding: Finding, style: Style, width?: number): string {
  if (finding.status === "fixed") {
    const where = visible(finding.file ?? finding.id);
    return `${paint(style, "green", "fixed")}: ${visible(finding.function)} now agrees on ${where}`;
  }
  const limit = finding.file === null ? Number.POSITIVE_INFINITY : width;
  const differing = atDifference(finding);
  const options = { width: limit, pointer: differing.pointer };
  const { rerun_outcomes: rerun = [], allow } = finding;
  const isFull = width !== undefined;
  const shown = finding.condition_held ? [...BRIEF, "when", "results"] : BRIEF;
  return paragraphs([
    [heading(finding, style)],
    [
      ...row(style, "differs", isFull || needsWords(finding) ? visible(finding.differs) : ""),
      ...inputLines(finding, style, limit ?? INPUT_WIDTH, isFull),
      ...remarksOn(finding).flatMap(([label, text]) =>
        isFull || shown.includes(label) ? row(style, label, text) : [],
      ),
      ...row(style, "note", visibleLines(finding.note ?? "").trimEnd()),
    ],
    groupLines(
      finding.file === null ? { ...style, wholeDetails: true } : style,
      shownGroups(differing),
      options,
    ),
    rerun.length > 0
      ? [
          "  and in a fresh process:",
          ...groupLines(style, ungrouped(rerun), { ...options, pointer: finding.pointer }),
        ]
      : [],
    row(style, "stderr", visibleLines(finding.stderr ?? "").trimEnd()),
    allow
      ? row(
          style,
          "allow",
          `${visible(allow.why)}\nif that is intended, add to polyform.toml:\n${visibleLines(allow.toml).trimEnd()}`,
        )
      : [],
    [
      ...suspectLines(finding.suspects ?? [], style),
      ...row(style, "saved", visible(finding.file ?? "")),
      ...row(style, "repro", visible(finding.repro)),
    ],
  ]);
}

/** What a finding has gained since it was shown, such as its condition. Empty if nothing. */
export function renderNews(earlier: Finding, finding: Finding, style: Style): string {
  const linesOf = (each: Finding): string[] => renderFinding({ ...each, file: null }, style).split("\n");
  const known = new Set(linesOf(earlier));
  const news = [
    ...linesOf(finding).filter((line) => !known.has(line)),
    ...row(style, "saved", visible(finding.file ?? "")),
  ];
  return news.length > 0 ? paragraphs([[`more on the ${findingTitle(finding)}`], news]) : "";
}

/** The results speak for themselves, unless they differ inside, or in a way that they do not show. */
function needsWords({ differs }: Finding): boolean {
  return differs !== "the ok values" && !/^\w+ in one group, \w+ in the other$/.test(differs);
}

function heading(finding: Finding, style: Style): string {
  const title = paint(style, "bold", findingTitle(finding));
  const groups = comparedGroups(finding);
  if (groups.length === 0) return title;
  const implementations = sum(groups, (group) => group.implementations.length);
  return `${title}: ${plural(implementations, "implementation")}, ${plural(groups.length, "result")}`;
}

function inputLines(finding: Finding, style: Style, width: number, isFull: boolean): string[] {
  const input = inputOf(finding);
  if (input === undefined) return row(style, "input", "unknown: the harness ended before telling it");
  // A call that is cut cannot be pasted, so it gets more room.
  const call = callOf(finding, Math.max(width, CALL_WIDTH));
  const lines = [
    // A condition speaks of the input. A sequence's transcript says all that its JSON does.
    ...row(style, "input", call !== undefined && sequenceOf(input) ? "" : showValue(input, { width })),
    ...row(style, "call", call === undefined ? "" : withResults(call, finding)),
    ...row(style, "text", bytesAsText(input, width).join("\n")),
    ...row(
      style,
      "",
      isFull || finding.shrink_cut_short ? paint(style, "dim", shrinking(finding) ?? "") : "",
    ),
  ];
  if (!isFull) return lines;
  const original = originalOf(finding);
  const similar = finding.similar_inputs ?? [];
  const shown = similar.slice(0, SIMILAR_SHOWN).map((each) => showValue(each, { width }));
  if (similar.length > shown.length) shown.push(`and ${number(similar.length - shown.length)} more`);
  return [
    ...lines,
    ...row(style, "original", original === undefined ? "" : showValue(original, { width })),
    ...row(style, "similar", shown.join("\n")),
  ];
}

export function renderConformanceFailure(failure: ConformanceFailure, style: Style): string {
  const { expected, groups } = failure;
  const all = [expected, ...groups.map(({ result }) => result)];
  return paragraphs([
    [paint(style, "bold", `conformance case ${visible(failure.id)} failed in ${visible(failure.function)}`)],
    [
      ...row(style, "input", showValue(failure.input, { width: INPUT_WIDTH })),
      ...row(style, "text", bytesAsText(failure.input, INPUT_WIDTH).join("\n")),
    ],
    ["  expected", resultLine(style, expected, all, {}), ...groupLines(style, groups, {}, all)],
    [...row(style, "file", visible(failure.file)), ...row(style, "repro", visible(failure.repro))],
  ]);
}
