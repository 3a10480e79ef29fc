import type { Signature } from "./fields.js";
import type { Result } from "./result.js";

/** What `resolve` recorded for one finding. */
export interface Resolution {
  readonly id: string;
  readonly function: string;
  /** The file that took the counterexample's place. */
  readonly file: string;
  readonly recorded: "conformance" | "accepted" | "narrowed";
  readonly expected?: Result;
  readonly covers?: "condition";
  readonly when?: string;
  readonly signature?: Signature;
  /** The IDs of other saved findings that the acceptance covers too. */
  readonly absorbs?: readonly string[];
  /** What the reader should know about how far it reaches. */
  readonly caution?: string;
}
