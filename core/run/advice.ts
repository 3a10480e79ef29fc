/** What a function's counts say about its harness: errors when it compared nothing, and warnings. */
import { quoteStderr } from "../execute/protocol/wording.js";
import { HarnessError } from "../model/errors.js";
import type { Rules } from "../model/settings.js";
import type { Panel } from "./panel.js";
import type { Run } from "./run.js";
import type { Tally } from "./tally.js";

const LEAST_INPUTS_JUDGED = 30;
const SLOW_START = { cases: 20, ms: 2000 };
const SLOW_START_OPENING = "most of this run's time goes to starting the harness";

export function nothingCompared(run: Run, { functionName, main }: Panel, tally: Tally): HarnessError {
  const { cases, invalid, implementations, skipped } = tally;
  const start = `nothing was compared for ${functionName}:`;
  if (cases === invalid) {
    const which =
      run.plan.onlyCase === undefined
        ? `all ${cases} cases were invalid`
        : `case ${run.plan.onlyCase} is invalid`;
    return new HarnessError(
      `${start} ${which}.\n${quoteStderr(main.harness.lastStderr)}` +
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
      : run.report.against
        ? `${run.report.against.name} lacks this function. Name the others with --function, or register a second implementation.`
        : "Register a second implementation, add a peer, or compare with another revision: --against main";
  return new HarnessError(
    `${start} no case had two outcomes (${only}${skipped > 0 ? `; ${skipped} were skips` : ""}).\n${fix}`,
  );
}

export function repeatsItself({ inputsNoted, distinct }: Pick<Tally, "inputsNoted" | "distinct">): boolean {
  return inputsNoted >= LEAST_INPUTS_JUDGED && distinct.size * 2 < inputsNoted;
}

export function warnAbout(
  run: Run,
  panel: Panel,
  tally: Tally,
  rules: Rules,
  peerNames: readonly string[],
  passed: boolean,
): void {
  const { functionName } = panel;
  if (tally.implementations.some((id) => id.startsWith("placeholder."))) {
    run.warn(
      `${functionName}: it still has the placeholders that \`polyform init\` wrote, which test nothing.\nRegister its real implementations in the harness.`,
    );
  }
  if (repeatsItself(tally)) {
    const explore =
      passed && run.plan.explore === 0 ? ", or try --explore 5000 to mutate the inputs that it has" : "";
    run.warn(
      `${functionName}: most cases were repeats: ${tally.distinct.size} distinct inputs among ${tally.cases > 1000 ? "the first " : ""}${tally.inputsNoted}.\n` +
        `Unless the function has no more inputs than that, widen the generator${explore}.`,
    );
  }
  if (rules.undocumentedErrors === "warn" && tally.undocumented.size > 0) {
    run.warn(
      `${functionName}: undocumented errors, which the spec's list lacks: ${[...tally.undocumented].join(", ")}.\n` +
        "Add them to the function's errors in the spec, or change the implementations.",
    );
  }
  if (rules.undocumentedErrors === "fail" && !rules.documented) {
    run.warn(
      `${functionName}: undocumented_errors = "fail" has no effect, since no spec file lists this function's errors.`,
    );
  }
  for (const name of tally.cases > tally.invalid ? peerNames : []) {
    if (tally.implementations.some((id) => id.startsWith(`${name}/`))) continue;
    run.warn(
      `${functionName}: the peer "${name}" skipped every input, so it was not compared. Check that it knows this function.`,
    );
  }
}

/** Says once, and early, that a one-shot harness spends the run starting up. */
export function warnOfSlowStart(run: Run, { main, peers }: Panel, cases: number, busyMs: number): void {
  if (cases < SLOW_START.cases || busyMs < SLOW_START.ms) return;
  const { harness } =
    [main, ...peers]
      .filter((member) => !member.harness.can("stream"))
      .sort((a, b) => b.harness.startMs - a.harness.startMs)[0] ?? {};
  const perCase = busyMs / cases;
  if (
    !harness ||
    harness.startMs * 3 < perCase ||
    run.report.warnings.some((warning) => warning.startsWith(SLOW_START_OPENING))
  )
    return;
  const [program, verb] = harness.options.program.command;
  const isLauncher = verb === "run" || /^(npm|npx|mvn|gradlew?|yarn|pnpm)$/.test(program);
  const direct = isLauncher
    ? ` Short of that, build it once in [[checks]] and name the built program in command, since \`${program}\` itself is slow to start.`
    : "";
  run.warn(
    `${SLOW_START_OPENING}: one process for each case, at about ${Math.max(1, Math.round(harness.startMs))} ms.\n` +
      `Have ${harness.options.name} answer one request a line and declare "stream" in describe, as the adapters of \`polyform init\` do.${direct}`,
  );
}
