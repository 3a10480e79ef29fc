import type { EncodedInput } from "../execution.js";
import type { Harness } from "./harness.js";

/** One function of a process that speaks the protocol. */
export interface Channel {
  readonly harness: Harness;
  readonly functionName: string;
  readonly ofRevision: boolean;
  /** The `evaluate` request that runs an input. */
  readonly requestOf: (input: EncodedInput) => string;
}
