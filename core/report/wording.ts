/** The phrases that every format shares. Names in them are already safe to print on one line. */

import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import {
  type AcceptanceReport,
  type Finding,
  type FunctionReport,
  type Group,
  lateFindsOf,
} from "../model/report.js";
import { effectsOf, type Outcome, type Result, resultType, resultValue } from "../model/result.js";
import { wayInWords } from "../model/way.js";
import { type DetailedGroup, withDetails } from "./details.js";
import { legible, showValue, visible, visibleLines } from "./visible.js";

/** A whole number, with commas between its thousands. */
export function number(count: number): string {
  // The first toLocaleString loads locale data, which takes as long as a short run's cases.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}

export function listOf(items: readonly string[], most: number): string {
  const more = items.length > most ? ` and ${number(items.length - most)} more` : "";
  return items.slice(0, most).join(", ") + more;
}

/** The start of a text, never ending inside a surrogate pair. */
export function startOf(text: string, width: number): string {
  return text.length <= width ? text : `${text.slice(0, width).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function names(implementations: readonly string[]): string {
  return implementations.map(visible).join(", ");
}

export function resultLabel(result: Result): string {
  return "crash" in result && result.fatal === "timeout" ? "timeout" : resultType(result);
}

/** A group for each outcome, sorted by ID. */
export function ungrouped(outcomes: readonly Outcome[]): Group[] {
  return outcomes
    .toSorted((a, b) => (a.implementation < b.implementation ? -1 : 1))
    .map(({ implementation, result }) => ({ implementations: [implementation], result }));
}

/** The groups that were compared. A report need not hold them, and then each outcome stands alone. */
export function comparedGroups({ groups, outcomes }: Finding): Group[] {
  return (groups.length > 0 ? groups : ungrouped(outcomes)).filter(({ result }) => !("skip" in result));
}

/** The compared groups, then the implementations that skipped the input. */
export function shownGroups(finding: Finding): DetailedGroup[] {
  return [
    ...comparedGroups(finding).map((group) => withDetails(group, finding.outcomes)),
    ...ungrouped(finding.outcomes.filter(({ result }) => "skip" in result)),
  ];
}

/** The values worth comparing a result's value with: those of the other results of its type. */
export function rivalsOf(result: Result, results: readonly Result[]): Json[] {
  if ("skip" in result) return [];
  return results
    .filter((other) => other !== result && resultType(other) === resultType(result))
    .map(resultValue);
}

/** A result's effects, each with those of its kind in the other results. */
export function effectRowsOf(
  result: Result,
  results: readonly Result[],
): { label: string; value: Json; others: Json[] }[] {
  return (effectsOf(result)?.members ?? []).map(([kind, value]) => ({
    label: visible(kind),
    value,
    others: results.flatMap((other) => {
      const theirs = other === result ? undefined : effectsOf(other)?.get(kind);
      return theirs === undefined ? [] : [theirs];
    }),
  }));
}

/** The smallest input known. `null` is an input, so only `undefined` means that there is none. */
export function inputOf(finding: Finding): Json | undefined {
  return finding.minimized_input === undefined ? finding.original_input : finding.minimized_input;
}

/** The finding's call, with look-alike characters in its texts escaped, and cut to `width`. */
export function callOf({ call }: Finding, width: number = Number.POSITIVE_INFINITY): string | undefined {
  if (call === undefined) return undefined;
  return startOf(visibleLines(call.replace(/"(?:[^"\\\n]|\\.)*"/g, legible)), width);
}

export function kindName({ kind }: Finding): string {
  return kind === "flaky" ? "flaky case" : kind;
}

/** Such as "case 7", or nothing for an input that was given. */
export function originOf(finding: Finding): string | undefined {
  if (finding.explored) return "explored";
  return typeof finding.case === "number" ? `case ${finding.case}` : undefined;
}

/** Such as "known disagreement in decode (case 7)". */
export function findingTitle(finding: Finding): string {
  const status = finding.status === "new" ? "" : `${finding.status} `;
  const origin = originOf(finding);
  return `${status}${kindName(finding)} in ${visible(finding.function)}${origin ? ` (${origin})` : ""}`;
}

/** The input that the case had, if shrinking changed it. */
export function originalOf({
  original_input: original,
  minimized_input: minimized,
}: Finding): Json | undefined {
  const isChanged =
    original !== undefined && minimized !== undefined && printJson(original) !== printJson(minimized);
  return isChanged ? original : undefined;
}

/** What shrinking did, if there is anything to tell. */
export function shrinking(finding: Finding): string | undefined {
  const { original_input: original, minimized_input: minimized, shrink_evaluations: evaluations } = finding;
  const phrases: string[] = [];
  if (original !== undefined && minimized !== undefined && evaluations > 0) {
    const [from, to] = [printJson(original), printJson(minimized)];
    const spent = `in ${plural(evaluations, "evaluation")}`;
    if (from === to) phrases.push(`nothing simpler found ${spent}`);
    else if (from.length <= to.length) phrases.push(`simplified ${spent}`);
    else phrases.push(`shrunk from ${number(from.length)} to ${plural(to.length, "character")} ${spent}`);
  }
  if (finding.shrink_cut_short) phrases.push("shrinking was cut short, so a smaller input may exist");
  return phrases.length > 0 ? phrases.join("; ") : undefined;
}

export function pointerName(pointer: string): string {
  return pointer === "" ? "the whole value" : visible(pointer);
}

/** A finding's lesser evidence, as a label and one line each. */
export function remarksOn(finding: Finding): [label: string, text: string][] {
  const { hits, free_fields: free = [], undocumented_errors: unlisted = [], against, death } = finding;
  const remarks: [string, string][] = [];
  const { condition, relation, condition_cases: counts, nearest_passing: nearest } = finding;
  const way = finding.outcomes[0]?.way;
  if (way) remarks.push(["called", visible(wayInWords(way))]);
  if (condition !== undefined) remarks.push(["when", visible(condition)]);
  if (counts) {
    const { failing, passing, passing_checked: checked } = counts;
    const others =
      checked > 0
        ? `, and ${passing === 0 ? "none" : number(passing)} of ${plural(checked, "passing case")}`
        : "";
    remarks.push(["met by", `${plural(failing, "failing case")}${others}`]);
  }
  if (relation !== undefined && !condition?.endsWith(relation)) remarks.push(["results", visible(relation)]);
  if (nearest !== undefined) remarks.push(["passes", showValue(nearest, { width: NEAREST_WIDTH })]);
  if (free.length > 0)
    remarks.push([
      "free",
      `${free.map(pointerName).join(", ")}: the few other values tried, near and far, failed too`,
    ]);
  if (hits > 1 && hits !== counts?.failing)
    remarks.push(["seen", `in ${plural(hits, finding.explored ? "input" : "case")} of this run`]);
  if (against) remarks.push(["against", `${visible(against.name)}, commit ${against.commit.slice(0, 12)}`]);
  if (unlisted.length > 0) remarks.push(["errors", `not listed in the spec: ${names(unlisted)}`]);
  if (death) remarks.push(["harness", visible(death)]);
  return remarks;
}

/** Such as "200 cases (4 invalid)". */
export function caseCount(cases: number, invalid: number, noun: string = "case"): string {
  return `${plural(cases, noun)}${invalid > 0 ? ` (${number(invalid)} invalid)` : ""}`;
}

function omittedOf({ omitted }: FunctionReport): string | undefined {
  if (omitted.findings === 0 && omitted.cases === 0) return undefined;
  const cases = plural(omitted.cases, omitted.findings > 0 ? "case" : "more case");
  const what =
    omitted.findings === 0
      ? cases
      : `${plural(omitted.findings, "more finding")}${omitted.cases > 0 ? ` in ${cases}` : ""}`;
  return `${what} not saved; raise max_findings in [fuzz] to see more`;
}

/** What a function's findings leave open, each with its label. */
export function leftOpen(report: FunctionReport): [label: string, text: string][] {
  const { unexplained, unexplained_repro: repro } = report;
  const omitted = omittedOf(report);
  const lines: [string, string][] = omitted ? [["omitted", omitted]] : [];
  if (unexplained === 0) return lines;
  const cases = `${plural(unexplained, "failing case")} that no finding's condition covers`;
  return [...lines, ["unexplained", repro ? `${cases}; to look into one: ${repro}` : cases]];
}

/** How far a function's search got, for a run that passed. Only exploring can tell. */
export function progressOf({ explore }: FunctionReport): string | undefined {
  if (!explore?.inputs) return undefined;
  const { behaviours, isStillFinding, needed } = lateFindsOf(explore);
  const all = plural(explore.inputs, "explored input");
  if (!isStillFinding)
    return `no new behaviour ${needed > 0 ? `after the first ${number(needed)} of` : "in"} ${all}`;
  const news = behaviours > 0 ? plural(behaviours, "new behaviour") : "new lines";
  return `still going at the end, with ${news} in the last quarter of ${all}; to go further, raise --explore or --time`;
}

/** What a function's findings leave open, in one line. */
export function omission(report: FunctionReport): string | undefined {
  return (
    leftOpen(report)
      .map(([, text]) => text)
      .join("; ") || undefined
  );
}

/** How many more findings than the report lists there are at least. */
export function unlistedFindings({ omitted, unexplained }: FunctionReport): number {
  return omitted.findings + Math.min(1, unexplained);
}

export function reachInWords({
  failing,
  passing,
}: {
  readonly failing: number;
  readonly passing: number;
}): string {
  return `met by ${plural(failing, "failing case")} and ${plural(passing, "passing case")}`;
}

export function percent({ cases, of }: { readonly cases: number; readonly of: number }): string {
  const share = (100 * cases) / Math.max(1, of);
  return `${share > 0 && share < 10 ? Number(share.toPrecision(2)) : Math.round(share)}%`;
}

export function absorption({ absorbed, share }: AcceptanceReport): string {
  const part = share?.of ? ` (${percent(share)} of those tried)` : "";
  return `absorbed ${plural(absorbed, "input")}${part}`;
}

/** What an acceptance covers, and some of the inputs that it took. */
export function reachOf({ when, examples }: AcceptanceReport): [label: string, text: string][] {
  const reach: [string, string] =
    when === undefined ? ["covers", "its stored inputs"] : ["when", visible(when)];
  const shown = examples.map((input) => showValue(input, { width: EXAMPLE_WIDTH }));
  return shown.length > 0 ? [reach, ["such as", shown.join(", ")]] : [reach];
}

const EXAMPLE_WIDTH = 60;
const NEAREST_WIDTH = 300;

export const STALE = "its own input now agrees";
