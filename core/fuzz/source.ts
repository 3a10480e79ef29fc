/** The seam between what makes inputs and what judges them. */

import type { Judgement } from "../compare/oracle.js";
import type { Execution } from "../execute/execution.js";
import type { Trace } from "../model/coverage.js";
import type { Activity } from "../model/events.js";
import type { Case } from "../model/observation.js";
import type { Cutoff } from "./cutoff.js";

/** Cases that have run, and wait to be judged. */
export interface Batch {
  readonly executions: readonly Execution[];
  /** Polyform made these inputs, so a harness that fails on one may only be rejecting it. */
  readonly untrusted?: boolean;
  caseAt(index: number): Case;
  /** Tells the source how a case was judged; undefined is invalid. Answering false drops the rest. */
  record(index: number, judgement: Judgement | undefined): boolean;
  /** Whether a passing case is one that every protocol shows, so that conditions may be learned from it. */
  isEvidence?(index: number): boolean;
  /** Called for a case that does not agree, once triage has seen it. */
  audit?(index: number, judgement: Judgement): Promise<void> | undefined;
  /** Called before slow work, so that the source starts nothing more meanwhile. */
  hold?(): void;
}

/** Judges one batch, and answers false if the function must stop. */
export type Take = (batch: Batch) => Promise<boolean>;

/** Makes inputs and has them run. Batches are handed over in an order that no timing can change. */
export interface InputSource {
  /** The part of its progress that only the source knows. */
  readonly activity: Pick<Activity, "activity" | "done" | "total">;
  /** Runs until it has no more inputs, the cutoff comes, or `take` refuses. */
  run(cutoff: Cutoff, take: Take): Promise<void>;
  /** Whether inputs that the user supplied have yet to run. No deadline holds until they have. */
  readonly isOwed?: boolean;
  /** Why it ended before its last input, if that is worth telling. */
  readonly cutShort: string | undefined;
}

/** For a campaign that is run for the sake of certain lines. */
export interface Aim {
  /** Steering favours the inputs that run them. */
  readonly lines: Trace;
  /** The file of the change whose turn it is. */
  readonly path: string;
  /** Hears of each valid input. */
  readonly onJudged: (judgement: Judgement) => void;
}
