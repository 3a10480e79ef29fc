import type { Case, Observation } from "../model/observation.js";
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
  if (again?.loss?.cause !== "timeout") onStall();
  return again;
}
