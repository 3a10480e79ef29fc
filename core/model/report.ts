/** What a run returns and `--json` prints. Only the fields without a default are needed to read one. */
import * as z from "zod";
import { changeReport } from "./changes.js";
import { coverageSchema, suspect } from "./coverage.js";
import { against, anyJson, count, findingKind, outcome, record, result, seed } from "./fields.js";
import { evidence } from "./stored.js";

/** Implementations that agree, with the result of the first. Sorted by ID, never by size. */
const group = record({ implementations: z.array(z.string()), result });
export type Group = z.output<typeof group>;

const finding = record({
  id: z.string(),
  function: z.string(),
  kind: findingKind,
  status: z.enum(["new", "known", "fixed"]).default("new"),
  seed: seed.nullish(),
  case: count.nullish(),
  file: z.string().nullable().describe("From the folder of polyform.toml; null if it could not be saved"),
  repro: z.string().describe("Works in the directory where the run was started"),
  replay: z.string().optional().describe("Carries the input, so it outlives a change to the generator"),
  hits: count.default(1).describe("Cases of this run that showed it"),
  differs: z.string().default("").describe("What differs, in a phrase"),
  pointer: z.string().optional().describe("The JSON Pointer at which two ok values first differ"),
  original_input: anyJson.optional(),
  minimized_input: anyJson.optional(),
  outcomes: z.array(outcome).default([]),
  groups: z.array(group).default([]),
  shrink_evaluations: count.default(0),
  allow: record({ why: z.string(), toml: z.string() })
    .optional()
    .describe("The comparison rule that would allow this difference"),
  condition_held: z
    .boolean()
    .optional()
    .describe("Whether no passing case meets the condition, or the relation pins the results"),
  suspects: z.array(suspect).optional().describe("With coverage: the lines to look at, the likeliest first"),
  ...evidence,
});
export type Finding = z.output<typeof finding>;

const functionReport = record({
  name: z.string(),
  cases: count.describe("Generated cases that ran, invalid ones included"),
  invalid: count,
  compared: count.default(0).describe("Valid cases with at least two outcomes to compare"),
  disagreed: count.default(0).describe("Cases that disagreed, crashed or timed out, accepted or not"),
  skipped: count.default(0).describe("Outcomes left out as skips"),
  refused: count
    .optional()
    .describe("Inputs that were not compared, since every side was stopped. They count as invalid too"),
  protocol: z.enum(["one-shot", "stream", "sweep"]).default("one-shot"),
  shares: record({ ok: count, error: count, mixed: count, sampled: z.boolean() })
    .default({ ok: 0, error: 0, mixed: 0, sampled: false })
    .describe("Valid cases by their results: all ok, all errors, or anything else. A sweep gives a sample"),
  implementations: z.array(z.string()).default([]),
  pairs: z.array(record({ a: z.string(), b: z.string(), compared: count, agreed: count })).default([]),
  omitted: record({ findings: count, cases: count })
    .default({ findings: 0, cases: 0 })
    .describe("What max_findings left out"),
  unexplained: count.default(0).describe("Failing cases that meet no finding's condition. They fail the run"),
  unexplained_repro: z.string().optional().describe("A command that shrinks the first of them"),
  cut_short: z.string().optional().describe("Why the function stopped before its last case"),
  explore: record({
    inputs: count,
    invalid: count,
    behaviours: z
      .array(record({ inputs: count, found: count, lines: count.optional().describe("With steering") }))
      .describe("Behaviours found over time"),
  }).optional(),
  kept: record({
    inputs: count.describe("Files of inputs_dir that ran, invalid ones included"),
    invalid: count,
    added: count.optional().describe("Files that --keep wrote"),
    removed: count.optional().describe("Files of its own that --keep deleted"),
  }).optional(),
});
export type FunctionReport = z.output<typeof functionReport>;

/** The valid inputs that a function was given: generated, kept and explored. */
export function validInputsOf(
  report: Pick<FunctionReport, "cases" | "invalid" | "explore" | "kept">,
): number {
  const sources = [{ inputs: report.cases, invalid: report.invalid }, report.explore, report.kept];
  return sources.reduce((sum, each) => sum + (each ? each.inputs - each.invalid : 0), 0);
}

/** How far exploring got: what the last quarter of its inputs found, and how many it took to find all. */
export function lateFindsOf({ inputs, behaviours }: NonNullable<FunctionReport["explore"]>): {
  behaviours: number;
  lines: number;
  isStillFinding: boolean;
  needed: number;
} {
  const { found = 0, lines = 0 } = behaviours.at(-1) ?? {};
  const before = behaviours.findLast((point) => point.inputs <= 0.75 * inputs) ?? behaviours[0];
  const late = { behaviours: found - (before?.found ?? 0), lines: lines - (before?.lines ?? 0) };
  const needed =
    behaviours.find((point) => point.found === found && (point.lines ?? 0) === lines)?.inputs ?? 0;
  return { ...late, isStillFinding: late.behaviours + late.lines > 0, needed };
}

const checkReport = record({
  name: z.string(),
  command: z.array(z.string()),
  passed: z.boolean(),
  ended: z.string().describe('Such as "exited with code 1"'),
  output: z.string().describe("The end of a failed check's output"),
});
export type CheckReport = z.output<typeof checkReport>;

const conformanceFailure = record({
  id: z.string(),
  function: z.string(),
  file: z.string(),
  input: anyJson,
  expected: result,
  groups: z.array(group).describe("The implementations that gave another result"),
  repro: z.string(),
});
export type ConformanceFailure = z.output<typeof conformanceFailure>;

const acceptanceReport = record({
  id: z.string(),
  function: z.string(),
  file: z.string(),
  reason: z.string(),
  covers: z.enum(["condition", "signature", "input"]),
  when: z.string().optional(),
  share: record({ cases: count, of: count })
    .optional()
    .describe("Of the valid inputs: generated, kept and explored"),
  examples: z.array(anyJson).default([]).describe("The inputs of a few cases that it covered"),
  absorbed: count.describe("Cases of this run that it covered"),
  shrunk: count.describe("Always 0, but for reports of releases that shrank cases to check an acceptance"),
  stale: z.boolean().describe("Its own input now agrees"),
});
export type AcceptanceReport = z.output<typeof acceptanceReport>;

const containment = record({
  function: z.string(),
  hooks: z.boolean().describe("Whether its functions ran under the language's own hooks"),
  system: z.string().nullable().describe("The system's confinement: landlock, seccomp or sandbox-exec"),
  uncontained: z.array(z.string()).describe("The implementations that nothing held"),
  allow: z.array(z.string()),
});
export type Containment = z.output<typeof containment>;

export const reportSchema = record({
  schema_version: count,
  command: z.enum(["fuzz", "check", "replay", "shrink", "diff"]).default("fuzz"),
  result: z.enum(["passed", "failed", "error"]).optional(),
  seed: seed.nullable().describe("Null if the run ended before its configuration was read"),
  plan: record({
    functions: z.array(z.string()).describe("Those chosen for fuzzing; empty if the run did not get there"),
    cases: count.nullable(),
    time_ms: count.nullable(),
    explore: count,
  })
    .optional()
    .describe("What was asked for. The shards of one run have the same plan, seed and commit"),
  shard: record({ index: count, count }).optional(),
  commit: z.string().optional().describe("The project's git commit, recorded by shards"),
  against: against.optional(),
  duration_ms: count.default(0),
  interrupted: z.enum(["SIGINT", "SIGTERM", "SIGHUP"]).optional(),
  checks: z.array(checkReport).default([]),
  conformance: record({ passed: count, failed: z.array(conformanceFailure) }).default({
    passed: 0,
    failed: [],
  }),
  replayed: count.default(0).describe("Saved or given inputs that were compared again"),
  agreed: z.array(group).optional().describe("The result of a `replay --input` on which all agree"),
  changes: z.array(changeReport).optional().describe("With --changed: every change to existing code"),
  functions: z.array(functionReport),
  findings: z.array(finding).describe("The unresolved ones: new and known"),
  fixed: z.array(finding).default([]).describe("Saved counterexamples that now agree"),
  accepted: z.array(acceptanceReport).default([]),
  containment: z.array(containment).optional().describe("What held each comparison that has no harness"),
  coverage: coverageSchema.optional().describe("If it was asked for, and any input ran"),
  warnings: z.array(z.string()).default([]),
  errors: z.array(record({ exit_code: count, message: z.string() })).default([]),
});
export type Report = z.output<typeof reportSchema>;
export type StopSignal = NonNullable<Report["interrupted"]>;
