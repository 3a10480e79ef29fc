import { compareOutcomes } from "../compare/comparison.js";
import { allowance, explain } from "../compare/explain.js";
import type { Finding } from "../model/report.js";
import type { Rules } from "../model/settings.js";
import type { Counterexample } from "../model/stored.js";
import type { Commands } from "../report/repro.js";
import { scrub } from "../store/scrub.js";
import type { Assessed } from "./sighting.js";

type Evidence = Pick<
  Counterexample,
  "minimized_input" | "outcomes" | "undocumented_errors" | "death" | "stderr"
>;

/** The parts of a counterexample that one sighting decides. */
export function evidenceOf(
  { input, outcomes, loss, comparison }: Assessed,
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

export interface Standing extends Pick<Finding, "id" | "file" | "status" | "hits"> {
  /** Whether its seed and case are known to give this finding today. */
  readonly caseRepeats: boolean;
  /** What `polyform replay` takes to find its file. */
  readonly savedAs?: string;
}

/** A counterexample as a report shows it. */
export function findingOf(
  content: Counterexample,
  standing: Standing,
  rules: Rules,
  commands: Commands,
): Finding {
  const { id, file, status, hits } = standing;
  const { function: functionName, seed, case: caseNumber, minimized_input: input, against } = content;
  const comparison = compareOutcomes(content.outcomes, rules);
  const { differs, pointer } = explain(comparison, rules);
  const replay = input === undefined ? undefined : commands.replayInput(functionName, input, against);
  const byCase =
    seed !== undefined && typeof caseNumber === "number" && (standing.caseRepeats || input === undefined);
  const byFile = commands.replaySaved(standing.savedAs ?? id);
  let repro = standing.savedAs !== undefined && !content.explored ? byFile : (replay ?? byFile);
  if (byCase) repro = commands.fuzzCase(functionName, seed, caseNumber, against);
  return {
    id,
    function: functionName,
    kind: content.kind,
    status,
    seed,
    case: caseNumber ?? undefined,
    file,
    repro,
    replay,
    hits,
    differs: differs || (content.death ? `unknown: the harness ${content.death}` : ""),
    pointer,
    original_input: content.original_input,
    minimized_input: input,
    outcomes: content.outcomes,
    groups: comparison.groups,
    shrink_evaluations: content.shrink_evaluations,
    allow: content.kind === "disagreement" ? allowance(functionName, content.outcomes, rules) : undefined,
    explored: content.explored,
    shrink_cut_short: content.shrink_cut_short,
    free_fields: content.free_fields,
    similar_inputs: content.similar_inputs,
    undocumented_errors: content.undocumented_errors,
    death: content.death,
    stderr: content.stderr,
    note: content.note,
    rerun_outcomes: content.rerun_outcomes,
    against,
  };
}
