import { retargeted } from "../compare/condition/compose.js";
import { ConditionError } from "../model/condition.js";
import type { Counterexample, Stored } from "../model/stored.js";
import type { Cause } from "./cause.js";
import { unshrunk } from "./minimize.js";
import type { TriageParts } from "./parts.js";
import { conditionFrom, type Description, type StudyParts } from "./study.js";

type Known = Stored<Counterexample>;

/** The counterexamples of earlier runs. One that was not shrunk to the end is better found anew. */
export function storedFor({ counterexamples, executor, reportsAllKnown }: TriageParts): Known[] {
  const isWhole = ({ content }: Known): boolean => content.outcomes.length > 0 && !content.shrink_cut_short;
  const all = counterexamples.of(executor.functionName);
  return all.filter(
    (each) => each.content.minimized_input !== undefined && (reportsAllKnown || isWhole(each)),
  );
}

/** Those that still fail, as causes. The condition of one that has been fixed must not take a new bug's cases. */
export async function recall(stored: readonly Known[], parts: StudyParts): Promise<Cause[]> {
  const inputs = stored.map(({ content }) => content.minimized_input ?? null);
  const causes: Cause[] = [];
  for (const [at, known] of stored.entries()) {
    parts.trials.foresight()?.expect(inputs.slice(at + 1));
    const seen = await parts.trials.run(inputs[at] ?? null);
    if (seen?.verdict !== "fails") continue;
    const [original, caseNumber] = [known.content.original_input, known.content.case ?? undefined];
    const found = { ...unshrunk(seen, false), original, caseNumber, caseRepeats: false };
    const its = descriptionIn(known, parts);
    causes.push({ found, similar: [], known, description: its?.condition.test(seen) ? its : undefined });
  }
  return causes;
}

/** One that was edited into nonsense only groups cases, so it is learned anew. */
function descriptionIn({ file, content }: Known, parts: StudyParts): Description | undefined {
  if (content.condition === undefined) return undefined;
  const text = retargeted(content.condition, content.against, parts.oracle.against?.name);
  const isExact = content.condition_cases?.passing === 0;
  try {
    return { ...conditionFrom(text, parts.compile), isExact, isFirm: isExact, precision: 0, doubts: 0 };
  } catch (error) {
    if (!(error instanceof ConditionError)) throw error;
    parts.monitor.warn(
      `the condition in ${file} was not used: ${error.message}.\nCorrect it, or take it out.`,
    );
    return undefined;
  }
}
