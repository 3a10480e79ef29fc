import { randomBytes } from "node:crypto";
import * as toolkit from "@actions/core";
import {
  type Finding,
  findingTitle,
  messageOf,
  type Progress,
  type Report,
  type RunEvent,
  renderCheck,
  renderConformanceFailure,
  renderFinding,
  renderFunction,
  renderSummary,
  visible,
  visibleLines,
} from "../core/index.js";
import type { Mask } from "./secrets.js";

export type Level = "error" | "warning" | "notice";

const STYLE = { color: true };
const PROGRESS_EVERY_MS = 30_000;
const LINE_WIDTH = 1000;

/** Whether the repro command names a seed and case, and so holds no input. */
export const repeatsByCase = (finding: Finding): boolean =>
  typeof finding.case === "number" && finding.repro !== finding.replay;

/**
 * The step's log. The runner obeys commands that it finds in any line, so all text that may come
 * from a harness is printed while commands are stopped, and all of it on standard output.
 *
 * Problem matchers, which each setup-* action installs, read that text all the same, and the runner
 * keeps only a step's first ten errors. Removing a matcher would remove it for the job's later steps
 * too. So the text is held until the step's own annotations are out, and only progress is live.
 */
export class Log {
  private readonly token = randomBytes(16).toString("hex");
  private stopped = false;
  private midLine = false;
  private grouped = false;
  private lastProgress = Date.now();
  private readonly held: (() => void)[] = [];

  constructor(private readonly mask: Mask) {}

  readonly event = (event: RunEvent): void => {
    if (event.type === "check-started") {
      this.print(`check ${visible(event.name)}: running; its output follows at the end of the step`);
      this.held.push(() => {
        this.group(`Check ${event.name}`);
        this.print(visible(event.command.join(" ")));
      });
    } else if (event.type === "check-output") this.held.push(() => this.write(event.text));
    else if (event.type === "check-finished") this.show(renderCheck(event.check, STYLE));
    else if (event.type === "seed-drawn") this.print(`random seed ${event.seed}`);
    else if (event.type === "function-started") this.group(`Fuzz ${event.name}`);
    else if (event.type === "function-finished") this.finishFunction(renderFunction(event.function, STYLE));
    else if (event.type === "progress") this.progress(event.progress);
    else if (event.type === "finding") this.finding(event.finding);
    else if (event.type === "conformance-failed")
      this.show(`\n${renderConformanceFailure(event.failure, STYLE)}\n`);
    else if (event.type === "warning") this.show(`warning: ${visibleLines(event.message)}`);
  };

  /** What closes a run whose findings were printed as they came. */
  conclude(report: Report): void {
    const errors = report.errors.map(({ message }) => `error: ${visibleLines(message)}`);
    this.show(["", ...errors, renderSummary(report, STYLE)].join("\n"));
  }

  /** Holds text for `release`, which prints it outside any group, where it is seen without a click. */
  show(text: string): void {
    this.held.push(() => {
      this.endGroup();
      this.print(text);
    });
  }

  /** Prints what was held. */
  release(): void {
    for (const print of this.held.splice(0)) print();
    this.endGroup();
  }

  /** Starts a group. Commands are obeyed after it, so the toolkit's clients may print. */
  group(title: string): void {
    this.endGroup();
    toolkit.startGroup(this.oneLine(title));
    this.grouped = true;
  }

  /** Ends the open group, if any, and leaves the runner obeying commands. */
  endGroup(): void {
    this.resume();
    if (this.grouped) toolkit.endGroup();
    this.grouped = false;
  }

  annotate(
    level: Level,
    lines: readonly string[],
    { title, file, ...range }: { title?: string; file?: string; startLine?: number; endLine?: number } = {},
  ): void {
    this.endGroup();
    const properties = { title: title && this.oneLine(title), file: file && this.oneLine(file), ...range };
    const issue = { error: toolkit.error, warning: toolkit.warning, notice: toolkit.notice }[level];
    issue(lines.map((line) => this.oneLine(line)).join("\n"), properties);
  }

  /** Warns that a part of the step's work failed, which changes no verdict. */
  couldNot(what: string, error: unknown): void {
    this.annotate("warning", [`Could not ${what}: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`]);
  }

  /** The live line is enough to repeat the finding, should the runner die before the rest is printed. */
  private finding(finding: Finding): void {
    const repro = repeatsByCase(finding) ? `; repro: ${finding.repro}` : "";
    this.print(visible(`found: ${findingTitle(finding)}${repro}`));
    this.show(`\n${renderFinding(finding, STYLE)}\n`);
  }

  private finishFunction(line: string): void {
    this.print(line);
    this.endGroup();
  }

  private progress({ activity, subject, done, total }: Progress): void {
    if (Date.now() - this.lastProgress < PROGRESS_EVERY_MS) return;
    this.lastProgress = Date.now();
    const count =
      activity === "waiting" || activity === "recording"
        ? ""
        : `: ${done}${total === undefined ? "" : ` of ${total}`}`;
    this.print(`${activity} ${visible(subject)}${count}`);
  }

  /** For text inside a command of our own, where stopping commands is no option. */
  private oneLine(text: string): string {
    return visible(this.mask(text).slice(0, LINE_WIDTH)).replaceAll("##[", "## [");
  }

  private print(text: string): void {
    this.write(`${this.midLine ? "\n" : ""}${text}\n`);
  }

  private write(text: string): void {
    if (text === "") return;
    if (!this.stopped) process.stdout.write(`::stop-commands::${this.token}\n`);
    this.stopped = true;
    process.stdout.write(text);
    this.midLine = !text.endsWith("\n");
  }

  private resume(): void {
    if (this.stopped) process.stdout.write(`${this.midLine ? "\n" : ""}::${this.token}::\n`);
    this.stopped = false;
    this.midLine = false;
  }
}
