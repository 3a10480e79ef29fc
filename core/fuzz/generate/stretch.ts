/** What is asked of a generator's cases, and what comes back. */

import type { Execution, Range } from "../../execute/execution.js";
import type { Loss } from "../../model/observation.js";

/** A sweep that got no answer. The case to blame is in `range`. */
export interface Suspect {
  readonly range: Range;
  readonly loss: Loss;
}

export interface Task extends Range {
  readonly suspect?: Suspect;
  /** Not to be swept. */
  readonly inFull?: boolean;
  /** Cases that one sweep of this range listed, and the next did not. */
  readonly unlisted?: ReadonlySet<number>;
}

/** The part of a task that has run. */
export interface Stretch {
  /** `executions[i]` is for `cases[i]`. */
  readonly cases: readonly number[];
  readonly executions: readonly Execution[];
  /** What is left of the task, after a loss or a stop. */
  readonly rest?: Task;
  readonly sweep?: {
    readonly range: Range;
    readonly review: ReadonlySet<number>;
    /** Cases that only the sweep ran. */
    readonly unseen: { readonly valid: number; readonly invalid: number };
  };
  /** A sweep of these cases ended the harness, though none of them does so alone. */
  readonly sweepLoss?: Loss;
  /** The indexes of cases that differed in a sweep, and never again. */
  readonly unsteady?: readonly number[];
  /** A case that a sweep listed, for a reason that a run in full may yet show. */
  readonly doubtful?: number;
}

/** Nothing has run, and this is still to do. */
export const postponed = (rest: Task): Stretch => ({ cases: [], executions: [], rest });
