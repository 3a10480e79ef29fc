import picocolors from "picocolors";
import * as core from "../core/index.js";
import { progressLine } from "./progress-line.js";

// In a log, a step is mentioned once it has taken a while, and then now and again.
const PLAIN_PROGRESS = { firstMs: 1000, everyMs: 10_000 };
const MAX_PENDING_OUTPUT = 64 * 1024;
const MAX_CHECK_OUTPUT = 4 * 2 ** 20;

// picocolors asks only about standard output and colours any CI log; Node lets FORCE_COLOR beat NO_COLOR.
function hasColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb";
}

/** Shows a run as it goes. Results go to standard output; progress, warnings and errors to standard error. */
export class Terminal {
  readonly style: core.Style;
  /** The reader of standard output has gone, as after `| head`. */
  isClosed = false;
  /** The command's result has been printed. */
  hasPrinted = false;
  private readonly isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb" && !process.env.CI;
  /** Where a run's text goes. With --json, standard output is the report's alone. */
  private readonly text: NodeJS.WriteStream;
  private readonly shownEarly = new Map<string, core.Finding>();
  private hasProgress = false;
  private lastPlain = { at: Number.NEGATIVE_INFINITY, activity: "" };
  private checkOutput = { pending: "", size: 0 };
  /** What was printed last, which decides whether a blank line comes next. */
  private last: "nothing" | "line" | "block" = "nothing";

  constructor(
    private readonly json: boolean,
    onClosed: () => void,
  ) {
    this.text = json ? process.stderr : process.stdout;
    this.style = { color: hasColor(this.text) };
    process.stdout.on("error", () => {
      this.isClosed = true;
      onClosed();
    });
    // With nowhere to say anything, the run still saves its findings and sets its exit code.
    process.stderr.on("error", () => undefined);
  }

  readonly show = (event: core.RunEvent): void => {
    const { style } = this;
    switch (event.type) {
      case "progress":
        this.showProgress(event.progress);
        break;
      case "check-started":
        this.checkOutput = { pending: "", size: 0 };
        if (this.isLive) this.drawProgress(`running check ${core.visible(event.name)}`);
        break;
      case "check-output":
        this.showCheckOutput(event.text);
        break;
      case "check-finished":
        if (this.checkOutput.pending) this.showCheckOutput("\n");
        if (this.checkOutput.size > MAX_CHECK_OUTPUT)
          this.write(process.stderr, `...\n${core.visibleLines(event.check.output)}`, "line");
        this.write(this.text, core.renderCheck(event.check, style), "line");
        break;
      case "seed-drawn":
        this.write(this.text, `random seed ${event.seed}`, "line");
        break;
      case "function-finished":
        this.write(this.text, core.renderFunction(event.function, style), "line");
        break;
      case "finding-shrunk":
      case "finding":
        if (!this.json) this.showFinding(event.finding, event.type === "finding-shrunk");
        break;
      case "conformance-failed":
        if (!this.json) this.write(this.text, core.renderConformanceFailure(event.failure, style), "block");
        break;
      case "comparison-saved":
        this.write(
          this.text,
          `saved as ${core.visible(event.name)} in ${core.visible(event.file)}. Commit that; \`polyform check\` and the Action run it.`,
          "block",
        );
        break;
      case "warning":
        this.notice("warning", "yellow", event.message);
        break;
    }
  };

  /** A run's errors and its closing lines. */
  conclude(report: core.Report): void {
    for (const { message } of report.errors) this.error(message);
    const { checks, functions, findings, replayed, conformance, errors } = report;
    const didWork =
      checks.length +
        functions.length +
        findings.length +
        replayed +
        conformance.passed +
        conformance.failed.length >
      0;
    if (
      report.command === "diff" &&
      !report.changes &&
      functions.length > 0 &&
      findings.some(({ file }) => file === null)
    )
      this.write(
        this.text,
        "To keep these findings and run this comparison in CI, add --save NAME.",
        "block",
      );
    if (didWork || errors.length === 0)
      this.write(this.text, core.renderSummary(report, this.style), "block");
  }

  /** A command's result, on standard output. */
  print(text: string): void {
    this.clearProgress();
    this.hasPrinted = true;
    if (!this.isClosed) process.stdout.write(`${text}\n`);
  }

  /** A result that may be large. Each piece is written before the next is made. */
  async printPieces(pieces: Iterable<string>): Promise<void> {
    this.clearProgress();
    this.hasPrinted = true;
    for (const piece of pieces) {
      if (this.isClosed) return;
      const error = await new Promise<unknown>((written) => process.stdout.write(piece, written));
      if (error) return;
    }
  }

  error(message: string): void {
    this.notice("error", "red", message);
  }

  clearProgress(): void {
    if (!this.hasProgress) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.hasProgress = false;
  }

  /** One that was shown early gets only what has been learned since. */
  private showFinding(finding: core.Finding, isEarly: boolean): void {
    const earlier = this.shownEarly.get(finding.id);
    const text = earlier
      ? core.renderNews(earlier, finding, this.style)
      : core.renderFinding(finding, this.style);
    if (isEarly) this.shownEarly.set(finding.id, finding);
    if (text) this.write(this.text, text, finding.status === "fixed" ? "line" : "block");
  }

  private notice(label: string, color: "yellow" | "red", message: string): void {
    const start = picocolors.createColors(hasColor(process.stderr))[color](label);
    this.write(process.stderr, `${start}: ${core.visibleLines(message).replaceAll("\n", "\n  ")}`, "block");
  }

  private write(stream: NodeJS.WriteStream, text: string, shape: "line" | "block"): void {
    this.clearProgress();
    const gap = this.last === "block" || (this.last === "line" && shape === "block");
    this.last = shape;
    if (!this.isClosed) stream.write(`${gap ? "\n" : ""}${text}\n`);
  }

  private showCheckOutput(text: string): void {
    const output = this.checkOutput;
    output.size += text.length;
    if (output.size > MAX_CHECK_OUTPUT) return;
    output.pending += text;
    const end =
      output.pending.length > MAX_PENDING_OUTPUT ? output.pending.length : output.pending.lastIndexOf("\n");
    if (end < 0) return;
    this.write(
      process.stderr,
      core.visibleLines(output.pending.slice(0, end).replace(/\r$/, "")).replace(/^/gm, "  | "),
      "line",
    );
    output.pending = output.pending.slice(end + 1);
  }

  private showProgress(progress: core.Progress): void {
    const now = performance.now();
    if (this.isLive) {
      if (progress.elapsedMs > 100 || this.hasProgress) this.drawProgress(progressLine(progress));
      return;
    }
    const isNewActivity = progress.activity !== this.lastPlain.activity && progress.activity !== "fuzzing";
    if (
      progress.elapsedMs < PLAIN_PROGRESS.firstMs ||
      (!isNewActivity && now < this.lastPlain.at + PLAIN_PROGRESS.everyMs)
    )
      return;
    this.lastPlain = { at: now, activity: progress.activity };
    this.write(process.stderr, progressLine(progress), "line");
  }

  // Node's own cursor calls do for one line. Loading log-update takes longer than Node takes to start.
  private drawProgress(line: string): void {
    process.stderr.cursorTo(0);
    // A line that wrapped could not be taken back.
    process.stderr.write(line.slice(0, Math.max(20, process.stderr.columns || 80) - 1));
    process.stderr.clearLine(1);
    this.hasProgress = true;
  }
}
