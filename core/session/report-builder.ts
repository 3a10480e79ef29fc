/** The one place where a run's report is put together, and where its events come from. */

import type { Absorbed } from "../fuzz/absorption.js";
import { Stopped, userFault } from "../model/errors.js";
import type { Emit } from "../model/events.js";
import { SIGNAL_EXIT_CODES } from "../model/exit-code.js";
import { FORMAT_VERSION, MOST_EXAMPLES } from "../model/fields.js";
import type {
  AcceptanceReport,
  CheckReport,
  ConformanceFailure,
  Containment,
  Finding,
  FunctionReport,
  Group,
  Report,
  StopSignal,
} from "../model/report.js";
import type { Acceptance, Stored } from "../model/stored.js";

export function emptyReport(command: Report["command"]): Report {
  return {
    schema_version: FORMAT_VERSION,
    command,
    seed: null,
    duration_ms: 0,
    checks: [],
    conformance: { passed: 0, failed: [] },
    replayed: 0,
    functions: [],
    findings: [],
    fixed: [],
    accepted: [],
    warnings: [],
    errors: [],
  };
}

/** Puts a user's fault in the report, once. Any other error is Polyform's own, and is thrown on. */
export function recordError(report: Report, thrown: unknown): void {
  if (thrown instanceof Stopped) return;
  const error = userFault(thrown);
  if (!error) throw thrown;
  if (report.errors.some(({ message }) => message === error.message)) return;
  report.errors.push({ exit_code: error.exitCode, message: error.message });
}

export class ReportBuilder {
  private readonly report: Report;
  private readonly began = performance.now();
  private readonly announced = new Set<Finding>();
  private hasAdvised = false;

  constructor(
    readonly command: Report["command"],
    private readonly emit: Emit,
  ) {
    this.report = emptyReport(command);
  }

  get findings(): readonly Finding[] {
    return this.report.findings;
  }

  get functionNames(): string[] {
    return this.report.functions.map(({ name }) => name);
  }

  /** Undefined if the function did not run, or ended in an error before it found anything. */
  soundSummaryOf(functionName: string): FunctionReport | undefined {
    const { errors, findings, functions } = this.report;
    return errors.length > 0 && findings.length === 0
      ? undefined
      : functions.find(({ name }) => name === functionName);
  }

  /** Sets what holds for the run as a whole. */
  describe(
    run: Partial<Pick<Report, "seed" | "plan" | "shard" | "commit" | "against" | "coverage" | "changes">>,
  ): void {
    Object.assign(this.report, run);
  }

  /** The same for a later part of the run, which leaves what an earlier one has set. */
  describeIfUnknown(run: Parameters<ReportBuilder["describe"]>[0]): void {
    const known: Record<string, unknown> = this.report;
    for (const [key, value] of Object.entries(run)) known[key] ??= value;
  }

  addContainment(held: readonly Containment[] = []): void {
    if (held.length > 0) this.report.containment = [...(this.report.containment ?? []), ...held];
  }

  readonly warn = (message: string): void => {
    if (this.report.warnings.includes(message)) return;
    this.report.warnings.push(message);
    this.emit({ type: "warning", message });
  };

  /** Advice on speed is the same for every function, but for its figures, and is given once. */
  readonly advise = (advice: string): void => {
    if (!this.hasAdvised) this.warn(advice);
    this.hasAdvised = true;
  };

  addError(error: unknown): void {
    recordError(this.report, error);
  }

  addCheck(check: CheckReport): void {
    this.report.checks.push(check);
    this.emit({ type: "check-finished", check });
  }

  /** A conformance case passed, unless a failure is given. */
  addConformance(failure?: ConformanceFailure): void {
    if (!failure) {
      this.report.conformance.passed++;
      return;
    }
    this.report.conformance.failed.push(failure);
    this.emit({ type: "conformance-failed", failure });
  }

  /** A saved or given input was compared again. `agreed` is the result of a given one on which all agree. */
  addReplay(agreed?: Group[]): void {
    this.report.replayed++;
    if (agreed) this.report.agreed = agreed;
  }

  /** A saved finding that fuzzing meets again is one finding, told by the case that met it. */
  addFinding(finding: Finding): void {
    if (finding.status === "fixed") {
      this.report.fixed.push(finding);
      this.emit({ type: "finding", finding });
      return;
    }
    const { findings, fixed } = this.report;
    const isSame = ({ id, file }: Finding): boolean =>
      id === finding.id && (file === finding.file || file === null || finding.file === null);
    const index = findings.findIndex(isSame);
    if (index < 0) findings.push(finding);
    else if (finding.file !== null) findings[index] = finding;
    // A flaky case can agree in its replay and then fail again.
    const wasFixed = fixed.findIndex(isSame);
    if (wasFixed >= 0) fixed.splice(wasFixed, 1);
  }

  /** Lists acceptances that were put to use, whether or not they covered anything. */
  addAcceptances(acceptances: readonly Stored<Acceptance>[]): void {
    for (const { id, file, content } of acceptances) {
      if (this.report.accepted.some((listed) => listed.file === file)) continue;
      const { function: functionName, reason, covers, when } = content;
      if (covers !== "condition")
        this.warn(
          `${file} has no condition, so it covers only the inputs that it stores.\nRun \`polyform resolve --narrow\` to give it one.`,
        );
      this.report.accepted.push({
        id,
        function: functionName,
        file,
        reason,
        covers,
        when,
        examples: [],
        absorbed: 0,
        shrunk: 0,
        stale: false,
      });
    }
  }

  addAbsorbed({ acceptance, cases, examples }: Absorbed): void {
    const listed = this.report.accepted.find(({ file }) => file === acceptance.file);
    if (!listed) return;
    listed.absorbed += cases;
    listed.examples = [...examples, ...listed.examples].slice(0, MOST_EXAMPLES);
  }

  setShare(acceptance: Stored<Acceptance>, share: AcceptanceReport["share"]): void {
    for (const listed of this.report.accepted) if (listed.file === acceptance.file) listed.share = share;
  }

  /** An acceptance's own input now agrees. */
  markStale(acceptance: Stored<Acceptance>): void {
    for (const listed of this.report.accepted) if (listed.file === acceptance.file) listed.stale = true;
  }

  /** Adds to the findings that are still to be announced: one function's, or all. */
  async complete(
    functionName: string | undefined,
    moreOf: (finding: Finding) => Promise<Partial<Finding>>,
  ): Promise<void> {
    for (const finding of this.report.findings) {
      if (this.announced.has(finding) || finding.function !== (functionName ?? finding.function)) continue;
      Object.assign(finding, await moreOf(finding));
    }
  }

  /** A function is done, so its findings are complete. */
  addFunction(summary: FunctionReport): void {
    this.report.functions.push(summary);
    this.emit({ type: "function-finished", function: summary });
    this.announce(this.report.findings.filter((finding) => finding.function === summary.name));
  }

  /** For a function that is searched in turns, each finding is shown as its turn ends, and its counts are not. */
  addAnnounced(finding: Finding): void {
    this.addFinding(finding);
    this.announce([finding]);
  }

  addSummary(summary: FunctionReport): void {
    this.report.functions.push(summary);
  }

  finish({ aborted, reason }: AbortSignal): Report {
    const { report } = this;
    this.announce(report.findings);
    if (aborted)
      report.interrupted = Object.hasOwn(SIGNAL_EXIT_CODES, reason) ? (reason as StopSignal) : "SIGINT";
    report.duration_ms = Math.round(performance.now() - this.began);
    return report;
  }

  private announce(findings: readonly Finding[]): void {
    for (const finding of findings.filter((each) => !this.announced.has(each))) {
      this.announced.add(finding);
      this.emit({ type: "finding", finding });
    }
  }
}
