import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Rules } from "../model/settings.js";
import type { Acceptance, Counterexample } from "../model/stored.js";
import { neutralKey, triggerOf } from "./acceptances.js";
import { compareOutcomes } from "./comparison.js";
import { allOf, anyOf, retargeted, withoutLast } from "./condition/compose.js";
import { celLiteral } from "./condition/literal.js";
import type { Oracle } from "./oracle.js";

export function whyNotAcceptable(content: Counterexample, rules: Rules): string | undefined {
  if (content.kind === "flaky")
    return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
  if (compareOutcomes(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
    return undefined;
  return content.death
    ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
    : "its outcomes agree under the present comparison rules. Delete the file";
}

/** By the results that the counterexample holds, without running it. */
export function isAccepted(oracle: Oracle, { minimized_input: input, outcomes }: Counterexample): boolean {
  return oracle.judge({ input, outcomes })?.verdict === "accepted";
}

/** A condition is too wide to accept by default if this share of passing cases meets it, or so many for each that fails. */
const BROAD = { share: 0.4, timesFailing: 20 };

/** What accepting a finding covers. */
export interface Scope extends Pick<Acceptance, "trigger"> {
  readonly when: string;
  readonly caution?: string;
}

/**
 * The finding's condition, and how its results relate. Where a case also has the cause of one of the
 * `earlier` acceptances, its results show both and keep neither relation, so there it is waived.
 * Undefined if the finding has no condition yet.
 */
export function scopeOf(
  content: Counterexample,
  earlier: readonly Acceptance[],
  rules: Rules,
): Scope | undefined {
  const { relation, condition_cases: counts, outcomes, against } = content;
  if (content.condition === undefined) return undefined;
  const condition = withoutLast(content.condition, relation);
  const { signature } = compareOutcomes(outcomes, rules);
  const { passing = 0, passing_checked: checked = 0 } = counts ?? {};
  // Most bugs would differ at the same places, so only an equation or a limit narrows a broad condition.
  const isTight = relation !== undefined && (relation.includes(" == ") || condition !== content.condition);
  // A relation of the values says nothing about effects.
  const relatesValues =
    isTight && signature.filter(({ type, effects }) => type === "ok" && !effects).length > 1;
  const expected = checked > 0 ? (passing / checked) * (counts?.cases ?? 0) : 0;
  const isBroad =
    passing > BROAD.share * checked || expected > BROAD.timesFailing * Math.max(1, counts?.failing ?? 0);
  if (isBroad && !relatesValues) {
    const inputs = [content.minimized_input ?? null, ...(content.similar_inputs ?? [])];
    return {
      when: anyOf(inputs.map(justThis)),
      caution:
        "no narrower condition was found than one that many passing cases meet too, so only its own inputs are accepted. To accept more, give --when.",
    };
  }
  const key = neutralKey(signature, against);
  const waivers = earlier
    .filter(
      (other) =>
        other.function === content.function &&
        other.signature &&
        neutralKey(other.signature, other.against) === key,
    )
    .flatMap((other) => retargeted(triggerOf(other) ?? "", other.against, against?.name) || []);
  return {
    when: allOf([condition, relation && anyOf([relation, ...waivers])]),
    trigger: relation === undefined || condition === "true" ? undefined : condition,
    caution:
      passing > 0
        ? `${passing} of ${checked} passing cases meet its condition too. A new bug there would pass${relation ? " if its results relate in the same way" : ""}.`
        : undefined,
  };
}

/** A condition that holds for this input alone. */
export function justThis(input: Json): string {
  const literal = celLiteral(input);
  return literal === undefined ? `json(input) == ${celLiteral(printJson(input))}` : `input == ${literal}`;
}
