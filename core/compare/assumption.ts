/** `assume` says which cases matter. It must not leave one out for the very failure that is sought. */
import type { Condition, Subject } from "../model/condition.js";

/**
 * False if the case is outside the assumption. Undefined if it is outside only so long as it agrees: the
 * condition reads a result that is not there, as `results["new"].ok > 0` does when "new" gives an error.
 */
export function isAssumed(assume: Condition, subject: Subject): boolean | undefined {
  const holds = assume.test(subject);
  if (holds || !assume.readsResults) return holds === true;
  if (holds === undefined || /\bcrash\b/.test(assume.text)) return holds;
  // Whoever writes has(results["new"].ok) means to leave out errors. A crash counts only if it is named.
  const outcomes = subject.outcomes.filter(({ result }) => !("crash" in result));
  const isOutsideAnyway =
    outcomes.length === subject.outcomes.length || assume.test({ input: subject.input, outcomes }) === false;
  return isOutsideAnyway ? false : undefined;
}
