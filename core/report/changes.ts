/** The table of `--changed`, in words that every format shares. Names in them are already safe to print on one line. */
import type { ChangeReport } from "../model/changes.js";
import type { Finding, FunctionReport, Report } from "../model/report.js";
import { type Result, resultValue } from "../model/result.js";
import { atDifference } from "./transcript.js";
import { showValue, visible } from "./visible.js";
import {
  callOf,
  comparedGroups,
  inputOf,
  listOf,
  number,
  plural,
  resultLabel,
  rivalsOf,
  startOf,
} from "./wording.js";

const STATUSES: readonly ChangeReport["status"][] = ["differs", "same", "unchecked"];
const WIDTH = { call: 100, value: 50, reason: 300 };
const LINES_NAMED = 6;

/** Those that differ come first. What a shard left to another is for that one to show. */
export function shownChanges({ changes = [] }: Report): ChangeReport[] {
  return STATUSES.flatMap((status) =>
    changes.filter((change) => change.status === status && !change.elsewhere),
  );
}

/** Such as "4 functions and 1 other place changed since main". */
export function changesTitle({ changes = [], against }: Report): string {
  const name = against?.name === against?.commit ? against?.commit.slice(0, 12) : against?.name;
  const since = name ? ` since ${visible(name)}` : "";
  if (changes.length === 0) return `No existing code changed${since}. Tests and new functions do not count`;
  const functions = changes.filter((change) => change.name !== null).length;
  return `${changedCount(functions, changes.length - functions)} changed${since}`;
}

export function changedCount(functions: number, others: number): string {
  const counts = [
    functions > 0 && plural(functions, "function"),
    others > 0 && plural(others, functions > 0 ? "other place" : "place"),
  ];
  return counts.filter(Boolean).join(" and ");
}

/** Such as "1 differs, 2 show no difference, 2 were not checked". */
export function changesTally({ changes = [] }: Report): string {
  const phrase = (test: (change: ChangeReport) => boolean, one: string, many: string): string[] => {
    const count = changes.filter(test).length;
    return count > 0 ? [`${number(count)} ${count === 1 ? one : many}`] : [];
  };
  const phrases = [
    ...phrase(({ status }) => status === "differs", "differs", "differ"),
    ...phrase(({ status }) => status === "same", "shows no difference", "show no difference"),
    ...phrase(
      ({ status, elsewhere }) => status === "unchecked" && !elsewhere,
      "was not checked",
      "were not checked",
    ),
    ...phrase(
      ({ elsewhere }) => elsewhere === true,
      "was left to another shard",
      "were left to other shards",
    ),
  ];
  return phrases.join(", ") || "no change to compare";
}

/** The function, or the constant, import or class. Empty for the file's own code. */
export const nameOfChange = ({ name, defines }: Pick<ChangeReport, "name" | "defines">): string =>
  visible(name ?? defines ?? "");

export const findingsOf = ({ findings }: Report, change: ChangeReport): Finding[] =>
  findings.filter(({ id }) => change.findings?.includes(id));

/** The functions that the table does not stand for: those that `check` ran from polyform.toml. */
export function functionsBeside({ changes, functions, plan, command }: Report): FunctionReport[] {
  if (!changes) return functions;
  return command === "diff" ? [] : functions.filter(({ name }) => plan?.functions.includes(name));
}

/** The coverage of those functions. The table has the lines of the changes, and counts them in its own way. */
export const coverageBeside = (report: Report): Report["coverage"] =>
  report.changes && functionsBeside(report).length === 0 ? undefined : report.coverage;

/** What follows a change's name in its row. */
export function noteOn(report: Report, change: ChangeReport): string {
  const { status, reason, inputs, sequences = 0, lines, reached = 0, missed = [] } = change;
  const [first, ...others] = status === "differs" ? findingsOf(report, change) : [];
  if (first)
    return (
      contrast(first, report) +
      (first.kind === "flaky" ? ", but not in a fresh process" : "") +
      (others.length > 0 ? `; ${plural(others.length, "more finding")}` : "")
    );
  if (status !== "same") return visible(startOf(reason ?? "", WIDTH.reason));
  const gap = missed.length > 0 ? `, not ${listOf(missed.map(String), LINES_NAMED)}` : "";
  const counts = [
    inputs !== undefined && (inputs > sequences || sequences === 0) && plural(inputs - sequences, "input"),
    sequences > 0 && plural(sequences, "sequence"),
  ];
  const facts = [
    counts.filter(Boolean).join(" and "),
    lines && `${number(reached)} of ${plural(lines, "changed line")} reached${gap}`,
  ];
  return facts.filter(Boolean).join("; ");
}

/** Such as `fill("a b", width=3) was ["a b"], and is ["a","b"]`. */
function contrast(finding: Finding, report: Report): string {
  const input = inputOf(finding);
  const given = input === undefined ? "" : ` on ${showValue(input, { width: WIDTH.call })}`;
  const lines = callOf(finding, WIDTH.call)?.split(/;?\n/);
  const call = lines?.join("; ") ?? `${visible(finding.function)}${given}`;
  const prefix = `${(finding.against ?? report.against)?.name}/`;
  const differing = atDifference(finding);
  const groups = comparedGroups(differing);
  const resultOf = (isOld: boolean): Result | undefined =>
    groups.find(({ implementations }) => implementations.every((id) => id.startsWith(prefix) === isOld))
      ?.result;
  const [before, after] = [resultOf(true), resultOf(false)];
  const shown = (result: Result, both: readonly Result[]): string => {
    const value = showValue(resultValue(result), {
      width: WIDTH.value,
      others: rivalsOf(result, both),
      pointer: differing.pointer,
    });
    return "ok" in result ? value : `the ${resultLabel(result)} ${value}`;
  };
  const [was, is] = before && after ? [before, after].map((each) => shown(each, [before, after])) : [];
  // The values are alike where only the effects differ.
  return was === is
    ? `${call}: ${visible(finding.differs || finding.kind)}`
    : `${call} was ${was}, and is ${is}`;
}
