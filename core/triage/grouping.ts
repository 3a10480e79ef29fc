/**
 * Finds the causes in one bucket. These are all the rules by which causes are split and merged.
 *
 * Split:
 * 1. A case that meets no condition is shrunk, keeping its symptom and staying outside every condition. Where it
 *    ends is a new cause. If the case still meets none, shrinking slid to another cause, and it is shrunk again.
 * 2. A condition may also hold for another cause's cases. So a case is shrunk if it breaks the relation that most
 *    keep, or if it is refused at another line, or runs other lines which only failing cases run.
 *
 * Merge:
 * 3. A cause is part of a later one that takes in all its cases, and is exact or pins the results. One that is not
 *    firm is also part of a later one with the same facts.
 * 4. Two causes with one symptom that are not firm are one, if one condition for both is nearly as precise, or if
 *    they are among a crowd. So corners do not multiply. A crowd of refusals needs facts that can be accepted.
 */

import { pinsResults } from "../compare/condition/edits.js";
import { spread } from "../domain/spread.js";
import type { Condition } from "../model/condition.js";
import type { Bucket } from "./bucket.js";
import { type Cause, meets } from "./cause.js";
import { type Failure, type Investigated, isCostly, isOpaque } from "./failure.js";
import type { Investigator } from "./investigate.js";
import { inputOf, MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import { ENOUGH_CASES } from "./learn/relations.js";
import { apartFrom } from "./lines.js";
import type { Fence } from "./minimize.js";
import { type Description, type Pool, Study, type StudyParts } from "./study.js";
import { bearsOn } from "./symptom.js";

const MOST = { investigations: 30, attempts: 3, flaky: 4, unsure: 3, traced: 20 };
/** What a joint condition must keep of its parts' precision. */
const NEARLY = 0.6;

export interface GroupingParts extends StudyParts {
  readonly investigator: Investigator;
  readonly passing: readonly Row[];
  /** Whether there is still time, and room for another finding. */
  readonly mayGoOn: () => boolean;
  /** Whether there is time to spare for cases that are explained already. */
  readonly maySearch: () => boolean;
  /** Hears of each minimized input as soon as it is final, so that it can be saved. */
  readonly onFound: (found: Investigated) => void;
}

type Seen = Pick<Failure, "seen">;

const conditionsOf = (causes: readonly Cause[]): Condition[] =>
  causes.flatMap(({ description }) => description?.condition ?? []);

/** A small case shrinks in few steps, and seldom has two causes. */
const smallestOf = (cases: readonly Failure[]): Failure | undefined =>
  cases.toSorted((a, b) => a.attempts - b.attempts || a.size - b.size)[0];

export class Grouping {
  constructor(
    private readonly bucket: Bucket,
    private readonly parts: GroupingParts,
  ) {}

  /** False if it had to stop with cases left that it might have looked into. */
  async run(): Promise<boolean> {
    const { bucket, parts } = this;
    for (const cause of bucket.causes) await this.refresh(cause);
    if (parts.isSole) return true;
    await this.cover();
    for (const cause of bucket.causes)
      if (this.mayGoOn() && parts.maySearch()) await this.splitByLines(cause);
    return this.cover();
  }

  /** The cases that no other firm cause or refusal explains. Facts that took in theirs too would be accidents. */
  private poolFor(...causes: readonly Cause[]): Pool {
    const stands = ({ description: its }: Cause): unknown => its?.isFirm || its?.study?.symptom.isRefusal;
    const failing = this.bucket.unexplained(this.bucket.others(...causes).filter(stands));
    return { failing, passing: this.parts.passing };
  }

  private mayGoOn(): boolean {
    const { causes, investigations } = this.bucket;
    return (
      investigations < (causes.every(({ found }) => found.flaky) ? MOST.flaky : MOST.investigations) &&
      !causes.some(({ found, known }) => !known && isCostly(found)) &&
      this.parts.mayGoOn()
    );
  }

  /** Gives a cause its condition if it has none, or another if cases have since passed that meet its exact one. */
  private async refresh(cause: Cause): Promise<void> {
    const { found, description: old } = cause;
    const isRefuted = (row: Row): boolean => bearsOn(found.seen, row) && old?.condition.test(row) === true;
    if (isOpaque(found) || (old && !(old.study && old.isExact && this.parts.passing.some(isRefuted)))) return;
    const pool = this.poolFor(cause);
    const description = old?.study?.describe(pool) ?? (await this.describe(cause, pool));
    this.bucket.replace([cause], { ...cause, description });
  }

  private async describe(cause: Cause, pool: Pool): Promise<Description> {
    const { bucket, parts } = this;
    const exact = bucket.others(cause).filter(({ description }) => description?.isExact);
    const study = await Study.of(cause.found, pool, conditionsOf(exact), parts);
    // Where it breaks the relation of an accepted or a known cause, it is told from that one's cases, if it can be.
    const { seen } = cause.found;
    const isAround = ({ description }: Cause): boolean =>
      description?.relation !== undefined && parts.compile(description.facts ?? "false").test(seen) === true;
    const usual = [
      ...(parts.oracle.meetsTrigger(seen) ? bucket.accepted.rows : []),
      ...exact.filter(isAround).flatMap((other) => bucket.casesOf(other).map((each) => each.seen as Row)),
    ];
    const inside = usual[0] && study.describe({ ...pool, passing: [...pool.passing, ...usual] });
    return inside?.isExact ? inside : study.describe(pool);
  }

  private async shrink(failure: Failure, fence: Fence): Promise<Cause> {
    const { bucket } = this;
    failure.attempts++;
    bucket.investigations++;
    const isFirst = bucket.causes.every(({ found }) => found.flaky);
    return { found: await this.parts.investigator.investigate(failure, fence, isFirst), similar: [] };
  }

  private add(cause: Cause): void {
    this.bucket.causes.push(cause);
    this.parts.onFound(cause.found);
  }

  /** Rule 1. False if it had to stop. */
  private async cover(): Promise<boolean> {
    const { bucket } = this;
    const isOpen = (failure: Failure): boolean =>
      failure.attempts < MOST.attempts &&
      !bucket.causeOf(failure.seen) &&
      !bucket.causes.some(({ found }) => found.flaky && found.origin === failure);
    for (;;) {
      const next = smallestOf(bucket.failures.filter(isOpen));
      if (!next || !this.mayGoOn()) return !next;
      const cause = await this.shrink(next, { outside: conditionsOf(bucket.causes) });
      // Every flaky case of a bucket is put down to the first.
      if (cause.found.flaky && bucket.causes.some(({ found }) => found.flaky)) {
        next.attempts = MOST.attempts;
        continue;
      }
      this.add(cause);
      await this.refresh(cause);
      this.merge(bucket.causes.at(-1) as Cause);
    }
  }

  /** Rule 2. Lines are not asked where exact facts or an equation tell the cause. */
  private async splitByLines(outer: Cause): Promise<void> {
    const { bucket } = this;
    const { executor, monitor, passing } = this.parts;
    const { found, description: old } = outer;
    const isTold = !old?.study?.symptom.isRefusal && (old?.isExact || pinsResults(old?.relation ?? ""));
    if (!old?.study || isTold || found.seen.loss || bucket.searched.has(found) || !executor.tracer()) return;
    const cases = bucket.casesOf(outer).filter(({ size }) => size <= MAX_ROW_SIZE);
    const guide = cases.length >= 2 * ENOUGH_CASES && executor.guide(monitor.signal);
    if (!guide) return;
    bucket.searched.add(found);
    try {
      const inputs = passing.filter((row) => bearsOn(found.seen, row)).map(inputOf);
      const isKept = await apartFrom(inputOf(found.seen), inputs, guide);
      const failing: Failure[] = [];
      for (const each of spread(cases, MOST.traced)) if (await isKept(inputOf(each.seen))) failing.push(each);
      const first = smallestOf(failing);
      const inner =
        first && (await this.shrink(first, { outside: conditionsOf(bucket.others(outer)), isKept }));
      if (!inner || isOpaque(inner.found)) return;
      const description = await this.describe(inner, { failing, passing });
      // Unless its condition leaves the first input out, the two would be accepted as one.
      if (!description.condition.test(found.seen)) this.add({ ...inner, description });
    } finally {
      await guide.close();
    }
  }

  /** Rules 3 and 4, for a new cause. The finding shows the stored input, or else the first that did not slide. */
  private merge(last: Cause): void {
    const { bucket } = this;
    for (const other of bucket.others(last)) {
      const description = other.known && last.known ? undefined : this.jointDescription(other, last);
      if (!description) continue;
      const hasSlid = description.facts === "true" && bucket.casesOf(other).length === 0;
      const [kept, gone] = last.known || (hasSlid && !other.known) ? [last, other] : [other, last];
      const joint = { ...kept, similar: [...kept.similar, gone.found, ...gone.similar], description };
      bucket.replace([kept, gone], joint);
      this.merge(joint);
      return;
    }
  }

  private jointDescription(earlier: Cause, later: Cause): Description | undefined {
    const { failures, causes } = this.bucket;
    const [a, b] = [earlier.description, later.description];
    const isAlike = ({ seen }: Seen): boolean => b?.study?.symptom.reactionTo(seen) === "fails";
    if (!a || !b?.study || !isAlike(earlier.found)) return undefined;
    const isPart = ({ seen }: Seen): boolean => !meets(earlier, seen) || meets(later, seen);
    const isWider = b.isExact || (b.facts === a.facts && !a.isFirm) || pinsResults(b.relation ?? "");
    if (isWider && [earlier.found, ...failures].every(isPart)) return b;
    if (!a.study || a.isFirm || b.isFirm) return undefined;
    // Two exact conditions are worth more than one loose one, unless ever more would be needed.
    if (a.isExact && b.isExact && this.bucket.unexplained().filter(isAlike).length < ENOUGH_CASES)
      return undefined;
    const joint = a.study.joinedWith(b.study).describe(this.poolFor(earlier, later));
    const meetsJoint = ({ found }: Cause): boolean => joint.condition.test(found.seen) === true;
    const unsure = causes.filter((cause) => !cause.description?.isFirm && meetsJoint(cause));
    const isEmpty = joint.condition.text === "true";
    const { isRefusal } = b.study.symptom;
    // A refusal is accepted however loose its facts are, so they must be nearly as precise as the better part's.
    const least = NEARLY * (isRefusal ? Math.max : Math.min)(a.precision, b.precision);
    const isCrowded = unsure.length > MOST.unsure && !(isEmpty && b.isExact) && !(isRefusal && joint.doubts);
    return meetsJoint(later) && ((!isEmpty && joint.precision >= least) || isCrowded) ? joint : undefined;
  }
}
