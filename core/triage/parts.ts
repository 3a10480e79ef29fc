/** What triage is handed, and what it returns. */

import type { Oracle } from "../compare/oracle.js";
import type { Executor } from "../execute/executor.js";
import type { Monitor } from "../model/events.js";
import type { Case } from "../model/observation.js";
import type { Finding, FunctionReport } from "../model/report.js";
import type { Settings } from "../model/settings.js";
import type { ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import type { Shelf } from "../store/shelf.js";

export interface TriageParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly monitor: Monitor;
  readonly counterexamples: Pick<Shelf<Counterexample>, "of" | "save" | "remove">;
  readonly conformance: readonly Stored<ConformanceCase>[];
  readonly seed: bigint;
  readonly settings: Pick<Settings, "root" | "maxFindings" | "timeoutMs" | "shrinkTimeMs">;
  /** Set for the run of one case: the conditions that held its shrinking back when it was found. */
  readonly repro?: { readonly outside: readonly string[] };
  /** Each way of failing gets one finding at most, and no further case is shrunk. */
  readonly isSole?: boolean;
  /** The input came from the user, so it has no seed, and is shrunk whatever is stored. */
  readonly isGiven?: boolean;
  /** Every stored counterexample that still fails gets a condition to be accepted under, and is returned, met or not. */
  readonly reportsAllKnown?: boolean;
  /** Hears of the first finding of each way of failing, as soon as it is shrunk. */
  readonly onShrunk?: (triaged: Triaged) => void;
}

/** A counterexample, and what this run knows about it. */
export interface Triaged extends Pick<Finding, "id" | "file" | "status" | "hits"> {
  readonly content: Counterexample;
  /** Whether its seed and case are known to give this finding today. */
  readonly caseRepeats: boolean;
}

export interface TriageResult {
  readonly findings: readonly Triaged[];
  readonly omitted: FunctionReport["omitted"];
  /** Failing cases that meet no finding's condition. */
  readonly unexplained: { cases: number; first?: Case };
}

/** The valid cases that the generator made, and all valid inputs, with the kept and explored ones. */
export type Work = Readonly<Record<"cases" | "inputs", number>>;

export type Learned = Pick<Counterexample, "condition" | "relation" | "condition_cases" | "candidates">;
