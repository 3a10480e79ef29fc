import { type Comparison, compareOutcomes, signatureKey } from "../compare/comparison.js";
import { type Contrast, contrastOf } from "../compare/place.js";
import type { Loss } from "../execute/protocol/replies.js";
import type { Json } from "../json/value.js";
import type { FindingKind } from "../model/fields.js";
import type { Outcome } from "../model/result.js";
import type { Rules } from "../model/settings.js";

/** What to run: a case, or an input. */
export type Subject = { readonly seed: bigint; readonly caseNumber: number } | { readonly input: Json };

/** What one valid case gave, across the harness and its peers. */
export interface Sighting {
  /** Undefined if the harness ended before telling it. */
  readonly input: Json | undefined;
  readonly outcomes: readonly Outcome[];
  /** Set if a process ended or hung. */
  readonly loss?: Loss;
  /** The loss was traced to implementations of the main harness, by running each alone. */
  readonly isolated?: boolean;
}

export interface Assessed extends Sighting {
  readonly comparison: Comparison;
  /** Undefined if this is no finding. */
  readonly kind: Exclude<FindingKind, "flaky"> | undefined;
  /** The same for sightings that fail in the same way: the signature, and how any process ended. */
  readonly key: string;
  readonly contrast: Contrast | undefined;
}

export function assess({ input, outcomes, loss, isolated }: Sighting, rules: Rules): Assessed {
  const comparison = compareOutcomes(outcomes, rules);
  let kind: Assessed["kind"];
  if (loss?.cause === "timeout") kind = "timeout";
  else if (loss || comparison.signature.some(({ type }) => type === "crash")) kind = "crash";
  else if (comparison.isFinding) kind = "disagreement";
  const key = kind ? signatureKey(comparison.signature) + (loss ? lossKey(loss) : "") : "";
  return {
    input,
    outcomes,
    loss,
    isolated,
    comparison,
    kind,
    key,
    contrast: kind && contrastOf(comparison.groups, rules),
  };
}

// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }: Loss): string {
  if (cause === "timeout") return cause;
  return !how.startsWith("exited")
    ? how
    : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}

/** Thrown through the work in hand when the run is interrupted or its time is up. */
export class Stopped extends Error {}

export function unlessStopped<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Stopped();
  return value;
}
