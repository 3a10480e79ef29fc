/** What can come of a request. */
import type { Json, JsonObject } from "../../json/value.js";
import type { Loss, Unanimous } from "../../model/observation.js";
import type { Outcome } from "../../model/result.js";

export const MAX_RESPONSE_BYTES = 64 * 2 ** 20;

/** The response to `generate` or `evaluate`. */
export interface Answer {
  readonly type: "answer";
  readonly valid: boolean;
  /** Undefined if the harness did not echo it. */
  readonly input: Json | undefined;
  readonly outcomes: readonly Outcome[];
  /** The IDs of the outcomes, where they are known without parsing those. */
  readonly implementations?: readonly string[];
  /** The input as it was written, where that is at hand. */
  readonly inputText?: string;
  /** Set when every result is the very same text, so that there is nothing to parse or compare. */
  readonly unanimous?: Unanimous;
  /** That text, if it is an `ok` value. */
  readonly valueText?: string;
  /** The length of the response, which keeps batches of large inputs short. */
  readonly size: number;
}

export function implementationsIn(answer: Answer): readonly string[] {
  return answer.implementations ?? answer.outcomes.map(({ implementation }) => implementation);
}

/** The harness broke the protocol. */
export interface Fault {
  readonly type: "fault";
  /** Completes "the harness ...". */
  readonly what: string;
  readonly fix: string;
  readonly output?: string;
  readonly stderr?: string;
  readonly request?: string;
  /** The name of the harness, once known. */
  readonly harness?: string;
}

export type Reply<Response> = Response | Loss | Fault;

export interface Typed {
  readonly type: "answer" | "sweep" | "description" | "words" | "coverage";
}

/** Reads the responses of one operation. */
export interface Decoder<Response extends Typed> {
  /** An object with none of these keys is other output, such as a debug print. */
  readonly keys: readonly string[];
  /** A short cut for the commonest responses. Undefined leaves the line to `read`. */
  readonly skim?: (line: string) => Response | undefined;
  readonly read: (json: JsonObject, size: number) => Response | Fault;
}

export function fault(what: string, fix: string, output?: string): Fault {
  return { type: "fault", what, fix, output };
}

export const NOT_UTF8: Fault = fault(
  "wrote bytes that are not UTF-8",
  "Write standard output as UTF-8, and send raw bytes as an array of numbers.",
);

export const TOO_LARGE: Fault = fault(
  `wrote more than the limit of ${MAX_RESPONSE_BYTES / 2 ** 20} MiB for one response`,
  "Make inputs and results smaller (a hash can stand for a large result), and print logs to standard error.",
);

export const ANSWERED_TWICE: Fault = fault(
  "answered one request twice",
  "Write exactly one response for each request, and print anything else to standard error.",
);
