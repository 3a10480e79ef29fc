import { neutralKey } from "../compare/acceptances.js";
import { type Comparison, compareOutcomes } from "../compare/comparison.js";
import { retargeted } from "../compare/condition/compose.js";
import { allowance, explain } from "../compare/explain.js";
import type { Judgement } from "../compare/oracle.js";
import { candidatesOf, isSafe } from "../compare/scope.js";
import { jsonEqual } from "../json/equal.js";
import type { Json } from "../json/value.js";
import { type Against, FORMAT_VERSION } from "../model/fields.js";
import type { Finding } from "../model/report.js";
import type { Choice } from "../model/resolution.js";
import type { Counterexample, Stored } from "../model/stored.js";
import { upToDifference } from "../report/transcript.js";
import { evidenceOf } from "../store/evidence.js";
import { idOfInput } from "../store/names.js";
import type { Triaged } from "../triage/parts.js";
import { nameOf, type Project } from "./project.js";

/** A counterexample as a report shows it. `savedAs` is what `polyform replay` takes to find its file. */
export function findingOf(triaged: Triaged, project: Project, savedAs?: string): Finding {
  const { id, file, status, hits, content, caseRepeats } = triaged;
  const { function: functionName, seed, case: caseNumber, minimized_input: input, against } = content;
  const { commands, settings } = project;
  const rules = settings.rulesFor(functionName);
  const comparison = compareOutcomes(content.outcomes, rules);
  const { differs, pointer } = explain(comparison, rules);
  const replay = input === undefined ? undefined : commands.replayInput(functionName, input, against);
  const byCase =
    seed !== undefined &&
    typeof caseNumber === "number" &&
    ((caseRepeats && !(commands.prefersInputs && replay)) || input === undefined);
  const byFile = commands.replaySaved(savedAs ?? id);
  let repro = savedAs !== undefined && !content.explored ? byFile : (replay ?? byFile);
  // The command names the revision by its commit, and so must its conditions.
  const outside = content.outside?.map((text) => retargeted(text, against, against?.commit));
  if (byCase) repro = commands.fuzzCase(functionName, seed, caseNumber, against, outside) ?? repro;
  // By itself such a case may well pass.
  if (content.kind === "flaky" && seed !== undefined)
    repro = commands.fuzzAgain(functionName, seed, caseNumber ?? undefined, against);
  return {
    id,
    function: functionName,
    kind: content.kind,
    status,
    seed,
    case: caseNumber ?? undefined,
    file: file || null,
    repro,
    replay,
    hits,
    differs: differs || whyUnknown(content),
    pointer,
    original_input: content.original_input,
    minimized_input: input,
    call: upToDifference(content.call, {
      minimized_input: input,
      pointer,
      groups: comparison.groups,
      kind: content.kind,
    }),
    outcomes: content.outcomes,
    groups: comparison.groups,
    shrink_evaluations: content.shrink_evaluations,
    allow: ["disagreement", "flaky"].includes(content.kind)
      ? allowance(functionName, content.outcomes, rules)
      : undefined,
    condition: content.condition,
    relation: content.relation,
    condition_cases: content.condition_cases,
    condition_held: content.condition === undefined ? undefined : isSafe(content, comparison.signature),
    candidates: content.candidates,
    nearest_passing: content.nearest_passing,
    outside: content.outside,
    explored: content.explored,
    shrink_cut_short: content.shrink_cut_short,
    free_fields: content.free_fields,
    similar_inputs: content.similar_inputs,
    undocumented_errors: content.undocumented_errors,
    death: content.death,
    stderr: content.stderr,
    note: content.note ?? narrowingAdvice(project, content, comparison),
    rerun_outcomes: content.rerun_outcomes,
    against,
  };
}

/** A finding that differs as an acceptance without a condition does may be just another case of it. */
function narrowingAdvice(
  { store }: Project,
  found: Counterexample,
  { signature }: Comparison,
): string | undefined {
  const { minimized_input: input, against } = found;
  if (input === undefined) return undefined;
  const alike = store.acceptances
    .of(found.function)
    .find(
      ({ content }) =>
        content.when === undefined &&
        !jsonEqual(content.input as Json, input) &&
        neutralKey(content.signature ?? [], content.against) === neutralKey(signature, against),
    );
  return (
    alike &&
    `${alike.file} accepts such a difference, but only for the inputs that it stores.\nRun \`polyform resolve --narrow\` to give it a condition. What still fails after that was never accepted.`
  );
}

function whyUnknown({ death, kind, outcomes }: Counterexample): string {
  if (death) return `unknown: the harness ${death}`;
  return kind === "flaky" && outcomes.length === 0
    ? "unknown: a sweep met the difference, and a sweep gives no results"
    : "";
}

/** A stored counterexample, as it was saved or as it stands today. */
export function savedFinding(
  project: Project,
  stored: Stored<Counterexample>,
  status: Finding["status"] = "known",
): Finding {
  const triaged = { ...stored, status, hits: 0, caseRepeats: false };
  return findingOf(triaged, project, nameOf(project, stored));
}

/** The conditions that a reader may accept a finding under, where Polyform would not. `name` is for `resolve`. */
export function choicesFor(
  { commands }: Project,
  name: string,
  content: Counterexample,
  reason: string,
): Choice[] {
  return candidatesOf(content).map((each) => ({
    ...each,
    command: commands.acceptWhen(name, each.when, reason),
  }));
}

/** An input that fails, as it is: neither shrunk nor saved. */
export function unsavedFinding(
  project: Project,
  functionName: string,
  judgement: Judgement,
  against: Against | undefined,
  note?: string,
): Finding {
  const { settings, store } = project;
  const input = judgement.input as Json;
  const rules = settings.rulesFor(functionName);
  const stored = store.counterexamples
    .of(functionName)
    .find(
      ({ content }) => content.minimized_input !== undefined && jsonEqual(content.minimized_input, input),
    );
  const content = {
    schema_version: FORMAT_VERSION,
    function: functionName,
    kind: judgement.kind ?? "disagreement",
    shrink_evaluations: 0,
    against,
    note,
    ...evidenceOf(judgement, rules, settings.root),
  };
  const id = stored?.id ?? idOfInput(functionName, input);
  const status = stored ? "known" : "new";
  return findingOf({ id, file: stored?.file ?? null, status, hits: 1, content, caseRepeats: false }, project);
}
