import { printDuration } from "../../model/duration.js";
import { HarnessError } from "../../model/errors.js";
import type { Loss } from "../../model/observation.js";
import { type Ending, howToStart, type Program } from "../process/child.js";

/** A slow first call of a function, made ahead so that no case is charged for it. */
export interface WarmUp {
  /** A request whose input is valid. */
  readonly request: string;
  /** What it took when it was measured, the start of the process included. */
  readonly tookMs: number;
  /** What it may take. */
  readonly timeoutMs: number;
}

/** How long a request may take, and what stops it sooner. */
export interface Limits {
  readonly timeoutMs: number;
  /** Added for the first request of a process, so that starting up is not charged to a case. */
  readonly startMs: number;
  readonly signal: AbortSignal;
  readonly warmUp?: WarmUp;
  /** Gets the end of standard error, which may say why an input was invalid. */
  readonly onStderr?: (text: string) => void;
  /** A one-shot harness gave a valid answer and then failed. */
  readonly onBadExit?: (how: string, stderr: string) => void;
}

export function timedOut({ timeoutMs }: Limits, stderr: string): Loss {
  return { type: "loss", cause: "timeout", how: `gave no answer within ${printDuration(timeoutMs)}`, stderr };
}

export function notStarted(program: Program, ending: Ending): HarnessError {
  return new HarnessError(
    `the command ${JSON.stringify(program.command)} ${ending.how}.\n${ending.fix ?? howToStart(program)}`,
  );
}
