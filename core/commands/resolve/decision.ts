import { type Json, toJson } from "../../json/value.js";
import type { Resolution } from "../../model/resolution.js";
import type { Counterexample, Stored } from "../../model/stored.js";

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
