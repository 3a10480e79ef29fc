/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */

import type { Judgement } from "../compare/oracle.js";
import type { Json } from "../json/value.js";
import { messageOf } from "../model/errors.js";
import type { Case } from "../model/observation.js";
import { confirm } from "./confirm.js";
import { asInvalid, type Minimized, minimize, unshrunk, waysOf } from "./minimize.js";
import type { TriageParts } from "./parts.js";

/** A failing case that was looked into. */
export interface Investigated extends Minimized {
  readonly original: Json | undefined;
  /** Undefined for an explored input. */
  readonly caseNumber: number | undefined;
  readonly caseRepeats: boolean;
  readonly flaky?: { readonly rerun: Judgement | undefined };
  readonly note?: string;
}

/** A failing case as it was first seen. */
export function asSeen(testCase: Case, seen: Judgement, cutShort: boolean): Investigated {
  const caseNumber = "input" in testCase ? undefined : testCase.caseNumber;
  return { ...unshrunk(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}

export class Investigator {
  constructor(private readonly parts: TriageParts) {}

  /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
  async confirm(testCase: Case, seen: Judgement): Promise<Investigated> {
    // A timeout has been seen twice already, and each look costs a wait.
    if (seen.kind === "timeout") return asSeen(testCase, seen, false);
    const confirmation = await confirm(this.parts, testCase, seen);
    if (confirmation.repeats) {
      if (!confirmation.caseRepeats) {
        this.parts.monitor.warn(
          `${this.parts.executor.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
            "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.",
        );
      }
      return { ...asSeen(testCase, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
    }
    await this.parts.executor.restart();
    const { rerun } = confirmation;
    const then = rerun ? (rerun.kind ? "failed in another way" : "passed") : "was invalid";
    const note = `In a fresh process this case ${then}. Its results depend on chance, on time, or on earlier cases in the same process.`;
    return { ...asSeen(testCase, seen, false), flaky: { rerun }, note };
  }

  async shrink(found: Investigated, latest: number): Promise<Investigated> {
    return { ...found, ...(await minimize(this.parts, found.seen, latest)) };
  }

  /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
  async verify(testCase: Case, start: Investigated, shrunk: Investigated): Promise<Investigated> {
    const { input, outcomes, kind } = shrunk.seen;
    if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
      return shrunk;
    const { executor, oracle } = this.parts;
    let why = '"evaluate" does not give what "generate" gave for the same input.';
    const seen = oracle.judge(
      await executor.execute({ input }, { ...waysOf(shrunk.seen), fresh: true }).catch((error: unknown) => {
        why = messageOf(error);
        return asInvalid(error);
      }),
    );
    if (seen?.key === shrunk.seen.key) return { ...shrunk, seen };

    const again = await this.confirm(testCase, start.seen);
    if (again.flaky) return again;
    if (shrunk.seen !== start.seen)
      return { ...again, note: "Not shrunk: the smaller input did not fail alike in a fresh process." };
    this.parts.monitor.warn(
      `${this.parts.executor.functionName}: a finding could not be shrunk, and will not replay: ${why}\n\`polyform doctor\` tests this.`,
    );
    return { ...again, note: 'Not shrunk: "evaluate" does not repeat what "generate" gave.' };
  }
}
