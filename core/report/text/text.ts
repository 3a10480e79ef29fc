/** A run as terminal text. No renderer here ends its text with a newline. */

import { resultOf } from "../../model/exit-code.js";
import type { AcceptanceReport, CheckReport, FunctionReport, Report } from "../../model/report.js";
import { coverageBeside, functionsBeside } from "../changes.js";
import { hasGaps } from "../coverage/wording.js";
import { closingLine, containmentLines, statusCounts } from "../verdict.js";
import { visible, visibleLines } from "../visible.js";
import { absorption, caseCount, leftOpen, number, plural, progressOf, reachOf, STALE } from "../wording.js";
import { changesTable } from "./changed.js";
import { coverageBlocks } from "./coverage.js";
import { renderConformanceFailure, renderFinding } from "./finding.js";
import { groupLines, paint, paragraphs, row, type Style } from "./layout.js";

const AGREED_WIDTH = 2000;

export function renderCheck(check: CheckReport, style: Style): string {
  const verdict = check.passed
    ? paint(style, "green", "passed")
    : `${paint(style, "red", "failed")}, ${visible(check.ended)}`;
  return `check ${visible(check.name)}: ${verdict}`;
}

export function renderFunction(report: FunctionReport, style: Style): string {
  const { explore, kept } = report;
  const facts = [caseCount(report.cases, report.invalid)];
  if (report.implementations.length > 0) facts.push(plural(report.implementations.length, "implementation"));
  if (report.disagreed > 0) facts.push(paint(style, "yellow", `${number(report.disagreed)} disagreed`));
  if (report.skipped > 0) facts.push(`${plural(report.skipped, "outcome")} skipped`);
  if (explore) {
    facts.push(caseCount(explore.inputs, explore.invalid, "explored input"));
    facts.push(plural(explore.behaviours.at(-1)?.found ?? 0, "behaviour"));
  }
  if (kept?.added !== undefined) facts.push(`${plural(kept.added, "new input")} kept`);
  if (kept?.removed) facts.push(`${plural(kept.removed, "old one")} deleted`);
  if (report.cut_short) facts.push("cut short");
  return `${paint(style, "bold", visible(report.name))}: ${facts.join(", ")}`;
}

/** What closes a run whose findings and warnings were printed as they came. Errors are the caller's. */
export function renderSummary(report: Report, style: Style): string {
  const { functions, changes = [], agreed = [], conformance, replayed } = report;
  const counts = statusCounts(report);
  const passedLook =
    hasGaps(coverageBeside(report)) || changes.some(({ status }) => status === "unchecked")
      ? "yellow"
      : "green";
  const decided = `conformance: ${number(conformance.passed)} passed, ${number(conformance.failed.length)} failed`;
  const noted = (label: string, name: string, text: string | undefined): string[] =>
    text ? [`${paint(style, "yellow", label)}: ${visible(name)}: ${visible(text)}`] : [];
  return paragraphs([
    agreed.length > 0
      ? ["the implementations agree", "", ...groupLines(style, agreed, { width: AGREED_WIDTH })]
      : [],
    ...report.accepted.map((acceptance) => acceptanceLines(acceptance, style)),
    ...coverageBlocks(coverageBeside(report), style),
    ...changesTable(report, style),
    [
      ...functions.flatMap((each) =>
        leftOpen(each).flatMap(([label, text]) => noted(label, each.name, text)),
      ),
      ...functionsBeside(report).flatMap((each) => noted("cut short", each.name, each.cut_short)),
      ...(resultOf(report) === "passed" ? functionsBeside(report) : []).flatMap((each) =>
        noted("search", each.name, progressOf(each)),
      ),
      ...(conformance.passed + conformance.failed.length > 0 ? [decided] : []),
      ...(replayed > 0 && functions.some(({ cases }) => cases > 0)
        ? [`replayed: ${plural(replayed, "saved input")}`]
        : []),
      ...containmentLines(report).map((line) => paint(style, "dim", line)),
      ...(counts ? [`findings: ${counts}`] : []),
      paint(
        style,
        "bold",
        paint(style, resultOf(report) === "passed" ? passedLook : "red", closingLine(report)),
      ),
    ],
  ]);
}

function acceptanceLines(acceptance: AcceptanceReport, style: Style): string[] {
  const stale = paint(style, "yellow", `${STALE}; delete the file if the difference is gone`);
  return [
    `accepted difference in ${visible(acceptance.function)}: ${absorption(acceptance)}`,
    ...row(style, "reason", visibleLines(acceptance.reason).trim()),
    ...reachOf(acceptance).flatMap(([label, text]) => row(style, label, text)),
    ...row(style, "file", visible(acceptance.file)),
    ...(acceptance.stale ? row(style, "stale", stale) : []),
  ];
}

/** The whole of a run that is over, errors included. */
export function renderReport(report: Report, style: Style): string {
  return paragraphs([
    report.checks.flatMap((check) => [
      renderCheck(check, style),
      ...(check.passed ? [] : row(style, "output", visibleLines(check.output).trimEnd())),
    ]),
    functionsBeside(report).map((each) => renderFunction(each, style)),
    ...report.conformance.failed.map((failure) => [renderConformanceFailure(failure, style)]),
    ...report.findings.map((finding) => [renderFinding(finding, style)]),
    report.fixed.map((finding) => renderFinding({ ...finding, status: "fixed" }, style)),
    report.warnings.map((warning) => `${paint(style, "yellow", "warning")}: ${visibleLines(warning)}`),
    ...report.errors.map(({ message }) => [`${paint(style, "red", "error")}: ${visibleLines(message)}`]),
    [renderSummary(report, style)],
  ]);
}
