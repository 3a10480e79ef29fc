/** A cause that was found early may turn out to be a corner of a later one, which then inherits its cases. */

import type { Condition } from "../model/condition.js";
import type { Bucket } from "./bucket.js";
import type { Cause } from "./cause.js";

/** An equation that this share of a cause's cases keep is a mark of that cause. */
const MAJORITY = 0.8;

export function dropRedundant(bucket: Bucket, compile: (text: string) => Condition): void {
  const differsOtherwise = (heir: Cause, { found }: Cause): boolean => {
    const equation = heir.trigger?.equation === undefined ? undefined : compile(heir.trigger.equation);
    if (!equation || equation.test(found.seen)) return false;
    const cases = bucket.casesOf(heir);
    return cases.filter(({ seen }) => equation.test(seen)).length > MAJORITY * cases.length;
  };
  for (const cause of bucket.causes.filter(
    ({ known, isNested, isOpaque }) => !known && !isNested && !isOpaque,
  )) {
    if (bucket.casesOf(cause).length > 0) continue;
    const hasCases = bucket.failures.some(({ seen }) => cause.meets(seen));
    const heir = bucket.causes.find(
      (other) =>
        other !== cause &&
        other.meets(cause.found.seen) &&
        mayInherit(other, cause, hasCases) &&
        !(hasCases && differsOtherwise(other, cause)),
    );
    if (!heir) continue;
    heir.counted += cause.counted;
    bucket.remove(cause);
  }
}

/** A loose condition may hold for another cause's input by chance, and one that says next to nothing always does. */
function mayInherit({ trigger: heir }: Cause, { trigger: own }: Cause, hasCases: boolean): boolean {
  if (heir?.isExact) return true;
  if (own?.isExact && hasCases) return heir?.facts?.every((fact) => own.facts?.includes(fact)) ?? false;
  return (
    heir?.byResults !== undefined || heir?.isNear || (heir?.precision ?? 0) > 1.5 * (own?.precision ?? 0)
  );
}
