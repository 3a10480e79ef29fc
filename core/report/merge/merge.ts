import { canonicalText, jsonEqual } from "../../json/equal.js";
import type { Json } from "../../json/value.js";
import { UsageError } from "../../model/errors.js";
import { resultOf } from "../../model/exit-code.js";
import { FORMAT_VERSION, MOST_EXAMPLES } from "../../model/fields.js";
import type { Finding, Report } from "../../model/report.js";
import { errorKind, resultType } from "../../model/result.js";
import { mergeCoverage } from "../coverage/summarize.js";
import { sum } from "../wording.js";
import { mergeChanges } from "./changes.js";
import { combineBy, mergeFunction, type Some } from "./function.js";
import { checkShards, endedEarly, IncompleteRun, type ReportFile } from "./shards.js";

// A file that was named by hand may have the same name as one of another function.
const identity = (item: { function: string; id: string }): string => JSON.stringify([item.function, item.id]);
const first = <Item>(same: Some<Item>): Item => same[0];

/** One report from all the shards of a run, or from any number of unsharded runs. */
export function mergeReports(files: readonly ReportFile[]): Report {
  if (files.length === 0) {
    throw new UsageError(
      "there is no report to read. Write one with polyform fuzz --json > report.json, and give its path.",
    );
  }
  const missing = checkShards(files);
  const reports = files
    .map(({ report }) => report)
    .sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const merged = combine(reports);
  if (missing) throw new IncompleteRun(missing, merged);
  merged.errors.push(...uncompared(merged));
  return { ...merged, result: resultOf(merged) };
}

function combine(reports: readonly Report[]): Report {
  const sharded = reports.some(({ shard }) => shard);
  // Shards run side by side, and each repeats the work that comes before fuzzing.
  const overall = (count: (report: Report) => number): number =>
    sharded ? Math.max(...reports.map(count)) : sum(reports, count);
  const all = <Item>(items: (report: Report) => readonly Item[]): Item[] => reports.flatMap(items);
  /** The items of all the reports, with those that share a key made one. */
  const merged = <Item>(
    items: (report: Report) => readonly Item[],
    key: (item: Item) => unknown,
    combine: (same: Some<Item>) => Item = first,
  ): Item[] => combineBy(all(items), key, combine);

  const functions = merged(
    (each) => each.functions,
    ({ name }) => name,
    mergeFunction,
  );
  const findings = combineBy(
    merged((each) => each.findings, identity, mergeFinding),
    reports.length > 1 ? causeOf : identity,
    mergeFinding,
  );
  if (reports.length > 1) {
    const place = ({ function: name }: Finding): number => functions.findIndex((each) => each.name === name);
    findings.sort((a, b) => place(a) - place(b) || byCase(a, b));
  }
  // Of the findings that shards made of one cause, one is left.
  const survivors = new Map(findings.map((each) => [JSON.stringify(causeOf(each)), each.id]));
  const idOf = (id: string): string => {
    const gone = findings.some((each) => each.id === id)
      ? undefined
      : all((each) => each.findings).find((each) => each.id === id);
    return (gone && survivors.get(JSON.stringify(causeOf(gone)))) ?? id;
  };
  const containment = merged(
    (each) => each.containment ?? [],
    (held) => held,
  );
  const unresolved = new Set(all((each) => each.findings).map(identity));
  const failed = merged(({ conformance }) => conformance.failed, identity);
  const passed = sharded
    ? Math.max(
        0,
        overall(({ conformance }) => conformance.passed + conformance.failed.length) - failed.length,
      )
    : overall(({ conformance }) => conformance.passed);

  return {
    ...commonTo(reports),
    containment: containment.length > 0 ? containment : undefined,
    duration_ms: overall(({ duration_ms }) => duration_ms),
    interrupted: reports.find(({ interrupted }) => interrupted)?.interrupted,
    checks: merged(
      ({ checks }) => checks,
      ({ name, command }) => [name, command],
      (same) => same.find((check) => !check.passed) ?? same[0],
    ),
    conformance: { passed, failed },
    replayed: overall(({ replayed }) => replayed),
    agreed: reports.length === 1 ? reports[0]?.agreed : undefined,
    changes: mergeChanges(reports, idOf),
    functions,
    findings: findings.map((finding) => withoutRepeats(finding, findings)),
    fixed: merged(({ fixed }) => fixed, identity).filter((each) => !unresolved.has(identity(each))),
    accepted: merged(
      ({ accepted }) => accepted,
      identity,
      (same) => ({
        ...same[0],
        absorbed: sum(same, ({ absorbed }) => absorbed),
        shrunk: sum(same, ({ shrunk }) => shrunk),
        share: sumOf(same.map(({ share }) => share)),
        examples: same.flatMap(({ examples }) => examples).slice(0, MOST_EXAMPLES),
        stale: same.some(({ stale }) => stale),
      }),
    ),
    coverage: mergeCoverage(reports),
    warnings: [...new Set(all(({ warnings }) => warnings))],
    errors: merged(
      ({ errors }) => errors,
      ({ exit_code, message }) => [exit_code, message],
    ),
  };
}

/** What the reports say about their run, where they all say the same. */
function commonTo(
  reports: readonly Report[],
): Pick<Report, "schema_version" | "command" | "seed" | "plan" | "commit" | "against"> {
  const started = reports.filter((report) => !endedEarly(report));
  const telling = started.length > 0 ? started : reports;
  const common = <Value>(
    of: (report: Report) => Value,
    key: (value: Value) => unknown = String,
  ): Value | undefined => {
    const values = telling.map(of);
    return new Set(values.map(key)).size === 1 ? values[0] : undefined;
  };
  return {
    schema_version: FORMAT_VERSION,
    command: common(({ command }) => command) ?? "check",
    seed: common(({ seed }) => seed) ?? null,
    plan: common(
      ({ plan }) => plan,
      (plan) => JSON.stringify(plan && [plan.functions.toSorted(), plan.cases, plan.time_ms, plan.explore]),
    ),
    commit: common(({ commit }) => commit),
    against: common(
      ({ against }) => against,
      (against) => against?.commit,
    ),
  };
}

function byCase(a: Finding, b: Finding): number {
  return (a.case ?? Number.MAX_SAFE_INTEGER) - (b.case ?? Number.MAX_SAFE_INTEGER);
}

/** Shards may shrink one cause to different inputs. It then fails alike in each, under the same condition. */
function causeOf(finding: Finding): unknown {
  const { function: name, kind, condition = "true", relation, pointer, groups, status, hits } = finding;
  if (condition === "true" || status === "known" || hits === 0) return identity(finding);
  const signature = groups.map(({ implementations, result }) => [
    implementations,
    resultType(result),
    "error" in result && errorKind(result.error),
  ]);
  return [name, kind, condition, signature, pointer, kind === "crash" && relation];
}

/** Adds up counts that have the same names. */
function sumOf<Counts extends Record<string, number>>(
  all: readonly (Counts | undefined)[],
): Counts | undefined {
  const given = all.filter((counts) => counts !== undefined);
  const totals = Object.keys(given[0] ?? {}).map((name) => [name, sum(given, (counts) => counts[name] ?? 0)]);
  return given.length > 1 ? Object.fromEntries(totals) : given[0];
}

/** The finding with the lowest case number stands for them all, as it would in one unsharded run. */
function mergeFinding(same: Some<Finding>): Finding {
  const [lowest = same[0]] = same.toSorted(byCase);
  return {
    ...lowest,
    // Shards that share a folder see each other's new files as known.
    status: same.some(({ status }) => status === "new") ? "new" : lowest.status,
    file: lowest.file ?? same.find(({ file }) => file !== null)?.file ?? null,
    hits: sum(same, ({ hits }) => hits),
    condition_cases: sumOf(
      same.filter(({ condition }) => condition === lowest.condition).map((each) => each.condition_cases),
    ),
    similar_inputs: combineBy(
      same.flatMap(({ id, minimized_input: input, similar_inputs = [] }) =>
        id === lowest.id || input === undefined ? similar_inputs : [input, ...similar_inputs],
      ),
      canonicalText,
      first,
    ),
  };
}

/** What one shard saw once and took for a variant of a finding, another may have made a finding. */
function withoutRepeats(finding: Finding, all: readonly Finding[]): Finding {
  const isFinding = (input: Json): boolean =>
    all.some(
      ({ function: name, minimized_input: other }) =>
        name === finding.function && other !== undefined && jsonEqual(other, input),
    );
  const similar = finding.similar_inputs?.filter((input) => !isFinding(input));
  return { ...finding, similar_inputs: similar?.length ? similar : undefined };
}

/** One shard may have nothing to compare. The whole run may not, or it would pass without testing anything. */
function uncompared(report: Report): Report["errors"] {
  if (resultOf(report) !== "passed") return [];
  const fix = "Run more cases, and see that the harness gives valid inputs and at least two outcomes.";
  const compared = (name: string): boolean =>
    report.functions.some(
      (each) =>
        each.name === name &&
        (each.compared > 0 || (each.explore?.inputs ?? 0) > (each.explore?.invalid ?? 0)),
    );
  const planned = report.plan?.functions ?? [];
  const idle = planned.filter((name) => !compared(name));
  if (idle.length > 0) {
    return [{ exit_code: 3, message: `no case of ${idle.join(", ")} had two outcomes to compare. ${fix}` }];
  }
  const work =
    planned.length +
    report.replayed +
    report.conformance.passed +
    sum(report.functions, ({ cases, invalid }) => cases - invalid);
  // Changes have a rule of their own, in the exit code.
  return work > 0 || report.changes
    ? []
    : [{ exit_code: 3, message: `nothing was compared, so this is not a pass. ${fix}` }];
}
