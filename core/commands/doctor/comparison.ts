import { clip } from "../../execute/protocol/wording.js";
import { printJson } from "../../json/print.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import { type Outcome, resultValue } from "../../model/result.js";
import { againstFor, type Session } from "../../session/session.js";

// Each crash may cost a process or a timeout, and the first case without one settles it.
const CASES = 12;

/** A saved comparison has no harness to test. Most of what can be wrong with it shows as it opens. */
export async function examineComparison(session: Session, name: string, diagnosis: Diagnosis): Promise<void> {
  const executor = await session.harnesses.executorFor(name, await againstFor(session, name));
  const crashes: { readonly input: string; readonly outcome: Outcome }[] = [];
  for (let caseNumber = 0; caseNumber < CASES; caseNumber++) {
    const seen = await executor.execute({ seed: session.plan.seed, caseNumber });
    if (!seen) continue;
    const outcome = seen.outcomes.find(({ result }) => "crash" in result);
    if (!outcome) return void diagnosis.passed.push(`${name}: its targets run, and inputs can be drawn`);
    crashes.push({ input: printJson(seen.input ?? null), outcome });
  }
  const [first] = crashes;
  if (!first) {
    diagnosis.warnings.push({
      message: `${name}: none of ${CASES} drawn inputs could be run: ${executor.origin.advice.whyInvalid}`,
      fix: "Narrow the inputs with samples or a schema.",
    });
    return;
  }
  const { implementation, result } = first.outcome;
  diagnosis.faults.push({
    message: `${name}: a target crashes on every one of ${crashes.length} cases.\nOn ${clip(first.input)}, ${implementation} gave ${clip(printJson(resultValue(result)))}`,
    fix: "Run that target yourself on that input, and mend it or its entry in [fuzz.diff].",
  });
}
