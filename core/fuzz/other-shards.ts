import type { Oracle } from "../compare/oracle.js";
import { isAnswered } from "../execute/execution.js";
import type { Executor } from "../execute/executor.js";
import type { Plan } from "../model/settings.js";
import { CaseRanges } from "./generate/case-ranges.js";
import { accepts } from "./vacuity.js";

const TRIAL = { cases: 10_000, batch: 16, ms: 10_000 };

/**
 * Whether the whole run has a case to compare, where this shard had none. The shard finds that out
 * itself, because nobody may ever merge the reports.
 */
export async function otherShardsCompare({
  executor,
  oracle,
  plan,
}: {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly plan: Plan;
}): Promise<boolean> {
  const { index = 1, count = 1 } = plan.shard ?? {};
  const others = Array.from({ length: count }, (_, i) => i + 1)
    .filter((other) => other !== index && plan.onlyCase === undefined)
    .map((other) => new CaseRanges({ ...plan, shard: { index: other, count } }));
  const until = performance.now() + TRIAL.ms;
  for (let tried = 0; tried < TRIAL.cases && performance.now() < until; ) {
    const ranges = others.shift();
    if (!ranges) return false;
    const range = ranges.take(TRIAL.batch);
    if (!range) continue;
    others.push(ranges);
    tried += range.count;
    const cases = Array.from({ length: range.count }, (_, i) => range.from + i);
    for (const execution of await executor.generate(plan.seed, cases)) {
      const seen = isAnswered(execution) ? oracle.judge(execution) : undefined;
      if (seen && seen.comparison.compared >= 2 && accepts(seen)) return true;
    }
  }
  return false;
}
