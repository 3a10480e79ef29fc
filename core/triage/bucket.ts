import type { Judgement } from "../compare/oracle.js";
import type { Condition } from "../model/condition.js";
import type { Cause, Failure } from "./cause.js";
import { familiesOf } from "./cause-families.js";
import { FirstCases } from "./kept-cases.js";

const MOST_KEPT = { cases: 2000, size: 2 ** 23 };

/** The cases that fail in one way, and the causes found among them. */
export class Bucket {
  causes: Cause[] = [];
  readonly failures: Failure[] = [];
  /** Cases that fail in this way and are accepted. */
  readonly accepted = new FirstCases();
  /** Cases that nothing explains, and for which there was no room. */
  dropped = 0;
  /** Shrinks so far, which are bounded. */
  investigations = 0;
  /** Set once no more of its cases will be looked into. */
  isSpent = false;
  /** Crashes come first, then differing values, and last errors that differ from other errors. */
  readonly rank: number;
  private size = 0;

  constructor({ kind, comparison }: Judgement) {
    this.rank = kind !== "disagreement" ? 0 : comparison.signature.some(({ type }) => type === "ok") ? 1 : 2;
  }

  get isFull(): boolean {
    return this.failures.length >= MOST_KEPT.cases || this.size >= MOST_KEPT.size;
  }

  /** Its findings that no file of an earlier run holds. */
  get newFindings(): number {
    return familiesOf(this.causes).filter(([cause]) => !cause?.known).length;
  }

  keep(failure: Failure): void {
    this.failures.push(failure);
    this.size += failure.size;
  }

  /** Narrow causes go before wide ones. */
  causeOf(failure: Failure): Cause | undefined {
    const standing = ({ isNested, trigger }: Cause): number =>
      isNested ? 0 : trigger?.isExact ? 1 : 2.5 - (trigger?.precision ?? 0);
    let best: Cause | undefined;
    for (const cause of this.causes)
      if ((!best || standing(cause) < standing(best)) && cause.explains(failure)) best = cause;
    return best;
  }

  unexplained(by: readonly Cause[] = this.causes): Failure[] {
    return this.failures.filter((failure) => !by.some((cause) => cause.explains(failure)));
  }

  /** The cases that this cause explains and no other does. */
  casesOf(cause: Cause): Failure[] {
    return this.unexplained(this.causes.filter((other) => other !== cause)).filter((each) =>
      cause.explains(each),
    );
  }

  /** The conditions that shrinking is to keep out of. */
  conditions(except?: Cause): Condition[] {
    return this.causes.flatMap((cause) =>
      cause.trigger && cause !== except ? [cause.trigger.condition] : [],
    );
  }

  remove(...causes: readonly Cause[]): void {
    this.causes = this.causes.filter((cause) => !causes.includes(cause));
  }
}
