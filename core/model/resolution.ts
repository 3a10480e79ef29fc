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
  /** The IDs of earlier acceptances that it covers, and has taken the place of. */
  readonly folded?: readonly string[];
  /** What the reader should know about how far it reaches. */
  readonly caution?: string;
  readonly candidates?: readonly Choice[];
}

/** A condition that was not safe to accept by default, the cases that meet it, and the command that accepts it. */
export interface Choice {
  readonly when: string;
  readonly failing: number;
  readonly passing: number;
  readonly command: string;
}
