/**
 * Finds the causes in one bucket. These are all the rules by which causes are split and merged.
 *
 * Split:
 * 1. A case that meets no condition is shrunk, keeping its symptom and staying outside every condition. Where it
 *    ends is a new cause. If the case still meets none, shrinking slid to another cause, and it is shrunk again.
 * 2. A condition may also hold for another cause's cases. So a few suspects are shrunk: one that breaks the relation
 *    which most keep, one that is refused at another line or runs other lines which only failing cases run, and
 *    under a loose condition, those that lack what experiments show the minimized inputs to need.
 *
 * Merge:
 * 3. A cause is part of a later one that takes in all its cases, and is exact, pins the results or has the same facts.
 * 4. Two causes with one symptom that are not firm are one, if one condition for both is nearly as precise, or if
 *    they are among a crowd. So the corners of one cause do not multiply.
 */

import { allOf } from "../compare/condition/compose.js";
import { pinsResults } from "../compare/condition/edits.js";
import { spread } from "../domain/spread.js";
import { jsonEqual } from "../json/equal.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import type { Bucket } from "./bucket.js";
import { type Cause, meets } from "./cause.js";
import { type Failure, type Investigated, isCostly, isOpaque } from "./failure.js";
import type { Investigator } from "./investigate.js";
import { MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import { ENOUGH_CASES } from "./learn/relations.js";
import { apartFrom } from "./lines.js";
import type { Fence } from "./minimize.js";
import { conditionFrom, type Description, type Pool, Study, type StudyParts } from "./study.js";
import { bearsOn } from "./symptom.js";

const MOST = {
  investigations: 30,
  attempts: 3,
  flaky: 4,
  unsure: 3,
  strays: 2,
  traced: 20,
};
/** What a joint condition must keep of its parts' precision, and what a split must gain. */
const [NEARLY, SURER] = [0.6, 1.25];
/** A smaller share of the suspects is a mere corner of their cause. */
const CORNER = 0.1;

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

const conditionsOf = (causes: readonly Cause[]): Condition[] =>
  causes.flatMap(({ description }) => description?.condition ?? []);

const inputOf = ({ seen }: Pick<Failure, "seen">): Json => seen.input ?? null;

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
    for (const cause of bucket.causes) {
      const cases = bucket.casesOf(cause).filter(({ size }) => size <= MAX_ROW_SIZE);
      if (bucket.searched.has(cause.found) || cases.length < 2 * ENOUGH_CASES) continue;
      if (!this.mayGoOn() || !parts.maySearch()) break;
      bucket.searched.add(cause.found);
      if (await this.splitByRelation(cause, cases)) continue;
      await this.splitByLines(cause, cases);
      await this.splitLoose(cause, cases);
    }
    return this.cover();
  }

  /** The cases that no other firm cause explains. */
  private poolFor(...causes: readonly Cause[]): Pool {
    const firm = this.bucket.others(...causes).filter(({ description }) => description?.isFirm);
    return { failing: this.bucket.unexplained(firm), passing: this.parts.passing };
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
    const description = await (old?.study?.describe(pool) ?? this.describe(cause, pool));
    this.bucket.replace([cause], { ...cause, description });
  }

  private async describe(cause: Cause, pool: Pool, ...more: Condition[]): Promise<Description> {
    const { bucket, parts } = this;
    const exact = bucket.others(cause).filter(({ description }) => description?.isExact);
    const study = await Study.of(cause.found, pool, [...conditionsOf(exact), ...more], parts);
    // Within an accepted difference, its cases are the ones to tell this cause from, if that can be done.
    if (parts.oracle.meetsTrigger(cause.found.seen)) {
      const inside = await study.describe({ ...pool, passing: [...pool.passing, ...bucket.accepted.rows] });
      if (inside.isExact) return inside;
    }
    return study.describe(pool);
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
      await this.mergeLast();
    }
  }

  /** Rule 2: the cause of a suspect, if it ends on a new input outside the fences. It learns from the suspects alone. */
  private async causeAmong(
    suspects: readonly Failure[],
    outer: Cause,
    { outside, isKept }: Fence,
    usual: readonly Row[] = [],
  ): Promise<Required<Omit<Cause, "known">> | undefined> {
    const { bucket, parts } = this;
    const first = smallestOf(suspects);
    if (!first || !this.mayGoOn()) return undefined;
    const inner = await this.shrink(first, {
      outside: [...conditionsOf(bucket.others(outer)), ...outside],
      isKept,
    });
    const isKnown = [outer.found, ...outer.similar].some((each) =>
      jsonEqual(inputOf(each), inputOf(inner.found)),
    );
    if (isKnown || isOpaque(inner.found)) return undefined;
    const pool = { failing: suspects, passing: [...parts.passing, ...usual] };
    return { ...inner, description: await this.describe(inner, pool, ...outside) };
  }

  /** True if it found a cause. The outer one then keeps to its relation. */
  private async splitByRelation(outer: Cause, all: readonly Failure[]): Promise<boolean> {
    const { description } = outer;
    const cases = all.filter(({ seen }) => !this.parts.oracle.meetsTrigger(seen));
    const rows = spread(cases, 200).map(({ seen }) => seen as Row);
    const relation = description?.study?.relations.of(rows, description.isExact, 0.5);
    if (!description || description.relation || relation === undefined) return false;
    const { condition, edited } = conditionFrom(
      allOf([description.condition.text, relation]),
      this.parts.compile,
    );
    const odd = cases.filter(({ seen }) => !condition.test(seen));
    const inner = await this.causeAmong(
      odd,
      outer,
      { outside: [condition] },
      rows.filter((row) => condition.test(row)),
    );
    if (!inner?.description.isExact || !inner.description.isFirm || meets(inner, outer.found.seen))
      return false;
    this.bucket.replace([outer], { ...outer, description: { ...description, condition, edited, relation } });
    this.add(inner);
    return true;
  }

  private async splitByLines(outer: Cause, cases: readonly Failure[]): Promise<void> {
    const { study, isExact, relation = "" } = outer.description ?? {};
    if (!study || outer.found.seen.loss || (!study.symptom.isRefusal && (isExact || pinsResults(relation))))
      return;
    const { executor, monitor, passing } = this.parts;
    const guide = executor.tracer() && executor.guide(monitor.signal);
    try {
      const inputs = passing.flatMap((row) => (bearsOn(outer.found.seen, row) ? [row.input] : []));
      const isApart = guide && (await apartFrom(inputOf(outer.found), inputs, guide));
      const apart: Failure[] = [];
      for (const failure of spread(cases, MOST.traced))
        if (await isApart?.(inputOf(failure))) apart.push(failure);
      const inner = await this.causeAmong(apart, outer, { outside: [], isKept: isApart });
      // Two findings with one condition would be accepted as one.
      if (inner && inner.description.condition.text !== outer.description?.condition.text) this.add(inner);
    } finally {
      await guide?.close();
    }
  }

  private async splitLoose(outer: Cause, cases: readonly Failure[]): Promise<void> {
    const usual = outer.description;
    if (!usual || usual.isExact || pinsResults(usual.relation ?? "")) return;
    const fences: Condition[] = [];
    for (let { study } = usual; fences.length < MOST.strays; ) {
      const essence = study?.essence(this.poolFor(outer));
      if (!essence) return;
      fences.push(essence);
      const lacking = cases.filter(({ seen }) => !fences.some((fence) => fence.test(seen)));
      const last = await this.causeAmong(lacking, outer, { outside: fences });
      if (!last) return;
      // Every suspect has a cause already, so a further one has to be far surer, and more than a corner of that.
      const { condition, precision } = last.description;
      const { length } = lacking.filter(({ seen }) => condition.test(seen));
      // Less will do if no case has what the first input needs, since shrinking then slid there from their cause.
      const hasSlid = fences.length === 1 && lacking.length === cases.length;
      const isSurer = precision > (hasSlid ? SURER * usual.precision : (1 + usual.precision) / 2);
      if (isSurer && length >= Math.max(ENOUGH_CASES, CORNER * lacking.length)) this.add(last);
      study = last.description.study;
    }
  }

  /** Rules 3 and 4, for the newest cause. The finding shows the stored input, or else the first that did not slide. */
  private async mergeLast(): Promise<void> {
    const { bucket } = this;
    let last = bucket.causes.at(-1) as Cause;
    for (const earlier of bucket.others(last)) {
      const description =
        earlier.known && last.known ? undefined : await this.jointDescription(earlier, last);
      if (!description) continue;
      const isTypical = (cause: Cause): boolean =>
        bucket.failures.some(({ seen }) => meets(cause, seen)) || meets(last, cause.found.seen);
      const standingOf = (cause: Cause): number => (cause.known ? 2 : Number(isTypical(cause)));
      const [kept, other] = bucket.causes
        .filter((cause) => cause === earlier || cause === last)
        .sort((a, b) => standingOf(b) - standingOf(a)) as [Cause, Cause];
      last = { ...kept, similar: [...kept.similar, other.found, ...other.similar], description };
      bucket.replace([kept, other], last);
    }
  }

  private async jointDescription(earlier: Cause, later: Cause): Promise<Description | undefined> {
    const { failures, causes } = this.bucket;
    const [a, b] = [earlier.description, later.description];
    const isAlike = ({ seen }: Pick<Failure, "seen">): boolean =>
      b?.study?.symptom.reactionTo(seen) === "fails";
    if (!a || !b?.study || !isAlike(earlier.found)) return undefined;
    const isPart = ({ seen }: Pick<Failure, "seen">): boolean => !meets(earlier, seen) || meets(later, seen);
    const isWider = b.isExact || b.facts === a.facts || pinsResults(b.relation ?? "");
    if (isWider && [earlier.found, ...failures].every(isPart)) return b;
    if (!a.study || a.isFirm || b.isFirm) return undefined;
    // Two exact conditions are worth more than one loose one, unless ever more would be needed.
    if (a.isExact && b.isExact && this.bucket.unexplained().filter(isAlike).length < ENOUGH_CASES)
      return undefined;
    const joint = await a.study.joinedWith(b.study).describe(this.poolFor(earlier, later));
    const meetsJoint = ({ found }: Cause): boolean => joint.condition.test(found.seen) === true;
    const unsure = causes.filter((cause) => !cause.description?.isFirm && meetsJoint(cause));
    const isNearly = joint.precision >= NEARLY * Math.min(a.precision, b.precision);
    return meetsJoint(later) && (isNearly || unsure.length > MOST.unsure) ? joint : undefined;
  }
}
