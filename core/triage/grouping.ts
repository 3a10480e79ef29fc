/**
 * Finds the causes in one bucket. These are all the rules by which causes are split and merged.
 *
 * Split:
 * 1. A case that meets no condition is shrunk, keeping its symptom and staying outside every condition. Where it
 *    ends is a new cause. If the case still meets none, shrinking slid to another cause, and it is shrunk again.
 * 2. A case that breaks the relation which most of its cause's cases keep is a new cause, if exact facts set it off.
 * 3. A loose condition may hold for another cause's cases by chance. So one case is shrunk that runs other lines
 *    which only failing cases run, or else lacks what experiments show the minimized input to need.
 *
 * Merge:
 * 4. A cause is part of a later one whose condition is exact, or pins the results, and takes in all its cases.
 *    So is one with the same facts, which adds only that the results are those of its small input.
 * 5. Two causes with one symptom that are not firm are one, if one condition predicts failing nearly as well as
 *    their two, unless their lines or their equations are apart. So the corners of one cause do not multiply.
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
import { textOf } from "./learn/fact.js";
import { ENOUGH_CASES } from "./learn/relations.js";
import { textsIn } from "./learn/site.js";
import { areApart, ownLinesOf } from "./lines.js";
import { conditionFrom, type Description, MOST_FAILING, type Pool, Study, type StudyParts } from "./study.js";
import { bearsOn } from "./symptom.js";

const MOST = { investigations: 30, attempts: 3, flaky: 4, tracedPassing: 60, tracedFailing: 20 };
/** What a second condition must add to the log of the likelihood. */
const PRICE_OF_CAUSE = { once: 4, perCase: 0.25 };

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

/** How many characters shrinking brought in, other than its fillers. They are a sign that it slid. */
function gainedBy({ original = null, seen }: Investigated): number {
  const old = new Set(`${textsIn(original).join("")}01a`);
  return [...new Set(textsIn(seen.input ?? null).join(""))].filter((each) => !old.has(each)).length;
}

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
    const isDue = (cause: Cause): boolean =>
      !bucket.searched.has(cause.found) && bucket.casesOf(cause).length >= 2 * ENOUGH_CASES;
    for (
      let cause = bucket.causes.find(isDue);
      cause && this.mayGoOn() && parts.maySearch();
      cause = bucket.causes.find(isDue)
    ) {
      bucket.searched.add(cause.found);
      if (!(await this.splitByRelation(cause))) await this.splitLoose(cause);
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
    const isFlaky = causes.some(({ found }) => found.flaky);
    return (
      investigations < (isFlaky && causes.length === 1 ? MOST.flaky : MOST.investigations) &&
      !causes.some(({ found, known }) => !known && isCostly(found)) &&
      this.parts.mayGoOn()
    );
  }

  /** Gives a cause its condition if it has none, or another if cases have since passed that meet its exact one. */
  private async refresh(cause: Cause): Promise<void> {
    const { found, description: old } = cause;
    const isRefuted = (row: Row): boolean => bearsOn(found.seen, row) && old?.condition.test(row) === true;
    if (isOpaque(found) || (old && !(old.learned && old.isExact && this.parts.passing.some(isRefuted))))
      return;
    const description = await (old?.learned?.study.describe(this.poolFor(cause)) ?? this.describe(cause));
    this.bucket.replace([cause], { ...cause, description });
  }

  private async describe(
    cause: Cause,
    pool: Pool = this.poolFor(cause),
    ...more: Condition[]
  ): Promise<Description> {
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

  private async shrink(failure: Failure, outside: readonly Condition[]): Promise<Cause> {
    const { bucket } = this;
    failure.attempts++;
    bucket.investigations++;
    const isFirst = bucket.causes.every(({ found }) => found.flaky);
    return { found: await this.parts.investigator.investigate(failure, outside, isFirst), similar: [] };
  }

  private add(cause: Cause): void {
    this.bucket.causes.push(cause);
    this.parts.onFound(cause.found);
  }

  private async admit(cause: Cause): Promise<void> {
    this.add(cause);
    await this.refresh(cause);
    await this.mergeLast();
  }

  /** Rule 1. False if it had to stop. */
  private async cover(): Promise<boolean> {
    const { bucket } = this;
    for (;;) {
      const open = bucket.failures.filter(
        ({ seen, attempts }) => attempts < MOST.attempts && !bucket.causeOf(seen),
      );
      const next = smallestOf(
        open.filter((failure) => !bucket.causes.some(({ found }) => found.flaky && found.origin === failure)),
      );
      if (!next || !this.mayGoOn()) return !next;
      const cause = await this.shrink(next, conditionsOf(bucket.causes));
      // Every flaky case of a bucket is put down to the first.
      if (cause.found.flaky && bucket.causes.some(({ found }) => found.flaky)) {
        next.attempts = MOST.attempts;
        continue;
      }
      await this.admit(cause);
    }
  }

  /** Rule 2. True if it found a cause. */
  private async splitByRelation(outer: Cause): Promise<boolean> {
    const { bucket, parts } = this;
    const { description } = outer;
    const cases = bucket
      .casesOf(outer)
      .filter(({ seen, size }) => size <= MAX_ROW_SIZE && !parts.oracle.meetsTrigger(seen));
    const rows = spread(cases, 200).map(({ seen }) => seen);
    const relation = description?.learned?.study.relations.of(rows, description.isExact, 0.5);
    if (!description || description.relation || relation === undefined) return false;
    const { condition, edited } = conditionFrom(allOf([description.condition.text, relation]), parts.compile);
    const odd = cases.filter(({ seen }) => !condition.test(seen));
    const first = smallestOf(odd);
    if (!first) return false;
    const inner = await this.shrink(first, [...conditionsOf(bucket.others(outer)), condition]);
    if (isOpaque(inner.found)) return false;
    const usual = rows.filter((seen) => condition.test(seen)) as Row[];
    const own = await this.describe(
      inner,
      { failing: odd, passing: [...parts.passing, ...usual] },
      condition,
    );
    if (!own.isExact || !own.isFirm || own.condition.test(outer.found.seen)) return false;
    bucket.replace([outer], { ...outer, description: { ...description, condition, edited, relation } });
    this.add({ ...inner, description: own });
    return true;
  }

  /** Rule 3. */
  private async splitLoose(outer: Cause): Promise<void> {
    const { bucket } = this;
    const { learned, isExact, relation = "" } = outer.description ?? {};
    if (!learned || isExact || pinsResults(relation)) return;
    const cases = bucket.casesOf(outer).filter(({ size }) => size <= MAX_ROW_SIZE);
    const traced = spread(cases, MOST.tracedFailing);
    const lines = await this.linesOf(outer, [...traced, ...bucket.others(outer).map(({ found }) => found)]);
    const known = lines.toSpliced(1, traced.length).flat();
    const apart = traced.filter((_, i) => areApart(lines[0], lines[i + 1]) && areApart(known, lines[i + 1]));
    const essence = learned.essence();
    const lacking = cases.filter(({ seen }) => essence?.test(seen) === false);
    const stray = smallestOf(apart) ?? smallestOf(lacking);
    if (!stray) return;
    const fence = essence && lacking.includes(stray) ? [essence] : [];
    const inner = await this.shrink(stray, [...conditionsOf(bucket.others(outer)), ...fence]);
    const isKnown = [outer.found, ...outer.similar].some((each) =>
      jsonEqual(inputOf(each), inputOf(inner.found)),
    );
    if (isKnown || isOpaque(inner.found)) return;
    await this.admit(inner);
    // Every case has a cause already, so a further one has to be more than a corner of that.
    const last = bucket.causes.at(-1) as Cause;
    const isCorner = last.found === inner.found && last.similar.length === 0 && apart.length === 0;
    if (isCorner && bucket.failures.filter(({ seen }) => meets(last, seen)).length < ENOUGH_CASES)
      bucket.causes.pop();
  }

  private linesOf({ found }: Cause, others: readonly Pick<Failure, "seen">[]): Promise<string[][]> {
    const passing = spread(
      this.parts.passing.filter((row) => bearsOn(found.seen, row)),
      MOST.tracedPassing,
    );
    const inputs = found.seen.loss ? [] : passing.map(({ input }) => input);
    return ownLinesOf(this.parts, [found, ...others].map(inputOf), inputs);
  }

  /** Rules 4 and 5, for the newest cause. The finding shows the stored input, or else the first that slid least. */
  private async mergeLast(): Promise<void> {
    const { bucket } = this;
    let last = bucket.causes.at(-1) as Cause;
    for (const earlier of bucket.others(last)) {
      const description =
        earlier.known && last.known ? undefined : await this.jointDescription(earlier, last);
      if (!description) continue;
      const [head, tail] = bucket.causes.filter((cause) => cause === earlier || cause === last) as [
        Cause,
        Cause,
      ];
      const isTailBetter = tail.known || (!head.known && gainedBy(tail.found) < gainedBy(head.found));
      const [kept, other] = isTailBetter ? [tail, head] : [head, tail];
      last = { ...kept, similar: [...kept.similar, other.found, ...other.similar], description };
      bucket.replace([kept, other], last);
    }
  }

  private async jointDescription(earlier: Cause, later: Cause): Promise<Description | undefined> {
    const [a, b] = [earlier.description, later.description];
    const isAlike = ({ seen }: Pick<Failure, "seen">): boolean =>
      b?.learned?.study.symptom.reactionTo(seen) === "fails";
    if (!a || !b?.learned || !isAlike(earlier.found)) return undefined;
    const isPart = ({ seen }: Pick<Failure, "seen">): boolean => !meets(earlier, seen) || meets(later, seen);
    const isOfSmallResults =
      a.learned &&
      b.condition.text === textOf(a.learned.facts) &&
      a.relation === allOf(a.learned.study.relations.constants);
    const isWider =
      b.isExact || isOfSmallResults || (pinsResults(b.relation ?? "") && a.learned?.facts.length !== 1);
    if (isWider && [earlier.found, ...this.bucket.failures].every(isPart)) return b;
    if (!a.learned || a.isFirm || b.isFirm) return undefined;
    const [ours, others] = [a.learned.study.relations.equations, b.learned.study.relations.equations];
    if (ours.length > 0 && others.length > 0 && !ours.some((equation) => others.includes(equation)))
      return undefined;
    // Two exact conditions are worth more than one loose one, unless ever more would be needed.
    if (a.isExact && b.isExact && this.bucket.unexplained().filter(isAlike).length < ENOUGH_CASES)
      return undefined;
    const pool = this.poolFor(earlier, later);
    const study = a.learned.study.joinedWith(b.learned.study);
    const joint = await study.describe(pool);
    const [surer, other] = a.precision >= b.precision ? [a.learned, b.learned] : [b.learned, a.learned];
    const loss =
      study.fitOf([surer.facts, other.facts], pool) - study.fitOf([joint.learned?.facts ?? []], pool);
    const { length: cases } = pool.failing.filter(({ seen }) => joint.condition.test(seen));
    if (loss > PRICE_OF_CAUSE.once + PRICE_OF_CAUSE.perCase * Math.min(cases, MOST_FAILING)) return undefined;
    const [own, theirs] = await this.linesOf(earlier, [later.found]);
    return areApart(own, theirs) ? undefined : joint;
  }
}
