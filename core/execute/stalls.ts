import type { Case, Loss, Observation } from "../model/observation.js";
import type { Executor } from "./executor.js";

/** Busy machines stall, so a timeout counts only if it happens twice. Otherwise the second try stands. */
export async function ruleOutStall(
  executor: Executor,
  testCase: Case,
  observation: Observation | undefined,
  onStall: () => void,
): Promise<Observation | undefined> {
  if (observation?.loss?.cause !== "timeout" || observation.loss.repeated) return observation;
  const again = await executor.execute(testCase, { fresh: true });
  if (again?.loss?.cause === "timeout") return again;
  const loss = await hangFromState(observation.loss);
  if (loss) return { input: observation.input, outcomes: [], loss };
  onStall();
  return again;
}

/** A timeout that no case has alone is still no stall, if the same requests lead another process to it. */
export async function hangFromState(loss: Loss, moreMs: number = 0): Promise<Loss | undefined> {
  return (await loss.recurs?.(moreMs)) ? { ...loss, repeated: true, needsEarlierCases: true } : undefined;
}
