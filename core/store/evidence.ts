import type { Observation } from "../model/observation.js";
import { detailOf, type Outcome, withDetail } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import type { Counterexample } from "../model/stored.js";
import { scrub } from "./scrub.js";

type Evidence = Pick<
  Counterexample,
  "minimized_input" | "outcomes" | "undocumented_errors" | "death" | "stderr"
>;

/** Outcomes as a file holds them: with details that are the same on every machine and in every run. */
export function storedOutcomes(outcomes: readonly Outcome[], root: string): Outcome[] {
  return outcomes.map(({ implementation, result, way }) => {
    const detail = detailOf(result);
    return { implementation, result: withDetail(result, detail && scrub(detail, root)), ...(way && { way }) };
  });
}

/** The parts of a counterexample that one observation decides. */
export function evidenceOf(
  { input, outcomes, loss, undocumented }: Observation & { readonly undocumented: readonly string[] },
  rules: Rules,
  root: string,
): Evidence {
  return {
    minimized_input: input,
    outcomes: storedOutcomes(outcomes, root),
    undocumented_errors:
      rules.undocumentedErrors === "fail" && undocumented.length > 0 ? [...undocumented] : undefined,
    death: loss?.how,
    stderr: loss?.stderr ? scrub(loss.stderr, root) : undefined,
  };
}
