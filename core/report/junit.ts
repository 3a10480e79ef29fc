/** JUnit XML: a suite for each function, one each for the checks and the changes, and one for the run's own faults. */
import { exitCodeOf } from "../model/exit-code.js";
import type { Finding, FunctionReport, Report } from "../model/report.js";
import { changesTally, functionsBeside, nameOfChange, noteOn, shownChanges } from "./changes.js";
import { type Markup, markup } from "./markup.js";
import { renderConformanceFailure, renderFinding } from "./text/finding.js";
import { renderCheck, renderFunction } from "./text/text.js";
import {
  absorption,
  findingTitle,
  kindName,
  omission,
  plural,
  reachOf,
  STALE,
  unlistedFindings,
} from "./wording.js";

const PLAIN = { color: false, wholeDetails: true };

interface TestCase {
  readonly suite: string;
  readonly name: string;
  readonly file?: string | null;
  /** Absent for a pass. */
  readonly verdict?: {
    readonly element: "failure" | "error" | "skipped";
    readonly type: string;
    readonly message: string;
  };
  readonly text?: string;
}

export function renderJunit(report: Report): string {
  const cases = [
    ...checkCases(report),
    ...changeCases(report),
    ...functionCases(report),
    ...storedCases(report),
    ...runCases(report),
  ];
  const suites = [...new Set(cases.map(({ suite }) => suite))].map((name) => {
    const own = cases.filter(({ suite }) => suite === name);
    const seed =
      report.seed !== null &&
      markup`    <properties><property name="seed" value="${String(report.seed)}"/></properties>\n`;
    return markup`  <testsuite name="${name}" ${counts(own)} skipped="${countOf(own, "skipped")}">\n${seed}${own.map(testCase)}  </testsuite>\n`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="polyform ${report.command}" ${counts(cases)} time="${(report.duration_ms / 1000).toFixed(3)}">
${suites}</testsuites>
`.text;
}

function countOf(cases: readonly TestCase[], element: string): number {
  return cases.filter(({ verdict }) => verdict?.element === element).length;
}

function counts(cases: readonly TestCase[]): Markup {
  return markup`tests="${cases.length}" failures="${countOf(cases, "failure")}" errors="${countOf(cases, "error")}"`;
}

function testCase({ suite, name, file, verdict, text }: TestCase): Markup {
  const type = verdict && verdict.element !== "skipped" && markup` type="${verdict.type}"`;
  const body = verdict
    ? markup`<${verdict.element}${type} message="${verdict.message}">${text}</${verdict.element}>`
    : text && markup`<system-out>${text}</system-out>`;
  return markup`    <testcase classname="${suite}" name="${name}"${file ? markup` file="${file}"` : ""}>${body}</testcase>\n`;
}

function checkCases({ checks }: Report): TestCase[] {
  return checks.map((check) => ({
    suite: "polyform checks",
    name: check.name,
    verdict: check.passed
      ? undefined
      : { element: "failure", type: "check", message: renderCheck(check, PLAIN) },
    text: check.output,
  }));
}

function changeCases(report: Report): TestCase[] {
  const elements = { differs: "failure", same: undefined, unchecked: "skipped" } as const;
  return shownChanges(report).map((change) => {
    const [element, message] = [elements[change.status], noteOn(report, change)];
    return {
      suite: "polyform changes",
      name: [change.path, nameOfChange(change)].filter(Boolean).join(":"),
      file: change.path,
      verdict: element && { element, type: change.status, message },
      text: message,
    };
  });
}

/** A function's own test is there in every run, so that CI can follow its history. */
function functionCases(report: Report): TestCase[] {
  const unfinished = report.errors.length > 0 || report.interrupted !== undefined;
  const verdictOf = (each: FunctionReport): TestCase["verdict"] => {
    const found = report.findings.filter((finding) => finding.function === each.name).length;
    if (found + unlistedFindings(each) > 0) {
      const message = [plural(found, "finding"), omission(each) ?? []].flat().join("; ");
      return { element: "failure", type: "findings", message };
    }
    if (each.cases === each.invalid) return { element: "skipped", type: "", message: "no valid case ran" };
    return unfinished ? { element: "skipped", type: "", message: "the run did not finish" } : undefined;
  };
  return functionsBeside(report).map((each) => ({
    suite: each.name,
    name: "implementations agree",
    verdict: verdictOf(each),
    text: [renderFunction(each, PLAIN), each.cut_short ?? []].flat().join(": "),
  }));
}

function storedCases({ findings, fixed, accepted, conformance }: Report): TestCase[] {
  // The name stays the same once the finding is fixed, so CI shows a test that went from red to green.
  const named = (finding: Finding): TestCase => ({
    suite: finding.function,
    name: `${kindName(finding)} ${finding.id}`,
    file: finding.file,
    text: renderFinding(finding, PLAIN),
  });
  return [
    ...findings.map(
      (finding): TestCase => ({
        ...named(finding),
        verdict: {
          element: "failure",
          type: finding.kind,
          message: `${findingTitle(finding)}${finding.differs && `: ${finding.differs}`}`,
        },
      }),
    ),
    ...fixed.map((finding) => named({ ...finding, status: "fixed" })),
    ...accepted.map(
      (acceptance): TestCase => ({
        suite: acceptance.function,
        name: `accepted difference ${acceptance.id}`,
        file: acceptance.file,
        text: `${acceptance.reason}\n${reachOf(acceptance)
          .map((line) => `${line.join(" ")}\n`)
          .join("")}${absorption(acceptance)}${acceptance.stale ? `; ${STALE}` : ""}`,
      }),
    ),
    ...conformance.failed.map(
      (failure): TestCase => ({
        suite: failure.function,
        name: `conformance case ${failure.id}`,
        file: failure.file,
        verdict: {
          element: "failure",
          type: "conformance",
          message: "a result is not the one that was decided on",
        },
        text: renderConformanceFailure(failure, PLAIN),
      }),
    ),
  ];
}

function runCases(report: Report): TestCase[] {
  const { errors, interrupted, warnings, conformance } = report;
  const suite = "polyform run";
  const faults = errors.map(({ exit_code, message }) => ({
    type: exit_code === 3 ? "harness" : "usage",
    message,
  }));
  if (interrupted) faults.push({ type: "interrupted", message: `interrupted by ${interrupted}` });
  if (faults.length === 0 && exitCodeOf(report) === 3)
    faults.push({ type: "unchecked", message: `no change could be compared: ${changesTally(report)}` });
  const passed = conformance.passed > 0 ? [`${plural(conformance.passed, "conformance case")} passed`] : [];
  return [
    {
      suite,
      name: "finishes",
      verdict: faults[0] && {
        element: "error",
        type: faults[0].type,
        message: faults[0].message.split("\n")[0] ?? "",
      },
      text: [
        ...faults.map(({ message }) => message),
        ...warnings.map((warning) => `warning: ${warning}`),
        ...passed,
      ].join("\n"),
    },
  ];
}
