import { type Finding, findingTitle, type Report } from "../core/index.js";
import { type Level, type Log, repeatsByCase } from "./log.js";
import { type Origin, repositoryPath } from "./origin.js";

interface Annotation {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly file?: string;
}

/** GitHub shows 10 of each level for a step. The step's own warnings, such as a failed upload, need room too. */
const ROOM: Readonly<Record<Level, number>> = { error: 10, warning: 6 };

/** Annotations carry names and commands. Inputs and results stay in the log, where commands are stopped. */
export function annotate(log: Log, report: Report, origin: Origin, failOnFindings: boolean): void {
  const at = (file: string | null): string | undefined => (file ? repositoryPath(origin, file) : undefined);
  const firstLine = (message: string): string[] => message.split("\n", 1);
  const findings = report.findings.map((finding) => ({
    title: `Polyform: ${findingTitle(finding)}`,
    lines: findingLines(finding),
    file: at(finding.file),
  }));
  post(log, "error", [
    ...report.errors.map(({ message }) => ({
      title: "Polyform could not finish",
      lines: firstLine(message),
    })),
    ...report.checks
      .filter(({ passed }) => !passed)
      .map(({ name, ended }) => ({ title: "Polyform: failed check", lines: [`Check ${name} ${ended}`] })),
    ...report.conformance.failed.map((failure) => ({
      title: "Polyform: failed conformance case",
      lines: [`Conformance case ${failure.id} failed in ${failure.function}`, failure.repro],
      file: at(failure.file),
    })),
    ...(failOnFindings ? findings : []),
  ]);
  post(log, "warning", [
    ...(failOnFindings ? [] : findings),
    ...report.warnings.map((warning) => ({ title: "Polyform", lines: firstLine(warning) })),
  ]);
}

function findingLines(finding: Finding): string[] {
  return [
    `${findingTitle(finding)}, ID ${finding.id}`,
    repeatsByCase(finding) ? finding.repro : "The step summary has the command that repeats it.",
  ];
}

function post(log: Log, level: Level, annotations: readonly Annotation[]): void {
  const shown = annotations.length > ROOM[level] ? annotations.slice(0, ROOM[level] - 1) : annotations;
  for (const { lines, ...place } of shown) log.annotate(level, lines, place);
  const left = annotations.length - shown.length;
  if (left > 0)
    log.annotate(level, [`${left} more are in the log and the step summary.`], { title: "Polyform" });
}
