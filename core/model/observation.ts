/** What is run, and what comes of running it. */

import type { Json } from "../json/value.js";
import type { Outcome, Result } from "./result.js";

/** What to run: the input that a generator makes from a seed and a number, or a given input. */
export type Case = { readonly seed: bigint; readonly caseNumber: number } | { readonly input: Json };

/** What the implementations did with one valid input. */
export interface Observation {
  /** Undefined if the harness ended before telling it. */
  readonly input: Json | undefined;
  readonly outcomes: readonly Outcome[];
  /** What they did when called in other ways with this input, under `diff`. */
  readonly further?: readonly Observation[];
  /** Set if a process ended or hung. */
  readonly loss?: Loss;
  /** The loss was traced to implementations of the main harness, by running each alone. */
  readonly isolated?: boolean;
  /** A sweep found that its results differ, which they did not when it ran again. There are no outcomes. */
  readonly differedInSweep?: boolean;
  /** Set when every result is the very same text. `input` and `outcomes` are then parsed only if they are read. */
  readonly unanimous?: Unanimous;
  /** The input as it was written, where that is at hand. */
  readonly inputText?: string;
  /** The length of the response, which keeps batches of large inputs short. */
  readonly size?: number;
}

export interface Unanimous {
  readonly implementations: readonly string[];
  /** The text of the error; undefined if all are `ok`. */
  readonly errorText?: string;
}

/** The harness ended, or ran out of time, without answering. */
export interface Loss {
  readonly type: "loss";
  readonly cause: "exit" | "timeout";
  /** Such as "was killed by SIGSEGV" or "gave no answer within 10s". */
  readonly how: string;
  readonly stderr: string;
  /** It happened twice, the second time as the only request of a new process. */
  readonly repeated?: boolean;
  /** For a stream's timeout: whether it comes again, given this much more time, after the same earlier requests. */
  readonly recurs?: (moreMs: number) => Promise<boolean>;
  /** It did, though the case does not hang alone. */
  readonly needsEarlierCases?: boolean;
  /** The process ended with code 0: by itself, or as soon as its input was closed. */
  readonly clean?: boolean;
}

export function fatalResult({ how, cause }: Loss): Result {
  return { crash: `the process ${how}`, fatal: cause };
}
