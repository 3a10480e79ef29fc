/** What made a run fail, one entry each, at a chosen level of detail. */

import type { Json } from "../../json/value.js";
import type { CheckReport, ConformanceFailure, Finding, Report } from "../../model/report.js";
import { type Result, resultValue } from "../../model/result.js";
import { bytesAsText } from "../bytes-as-text.js";
import { type DetailedGroup, detailsOf } from "../details.js";
import { showValue } from "../visible.js";
import {
  callOf,
  effectRowsOf,
  inputOf,
  kindName,
  listOf,
  originalOf,
  originOf,
  remarksOn,
  resultLabel,
  rivalsOf,
  shownGroups,
  shrinking,
  startOf,
  ungrouped,
} from "../wording.js";
import { blocks, code, codeBlock, commandBlock, endOf, endsOf, folded, table } from "./code.js";
import { suspectList } from "./coverage.js";

export const NAME_WIDTH = 200;
const NAMES_SHOWN = 20;
const MESSAGE_WIDTH = 1000;

export interface Entry {
  readonly heading: string;
  /** The evidence, with each value cut to `width`. At 0, only what the entry cannot do without. */
  evidence(width: number): string;
  /** The commands that are no longer than `limit`. */
  commands(limit: number): string;
}

/** The command that replays a finding's file. It stands in for one that is too long to show. */
export type ReplaySaved = (finding: Finding) => string;

/** Errors and failed checks come first: they say why the rest may be incomplete. */
export function entriesOf(report: Report, replaySaved: ReplaySaved, runChecks: string): Entry[] {
  const byStatus = (status: Finding["status"]): Finding[] =>
    report.findings.filter((finding) => finding.status === status);
  return [
    ...report.errors.map(({ message }) => errorEntry(message)),
    ...report.checks.filter(({ passed }) => !passed).map((check) => checkEntry(check, runChecks)),
    ...report.conformance.failed.map(conformanceEntry),
    ...[...byStatus("new"), ...byStatus("known")].map((finding) => findingEntry(finding, replaySaved)),
  ];
}

function errorEntry(message: string): Entry {
  return {
    heading: "Error",
    evidence(width) {
      // The cause leads the message, and the harness's own last words end it.
      const half = Math.max(width, MESSAGE_WIDTH);
      return codeBlock(message.slice(0, half) + endOf(message.slice(half), half), "text");
    },
    commands: () => "",
  };
}

function checkEntry(check: CheckReport, runChecks: string): Entry {
  return {
    heading: `Check ${code(check.name, NAME_WIDTH)} failed`,
    evidence: (width) =>
      blocks(
        `${code(check.command.join(" "), MESSAGE_WIDTH)}: ${code(check.ended, NAME_WIDTH)}`,
        check.output.trim() && codeBlock(endOf(check.output, Math.max(width, MESSAGE_WIDTH)), "text"),
      ),
    commands: () => `To repeat it:\n\n${commandBlock(runChecks)}`,
  };
}

function conformanceEntry(failure: ConformanceFailure): Entry {
  const { expected, groups } = failure;
  const all = [expected, ...groups.map(({ result }) => result)];
  return {
    heading: `Conformance case ${code(failure.id, NAME_WIDTH)} failed in ${code(failure.function, NAME_WIDTH)}`,
    evidence: (width) =>
      width === 0
        ? ""
        : blocks(
            `Input, from ${code(failure.file, MESSAGE_WIDTH)}:`,
            inputBlock(failure.input, width),
            `Expected: ${resultCell(expected, all, width)}`,
            resultTable(groups, width, undefined, all),
          ),
    commands: () => commandBlock(failure.repro),
  };
}

function findingEntry(finding: Finding, replaySaved: ReplaySaved): Entry {
  const origin = originOf(finding);
  const status = finding.status === "known" ? "Known" : "New";
  const subject = `${status} ${kindName(finding)} in ${code(finding.function, NAME_WIDTH)}`;
  return {
    heading: `${subject}${origin ? ` (${origin})` : ""}: ${code(finding.id, NAME_WIDTH)}`,
    evidence: (width) => (width === 0 ? "" : findingEvidence(finding, width)),
    commands(limit) {
      const all = [...new Set([finding.repro, finding.replay ?? finding.repro])];
      const fitting = all.filter((command) => command.length <= limit);
      const lacksInput = fitting.length < all.length || (!finding.replay && inputOf(finding) !== undefined);
      const [first, second] = fitting;
      return blocks(
        first && `To repeat it:\n\n${commandBlock(first)}`,
        second && `Or, even after the generator changes:\n\n${commandBlock(second)}`,
        lacksInput &&
          (finding.file === null
            ? "The input is too long for a command here. The JSON report has all of it."
            : `The input is too long for a command here. With the artifact unpacked:\n\n${commandBlock(replaySaved(finding))}`),
      );
    },
  };
}

function findingEvidence(finding: Finding, width: number): string {
  const { differs, pointer, note, stderr, allow, file, rerun_outcomes: rerun = [] } = finding;
  const input = inputOf(finding);
  const call = callOf(finding, width);
  const shrunk = shrinking(finding);
  const original = originalOf(finding);
  const label = finding.minimized_input === undefined ? "Input" : "Minimized input";
  const remarks: (readonly [string, string | undefined])[] = [
    ["differs", differs],
    ["original input", original === undefined ? undefined : showValue(original, { width })],
    ...remarksOn(finding),
    ["note", note],
    ["saved", file ?? "not saved"],
  ];
  return blocks(
    input === undefined
      ? "The harness ended before telling its input."
      : `${label}${shrunk ? ` (${shrunk})` : ""}:\n\n${inputBlock(input, width)}`,
    call && `As a call:\n\n${codeBlock(call, "text")}`,
    resultTable(shownGroups(finding), width, pointer),
    rerun.length > 0 && `In a fresh process:\n\n${resultTable(ungrouped(rerun), width, pointer)}`,
    remarks
      .flatMap(([name, text]) => (text ? `- ${name}: ${code(text, Math.max(width, NAME_WIDTH))}` : []))
      .join("\n"),
    suspectList(finding.suspects ?? []),
    stderr?.trim() && folded("Standard error", codeBlock(endsOf(stderr, width), "text")),
    allow &&
      folded(
        "If this difference is intended",
        blocks(
          `${code(allow.why, NAME_WIDTH)}. To allow it, add this to \`polyform.toml\`:`,
          codeBlock(startOf(allow.toml, MESSAGE_WIDTH), "toml"),
        ),
      ),
  );
}

function inputBlock(input: Json, width: number): string {
  return blocks(codeBlock(showValue(input, { width }), "json"), asText(input, width, "As text: "));
}

function asText(value: Json, width: number, lead: string): string {
  const texts = bytesAsText(value, width).map((text) => code(text, width + NAME_WIDTH));
  return texts.length > 0 ? lead + texts.join(", ") : "";
}

function resultCell(result: Result, all: readonly Result[], width: number, pointer?: string): string {
  const options = { width, others: rivalsOf(result, all), pointer: "ok" in result ? pointer : undefined };
  const value = resultValue(result);
  const effects = effectRowsOf(result, all).map(
    (effect) => `, ${code(effect.label)} ${code(showValue(effect.value, { width, others: effect.others }))}`,
  );
  return `${resultLabel(result)} ${code(showValue(value, options))}${asText(value, width, ", as text ")}${effects.join("")}`;
}

function resultTable(
  groups: readonly DetailedGroup[],
  width: number,
  pointer?: string,
  all: readonly Result[] = groups.map(({ result }) => result),
): string {
  const rows = groups.map(({ implementations, result }) => [
    namesOf(implementations),
    resultCell(result, all, width, pointer),
  ]);
  const details = groups
    .flatMap(detailsOf)
    .slice(0, NAMES_SHOWN)
    .flatMap(({ implementations, text }) => [
      `${namesOf(implementations)}:`,
      codeBlock(startOf(text, width), "text"),
    ]);
  return blocks(table(["Implementations", "Result"], rows), folded("Details", blocks(...details)));
}

function namesOf(implementations: readonly string[]): string {
  return listOf(
    implementations.map((name) => code(name, NAME_WIDTH)),
    NAMES_SHOWN,
  );
}
