import type { Judgement } from "../compare/oracle.js";
import type { Rules } from "../model/settings.js";
import type { Counterexample } from "../model/stored.js";
import { scrub } from "../store/scrub.js";

type Evidence = Pick<
  Counterexample,
  "minimized_input" | "outcomes" | "undocumented_errors" | "death" | "stderr"
>;

/** The parts of a counterexample that one observation decides. */
export function evidenceOf(
  { input, outcomes, loss, comparison }: Judgement,
  rules: Rules,
  root: string,
): Evidence {
  const { undocumented } = comparison;
  return {
    minimized_input: input,
    outcomes: [...outcomes],
    undocumented_errors:
      rules.undocumentedErrors === "fail" && undocumented.length > 0 ? undocumented : undefined,
    death: loss?.how,
    stderr: loss?.stderr ? scrub(loss.stderr, root) : undefined,
  };
}
