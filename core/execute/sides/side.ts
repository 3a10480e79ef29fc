import type { Json } from "../../json/value.js";
import { fatalResult, type Loss, type Observation } from "../../model/observation.js";
import type { Result } from "../../model/result.js";
import type { EncodedInput, Execution } from "../execution.js";
import type { Channel } from "../protocol/channel.js";

export interface RunOptions {
  /** In a process that has run nothing else. */
  readonly fresh?: boolean;
  /** For each input, in place of the side's own. */
  readonly timeoutMs?: number;
  /** Stops these inputs, in place of the run's own signal. */
  readonly signal?: AbortSignal;
}

/** A harness, a peer, a function or a program: inputs in, the outcomes of its implementations out. */
export interface Side {
  /** Its implementation's ID. For a peer, what goes before the IDs of its implementations. */
  readonly name: string;
  /** Whether a batch of inputs costs less than they would singly. */
  readonly batches: boolean;
  /** Whether a call has read the clock or drawn a random number that it was given. */
  readonly usesMoments?: boolean;
  /** Set if it speaks the protocol, through which it may also tell its words and lines. */
  readonly channel?: Channel;
  /**
   * In order. Undefined makes an input invalid for every side. The list ends early after a loss, or
   * when the signal stops it. Calls may overlap.
   */
  run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Execution[]>;
  /** The source text of that call, if it is a function's and can be written. */
  sourceOf?(input: EncodedInput): Promise<string | undefined>;
  /** Ends its idle processes and drops their state. It can be run again afterwards. */
  close(): Promise<void>;
}

/** What a side with one implementation gives for an input. */
export function observed(implementation: string, input: Json, ending: Result | Loss): Observation {
  const loss = "type" in ending ? ending : undefined;
  return {
    input,
    outcomes: [{ implementation, result: loss ? fatalResult(loss) : (ending as Result) }],
    loss,
  };
}
