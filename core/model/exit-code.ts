import type { Report, StopSignal } from "./report.js";

export const SIGNAL_EXIT_CODES: Readonly<Record<StopSignal, number>> = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
};

/** The one place that turns a run into its exit code, for the CLI and the Action alike. */
export function exitCodeOf(report: Report): number {
  if (report.interrupted) return SIGNAL_EXIT_CODES[report.interrupted];
  if (report.errors.length > 0) return report.errors[0]?.exit_code === 3 ? 3 : 2;
  const failed =
    report.findings.length > 0 ||
    report.functions.some(({ omitted, unexplained }) => omitted.findings + unexplained > 0) ||
    report.conformance.failed.length > 0 ||
    report.changes?.some(({ status }) => status === "differs") ||
    report.checks.some((check) => !check.passed);
  if (failed) return 1;
  return comparedNoChange(report) ? 3 : 0;
}

/** Existing code changed, and none of it was compared. A shard cannot tell while it leaves some to another. */
export function comparedNoChange({ changes = [] }: Report): boolean {
  return changes.length > 0 && changes.every(({ status, elsewhere }) => status === "unchecked" && !elsewhere);
}

export function resultOf(report: Report): "passed" | "failed" | "error" {
  const code = exitCodeOf(report);
  return code === 0 ? "passed" : code === 1 ? "failed" : "error";
}
