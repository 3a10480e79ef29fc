/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */

import type { Judgement } from "../compare/oracle.js";
import { messageOf, Stopped } from "../model/errors.js";
import type { Case } from "../model/observation.js";
import { confirm } from "./confirm.js";
import type { Failure, Investigated } from "./failure.js";
import type { Ledger } from "./ledger.js";
import { type Fence, minimize, unshrunk } from "./minimize.js";
import type { TriageParts } from "./parts.js";
import { asInvalid, type Trials } from "./trials.js";

/** A failing case as it was first seen. */
function asSeen(testCase: Case, seen: Judgement, cutShort: boolean): Investigated {
  const caseNumber = "input" in testCase ? undefined : testCase.caseNumber;
  return { ...unshrunk(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}

export class Investigator {
  private doCasesRepeat = true;

  constructor(
    private readonly parts: TriageParts,
    private readonly trials: Trials,
    private readonly ledger: Ledger,
    /** When shrinking must have ended. */
    private readonly latest: () => number,
  ) {}

  /**
   * Shrinks a case outside the known conditions. One that is not `isFirst` of its bucket is run again
   * only if its minimized input fails to repeat. An interrupt gives the best so far.
   */
  async investigate(origin: Failure, fence: Fence, isFirst: boolean): Promise<Investigated> {
    const { testCase, seen } = origin;
    const { ledger, parts } = this;
    // A lost process is no finding until it has been confirmed: the interrupt itself may have ended it.
    let best = seen.loss && isFirst ? undefined : asSeen(testCase, seen, true);
    if (best && isFirst) ledger.draft(best);
    try {
      const start = isFirst ? await this.confirm(testCase, seen) : asSeen(testCase, seen, false);
      if (!best) ledger.draft(start);
      best = start.flaky
        ? start
        : { ...start, ...(await minimize(parts, this.trials, start.seen, fence, this.latest())) };
      if (!best.flaky) best = await this.verify(testCase, start, best);
    } catch (error) {
      if (!(error instanceof Stopped) || !best) {
        // If the harness has broken the protocol, what it showed may belong to another case.
        ledger.dropDraft();
        throw error;
      }
    }
    const call = await parts.executor.callOf(best.seen.input, best.seen.outcomes);
    return { ...best, call, origin, caseRepeats: best.caseRepeats && this.doCasesRepeat && !fence.isKept };
  }

  /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
  private async confirm(testCase: Case, seen: Judgement): Promise<Investigated> {
    // A timeout has been seen twice already, and each look costs a wait.
    if (seen.kind === "timeout" && !seen.loss?.needsEarlierCases) return asSeen(testCase, seen, false);
    const confirmation = await confirm(this.parts, testCase, seen);
    if (confirmation.repeats) {
      if (!confirmation.caseRepeats) {
        this.doCasesRepeat = false;
        this.parts.monitor.warn(
          `${this.parts.executor.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
            "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.",
        );
      }
      return { ...asSeen(testCase, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
    }
    await this.parts.executor.restart();
    const { rerun } = confirmation;
    const then = rerun ? (rerun.kind ? "gave other results" : "passed") : "was invalid";
    const note = `In a fresh process this case ${then}. Its results depend on chance, on time, on addresses in memory, or on earlier cases in the same process.`;
    return { ...asSeen(testCase, seen, false), flaky: { rerun }, note };
  }

  /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
  private async verify(testCase: Case, start: Investigated, shrunk: Investigated): Promise<Investigated> {
    const { input, outcomes, kind } = shrunk.seen;
    if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
      return shrunk;
    let why = '"evaluate" does not give what "generate" gave for the same input.';
    const confirmation = await confirm(this.parts, { input }, shrunk.seen, true).catch((error: unknown) => {
      why = messageOf(error);
      return asInvalid(error);
    });
    if (confirmation?.repeats) return { ...shrunk, seen: confirmation.seen };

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
