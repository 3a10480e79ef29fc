/**
 * A new adapter may write the same value in another form, such as a set in another order. These rules carry a
 * stored result over only where the old adapter gives that very result today: the code then still returns what
 * was stored, and whatever the new adapter writes for it is the same value. Nothing here runs or writes anything.
 */
import { compareOutcomes, sameResult, signatureKey } from "../../compare/comparison.js";
import { anyOf } from "../../compare/condition/compose.js";
import { Oracle } from "../../compare/oracle.js";
import { justThis } from "../../compare/scope.js";
import { jsonEqual } from "../../json/equal.js";
import { isArray, type Json, JsonObject, type Member } from "../../json/value.js";
import type { Condition } from "../../model/condition.js";
import type { Signature } from "../../model/fields.js";
import type { Outcome, Result } from "../../model/result.js";
import type { Rules } from "../../model/settings.js";
import type { Acceptance, ConformanceCase, Counterexample } from "../../model/stored.js";

/** What one stored input gave with the old adapter, and with the new one. */
export interface Runs {
  readonly input: Json;
  readonly before: readonly Outcome[];
  readonly after: readonly Outcome[];
}

export interface Judge {
  /** The function's comparison rules, without `assume`. */
  readonly rules: Rules;
  readonly compile: (text: string) => Condition;
}

/** Each `migrate` function gives the new content of a file, or undefined if it is to stay as it is. */
export function migrateConformance(
  content: ConformanceCase,
  runs: Runs,
  { rules }: Judge,
): ConformanceCase | undefined {
  const meeting = (expected: Result, outcomes: readonly Outcome[]): string =>
    outcomes
      .map(({ implementation, result }) => [
        implementation,
        "skip" in result || sameResult(expected, result, rules),
      ])
      .join();
  const before = meeting(content.expected, runs.before);
  // Those that met it must meet it still, and those that failed must still fail.
  const expected = runs.before
    .map(({ implementation }) => carried({ implementation, result: content.expected }, runs, rules))
    .find((result) => result !== content.expected && meeting(result, runs.after) === before);
  return expected && { ...content, expected };
}

export function migrateAcceptance(
  content: Acceptance,
  runs: Runs,
  { rules, compile }: Judge,
): Acceptance | undefined {
  const { input, before, after } = runs;
  const accepts = (acceptance: Acceptance, outcomes: readonly Outcome[]): boolean =>
    new Oracle(rules, [{ id: "", file: "", content: acceptance }], undefined, compile).judge({
      input,
      outcomes,
    })?.verdict === "accepted";
  const old = compareOutcomes(before, rules).signature;
  const { signature } = compareOutcomes(after, rules);
  if (!accepts(content, before) || accepts(content, after) || !onlyMerges(old, signature)) return undefined;
  const outcomes = carriedAll(content.outcomes, runs, rules);
  let migrated: Acceptance = { ...content, signature: content.signature && [...signature], outcomes };
  const { when } = content;
  if (when !== undefined && content.signature && signatureKey(old) !== signatureKey(signature)) {
    // Under the new signature, the condition would cover cases that were findings before.
    migrated = { ...migrated, when: justThis(input), trigger: undefined, share: undefined };
  } else if (when !== undefined && !accepts(migrated, after)) {
    // It reads results in the old form. One learned anew might cover what nobody accepted.
    migrated.when = anyOf([when, justThis(input)]);
  }
  return accepts(migrated, after) ? migrated : undefined;
}

/** A counterexample's outcomes decide no verdict, but `resolve` makes an expected result or an acceptance of them. */
export function migrateCounterexample(
  content: Counterexample,
  runs: Runs,
  { rules, compile }: Judge,
): Counterexample | undefined {
  const outcomes = carriedAll(content.outcomes, runs, rules);
  const isSame = outcomes.every(({ result }, at) => result === content.outcomes[at]?.result);
  if (isSame || !compareOutcomes(outcomes, rules).isFinding) return undefined;
  const stands = [content.condition, content.relation].every(
    (text) => text === undefined || compile(text).test({ input: runs.input, outcomes }),
  );
  // `resolve` learns a condition for a file that has none.
  const stale = stands ? {} : { condition: undefined, relation: undefined, condition_cases: undefined };
  return { ...content, outcomes, ...stale };
}

/** Whether implementations that agreed still do, and none has begun to crash or to give an error. */
function onlyMerges(before: Signature, after: Signature): boolean {
  return before.every(({ implementations, type }) =>
    after.some(
      (group) =>
        (type === "crash" || group.type === type) &&
        implementations.every((id) => group.implementations.includes(id)),
    ),
  );
}

function carriedAll(outcomes: readonly Outcome[], runs: Runs, rules: Rules): Outcome[] {
  return outcomes.map((outcome) => ({ ...outcome, result: carried(outcome, runs, rules) }));
}

/** A stored result in the new adapter's form, or else that same object. */
function carried({ implementation, result }: Outcome, runs: Runs, rules: Rules): Result {
  const [before, after] = [runs.before, runs.after].map(
    (outcomes) => outcomes.find((outcome) => outcome.implementation === implementation)?.result,
  );
  if (!before || !after || !sameResult(result, before, rules) || sameResult(result, after, rules))
    return result;
  // A value that the old adapter could not write at all was reported as a crash.
  if ("crash" in result && "crash" in before && !before.fatal && jsonEqual(result.crash, before.crash))
    return "ok" in after ? after : result;
  let moved = result;
  if ("ok" in result && "ok" in before && "ok" in after)
    moved = { ...result, ok: merged(result.ok, before.ok, after.ok) ?? null };
  if ("error" in result && "error" in before && "error" in after)
    moved = { ...result, error: merged(result.error, before.error, after.error) ?? null };
  return sameResult(moved, after, rules) ? moved : result;
}

/**
 * A three-way merge, in which undefined is an absent member. It takes from `after` only the parts that the adapter
 * changed, so a number that is merely within the tolerance, or a part that is ignored, is never recorded as expected.
 */
function merged(
  stored: Json | undefined,
  before: Json | undefined,
  after: Json | undefined,
): Json | undefined {
  const same = (a: Json | undefined, b: Json | undefined): boolean =>
    a === undefined || b === undefined ? a === b : jsonEqual(a, b);
  if (same(stored, before)) return after;
  if (isArray(stored) && isArray(before) && isArray(after) && stored.length === after.length)
    return stored.map((item, at) => merged(item, before[at], after[at]) ?? null);
  if (!(stored instanceof JsonObject && before instanceof JsonObject && after instanceof JsonObject))
    return stored;
  const keys = new Set([...after.members, ...stored.members].map(([key]) => key));
  const members = [...keys].map(
    (key) => [key, merged(stored.get(key), before.get(key), after.get(key))] as const,
  );
  return new JsonObject(members.filter((member): member is Member => member[1] !== undefined));
}
