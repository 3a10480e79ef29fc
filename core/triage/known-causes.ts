import { retargeted } from "../compare/condition/compose.js";
import type { Judgement } from "../compare/oracle.js";
import { type Condition, ConditionError } from "../model/condition.js";
import type { Counterexample, Stored } from "../model/stored.js";
import type { Cause } from "./cause.js";
import { unshrunk } from "./minimize.js";
import type { TriageParts } from "./parts.js";
import { conditionFrom, type StudyParts } from "./study.js";

/**
 * The counterexamples of earlier runs, as causes. Each is run again first: the condition of one that
 * has been fixed must not take the cases of a new bug.
 */
export class KnownCauses {
  private readonly unasked: Set<Stored<Counterexample>>;
  private readonly standing = new Map<Stored<Counterexample>, Judgement>();

  constructor(private readonly parts: TriageParts) {
    const stored = parts.counterexamples.of(parts.executor.functionName);
    // One that was not shrunk to the end is better found anew.
    this.unasked = new Set(
      stored.filter(
        ({ content }) =>
          content.minimized_input !== undefined &&
          (parts.reportsAllKnown || (content.outcomes.length > 0 && !content.shrink_cut_short)),
      ),
    );
  }

  mayExplain({ kind, key }: Judgement): boolean {
    return (
      [...this.unasked].some(({ content }) => content.kind === kind) ||
      [...this.standing.values()].some((seen) => seen.key === key)
    );
  }

  /** Those that fail today in the same way as this case, or all that fail. Each is returned once. */
  async recall(like: Judgement | undefined, { compile, trials }: StudyParts): Promise<Cause[]> {
    const due = [...this.unasked].filter(({ content }) => !like || content.kind === like.kind);
    const inputs = due.map(({ content }) => content.minimized_input ?? null);
    for (const [at, stored] of due.entries()) {
      trials.foresight()?.expect(inputs.slice(at + 1));
      const seen = await trials.run(inputs[at] ?? null);
      this.unasked.delete(stored);
      if (seen?.verdict === "fails") this.standing.set(stored, seen);
    }
    return [...this.standing].flatMap(([stored, seen]) => {
      if (like && seen.key !== like.key) return [];
      this.standing.delete(stored);
      const { original_input: original, case: caseNumber, condition_cases } = stored.content;
      const found = {
        ...unshrunk(seen, false),
        original,
        caseNumber: caseNumber ?? undefined,
        caseRepeats: false,
      };
      const condition = this.conditionOf(stored, compile);
      const isExact = condition_cases?.passing === 0;
      const description = condition?.test(seen)
        ? { ...conditionFrom(condition.text, compile), isExact, isFirm: isExact, precision: 0, doubts: 0 }
        : undefined;
      return [{ found, similar: [], known: stored, description }];
    });
  }

  /** One that was edited into nonsense only groups cases, so it is learned anew. */
  private conditionOf(
    { file, content }: Stored<Counterexample>,
    compile: (text: string) => Condition,
  ): Condition | undefined {
    if (content.condition === undefined) return undefined;
    try {
      return compile(retargeted(content.condition, content.against, this.parts.oracle.against?.name));
    } catch (error) {
      if (!(error instanceof ConditionError)) throw error;
      this.parts.monitor.warn(
        `the condition in ${file} was not used: ${error.message}.\nCorrect it, or take it out.`,
      );
      return undefined;
    }
  }
}
