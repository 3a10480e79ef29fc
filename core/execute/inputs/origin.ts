import type { Domain } from "../../domain/domain.js";
import type { Observation } from "../../model/observation.js";
import type { EncodedInput, ExecuteOptions, Execution, Lookahead, Sweeper } from "../execution.js";
import type { RunOptions, Side } from "../sides/side.js";

/** Options for the inputs of a search's batch, or for one input that was asked for by itself. */
export type AdmitOptions = ExecuteOptions & RunOptions & { readonly isSingle?: boolean };

/** Where a function's cases come from, and what says whether an input is valid. */
export interface InputOrigin {
  /** Set if what an input may be was declared, and Polyform draws the cases. */
  readonly domain?: Domain;
  /** Set if a side makes the cases, and so runs each input as it makes or admits it. */
  readonly side?: Side;
  readonly sweeper?: Sweeper;
  /** Each valid input, with the outcomes of `side` if there is one. The list ends as a side's does. */
  generate(seed: bigint, caseNumbers: readonly number[], options: AdmitOptions): Promise<Execution[]>;
  /** The same for given inputs. */
  admit(inputs: readonly EncodedInput[], options: AdmitOptions): Promise<Execution[]>;
  /**
   * The last word on an input, once the other sides have given their `parts`. False makes it invalid.
   * It may run a side again, and put that answer in its part.
   */
  keeps(input: EncodedInput, parts: readonly Part[], options: AdmitOptions): boolean | Promise<boolean>;
  lookaheadWith?(others: readonly Side[]): Lookahead | undefined;
  /** What it has kept from being compared so far, each with what to do. */
  shortfalls(): string[];
  /** Why the values that the sides gave so far show nothing, as when every call in them failed. */
  whyEmpty?(): string | undefined;
  readonly advice: OriginAdvice;
}

/** What one side gave for an input. Undefined if the side cannot take it. */
export interface Part {
  readonly side: Side;
  seen: Observation | undefined;
}

/** What to tell a user whose inputs fall short, which depends on who makes them. */
export interface OriginAdvice {
  /** Why the latest input was invalid, as a clause. */
  readonly whyInvalid: string;
  /** Lines that quote what was last logged, or nothing. */
  readonly log: string;
  /** Sentences on how to get valid inputs, inputs that give a value, and inputs that meet `assume`. */
  readonly forValid: string;
  readonly forAccepted: string;
  readonly forAssumed: string;
}
