/** What passes between the executor, its sides, and the searches that use it. */

import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Trace } from "../model/coverage.js";
import type { ProtocolError } from "../model/errors.js";
import type { Loss, Observation } from "../model/observation.js";
import type { Way } from "../model/way.js";
import type { Moment } from "./moment.js";
import type { Sweep } from "./protocol/responses.js";

/** An input with its text, which is made once however many harnesses get it. */
export interface EncodedInput {
  readonly input: Json;
  readonly text: string;
  /** Set unless it is the first call with this input. Only functions heed it. */
  readonly call?: FurtherCall;
  /** The text of its moment, once a function has needed it. */
  momentText?: string;
}

export interface FurtherCall {
  readonly way: Way;
  /** In place of those that the input gives. */
  readonly arguments?: Json;
  /** In place of the input's own. */
  readonly moment?: Moment;
  /** Those that are called in this way and compared, if not all. */
  readonly sides?: readonly string[];
  /** If this side fails in this way alone, no caller makes such a call, and it is not compared. */
  readonly provenBy?: string;
}

export const encode = (input: Json): EncodedInput => ({ input, text: printJson(input) });

export interface ExecuteOptions {
  /** In a process that has run nothing else. */
  readonly fresh?: boolean;
  readonly timeoutMs?: number;
  /** The input is Polyform's own, so a harness that dies on it may only be rejecting it. */
  readonly untrusted?: "reject" | "isolate";
  /** Go straight to running each implementation alone. */
  readonly isolated?: boolean;
}

/**
 * A case of a batch that got no answer. Finding out why takes more runs, which wait for the case's
 * turn, so that their number does not depend on how many batches were under way.
 */
export class Unanswered {
  constructor(
    /** Undefined if the answer broke the protocol, and then `trace` throws. */
    readonly loss: Loss | undefined,
    readonly trace: (options: ExecuteOptions) => Promise<Observation | undefined>,
  ) {}
}

/** What a batch holds for one case. */
export type Execution = Observation | Unanswered | undefined;

/** Whether a case was answered in full, by every process, as valid or invalid. */
export function isAnswered(execution: Execution): execution is Observation | undefined {
  return !(execution instanceof Unanswered) && !execution?.loss;
}

export function isHang(execution: Execution): boolean {
  return execution?.loss?.cause === "timeout";
}

/** Consecutive case numbers. */
export interface Range {
  readonly from: number;
  readonly count: number;
}

/** Runs ranges of cases inside the harness, which names only those whose results are not identical. */
export interface Sweeper {
  /** Undefined until the harness has named them. */
  readonly implementations: () => readonly string[] | undefined;
  /** Undefined if the signal stopped it. */
  sweep(seed: bigint, range: Range, signal: AbortSignal): Promise<Sweep | Loss | undefined>;
  /** The error for a sweep that did not keep its promise. `what` completes "the harness ...". */
  blame(seed: bigint, range: Range, what: string, fix: string, stderr?: string): ProtocolError;
}

/**
 * Runs inputs in order, in new processes, and gives the lines of each. The list ends at a lost process.
 * An executor that batches inputs can also give the lines of each `groupSize` of them together.
 */
export type Tracer = (
  inputs: readonly EncodedInput[],
  signal: AbortSignal,
  groupSize?: number,
) => Promise<Trace[]>;

/** Runs inputs again, beside the implementations that are judged, to tell their lines. It only steers a search. */
export interface Guide {
  /** The lines that these inputs run between them. Undefined once it can tell no more. Calls must not overlap. */
  trace(inputs: readonly EncodedInput[]): Promise<Trace | undefined>;
  close(): Promise<void>;
}

/** How work is best handed to an executor. It decides speed, and never a result. */
export interface Pacing {
  /** Whether a batch for `generate`, and one for `evaluate`, costs less than its cases would singly. */
  readonly batchesCases: boolean;
  readonly batchesInputs: boolean;
  readonly batchesPerJob: number;
}

/** Starts inputs on idle jobs before they are executed. It decides speed, and never a result. */
export interface Lookahead {
  /** How many inputs are worth knowing of. */
  readonly depth: number;
  /** These are likely to be executed after the present one, in order. Each list replaces the last. */
  expect(inputs: readonly Json[], options: ExecuteOptions): void;
}
