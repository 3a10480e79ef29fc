/** Signs that several causes without a sure condition are one. */

import type { Bucket } from "./bucket.js";
import type { Cause } from "./cause.js";
import { areNearlySame, charactersGained, orderOf, shapeOf } from "./likeness.js";

const MOST = { orders: 3, unsure: 3, facts: 2 };

const casesMeeting = (cause: Cause, { failures }: Bucket): number =>
  failures.filter(({ seen }) => cause.meets(seen)).length;

/** A case that shrinks to nearly the same input twice has not slid to another cause: its first condition was too narrow. */
export function twinOf({ found }: Cause, { causes, failures }: Bucket): Cause | undefined {
  if (!found.origin) return undefined;
  return causes.find(
    (other) =>
      other.found !== found &&
      other.found.origin === found.origin &&
      areNearlySame(other.found.seen.input, found.seen.input) &&
      !failures.some((failure) => other.explains(failure)),
  );
}

/** This cause, and the others whose minimized inputs have its shape. */
export function lookalikesOf(cause: Cause, bucket: Bucket): Cause[] {
  if (cause.known) return [cause];
  const isLike = ({ minimized }: Cause, formOf: typeof shapeOf): boolean =>
    minimized.some(({ seen }) => formOf(seen.input) === formOf(cause.found.seen.input));
  const ofShape = bucket.causes.filter(
    (other) =>
      other === cause ||
      (other.trigger &&
        !other.known &&
        isLike(other, shapeOf) &&
        (!other.trigger.isExact || casesMeeting(other, bucket) < 2)),
  );
  // Numbers in another order suggest another cause, until there are too many such.
  return ofShape.filter((other) => ofShape.length > MOST.orders || isLike(other, orderOf));
}

/** Unsure conditions that keep coming are the corners of one cause, which no facts describe. Empty until then. */
export function tooManyUnconfirmedIn(bucket: Bucket): Cause[] {
  const unsure = bucket.causes.filter((cause) => {
    const { trigger, isNested, isOpaque } = cause;
    if (!trigger || cause.known || isNested || isOpaque || trigger.byResults) return false;
    if (!trigger.isExact) return !trigger.isNear;
    return (trigger.facts?.length ?? 0) > MOST.facts || casesMeeting(cause, bucket) === 0;
  });
  // The first stands for them all, so it should be one that did not slide away from its case.
  const gained = ({ found }: Cause): number => charactersGained(found.original, found.seen.input);
  return unsure.length > MOST.unsure ? unsure.sort((a, b) => gained(a) - gained(b)) : [];
}
