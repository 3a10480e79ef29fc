/** The three kinds of file that a project commits. */
import * as z from "zod";
import {
  against,
  anyJson,
  count,
  findingKind,
  outcome,
  record,
  result,
  seed,
  signatureGroup,
} from "./fields.js";

/** What a counterexample and a report's finding both say, beyond the inputs and outcomes. */
export const evidence = {
  call: z
    .string()
    .optional()
    .describe("For a function under diff: minimized_input as source text, whose last line is the call"),
  condition: z.string().optional().describe("What its cases have in common, in CEL"),
  relation: z.string().optional().describe("How their results relate, in CEL"),
  condition_cases: record({
    failing: count.describe("Cases that fail in this way and meet the condition, explored ones included"),
    generated: count.describe("Those of them that the generator made"),
    cases: count.describe("The valid cases that the generator made"),
    passing: count.describe("Passing cases that meet it"),
    passing_checked: count.describe("The passing cases that it was tested on"),
    inputs: count.optional().describe("All valid inputs of the run: generated, kept and explored"),
  }).optional(),
  candidates: z
    .array(record({ when: z.string(), failing: count, passing: count }))
    .optional()
    .describe(
      "Where the condition is not safe to accept: conditions to choose from, and the cases that meet each",
    ),
  nearest_passing: anyJson
    .optional()
    .describe("Of the passing inputs that were tried, the one most like minimized_input"),
  outside: z
    .array(z.string())
    .optional()
    .describe("Conditions of other findings, which shrinking kept out of"),
  explored: z.boolean().optional().describe("Found by --explore, so it has no case number"),
  shrink_cut_short: z.boolean().optional().describe("Shrinking ended early; a smaller input may exist"),
  free_fields: z
    .array(z.string())
    .optional()
    .describe("JSON Pointers into minimized_input where every other valid value that was tried failed too"),
  similar_inputs: z.array(anyJson).optional().describe("Other minimized inputs of this finding"),
  undocumented_errors: z.array(z.string()).optional().describe("Error kinds that the spec does not list"),
  death: z.string().optional().describe("How the harness ended: its signal, exit code or time limit"),
  stderr: z.string().optional().describe("The end of the harness's standard error"),
  note: z.string().optional().describe("What was seen, for a flaky case or one that could not be shrunk"),
  rerun_outcomes: z.array(outcome).optional().describe("What a flaky case gave in a fresh process"),
  against: against.optional(),
};

export const counterexampleSchema = record({
  schema_version: count.default(1),
  function: z.string(),
  seed: seed.optional(),
  case: count.nullish(),
  original_input: anyJson.optional(),
  minimized_input: anyJson.optional(),
  outcomes: z.array(outcome).default([]),
  shrink_evaluations: count.default(0),
  kind: findingKind.default("disagreement"),
  ...evidence,
});
export type Counterexample = z.output<typeof counterexampleSchema>;

export const conformanceCaseSchema = record({
  schema_version: count.default(1),
  function: z.string(),
  input: anyJson,
  expected: result,
  reason: z.string().optional(),
  origin: anyJson.optional().describe("Where the case came from. Polyform does not read it"),
});
export type ConformanceCase = z.output<typeof conformanceCaseSchema>;

export const acceptanceSchema = record({
  schema_version: count.default(1),
  function: z.string(),
  reason: z.string(),
  covers: z
    .enum(["condition", "signature", "input"])
    .describe("Cases that meet `when`. With `signature` or `input`, only the inputs that the file stores"),
  when: z.string().optional().describe("A condition in CEL, tested on every case that fails"),
  trigger: z.string().optional().describe("The start of `when`, without the part on how the results relate"),
  share: record({ cases: count, of: count })
    .optional()
    .describe("The inputs that it covered at first, explored ones included"),
  signature: z.array(signatureGroup).optional().describe("Without one, `when` alone decides"),
  input: anyJson.optional(),
  similar_inputs: evidence.similar_inputs,
  outcomes: z.array(outcome).default([]),
  against: against.optional(),
  folded: z
    .array(record({ reason: z.string(), when: z.string().optional(), input: anyJson.optional() }))
    .optional()
    .describe("Narrower acceptances that this one took the place of. Polyform does not read it"),
  origin: anyJson.optional().describe("Where the acceptance came from. Polyform does not read it"),
  agreeing_inputs: z
    .array(anyJson)
    .optional()
    .describe("Inputs near `input` on which the sides agreed. No acceptance covers them"),
});
export type Acceptance = z.output<typeof acceptanceSchema>;

/** A file's content, its ID (the file's name), and its path from the folder of polyform.toml. */
export interface Stored<Content> {
  readonly id: string;
  readonly file: string;
  readonly content: Content;
}
