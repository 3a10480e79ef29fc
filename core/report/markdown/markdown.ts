/** A run as a pull request comment and as a step summary, each cut to fit GitHub's limit. */

import { resultOf } from "../../model/exit-code.js";
import type { Report } from "../../model/report.js";
import { coverageBeside } from "../changes.js";
import { closingLine, containmentLines, statusCounts, verdictOf } from "../verdict.js";
import { number } from "../wording.js";
import { blocks, code, commandBlock } from "./code.js";
import { coverageOf } from "./coverage.js";
import { type Entry, entriesOf, NAME_WIDTH, type ReplaySaved } from "./entries.js";
import { changesOf, overviewOf } from "./overview.js";

/** What a reader needs beyond the report: which job ran, on what, and where its files went. */
export interface WorkflowRun {
  /** Tells this check from the others on a pull request: the job, its matrix entry, the configuration. */
  readonly labels: readonly string[];
  readonly url: string;
  readonly commits: {
    readonly tested?: string;
    readonly merge?: string;
    readonly head?: string;
    readonly base?: string;
  };
  /** Where the commands work, from the top of the repository. */
  readonly directory: string;
  /** The commands that take a clone to the tested commit and to `directory`. */
  readonly setUp: readonly string[];
  readonly replaySaved: ReplaySaved;
  /** The command that runs the `[[checks]]`. */
  readonly check: string;
  readonly artifacts: readonly { readonly name: string; readonly url: string }[];
  readonly installUrl?: string;
  /** Whether the step passes although the run did not. */
  readonly tolerated?: boolean;
}

interface Format {
  readonly firstLine?: string;
  readonly lastLine?: string;
  readonly limit: number;
  size(text: string): number;
  /** Value widths to try, the widest first. */
  readonly widths: readonly number[];
  readonly fold: boolean;
  /** Where to find what was left out. */
  readonly rest: string;
}

/** One way to cut a report. */
interface Cut {
  readonly width: number;
  readonly commandLimit: number;
  readonly entries: number;
}

export const COMMENT_LIMIT = 65_536;
export const SUMMARY_LIMIT = 1024 * 1024;
/** A command beyond this is mostly input, which the artifact has too. */
const SHORT_COMMAND = 2000;
const ARTIFACTS_SHOWN = 20;
/** However much else is cut. */
const CHANGES_SHOWN = 20;
const LABELS_SHOWN = 12;

/** `marker` is the hidden first line by which a later run finds the comment. `lastLine` is never cut. */
export function renderComment(report: Report, run: WorkflowRun, marker: string, lastLine?: string): string {
  return cutToFit(report, run, {
    firstLine: marker,
    lastLine,
    limit: COMMENT_LIMIT,
    size: (text) => text.length,
    widths: [1000, 300, 80],
    fold: true,
    rest: "The step summary and the JSON report have more.",
  });
}

export function renderStepSummary(report: Report, run: WorkflowRun): string {
  return cutToFit(report, run, {
    limit: SUMMARY_LIMIT,
    size: (text) => Buffer.byteLength(text),
    widths: [10_000, 1000, 300, 80],
    fold: false,
    rest: "The JSON report has everything.",
  });
}

/** The ID of the workflow run that wrote a comment. Its link comes before any text from a harness. */
export function runIdIn(comment: string): number | undefined {
  const id = /^\[Workflow run\]\(\S*\/runs\/(\d+)\)/m.exec(comment)?.[1];
  return id === undefined ? undefined : Number(id);
}

/** From the whole report down to bare commands. Values give way first, and short commands last. */
function* cutsOf({ limit, widths }: Format, entries: number): Generator<Cut> {
  for (let commandLimit = limit; commandLimit >= SHORT_COMMAND; commandLimit /= 2) {
    for (const width of widths) yield { width, commandLimit, entries };
  }
  for (const commandLimit of [SHORT_COMMAND, SHORT_COMMAND / 2]) yield { width: 0, commandLimit, entries };
  for (let shown = entries; shown > 0; shown = Math.floor(shown * 0.95)) {
    yield { width: 0, commandLimit: SHORT_COMMAND / 4, entries: shown };
  }
}

function cutToFit(report: Report, run: WorkflowRun, format: Format): string {
  const entries = entriesOf(report, run.replaySaved, run.check);
  const head = [format.firstLine, headOf(report, run)].filter(Boolean).join("\n");
  const guide = guideOf(report, run);
  // Cutting a value costs as much as the value is long, so each width is worked out once.
  const evidence = new Map<number, string[]>();

  const render = ({ width, commandLimit, entries: shown }: Cut): string => {
    if (!evidence.has(width))
      evidence.set(
        width,
        entries.map((entry) => entry.evidence(width)),
      );
    const section = (entry: Entry, i: number): string =>
      blocks(`### ${entry.heading}`, evidence.get(width)?.[i], entry.commands(commandLimit));
    const notice =
      shown < entries.length
        ? `**${number(entries.length - shown)} more of ${number(entries.length)} left out**, with all inputs and results, to fit.`
        : width === 0
          ? "Inputs and results were left out to fit."
          : width !== format.widths[0] && `Values were cut to ${width} characters to fit.`;
    const text = blocks(
      head,
      changesOf(report, Math.max(CHANGES_SHOWN, Math.floor(width / 4))),
      notice && `${notice} ${format.rest}`,
      guide,
      entries.slice(0, shown).map(section).join("\n\n"),
      width > 0 && coverageOf(coverageBeside(report), Math.floor(width / 10), format.fold),
      width > 0 && overviewOf(report, Math.floor(width / 10), format.fold),
      format.lastLine,
    );
    return `${text}\n`;
  };

  for (const cut of cutsOf(format, entries.length)) {
    const text = render(cut);
    if (format.size(text) <= format.limit) return text;
  }
  return render({ width: 0, commandLimit: 0, entries: 0 });
}

function headOf(report: Report, run: WorkflowRun): string {
  const icon = { passed: "✅", failed: "❌", error: "⚠️" }[resultOf(report)];
  const labels = run.labels.slice(0, LABELS_SHOWN).map((label) => code(label, NAME_WIDTH));
  const counts = statusCounts(report);
  return blocks(
    `## ${icon} ${verdictOf(report)}`,
    [`[Workflow run](${run.url})`, ...labels].join(" · "),
    `${code(closingLine(report), 2 * NAME_WIDTH)}${counts ? ` (${counts})` : ""}`,
    ...containmentLines(report)
      .slice(0, 3)
      .map((line) => code(line, 2 * NAME_WIDTH)),
    run.tolerated && "The step passes all the same, because `fail-on-findings` is `false`.",
    testedLine(run.commits),
    artifactLine(report, run),
  );
}

function testedLine({ tested, merge, head, base }: WorkflowRun["commits"]): string | undefined {
  if (!tested) return undefined;
  if (!head || !base) return `Tested commit ${tested}.`;
  if (tested === merge) return `Tested commit ${tested}, the merge of ${head} into ${base}.`;
  const merged = merge ? `, whose merge commit is ${merge}` : "";
  return tested === head
    ? `Tested commit ${tested}, the head of this pull request, not merged into ${base}.`
    : `Tested commit ${tested}, which the job checked out. The pull request is ${head} on ${base}${merged}.`;
}

function artifactLine({ findings }: Report, { artifacts }: WorkflowRun): string | undefined {
  if (artifacts.length === 0) return undefined;
  const links = artifacts
    .slice(0, ARTIFACTS_SHOWN)
    .map(({ name, url }) => `[${code(name, NAME_WIDTH)}](${url})`);
  if (artifacts.length > links.length) links.push(`${number(artifacts.length - links.length)} more`);
  const content = findings.length > 0 ? "The counterexamples and the full report are" : "The full report is";
  return `${content} in the artifact${links.length > 1 ? "s" : ""} ${links.join(", ")}.`;
}

function guideOf({ findings, conformance, checks, changes }: Report, run: WorkflowRun): string | undefined {
  const hasInputs = findings.length + conformance.failed.length > 0;
  if (!hasInputs && checks.every(({ passed }) => passed)) return undefined;
  const place = run.directory === "." ? "the top of the repository" : code(run.directory, 5 * NAME_WIDTH);
  const cli = run.installUrl ? `the [Polyform CLI](${run.installUrl})` : "the Polyform CLI";
  // What `--changed` finds is saved nowhere.
  const hasSaved = findings.some(({ file }) => !changes || file !== null);
  const unpack =
    run.artifacts.length > 0 && hasSaved
      ? " To get the saved files too, unpack the artifact at the top of your clone."
      : "";
  return blocks(
    `The commands below run in ${place}, with ${cli}.${unpack}`,
    run.setUp.length > 0 && `Start from the code that was tested:\n\n${commandBlock(...run.setUp)}`,
    // Without its build, a harness does not start, or runs older code and passes.
    hasInputs &&
      checks.length > 0 &&
      `The job ran the project's \`[[checks]]\` first. If they build the harness, run ${code(run.check)} once before the commands below.`,
    hasSaved &&
      "Once you have repeated a finding by its seed and case, `polyform show` with its ID lists the ways to resolve it.",
  );
}
