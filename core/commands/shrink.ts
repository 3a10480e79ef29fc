import { isAnswered } from "../execute/execution.js";
import { UsageError } from "../model/errors.js";
import type { Context } from "../model/options.js";
import type { Report } from "../model/report.js";
import { parseArgument } from "../session/arguments.js";
import { triagePartsFor } from "../session/campaigns.js";
import { findingOf, unsavedFinding } from "../session/finding.js";
import { judgeGiven } from "../session/judge-again.js";
import { withSession } from "../session/session.js";
import type { TriageParts } from "../triage/parts.js";
import { Triage } from "../triage/triage.js";
import type { ReplayFlags } from "./replay.js";

/** Generated cases that show what passes, for the finding's condition. They run only where cases are batched. */
const EVIDENCE_CASES = 300;

/** `shrink`: makes a saved finding of an input that the user already has. */
export function shrink(context: Context, flags: ReplayFlags): Promise<Report> {
  return withSession("shrink", context, { coverage: false, ...flags }, async (session) => {
    const { plan, report } = session;
    const [name, ...more] = plan.functions;
    if (name === undefined || more.length > 0 || flags.input === undefined)
      throw new UsageError(
        "give one --function and an --input: polyform shrink --function NAME --input JSON",
      );
    const input = parseArgument(session.context, "--input", flags.input);
    const judgement = await judgeGiven(session, name, input);
    if (judgement.verdict !== "fails") return;

    const parts = { ...(await triagePartsFor(session, name)), isGiven: true };
    const triage = new Triage(parts);
    try {
      await triage.consider({ input }, judgement);
      await gatherEvidence(parts, triage);
      await triage.settle();
    } finally {
      const { findings, unexplained } = triage.close({ cases: 0, inputs: 0 });
      for (const triaged of findings) report.addFinding(findingOf(triaged, session));
      const note = "Shrinking it led only to other causes.";
      if (unexplained.cases > 0)
        report.addFinding(unsavedFinding(session, name, judgement, session.against, note));
    }
  });
}

/** Tells triage of the generated cases that pass. Those that fail are for `fuzz` to find. */
async function gatherEvidence(
  { executor, oracle, monitor, seed }: TriageParts,
  triage: Triage,
): Promise<void> {
  if (!executor.pacing.batchesCases) return;
  const cases = Array.from({ length: EVIDENCE_CASES }, (_, caseNumber) => caseNumber);
  for (const execution of await executor.generate(seed, cases, monitor.signal)) {
    const judgement = isAnswered(execution) ? oracle.judge(execution) : undefined;
    if (judgement?.verdict === "agrees") triage.notePassing(judgement, false);
  }
}
