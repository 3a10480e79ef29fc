import type { Result } from "./result.js";

/** What `resolve` recorded for one finding. */
export interface Resolution {
  readonly id: string;
  readonly function: string;
  /** The file that took the counterexample's place. */
  readonly file: string;
  readonly recorded: "conformance" | "accepted";
  readonly expected?: Result;
  readonly covers?: "signature" | "input";
}
