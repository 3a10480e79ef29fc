/** With --json, standard output is one JSON document however the command ends. */
import * as core from "../core/index.js";

export type Errors = core.Report["errors"];

/** The commands whose JSON is a report, and the kind of report that each gives. */
const REPORTS = new Map<string | undefined, core.Report["command"]>([
  ["fuzz", "fuzz"],
  ["diff", "fuzz"],
  ["check", "check"],
  ["report", "check"],
  ["replay", "replay"],
]);

export function asJson(data: object): string {
  return core.printIndented(core.toJson({ schema_version: 1, ...data }));
}

export function errorOf(error: unknown): Errors[number] {
  const fault = core.userFault(error);
  if (fault) return { exit_code: fault.exitCode, message: fault.message };
  const message = `Polyform itself failed, which is a bug worth reporting.\n${error instanceof Error ? error.stack : error}`;
  // Exit 1 would read as a finding.
  return { exit_code: 2, message };
}

/** For a command that has nothing else to show. A shard's is a report, so that a merge tells its error. */
export function failureAsJson(
  command: string | undefined,
  failure: Pick<core.Report, "errors" | "interrupted">,
): string {
  const kind = REPORTS.get(command);
  return kind ? core.printReport({ ...core.emptyReport(kind), ...failure }).trimEnd() : asJson(failure);
}
