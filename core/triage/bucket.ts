import { jointlyMet } from "../compare/condition/edits.js";
import type { Judgement } from "../compare/oracle.js";
import { type Cause, meets } from "./cause.js";
import type { Failure, Investigated } from "./failure.js";
import { FirstCases } from "./kept-cases.js";

const MOST_KEPT = { cases: 2000, size: 2 ** 23 };

/** The cases that have one signature, and the causes found among them. */
export class Bucket {
  causes: Cause[] = [];
  readonly failures: Failure[] = [];
  /** Cases that fail in this way and are accepted. */
  readonly accepted = new FirstCases();
  /** For a cause's minimized input: the cases that were counted for it without being kept. */
  readonly counted = new Map<Investigated, number>();
  /** The minimized inputs of the causes whose cases were searched for a second one. */
  readonly searched = new Set<Investigated>();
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
    return this.causes.filter(({ known }) => !known).length;
  }

  keep(failure: Failure): void {
    this.failures.push(failure);
    this.size += failure.size;
  }

  /** Of the causes whose conditions a case meets, the surest. It may also have several at once, as for an acceptance. */
  causeOf(seen: Judgement): Cause | undefined {
    const sureness = ({ description }: Cause): number =>
      description?.isExact ? 1 : (description?.precision ?? 0);
    let best: Cause | undefined;
    for (const cause of this.causes)
      if ((!best || sureness(cause) > sureness(best)) && meets(cause, seen)) best = cause;
    return best ?? jointlyMet(this.causes, ({ description }) => description?.edited, seen);
  }

  unexplained(by: readonly Cause[] = this.causes): Failure[] {
    return this.failures.filter(({ seen }) => !by.some((cause) => meets(cause, seen)));
  }

  /** The cases that meet this cause's condition and no other's. */
  casesOf(cause: Cause): Failure[] {
    return this.unexplained(this.others(cause)).filter(({ seen }) => meets(cause, seen));
  }

  others(...causes: readonly Cause[]): Cause[] {
    return this.causes.filter((cause) => !causes.includes(cause));
  }

  /** Puts a cause in the place of the first of some others, and takes out the rest. */
  replace([first, ...rest]: readonly Cause[], by: Cause): void {
    this.causes = this.others(...rest).map((cause) => (cause === first ? by : cause));
  }
}
