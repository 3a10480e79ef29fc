import { type Json, toJson } from "../../json/value.js";
import { FORMAT_VERSION } from "../../model/fields.js";
import type { Resolution } from "../../model/resolution.js";
import type { Acceptance, Counterexample, Stored } from "../../model/stored.js";

export interface ResolveFlags {
  readonly expect?: string;
  readonly result?: string;
  readonly accept?: boolean;
  readonly reason?: string;
  readonly all?: boolean;
  readonly when?: string;
  readonly narrow?: boolean;
}

/** Carries out a decision that has been checked. */
export type Step = () => Resolution;

export function originOf({ id, content }: Stored<Counterexample>, more: object): Json {
  const { seed, case: caseNumber, explored, kind } = content;
  return toJson({ counterexample: id, kind, seed, case: caseNumber, explored, ...more });
}

/** Each of an acceptance's inputs, as the counterexample that it once was. */
export function counterexamplesOf({ id, file, content }: Stored<Acceptance>): Stored<Counterexample>[] {
  const { function: functionName, outcomes, against, input = null, similar_inputs = [] } = content;
  const shared = {
    schema_version: FORMAT_VERSION,
    function: functionName,
    outcomes,
    against,
    shrink_evaluations: 0,
  };
  const kind = outcomes.some(({ result }) => "fatal" in result && result.fatal === "timeout")
    ? "timeout"
    : "disagreement";
  return [input, ...similar_inputs].map((minimized_input) => ({
    id,
    file,
    content: { ...shared, kind, minimized_input },
  }));
}
