import { read } from "../support/project.js";
import { RELEASED } from "./projects.mjs";

export const releasedReport = (name) => JSON.parse(read(RELEASED, `reports/${name}.json`));

/** Results without their wording: the text of a crash and anything added beside a result may change. */
export const resultsOf = (outcomes) =>
  Object.fromEntries(
    outcomes.map(({ implementation, result: { ok, error, crash, fatal } }) => [
      implementation,
      { ok, error, crashed: crash !== undefined, fatal },
    ]),
  );

const byId = (items, view) => Object.fromEntries(items.map((item) => [item.id, view(item)]));

/** What a report says about the stored files. */
export const verdictsOf = (report) => ({
  result: report.result,
  known: byId(
    report.findings.filter(({ status }) => status === "known"),
    (finding) => ({
      function: finding.function,
      kind: finding.kind,
      file: finding.file,
      input: finding.minimized_input,
      results: resultsOf(finding.outcomes),
    }),
  ),
  fixed: byId(report.fixed, (fixed) => fixed.function),
  accepted: byId(report.accepted, ({ reason, stale }) => ({ reason, stale })),
  conformance: { passed: report.conformance.passed, failed: report.conformance.failed.map(({ id }) => id) },
});

// These hold a harness's own values, whose types are no part of the report's format.
const VALUES = ["input", "original_input", "minimized_input", "similar_inputs", "ok", "error"];

/** Each field as "path: type", with the items of an array under one path. */
function fieldsOf(value, path = "") {
  if (Array.isArray(value))
    return [`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (value === null || typeof value !== "object")
    return [`${path}: ${value === null ? null : typeof value}`];
  return Object.entries(value).flatMap(([key, member]) =>
    VALUES.includes(key) && !path.endsWith("shares")
      ? [`${path}.${key}`]
      : fieldsOf(member, `${path}.${key}`),
  );
}

/** The fields of a released report that today's lacks, or has with another type. */
export function fieldsLost(released, report) {
  const fields = new Set(fieldsOf(report));
  return [...new Set(fieldsOf(released))].filter((field) => !fields.has(field));
}
