/** What triage is handed, and what it returns. */

import type { Oracle } from "../compare/oracle.js";
import type { Executor } from "../execute/executor.js";
import type { Monitor } from "../model/events.js";
import type { Finding, FunctionReport } from "../model/report.js";
import type { Settings } from "../model/settings.js";
import type { Acceptance, ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import type { Shelf } from "../store/shelf.js";

export interface TriageParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly monitor: Monitor;
  readonly counterexamples: Pick<Shelf<Counterexample>, "of" | "save" | "remove">;
  readonly conformance: readonly Stored<ConformanceCase>[];
  readonly seed: bigint;
  readonly settings: Pick<Settings, "root" | "maxFindings" | "timeoutMs" | "shrinkTimeMs">;
}

/** A counterexample, and what this run knows about it. */
export interface Triaged extends Pick<Finding, "id" | "file" | "status" | "hits"> {
  readonly content: Counterexample;
  /** Whether its seed and case are known to give this finding today. */
  readonly caseRepeats: boolean;
}

/** Cases that an acceptance covered, and how many of them were shrunk to see that. */
export interface Absorbed {
  readonly acceptance: Stored<Acceptance>;
  cases: number;
  shrunk: number;
}

export interface TriageResult {
  readonly findings: readonly Triaged[];
  readonly absorbed: readonly Absorbed[];
  readonly omitted: FunctionReport["omitted"];
}
