import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Signature } from "../model/fields.js";
import type { Rules } from "../model/settings.js";
import type { Acceptance, Counterexample } from "../model/stored.js";
import { compareOutcomes } from "./comparison.js";
import { allOf, anyOf, withoutLast } from "./condition/compose.js";
import { namesPlaces, pinsResults } from "./condition/edits.js";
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

/** So many cases that all fail show that a function always does. */
const ALL_FAIL = 20;

/** Whether a learned condition held up: no passing case meets it, or a relation pins the results. */
export function isSafe(
  {
    condition,
    relation,
    condition_cases: counts,
  }: Pick<Counterexample, "condition" | "relation" | "condition_cases">,
  signature: Signature,
): boolean {
  if (condition === undefined) return false;
  const values = signature.filter(({ type }) => type === "ok");
  const saysNothing = withoutLast(condition, relation) === "true";
  // With no word on the input, "case" would excuse every wrong letter case in a function that mostly agrees.
  const excusesMost =
    saysNothing && relation?.endsWith('["case"])') && (counts?.passing ?? 0) > (counts?.failing ?? 0);
  // A relation of the values says nothing about effects.
  const areValues = values.length === 2 && !values.some(({ effects }) => effects);
  if (pinsResults(relation ?? "") && areValues && !excusesMost) return true;
  if (counts?.passing) return false;
  // Where nothing passes, "true" is exact. But it would let any wrong value pass, as would a mere place.
  const holdsValues = values.length < 2 || (relation !== undefined && !namesPlaces(relation));
  return !saysNothing || ((counts?.failing ?? 0) >= ALL_FAIL && holdsValues);
}

/** What accepting a finding covers. */
export interface Scope extends Pick<Acceptance, "trigger"> {
  readonly when: string;
  /** Set if that is only the finding's own inputs. */
  readonly caution?: string;
}

/** The finding's condition and how its results relate, if that is safe. Undefined if it has no condition yet. */
export function scopeOf(content: Counterexample, rules: Rules): Scope | undefined {
  const { relation, outcomes } = content;
  if (content.condition === undefined) return undefined;
  if (!isSafe(content, compareOutcomes(outcomes, rules).signature)) {
    const inputs = [content.minimized_input ?? null, ...(content.similar_inputs ?? [])];
    return {
      when: anyOf(inputs.map(justThis)),
      caution:
        "no condition was found that a new bug could not meet too, so only its own inputs are accepted.",
    };
  }
  const condition = withoutLast(content.condition, relation);
  return {
    when: allOf([condition, relation]),
    trigger: relation === undefined || condition === "true" ? undefined : condition,
  };
}

/** The conditions to choose from where none is safe. A file of an earlier release has just its own. */
export function candidatesOf(content: Counterexample): NonNullable<Counterexample["candidates"]> {
  const { candidates, condition, relation, condition_cases: counts } = content;
  if (candidates || condition === undefined || !counts) return candidates ?? [];
  const when = allOf([withoutLast(condition, relation), relation]);
  return [{ when, failing: counts.failing, passing: counts.passing }];
}

/** A condition that holds for this input alone. */
export function justThis(input: Json): string {
  const literal = celLiteral(input);
  return literal === undefined ? `json(input) == ${celLiteral(printJson(input))}` : `input == ${literal}`;
}
