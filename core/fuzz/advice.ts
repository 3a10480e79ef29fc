/** What a function's counts say about its harness: errors when it compared nothing, and warnings. */
import type { UnmatchedPointer } from "../compare/pointer-watch.js";
import type { Executor } from "../execute/executor.js";
import { printPointer } from "../json/pointer.js";
import { HarnessError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Plan, Rules } from "../model/settings.js";
import { plural } from "../report/wording.js";
import type { Tally } from "./tally.js";

const LEAST_INPUTS_JUDGED = 30;
const MOSTLY_EXCLUDED = 0.9;

export function nothingCompared(
  { functionName, origin: { advice } }: Executor,
  tally: Tally,
  plan: Plan,
  against: Against | undefined,
): HarnessError {
  const { cases, invalid, implementations, skipped } = tally;
  const start = `nothing was compared for ${functionName}:`;
  if (cases === invalid && tally.excluded > 0) {
    const which = plan.onlyCase === undefined ? `all ${tally.excluded} valid cases` : `case ${plan.onlyCase}`;
    return new HarnessError(
      `${start} assume excludes ${which}.\nLoosen assume in [fuzz.compare], or change the inputs. ${advice.forAssumed}`,
    );
  }
  if (cases === invalid) {
    const which =
      plan.onlyCase === undefined ? `all ${cases} cases were invalid` : `case ${plan.onlyCase} is invalid`;
    return new HarnessError(`${start} ${which}.\n${advice.log}${advice.forValid}`);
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

export function absentPeer(functionName: string, peer: string): string {
  return `${functionName}: the peer "${peer}" skipped every input, so it was not compared. Check that it knows this function.`;
}

export function repeatsItself({ inputsNoted, distinct }: Pick<Tally, "inputsNoted" | "distinct">): boolean {
  return inputsNoted >= LEAST_INPUTS_JUDGED && distinct.size * 2 < inputsNoted;
}

const WANTED: Readonly<Record<UnmatchedPointer["rule"], string>> = {
  ignore: "nothing",
  unordered: "no array",
  replace: "no string",
};

/**
 * `byFunction` has every function of the run, with undefined where too little was seen. A pointer of
 * the table for all functions (`shared`) need match in only one, so a run of some of them cannot tell.
 */
export function adviceOnPointers(
  byFunction: ReadonlyMap<string, readonly UnmatchedPointer[] | undefined>,
  shared: Rules,
  plan: Plan,
): string[] {
  const sharedSteps = [...shared.ignore, ...shared.unordered, ...(shared.replace ?? []).map(({ at }) => at)];
  const all = [...byFunction].flatMap(([name, pointers = []]) => pointers.map((each) => ({ name, ...each })));
  return [...new Set(all.map(({ steps }) => steps))].flatMap((steps) => {
    const misses = all.filter((miss) => miss.steps === steps);
    const { name, rule } = misses[0] as (typeof all)[number];
    const isShared = sharedSteps.includes(steps);
    if (isShared && (plan.functions.length > 0 || misses.length < byFunction.size)) return [];
    const cases = misses.reduce((sum, miss) => sum + miss.cases, 0);
    const meant = misses.find((miss) => miss.meant !== undefined)?.meant;
    const fix =
      meant === undefined
        ? "Correct it or take it out. A pointer starts inside the ok value, with * for any one step and ** for any depth."
        : `Did you mean ${JSON.stringify(meant)}?`;
    return `${isShared ? '[fuzz.compare."*"]' : name}: the ${rule} pointer ${JSON.stringify(printPointer(steps))} matched ${WANTED[rule]} in the results of ${plural(cases, "case")}.\n${fix}`;
  });
}

export function adviceOn(
  { functionName, peerNames, domain, origin }: Executor,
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
  // A declared domain may well be small, and has no generator to widen.
  if (!domain && repeatsItself(tally)) {
    const explore =
      passed && plan.explore === 0 ? ", or try --explore 5000 to mutate the inputs that it has" : "";
    warnings.push(
      `${functionName}: most cases were repeats: ${tally.distinct.size} distinct inputs among ${tally.cases > 1000 ? "the first " : ""}${tally.inputsNoted}.\n` +
        `Unless the function has no more inputs than that, widen the generator${explore}.`,
    );
  }
  const { excluded, unevaluated } = tally;
  const tested = tally.cases - tally.invalid + excluded;
  if (unevaluated > 0 && unevaluated === tested) {
    warnings.push(
      `${functionName}: assume failed on every case, as it does on a missing field or a value of another type, and so was false.\n` +
        "Check its field names and types against an input.",
    );
  } else if (tested >= LEAST_INPUTS_JUDGED && excluded < tested && excluded >= MOSTLY_EXCLUDED * tested) {
    const failed =
      unevaluated > 0 ? ` On ${unevaluated} of them it failed, as it does on a missing field.` : "";
    warnings.push(
      `${functionName}: assume excluded ${excluded} of ${tested} cases.${failed}\n${origin.advice.forAssumed}`,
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
    warnings.push(absentPeer(functionName, name));
  }
  return warnings;
}
