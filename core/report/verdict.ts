/** A whole run in a line or two. */

import { comparedNoChange, resultOf } from "../model/exit-code.js";
import type { Report } from "../model/report.js";
import { changesTally, coverageBeside, functionsBeside } from "./changes.js";
import { gapsIn, namedGapsIn } from "./coverage/wording.js";
import { visible } from "./visible.js";
import { caseCount, duration, number, plural, sum, unlistedFindings } from "./wording.js";

export function countsByStatus({ findings, fixed, accepted }: Report): Record<string, number> {
  const known = findings.filter(({ status }) => status === "known").length;
  return { new: findings.length - known, known, fixed: fixed.length, accepted: accepted.length };
}

/** How many findings are of each status, or nothing when the closing line says it all. */
export function statusCounts(report: Report): string | undefined {
  const counts = Object.entries(countsByStatus(report));
  if (counts.every(([status, count]) => status === "new" || count === 0)) return undefined;
  return counts.map(([status, count]) => `${number(count)} ${status}`).join(", ");
}

/** The findings that fail the run, those that `max_findings` left unsaved included. */
export function unresolvedCount({ findings, functions }: Report): number {
  return findings.length + sum(functions, unlistedFindings);
}

/** Such as "Polyform failed: 2 findings". It holds no text from a harness. */
export function verdictOf(report: Report): string {
  const changes = (status: string): number =>
    report.changes?.filter((change) => change.status === status && !change.elsewhere).length ?? 0;
  if (resultOf(report) === "passed") {
    const unchecked = changes("unchecked") > 0 && plural(changes("unchecked"), "unchecked change");
    const gaps = [unchecked, ...Object.values(gapsIn(coverageBeside(report)))].filter(Boolean);
    return `Polyform passed${gaps.length > 0 ? `, with ${gaps.join(" and ")}` : ""}`;
  }
  const counts = {
    error: report.errors.length,
    "failed check": report.checks.filter(({ passed }) => !passed).length,
    "failed conformance case": report.conformance.failed.length,
    finding: unresolvedCount(report),
  };
  const causes = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []));
  if (changes("differs") > 0) causes.push(`${plural(changes("differs"), "change")} with a difference`);
  if (causes.length === 0 && !report.interrupted && comparedNoChange(report))
    return "Polyform could compare none of the changes";
  const state = report.interrupted ? "was interrupted" : counts.error > 0 ? "could not finish" : "failed";
  return `Polyform ${state}${causes.length > 0 ? `: ${causes.join(", ")}` : ""}`;
}

/** Such as "1 finding in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42". */
export function closingLine(report: Report): string {
  if (!report.changes) return runLine(report);
  const shown = new Set(report.changes.flatMap(({ findings = [] }) => findings));
  const findings = report.findings.filter(({ id }) => !shown.has(id));
  const functions = functionsBeside(report);
  // `check` may have run more than the changes, and no finding may go untold.
  const rest =
    functions.length + findings.length > 0 ? [runLine({ ...report, functions, findings })] : setbacks(report);
  return [...rest, changesTally(report)].join("; ");
}

function runLine(report: Report): string {
  const { functions, shard, against } = report;
  const unfinished = report.interrupted !== undefined || report.errors.length > 0;
  const facts = [tally(report, unfinished), duration(report.duration_ms)];
  if (report.seed !== null && functions.length > 0) facts.push(`seed ${report.seed}`);
  if (shard) facts.push(`shard ${shard.index}/${shard.count}`);
  if (against) facts.push(`against ${visible(against.name)}`);
  const refused = sum(functions, (each) => each.refused ?? 0);
  const stopped =
    refused > 0 ? [`${plural(refused, "input")} not compared, since every side was stopped`] : [];
  return [...setbacks(report), facts.join(", "), ...stopped, ...namedGapsIn(report.coverage)].join("; ");
}

/** What held the code under test, once for each way in which it was held. */
export function containmentLines({ containment = [] }: Report): string[] {
  const lines = containment.map(({ hooks, system, uncontained, allow }) => {
    const layers = [hooks && "the language's hooks", system?.replace("landlock", "Landlock")].filter(Boolean);
    const facts = [
      layers.length > 0 && `contained by ${layers.join(" and ")}${system ? "" : " alone"}`,
      uncontained.length > 0 && `not contained: ${uncontained.join(", ")}`,
      allow.length > 0 && `allowed: ${allow.join(", ")}`,
    ];
    return visible(facts.filter(Boolean).join("; "));
  });
  return [...new Set(lines)];
}

function setbacks({ interrupted, errors, checks, conformance }: Report): string[] {
  const phrases: string[] = [];
  if (interrupted) phrases.push(`interrupted by ${interrupted}`);
  if (errors.length > 0) phrases.push(`incomplete after ${plural(errors.length, "error")}`);
  for (const check of checks) if (!check.passed) phrases.push(`check ${visible(check.name)} failed`);
  if (conformance.failed.length > 0)
    phrases.push(`${plural(conformance.failed.length, "conformance case")} failed`);
  return phrases;
}

function tally(report: Report, unfinished: boolean): string {
  const found = report.findings.length;
  const omitted = sum(report.functions, ({ omitted }) => omitted.findings);
  const unexplained = sum(report.functions, (each) => each.unexplained);
  const work = workOf(report);
  if (work === undefined && found + omitted === 0) return "nothing compared";
  const findings =
    found + omitted + unexplained === 0 && !unfinished ? "no findings" : plural(found, "finding");
  const more = omitted > 0 ? ` and ${number(omitted)} more not saved` : "";
  const open = unexplained > 0 ? ` and ${plural(unexplained, "unexplained case")}` : "";
  return `${findings}${more}${open}${unfinished ? " so far" : ""}${work ? ` in ${work}` : ""}`;
}

function workOf({ functions, replayed, conformance }: Report): string | undefined {
  const cases = sum(functions, (each) => each.cases);
  const explored = sum(functions, (each) => each.explore?.inputs ?? 0);
  const kept = sum(functions, (each) => each.kept?.inputs ?? 0);
  const parts: string[] = [];
  if (cases + kept + explored > 0) {
    const invalid = sum(functions, (each) => each.invalid);
    parts.push(caseCount(cases, invalid));
    if (kept > 0) parts.push(plural(kept, "kept input"));
    if (explored > 0) parts.push(plural(explored, "explored input"));
    return `${parts.join(" and ")} across ${plural(functions.length, "function")}`;
  }
  const decided = conformance.passed + conformance.failed.length;
  if (replayed > 0) parts.push(plural(replayed, "replayed input"));
  if (decided > 0) parts.push(plural(decided, "conformance case"));
  return parts.length > 0 ? parts.join(" and ") : undefined;
}
