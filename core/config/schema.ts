/** The shape of polyform.toml and of spec files. Each message completes "KEY must be ...". */

import * as z from "zod";
import { parsePointer } from "../json/pointer.js";
import { ALLOWANCE_FORM, isAllowance } from "../model/containment.js";
import { DURATION_FORM, parseDuration } from "../model/duration.js";
import { MAX_SEED } from "../model/fields.js";
import { type Command, STRICTNESSES } from "../model/settings.js";
import { parseTarget, TARGET_FORM } from "./targets.js";

// TOML integers are read as bigints, so that a 64-bit seed stays exact.
const asNumber = (value: unknown): unknown => (typeof value === "bigint" ? Number(value) : value);

function whole(least: number): z.ZodType<number> {
  const form = `a whole number, ${least} or more`;
  return z.preprocess(asNumber, z.int(form).min(least, form));
}

const amount = z.preprocess(asNumber, z.number("a number, 0 or more").min(0, "a number, 0 or more"));

const text = z.string("text in quotes");
const name = text.min(1, "text that is not empty");
const texts = z.array(text, "a list of texts");
const duration = z.string(DURATION_FORM).refine((value) => parseDuration(value) !== undefined, DURATION_FORM);

const SEED_FORM = `a whole number from 0 to ${MAX_SEED}, or "random"`;
const seed = z
  .bigint(SEED_FORM)
  .min(0n, SEED_FORM)
  .max(MAX_SEED, SEED_FORM)
  .meta({ type: "integer", minimum: 0 });

export const COMMAND_FORM =
  'a list of the program and its arguments, such as ["node", "harness.mjs"]; no shell is used';
const command = z
  .array(text, COMMAND_FORM)
  .min(1, COMMAND_FORM)
  .refine(
    (words) => words[0] !== "" && !words.join("").includes("\0"),
    COMMAND_FORM,
  ) as unknown as z.ZodType<Command>;

const POINTER_FORM = 'a JSON Pointer, such as "/stats/elapsed"';
const pointer = z.string(POINTER_FORM).refine((value) => parsePointer(value) !== undefined, POINTER_FORM);
const pointers = z.array(pointer, "a list of JSON Pointers");

const STRICTNESS_FORM = '"number_types", "zero_sign" or "key_order"';
const REPLACEMENT_EXAMPLE = `{ at = "/stderr", pattern = '0x[0-9a-f]+', with = "ADDRESS" }`;
const PATTERN_FORM = "a regular expression in single quotes, such as '0x[0-9a-f]+'";
const replacementTable = z.strictObject(
  {
    at: pointer.default("/**"),
    pattern: z.string(PATTERN_FORM).min(1, PATTERN_FORM).describe("In RE2's syntax"),
    with: text.describe("Literal text, which may be empty"),
  },
  `a table, such as ${REPLACEMENT_EXAMPLE}`,
);

const toleranceTable = z.strictObject(
  { absolute: amount.default(0), relative: amount.default(0) },
  "a table, such as { absolute = 0.0, relative = 1e-9 }",
);

const compareTable = z.strictObject(
  {
    errors: z.enum(["exact", "kind", "any"], '"exact", "kind" or "any"').optional(),
    undocumented_errors: z.enum(["warn", "fail"], '"warn" or "fail"').optional(),
    ignore: pointers.optional(),
    unordered: pointers.optional(),
    tolerance: toleranceTable.optional(),
    strict: z.array(z.enum(STRICTNESSES, STRICTNESS_FORM), `a list of any of ${STRICTNESS_FORM}`).optional(),
    replace: z.array(replacementTable, `tables in a list, such as [${REPLACEMENT_EXAMPLE}]`).optional(),
    assume: z
      .string("one condition in quotes, such as 'size(input) > 0 && input[0] != 0'")
      .optional()
      .describe("A CEL condition. A case for which it does not hold is invalid"),
  },
  'a table of rules for one function: write [fuzz.compare.FUNCTION], or [fuzz.compare."*"] for all',
);
export type CompareTable = z.output<typeof compareTable>;

const IMPLEMENTATIONS_FORM =
  'a table from IDs to targets, such as { old = "old.py:total", new = "new.py:total" }';
const target = z.string(TARGET_FORM).refine((value) => parseTarget(value) !== undefined, TARGET_FORM);
export const RESET = { pattern: /^[A-Z]+ \/[!-~]*$/, form: 'a method and a path, such as "POST /reset"' };
export const HEADER = {
  pattern: /^[\w.-]+:/,
  form: `a name and a value, such as 'Authorization: Bearer $TOKEN'`,
};
const MOST_JOBS = "The most that run at a time, whatever --jobs says";
const diffTable = z.strictObject(
  {
    implementations: z
      .record(name, target, IMPLEMENTATIONS_FORM)
      .refine((table) => Object.keys(table).length > 0, IMPLEMENTATIONS_FORM),
    samples: z.array(name, "a list of paths").optional(),
    schema: name.optional().describe("The path of a JSON Schema"),
    regex: text.optional(),
    grammar: name.optional().describe("The path of an ABNF grammar, or PATH:RULE"),
    openapi: name.optional().describe("For services: the path of an OpenAPI document"),
    reset: z
      .string(RESET.form)
      .regex(RESET.pattern, RESET.form)
      .optional()
      .describe("For services: sent before each sequence"),
    headers: z
      .array(z.string(HEADER.form).regex(HEADER.pattern, HEADER.form), "a list of headers")
      .optional()
      .describe("For services: sent with every request. $NAME is read from the environment"),
    spread: z
      .boolean("true or false")
      .optional()
      .describe("Whether an input is all of the arguments, or the first"),
    against: name.optional().describe("The git revision to compare with, when the run names none"),
    allow: z
      .array(
        z.string(ALLOWANCE_FORM).refine(isAllowance, ALLOWANCE_FORM),
        `a list of any of ${ALLOWANCE_FORM}`,
      )
      .default([])
      .describe("What the targets may do besides writing to their scratch folders"),
    was: target.optional().describe("What the target is in that revision, if it was moved or renamed"),
    recorded: z
      .boolean("true or false")
      .default(false)
      .describe("The samples are recorded calls, as `polyform diff --tests --save NAME` writes them"),
    ignore_types: z.boolean("true or false").default(false),
    cases: whole(1).optional().describe("In place of that in [fuzz]"),
    explore: whole(0).optional().describe("In place of that in [fuzz]"),
    jobs: whole(1).optional().describe(MOST_JOBS),
    timeout: duration.optional().describe("For one case, in place of that in [fuzz]"),
  },
  "a table written [fuzz.diff.NAME], as `polyform diff --save NAME` does",
);
export type DiffTable = z.output<typeof diffTable>;

export const USUAL_INPUTS_DIR = "fuzz/inputs";

const peerTable = z.strictObject({ name, command }, "a table with a name and a command");

const fuzzTable = z.strictObject(
  {
    command: command
      .optional()
      .describe("The harness: a program and its arguments, run in this file's folder"),
    build_once: z
      .boolean("true or false")
      .default(true)
      .describe("For `cargo run` and `go run`, build once and then start the program itself"),
    cases: whole(1).default(100).describe("Cases per function"),
    seed: z
      .union([seed, z.literal("random")], SEED_FORM)
      .optional()
      .meta({ default: 1 }),
    run_on_check: z.boolean("true or false").default(true),
    corpus_dir: name.default("fuzz/counterexamples"),
    functions: z.array(name, "a list of function names").default([]),
    conformance_dir: name.default("fuzz/conformance"),
    accepted_dir: name.default("fuzz/accepted"),
    inputs_dir: name.default(USUAL_INPUTS_DIR),
    words: z.boolean("true or false").default(true).describe("Explore with the literals of the source"),
    steer: z.boolean("true or false").default(false).describe("Explore towards lines not yet reached"),
    keep: z.boolean("true or false").default(false).describe("Save the inputs that showed something new"),
    coverage: z.boolean("true or false").default(false).describe("Measure which lines a run reaches"),
    timeout: duration.default("10s").describe("For one case"),
    startup_timeout: duration.default("10m").describe("For the first answer, which may include a compile"),
    shrink_time: duration.default("60s").describe("For one finding"),
    max_findings: whole(1).default(20).describe("Saved per function per run; the rest are counted"),
    explore: whole(0).default(0).describe("Mutated inputs per function"),
    jobs: whole(1).optional().describe(MOST_JOBS),
    setup: command.optional().describe("Prepares an --against revision, in place of its [[checks]]"),
    compare: z.record(z.string(), compareTable, "tables named [fuzz.compare.FUNCTION]").default({}),
    diff: z.record(z.string(), diffTable, "tables named [fuzz.diff.NAME]").default({}),
    peers: z.array(peerTable, "tables written [[fuzz.peers]], with two brackets").default([]),
  },
  "a table, written [fuzz]",
);

export const projectSchema = z.looseObject({
  schema_version: whole(1)
    .refine((version) => version === 1, "1. Upgrade Polyform to read a newer format")
    .optional(),
  project: z.looseObject({ spec_paths: texts.default([]) }, "a table, written [project]").optional(),
});

export const configSchema = projectSchema.extend({
  checks: z
    .array(
      z.looseObject({ name, command }, "a table with a name and a command"),
      "tables written [[checks]], with two brackets",
    )
    .default([]),
  fuzz: fuzzTable,
});

/** The comparison rules alone. */
export const rulesSchema = z.looseObject({
  fuzz: z.looseObject({ compare: fuzzTable.shape.compare }).optional(),
});

export const specSchema = z.looseObject({
  function: z
    .array(
      z.looseObject({
        name,
        errors: texts.optional(),
        // Prose is only shown, so prose of another shape is no reason to refuse a project.
        purpose: text.optional().catch(undefined),
        signature: text.optional().catch(undefined),
        requirements: z.union([texts, text.transform((one) => [one])]).catch([]),
      }),
      "tables written [[function]], with two brackets",
    )
    .default([]),
});

const { checks } = configSchema.shape;

/** What a key at the top of polyform.toml may have been meant as: its right path, and what that holds. */
export const MEANT_IN_CONFIG: Meanings = [
  [["checks"], checks],
  [["fuzz"], fuzzTable],
  [["project"], z.looseObject({ spec_paths: texts })],
  [["project", "spec_paths"], texts],
  ...Object.entries(fuzzTable.shape).map(([key, schema]) => [["fuzz", key], schema] as const),
];
export const MEANT_IN_PROJECT: Meanings = [[["project", "spec_paths"], texts]];
export const MEANT_IN_SPEC: Meanings = [[["function"], specSchema.shape.function]];
export type Meanings = readonly (readonly [path: readonly string[], schema: z.ZodType])[];

/** The keys that the table at this path may hold. */
export function knownKeys(path: readonly PropertyKey[]): string[] {
  if (path[1] === "diff") return Object.keys(diffTable.shape);
  if (path[1] === "peers") return Object.keys(peerTable.shape);
  if (path[1] === "compare" && path[3] === "replace") return Object.keys(replacementTable.shape);
  if (path[1] === "compare") return Object.keys(path.length > 3 ? toleranceTable.shape : compareTable.shape);
  return Object.keys(fuzzTable.shape);
}
