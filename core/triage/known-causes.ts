import { retargeted } from "../compare/condition/compose.js";
import { ConditionError } from "../model/condition.js";
import type { Counterexample, Stored } from "../model/stored.js";
import type { Cause } from "./cause.js";
import { unshrunk } from "./minimize.js";
import { conditionFrom, type Description, type StudyParts } from "./study.js";

/**
 * The counterexamples of earlier runs that still fail, as causes. Each is run again first: the condition of one
 * that has been fixed must not take the cases of a new bug.
 */
export async function recall(stored: readonly Stored<Counterexample>[], parts: StudyParts): Promise<Cause[]> {
  const inputs = stored.map(({ content }) => content.minimized_input ?? null);
  const causes: Cause[] = [];
  for (const [at, known] of stored.entries()) {
    parts.trials.foresight()?.expect(inputs.slice(at + 1));
    const seen = await parts.trials.run(inputs[at] ?? null);
    if (seen?.verdict !== "fails") continue;
    const { original_input: original, case: caseNumber } = known.content;
    const found = {
      ...unshrunk(seen, false),
      original,
      caseNumber: caseNumber ?? undefined,
      caseRepeats: false,
    };
    const description = descriptionIn(known, parts);
    causes.push({
      found,
      similar: [],
      known,
      description: description?.condition.test(seen) ? description : undefined,
    });
  }
  return causes;
}

/** One that was edited into nonsense only groups cases, so it is learned anew. */
function descriptionIn(
  { file, content }: Stored<Counterexample>,
  parts: StudyParts,
): Description | undefined {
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
