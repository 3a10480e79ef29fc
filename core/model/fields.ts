/** The zod building blocks of every stored format. They read lossless `Json`, one level at a time. */
import * as z from "zod";
import { type Json, JsonNumber, JsonObject } from "../json/value.js";
import { type Result, readResult } from "./result.js";
import { WAY_TYPES } from "./way.js";

/** The version of the counterexample, conformance, acceptance and report formats. */
export const FORMAT_VERSION = 1;
export const MAX_SEED = 2n ** 64n - 1n;
/** How many inputs a report shows for one acceptance. */
export const MOST_EXAMPLES = 3;

export function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const open = (value: unknown): unknown => {
    if (value instanceof JsonNumber) return Number(value.text);
    return value instanceof JsonObject ? Object.fromEntries(value.members) : value;
  };
  return z.preprocess(open, z.looseObject(shape)) as z.ZodType<z.output<z.ZodObject<Shape>>>;
}

export const count = z.preprocess(
  (value) => (value instanceof JsonNumber ? Number(value.text) : value),
  z.int("expected a whole number").nonnegative(),
);

export const seed = z.preprocess(
  (value) => (value instanceof JsonNumber && /^\d{1,20}$/.test(value.text) ? BigInt(value.text) : value),
  z.bigint("expected a whole number from 0 to 2^64-1").max(MAX_SEED).meta({ type: "integer", minimum: 0 }),
);

export const anyJson = z.custom<Json>((value) => value !== undefined, "missing");

export const result = z.preprocess(
  (value) => readResult(value as Json | undefined),
  z
    .custom<Result>((value) => typeof value !== "string", { error: (issue) => String(issue.input) })
    .meta({ type: "object", anyOf: ["ok", "error", "crash", "skip"].map((key) => ({ required: [key] })) }),
);

const way = record({
  type: z.enum(WAY_TYPES),
  parameters: z
    .array(z.string())
    .optional()
    .describe("Those that went by keyword or were left out, or the other types"),
  turn: count.optional().describe("Which of the types that fit a value it got, from 0 for the usual one"),
}).describe("How the function was called, unless it was the first call with the input, by position");

export const outcome = record({ implementation: z.string(), result, way: way.optional() });

export const findingKind = z.enum(["disagreement", "crash", "timeout", "flaky"]);
export type FindingKind = z.output<typeof findingKind>;

/** The other revision of an `--against` run: the name that its outcomes carry, and its commit. */
export const against = record({ name: z.string(), commit: z.string().regex(/^[0-9a-f]{40,64}$/) });
export type Against = z.output<typeof against>;

/** One group of a signature. `kind` is an error's kind, where it has one. */
export const signatureGroup = record({
  implementations: z.array(z.string()),
  type: z.enum(["ok", "error", "crash"]),
  kind: z.string().optional(),
  effects: z.array(z.string()).optional().describe("The kinds of effect in which the groups differ"),
  way: z.enum(WAY_TYPES).optional().describe("The way of calling in which the groups differ"),
});
export type SignatureGroup = z.output<typeof signatureGroup>;
export type Signature = readonly SignatureGroup[];
