/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */
import { describeFault } from "../execute/protocol/wording.js";
import type { Rules } from "../model/settings.js";
import { confirm } from "./confirm.js";
import type { Investigated } from "./ledger.js";
import { minimize, unshrunk, waysOf } from "./minimize.js";
import { isFault, type Panel } from "./panel.js";
import type { Run } from "./run.js";
import { type Assessed, assess, type Subject } from "./sighting.js";

/** A failing case as it was first seen. */
export function asSeen(subject: Subject, seen: Assessed, cutShort: boolean): Investigated {
  const caseNumber = "input" in subject ? undefined : subject.caseNumber;
  return { ...unshrunk(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}

export class Investigator {
  constructor(
    private readonly run: Run,
    private readonly panel: Panel,
    private readonly rules: Rules,
  ) {}

  /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
  async confirm(subject: Subject, seen: Assessed): Promise<Investigated> {
    // A timeout has been seen twice already, and each look costs a wait.
    if (seen.kind === "timeout") return asSeen(subject, seen, false);
    const confirmation = await confirm(this.panel, subject, seen, this.rules);
    if (confirmation.repeats) {
      if (!confirmation.caseRepeats) {
        this.run.warn(
          `${this.panel.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
            "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.",
        );
      }
      return { ...asSeen(subject, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
    }
    await Promise.all([this.panel.main, ...this.panel.peers].map(({ harness }) => harness.close()));
    const { rerun } = confirmation;
    const then = rerun ? (rerun.kind ? "failed in another way" : "passed") : "was invalid";
    const note = `In a fresh process this case ${then}. Its results depend on chance, on time, or on earlier cases in the same process.`;
    return { ...asSeen(subject, seen, false), flaky: { rerun }, note };
  }

  async shrink(found: Investigated, latest: number): Promise<Investigated> {
    return { ...found, ...(await minimize(this.run, this.panel, found.seen, this.rules, latest)) };
  }

  /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
  async verify(subject: Subject, start: Investigated, shrunk: Investigated): Promise<Investigated> {
    const { input, outcomes, kind } = shrunk.seen;
    if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
      return shrunk;
    const observation = await this.panel.observe({ input }, { ...waysOf(shrunk.seen), fresh: true });
    const seen =
      observation === "invalid" || isFault(observation) ? undefined : assess(observation, this.rules);
    if (seen?.key === shrunk.seen.key) return { ...shrunk, seen };

    const again = await this.confirm(subject, start.seen);
    if (again.flaky) return again;
    if (shrunk.seen !== start.seen)
      return { ...again, note: "Not shrunk: the smaller input did not fail alike in a fresh process." };
    const why = isFault(observation)
      ? describeFault(observation) + observation.fix
      : '"evaluate" does not give what "generate" gave for the same input.';
    this.run.warn(
      `${this.panel.functionName}: a finding could not be shrunk, and will not replay: ${why}\n\`polyform doctor\` tests this.`,
    );
    return { ...again, note: 'Not shrunk: "evaluate" does not repeat what "generate" gave.' };
  }
}
