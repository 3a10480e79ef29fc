/** What a function's counts say about its harness: errors when it compared nothing, and warnings. */
import type { Executor } from "../execute/executor.js";
import { quoteStderr } from "../execute/protocol/wording.js";
import { HarnessError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Plan, Rules } from "../model/settings.js";
import type { Tally } from "./tally.js";

const LEAST_INPUTS_JUDGED = 30;

export function nothingCompared(
  { functionName, lastStderr }: Executor,
  tally: Tally,
  plan: Plan,
  against: Against | undefined,
): HarnessError {
  const { cases, invalid, implementations, skipped } = tally;
  const start = `nothing was compared for ${functionName}:`;
  if (cases === invalid) {
    const which =
      plan.onlyCase === undefined ? `all ${cases} cases were invalid` : `case ${plan.onlyCase} is invalid`;
    return new HarnessError(
      `${start} ${which}.\n${quoteStderr(lastStderr)}` +
        "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.",
    );
  }
  const only =
    implementations.length > 0
      ? `only ${implementations.join(", ")} gave results`
      : "no implementation gave a result";
  const fix =
    skipped > 0
      ? "Generate inputs that two implementations support."
      : against
        ? `${against.name} lacks this function. Name the others with --function, or register a second implementation.`
        : "Register a second implementation, add a peer, or compare with another revision: --against main";
  return new HarnessError(
    `${start} no case had two outcomes (${only}${skipped > 0 ? `; ${skipped} were skips` : ""}).\n${fix}`,
  );
}

export function repeatsItself({ inputsNoted, distinct }: Pick<Tally, "inputsNoted" | "distinct">): boolean {
  return inputsNoted >= LEAST_INPUTS_JUDGED && distinct.size * 2 < inputsNoted;
}

export function adviceOn(
  { functionName, peerNames }: Executor,
  tally: Tally,
  plan: Plan,
  rules: Rules,
  passed: boolean,
): string[] {
  const warnings: string[] = [];
  if (tally.implementations.some((id) => id.startsWith("placeholder."))) {
    warnings.push(
      `${functionName}: it still has the placeholders that \`polyform init\` wrote, which test nothing.\nRegister its real implementations in the harness.`,
    );
  }
  if (repeatsItself(tally)) {
    const explore =
      passed && plan.explore === 0 ? ", or try --explore 5000 to mutate the inputs that it has" : "";
    warnings.push(
      `${functionName}: most cases were repeats: ${tally.distinct.size} distinct inputs among ${tally.cases > 1000 ? "the first " : ""}${tally.inputsNoted}.\n` +
        `Unless the function has no more inputs than that, widen the generator${explore}.`,
    );
  }
  if (rules.undocumentedErrors === "warn" && tally.undocumented.size > 0) {
    warnings.push(
      `${functionName}: undocumented errors, which the spec's list lacks: ${[...tally.undocumented].join(", ")}.\n` +
        "Add them to the function's errors in the spec, or change the implementations.",
    );
  }
  if (rules.undocumentedErrors === "fail" && !rules.documented) {
    warnings.push(
      `${functionName}: undocumented_errors = "fail" has no effect, since no spec file lists this function's errors.`,
    );
  }
  for (const name of tally.cases > tally.invalid ? peerNames : []) {
    if (tally.implementations.some((id) => id.startsWith(`${name}/`))) continue;
    warnings.push(
      `${functionName}: the peer "${name}" skipped every input, so it was not compared. Check that it knows this function.`,
    );
  }
  return warnings;
}
