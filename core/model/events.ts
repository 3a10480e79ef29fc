import type { CheckReport, ConformanceFailure, Finding, FunctionReport } from "./report.js";

/** Where a run stands. Sent a few times a second, and whenever the activity changes. */
export interface Progress {
  readonly activity:
    | "waiting"
    | "replaying"
    | "fuzzing"
    | "shrinking"
    | "exploring"
    | "installing"
    | "recording"
    | "checking";
  /** The function at work, or what is being waited for. */
  readonly subject: string;
  /** Cases, inputs or evaluations, as the activity has it. */
  readonly done: number;
  readonly total?: number;
  readonly elapsedMs: number;
  readonly leftMs?: number;
  readonly findings: number;
}

/** What happens during a run. Any text in an event may come from a harness. */
export type RunEvent =
  | { readonly type: "check-started"; readonly name: string; readonly command: readonly string[] }
  | { readonly type: "check-output"; readonly text: string }
  | { readonly type: "check-finished"; readonly check: CheckReport }
  /** Sent before the first case, so that a run which is killed outright can still be repeated. */
  | { readonly type: "seed-drawn"; readonly seed: bigint }
  | { readonly type: "function-started"; readonly name: string }
  | { readonly type: "function-finished"; readonly function: FunctionReport }
  | { readonly type: "progress"; readonly progress: Progress }
  /** Sent while a search goes on until its time is up. It has no condition yet, and may be merged into another. */
  | { readonly type: "finding-shrunk"; readonly finding: Finding }
  /** Sent once for each finding of the report, fixed ones included. */
  | { readonly type: "finding"; readonly finding: Finding }
  | { readonly type: "conformance-failed"; readonly failure: ConformanceFailure }
  | { readonly type: "comparison-saved"; readonly name: string; readonly file: string }
  | { readonly type: "warning"; readonly message: string };

export type Emit = (event: RunEvent) => void;

export interface Activity extends Pick<Progress, "activity" | "subject" | "total"> {
  readonly done?: () => number;
  /** Findings so far that the report does not hold yet. */
  readonly findings?: () => number;
  /** On the clock of `performance.now`. */
  readonly deadline?: number;
}

/** How long work tells the user about itself, and learns that it is to stop. */
export interface Monitor {
  /** Aborted when the run is interrupted. */
  readonly signal: AbortSignal;
  /** The same message is shown once. */
  readonly warn: (message: string) => void;
  /** Shows `activity` as progress until `work` ends. */
  during<Value>(activity: Activity, work: () => Promise<Value>): Promise<Value>;
}
