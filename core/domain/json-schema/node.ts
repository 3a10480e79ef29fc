import type { Json } from "../../json/value.js";
import type { Deriver } from "../text/derive.js";
import type { Matcher } from "../text/match.js";
import type { Limits } from "../values/exact.js";
import type { Span, Timeline } from "../values/timeline.js";
import type { Format } from "./formats.js";
import type { Part } from "./part.js";

export const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];

export interface Pattern {
  readonly source: string;
  /** Finds the pattern anywhere in a text, as JSON Schema does. */
  readonly matcher: Matcher;
  readonly deriver: Deriver;
}

/** One schema, in the terms of draft 2020-12 whichever draft it was written in. References make cycles. */
export interface Node {
  readonly id: number;
  /** Where it is written. */
  readonly part: Part;
  /** The schema `false`. */
  never?: boolean;
  ref?: Node;
  types?: readonly string[];
  /** What `const` and `enum` allow. */
  values?: readonly Json[];
  /** `default` and `examples`. */
  suggestions: readonly Json[];

  limits: Limits;
  float?: boolean;
  /** For the format `decimal`. */
  decimal?: Limits;
  format?: Format & { readonly name: string };
  /** For a format of dates, times or durations that has bounds. */
  span?: Span & { readonly timeline: Timeline };
  pattern?: Pattern;
  /** The keywords whose value is a count, such as `minItems`. */
  readonly counts: Partial<Record<Count, number>>;

  prefixItems?: readonly Node[];
  uniqueItems?: boolean;
  properties?: ReadonlyMap<string, Node>;
  patternProperties?: readonly (readonly [Pattern, Node])[];
  required?: readonly string[];
  dependentRequired?: Map<string, readonly string[]>;
  dependentSchemas?: Map<string, Node>;
  /** The property by which OpenAPI's `discriminator` chooses an option. */
  tag?: string;

  /** The keywords whose value is one schema. */
  readonly one: Partial<Record<OneSchema, Node>>;
  /** The keywords whose value is a list of schemas for the same value. */
  many: Partial<Record<ManySchemas, readonly Node[]>>;
}

/** The nodes, with all that they require through `$ref` and `allOf`. */
export function withReferences(given: readonly Node[]): Node[] {
  const all = new Set(given);
  for (const node of all) for (const next of [node.ref ?? [], node.many.allOf ?? []].flat()) all.add(next);
  return [...all];
}

export const COUNTS = [
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minContains",
  "maxContains",
  "minProperties",
  "maxProperties",
] as const;
export type Count = (typeof COUNTS)[number];

export const ONE_SCHEMA = [
  "not",
  "if",
  "then",
  "else",
  "items",
  "contains",
  "unevaluatedItems",
  "additionalProperties",
  "propertyNames",
  "unevaluatedProperties",
] as const;
export type OneSchema = (typeof ONE_SCHEMA)[number];

export const MANY_SCHEMAS = ["allOf", "anyOf", "oneOf"] as const;
export type ManySchemas = (typeof MANY_SCHEMAS)[number];
