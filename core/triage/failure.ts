import type { Judgement } from "../compare/oracle.js";
import type { Json } from "../json/value.js";
import type { Case } from "../model/observation.js";
import type { Minimized } from "./minimize.js";

/** A case of the run that failed. */
export interface Failure {
  readonly testCase: Case;
  readonly seen: Judgement;
  /** The length of its input and results as text. */
  readonly size: number;
  /** How often it has been shrunk. */
  attempts: number;
}

/** A failing case that was looked into. */
export interface Investigated extends Minimized {
  readonly original: Json | undefined;
  /** Undefined for an explored input. */
  readonly caseNumber: number | undefined;
  readonly caseRepeats: boolean;
  /** Undefined for the counterexample of an earlier run. */
  readonly origin?: Failure;
  readonly flaky?: { readonly rerun: Judgement | undefined };
  readonly note?: string;
  /** Its input as source text. */
  readonly call?: string;
}

/** Whether nothing can be learned about it. */
export const isOpaque = ({ seen, flaky }: Investigated): boolean =>
  flaky !== undefined || seen.input === undefined || seen.outcomes.length === 0;

/** A hang costs a timeout for each look, and a shrink that ran out of time would do so again. */
export const isCostly = (found: Investigated): boolean =>
  !found.flaky && (isOpaque(found) || found.cutShort || found.seen.kind === "timeout");
