/** How a case fails, beyond its signature: the words of a refusal, and where and which way two values differ. */

import { allOf } from "../compare/condition/compose.js";
import { pointerOf } from "../compare/condition/edits.js";
import { findDifference } from "../compare/differences.js";
import { mirrorsIn } from "../compare/mirrors.js";
import type { Judgement, Oracle } from "../compare/oracle.js";
import type { Path } from "../json/pointer.js";
import type { Json } from "../json/value.js";
import { keysIn, textsIn } from "../json/walk.js";
import type { Subject } from "../model/condition.js";
import type { Reaction } from "./learn/lab.js";
import { isWordedAlike, wordingOf } from "./wording.js";

const MOST_RESULTS = 30;

export const hasValue = ({ outcomes }: Subject): boolean => outcomes.some(({ result }) => "ok" in result);

/** Where some side gives a value, an input that all refuse is simply outside the function. */
export const bearsOn = (failing: Subject, passing: Subject): boolean =>
  !hasValue(failing) || hasValue(passing);

/** The field in which two values differ: the last key on the way, and the arrays below it. */
function fieldOf(path: Path): string {
  const at = path.findLastIndex((step) => typeof step === "string");
  return pointerOf(path.slice(Math.max(0, at)));
}

/** Whether two results first differ under a key that comes from the input's text, as the keys of a map do. */
export function differsInMap({ contrast, input = null }: Judgement): boolean {
  const keys = contrast?.difference.path.filter((step) => typeof step === "string") ?? [];
  const texts = keys.length > 0 && !contrast?.isOfEffects ? textsIn(input) : [];
  return keys.some((key) => texts.some((text) => text.includes(key)));
}

/** True, false and null are verdicts, and all other values are alike. */
const verdictOf = (value: Json | undefined): unknown =>
  typeof value === "boolean" || value === null ? value : "value";

export class Symptom {
  /** An implementation for each group, and never one of a revision that plays no part. */
  readonly sides: readonly string[];
  /** Those of them that refuse what another takes. */
  private readonly refusers: readonly string[];
  /** Set if the results differ in a field that is known to be one. */
  private readonly field?: string;

  /** `cases` are some of the run's, whose results tell a record's fields from a map's keys. */
  constructor(
    readonly seen: Judgement,
    private readonly oracle: Oracle,
    cases: readonly Subject[] = [],
  ) {
    const { signature } = seen.comparison;
    const mirrors = mirrorsIn(signature, oracle.against);
    const sidesOf = (groups: typeof signature): string[] =>
      groups.flatMap(({ implementations }) => implementations.find((id) => !mirrors.has(id)) ?? []);
    this.sides = sidesOf(signature);
    this.refusers = hasValue(seen) ? sidesOf(signature.filter(({ type }) => type === "error")) : [];
    const path = seen.contrast?.difference.path ?? [];
    const key = path.findLast((step) => typeof step === "string");
    const results = cases
      .flatMap(({ outcomes }) =>
        outcomes.flatMap(({ result }) => ("ok" in result ? [result.ok] : [])).slice(0, 1),
      )
      .slice(0, MOST_RESULTS);
    const isUsual =
      key !== undefined && 2 * results.filter((each) => keysIn(each).includes(key)).length > results.length;
    if (isUsual && !differsInMap(seen)) this.field = fieldOf(path);
  }

  get isRefusal(): boolean {
    return this.refusers.length > 0;
  }

  /** What a failing case with any signature shows about this symptom. */
  reactionTo(other: Judgement): Reaction {
    if (other.key !== this.seen.key || !this.isWordedAlike(other)) return "unknown";
    const [own, theirs] = [this.seen.contrast?.difference, other.contrast];
    if (!own || !theirs) return "fails";
    const { left, right } = theirs;
    const there = this.field
      ? findDifference(left, right, this.oracle.rules, ({ path }) => fieldOf(path) === this.field)
      : theirs.difference;
    const [a, b] = [verdictOf(own.left), verdictOf(own.right)];
    const isReversed = a !== b && a === verdictOf(there?.right) && b === verdictOf(there?.left);
    return !there || isReversed ? "passes" : "fails";
  }

  /** The same for a case on which the sides agree. */
  reactionToPassing(other: Subject): Reaction {
    if (bearsOn(this.seen, other)) return "passes";
    return this.refusers.length > 0 && this.isWordedAlike(other) ? "refused" : "unknown";
  }

  /** In CEL: the words in which these cases, which have this symptom, are all refused. */
  wordingIn(cases: readonly Subject[], root: string): string | undefined {
    const text = allOf(this.refusers.map((side) => wordingOf([this.seen, ...cases], side, root)));
    return text === "true" ? undefined : text;
  }

  private isWordedAlike(other: Subject): boolean {
    return this.refusers.every((side) => isWordedAlike(this.seen, other, side));
  }
}
