import {
  comparedNoChange,
  coverageBeside,
  type Finding,
  findingsOf,
  findingTitle,
  nameOfChange,
  type Report,
  type Stretch,
  stretchesOf,
  stretchName,
  suspicion,
  UNMEASURED,
} from "../core/index.js";
import { type Level, type Log, repeatsByCase } from "./log.js";
import { type Origin, repositoryPath } from "./origin.js";

interface Annotation {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly file?: string;
  readonly startLine?: number;
  readonly endLine?: number;
}

/** GitHub shows 10 of each level for a step. The step's own warnings, such as a failed upload, need room too. */
const ROOM: Readonly<Record<Level, number>> = { error: 10, warning: 6, notice: 10 };

/** Annotations carry names and commands. Inputs and results stay in the log, where commands are stopped. */
export function annotate(log: Log, report: Report, origin: Origin, failOnFindings: boolean): void {
  const at = (file: string | null): string | undefined => (file ? repositoryPath(origin, file) : undefined);
  const firstLine = (message: string): string[] => message.split("\n", 1);
  const ofChanges = new Set(report.changes?.flatMap((change) => findingsOf(report, change)));
  const findings = [
    ...differingLines(report, origin),
    ...report.findings
      .filter((finding) => !ofChanges.has(finding))
      .map((finding) => ({
        title: `Polyform: ${findingTitle(finding)}`,
        lines: findingLines(finding),
        file: at(finding.file),
      })),
    ...(comparedNoChange(report) && report.errors.length === 0
      ? [{ title: "Polyform", lines: ["None of the changes could be compared. The step summary says why."] }]
      : []),
  ];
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
  const warnings = [
    ...(failOnFindings ? [] : findings),
    ...[...report.warnings, ...(report.coverage?.unavailable ?? [])].map((warning) => ({
      title: "Polyform",
      lines: firstLine(warning),
    })),
  ];
  // What one shard did not reach, another may have. Gaps that find no room as warnings become notices.
  const gaps = report.shard ? [] : [...gapsOf(report, at), ...missedLines(report, origin)];
  post(log, "warning", [...warnings, ...gaps.splice(0, Math.max(0, ROOM.warning - warnings.length))]);
  post(log, "notice", [...suspectsOf(report, at), ...gaps]);
}

/** A change's path starts from the folder in which the run did. */
const fileOf = (origin: Origin, path: string): string | undefined =>
  repositoryPath({ ...origin, project: origin.directory }, path);

/** Every change's first stretch of lines comes before any second one, since only so many are shown. */
function differingLines(report: Report, origin: Origin): Annotation[] {
  return (report.changes ?? [])
    .filter(({ status }) => status === "differs")
    .flatMap((change) => {
      const { path, differing_lines: lines = [], findings = [] } = change;
      const stretches = stretchesOf(lines.map((line) => ({ path, line })));
      return (stretches.length > 0 ? stretches : [undefined]).map((stretch, rank) => ({
        rank,
        title: `Polyform: ${nameOfChange(change) || path} differs`,
        lines: [
          `A call that runs this change has another result than before. The step summary has the call, under ID ${findings.join(", ")}.`,
        ],
        file: fileOf(origin, path),
        startLine: stretch?.from,
        endLine: stretch?.to,
      }));
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank: _, ...annotation }) => annotation);
}

function missedLines({ changes = [] }: Report, origin: Origin): Annotation[] {
  const places = changes.flatMap(({ path, status, missed = [] }) =>
    status === "same" ? missed.map((line) => ({ path, line })) : [],
  );
  return stretchesOf(places).map((stretch) =>
    unreached(stretch, "No input reached", fileOf(origin, stretch.path)),
  );
}

const unreached = (stretch: Stretch, none: string, file: string | undefined): Annotation => ({
  title: "Polyform: unreached change",
  lines: [`${none} ${stretchName(stretch)}, so this run says nothing about that change.`],
  file,
  startLine: stretch.from,
  endLine: stretch.to,
});

/** Every finding's first line comes before any second one, since only so many are shown. */
function suspectsOf({ findings }: Report, at: (file: string) => string | undefined): Annotation[] {
  return findings
    .flatMap((finding) => (finding.suspects ?? []).map((suspect, rank) => ({ finding, suspect, rank })))
    .filter(({ suspect }) => at(suspect.path) !== undefined)
    .sort((a, b) => a.rank - b.rank)
    .map(({ finding, suspect, rank }) => ({
      title: `Polyform: line to look at (${rank + 1} of ${finding.suspects?.length})`,
      lines: [
        `${findingTitle(finding)}, ID ${finding.id}`,
        `Its input runs ${suspect.path}:${suspect.line}, which is ${suspicion(suspect)}.`,
      ],
      file: at(suspect.path),
      startLine: suspect.line,
    }));
}

function gapsOf(report: Report, at: (file: string) => string | undefined): Annotation[] {
  const coverage = coverageBeside(report);
  const { unreached: lines = [], unmeasured = [] } = coverage?.changed ?? {};
  const none = coverage?.lower_bound ? "No input is known to have reached" : "No input reached";
  return [
    ...stretchesOf(lines).map((stretch) => unreached(stretch, none, at(stretch.path))),
    ...unmeasured.map(({ path }) => ({
      title: "Polyform: unmeasured change",
      lines: [`${path} has ${UNMEASURED}.`],
      file: at(path),
    })),
  ];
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
