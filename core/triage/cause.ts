import type { Judgement } from "../compare/oracle.js";
import type { Counterexample, Stored } from "../model/stored.js";
import type { Investigated } from "./failure.js";
import type { Description } from "./study.js";

/** One reason for failing, as far as Polyform can tell. Each becomes a finding. Only grouping.ts makes one of two. */
export interface Cause {
  readonly found: Investigated;
  /** The other minimized inputs that are put down to it. */
  readonly similar: readonly Investigated[];
  /** The file of an earlier run that holds it. */
  readonly known?: Stored<Counterexample>;
  readonly description?: Description;
}

export const meets = ({ description }: Cause, seen: Judgement): boolean =>
  description?.condition.test(seen) === true;
