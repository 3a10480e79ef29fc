import type { Loss } from "../../model/observation.js";
import type { Result } from "../../model/result.js";
import type { Word } from "../../model/word.js";
import type { EncodedInput, Guide, Tracer } from "../executor.js";

export interface RunOptions {
  /** In a process that has run nothing else. */
  readonly fresh?: boolean;
  /** For each input. */
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

/**
 * What came of one input: a result, or the loss of the process that was to give one. Undefined makes
 * the input invalid for the whole comparison.
 */
export type Attempt = Result | Loss | undefined;

export function isLoss(attempt: Attempt): attempt is Loss {
  return attempt !== undefined && "type" in attempt;
}

/** One side of a comparison: a function in its host process, or a program. */
export interface Implementation {
  readonly id: string;
  /** Whether a batch of inputs costs less than they would singly. */
  readonly batches: boolean;
  /** In order. The list ends early after a loss, or when the signal stops it. Calls may overlap. */
  run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Attempt[]>;
  words?(): Promise<readonly Word[]>;
  tracer?(): Tracer | undefined;
  guide?(signal: AbortSignal): Guide | undefined;
  /** Ends its idle processes and drops their state. It can be run again afterwards. */
  close(): Promise<void>;
}
