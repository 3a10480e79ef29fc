/**
 * Finds the causes in one bucket. It takes a case that no known condition covers, shrinks it outside
 * those conditions, learns a condition for where it ended, and starts again. If the case itself is
 * still not covered, shrinking slid into another cause; that one is kept, and the case is shrunk anew.
 */

import { allOf } from "../compare/condition/compose.js";
import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import type { Condition } from "../model/condition.js";
import type { Bucket } from "./bucket.js";
import { type Cause, type Failure, familiesOf, type Investigated, shapeOf, type Trigger } from "./cause.js";
import type { Describer, Surroundings } from "./describer.js";
import type { Investigator } from "./investigate.js";
import type { Row } from "./learn/evidence.js";
import type { TriageParts } from "./parts.js";

const MOST = { investigations: 40, attempts: 4, flaky: 4, kin: 6, hunts: 4 };
/** An equation that so many of a cause's cases keep makes the others suspects. */
const MAJORITY = { cases: 10, share: 0.8 };

export interface ExplainerParts extends Pick<TriageParts, "oracle"> {
  readonly bucket: Bucket;
  readonly investigator: Investigator;
  readonly describer: Describer;
  readonly passing: readonly Row[];
  /** Whether there is still time, and room for another finding. */
  readonly mayGoOn: () => boolean;
  /** Hears of each new cause as soon as its input is final, so that it can be saved. */
  readonly onCause: (cause: Cause) => void;
}

export class Explainer {
  private readonly bucket: Bucket;

  constructor(private readonly parts: ExplainerParts) {
    this.bucket = parts.bucket;
  }

  /** `isSole` is for a repro: the bucket's one cause stands for its one case. */
  async explain(isSole: boolean): Promise<void> {
    const { bucket } = this;
    const fresh = bucket.causes.filter(({ trigger, isOpaque }) => !trigger && !isOpaque);
    for (const cause of fresh) await this.describe(cause, isSole);
    for (const cause of bucket.causes.filter((each) => each.known && each.trigger && !fresh.includes(each)))
      await this.relearn(cause);
    if (isSole) return;
    const examined = new Set(bucket.causes.filter((cause) => cause.known || !fresh.includes(cause)));
    for (;;) {
      await this.coverAll();
      const next = bucket.causes.find((cause) => !examined.has(cause));
      if (!next || !this.mayGoOn()) break;
      examined.add(next);
      if (!next.trigger || next.acceptance) continue;
      if (!next.trigger.isExact || next.trigger.condition.readsResults) await this.huntWithin(next);
      if (next.trigger.isExact) await this.huntAmongExceptions(next);
    }
    this.dropRedundant();
  }

  private mayGoOn(): boolean {
    const { causes, investigations } = this.bucket;
    const flaky = causes.find(({ found }) => found.flaky);
    // A hang costs a timeout for each look, and a shrink that ran out of time would do so again.
    const isCostly = causes.some(
      ({ found, isOpaque, known }) =>
        !known && !found.flaky && (isOpaque || found.cutShort || found.seen.kind === "timeout"),
    );
    return (
      investigations < MOST.investigations &&
      !isCostly &&
      (flaky?.own.size ?? 0) < MOST.flaky &&
      this.parts.mayGoOn()
    );
  }

  private async coverAll(): Promise<void> {
    while (this.mayGoOn()) {
      // A small case shrinks in few steps, and seldom has two causes.
      const [next] = this.bucket
        .unexplained()
        .filter(({ attempts }) => attempts < MOST.attempts)
        .sort((a, b) => a.attempts - b.attempts || a.size - b.size);
      if (!next) return;
      const cause = await this.lookInto(next);
      if (cause && !cause.isOpaque) await this.describe(cause, false);
    }
  }

  /** Undefined if the case was put down to a cause that is there already. */
  private async lookInto(failure: Failure): Promise<Cause | undefined> {
    const { bucket } = this;
    const { investigator, oracle } = this.parts;
    // An older acceptance speaks of where a case ends when nothing holds its shrinking back.
    const free = oracle.mayAccept(failure.seen) ? await this.shrink(failure, []) : undefined;
    const isAccepted = free && oracle.judge(free.seen, true)?.acceptance;
    const outside = isAccepted ? [] : this.conditionsOf(bucket.causes);
    const found = free && outside.length === 0 ? free : await this.shrink(failure, outside);
    const cause = investigator.causeOf(found, failure);
    const twin = bucket.causes.find((other) =>
      cause.acceptance ? other.acceptance === cause.acceptance : found.flaky && other.found.flaky,
    );
    if (!twin) {
      bucket.causes.push(cause);
      this.parts.onCause(cause);
      return cause;
    }
    twin.own.add(failure);
    if (twin.acceptance) this.loosen(twin);
    return undefined;
  }

  private shrink(failure: Failure, outside: readonly Condition[]): Promise<Investigated> {
    const { bucket } = this;
    failure.attempts++;
    bucket.investigations++;
    return this.parts.investigator.investigate(
      failure,
      outside,
      bucket.causes.every(({ found }) => found.flaky),
    );
  }

  private conditionsOf(causes: readonly Cause[]): Condition[] {
    return causes.flatMap(({ trigger, acceptance }) => (trigger && !acceptance ? [trigger.condition] : []));
  }

  /** What a cause's condition is learned from. Loose causes come last, so their cases are still open. */
  private around(cause: Cause, withLoose: boolean = false): Surroundings {
    const { bucket } = this;
    const { oracle, passing } = this.parts;
    const settled = bucket.causes.filter((other) => other !== cause && (withLoose || other.trigger?.isExact));
    const failing = bucket.unexplained(settled);
    if (!oracle.meetsTrigger(cause.found.seen)) return { failing, passing };
    // It lies within an accepted difference, whose cases are then the ones to tell it from.
    return {
      failing,
      passing: [...passing, ...bucket.accepted.rows],
      lacksCause: ({ verdict }) => verdict === "accepted",
    };
  }

  private async describe(cause: Cause, isSole: boolean): Promise<void> {
    const { bucket } = this;
    const { origin, seen, cutShort } = cause.found;
    // No further case will be shrunk, so this condition has to hold for them all.
    const isLast = !cause.known && (isSole || cutShort || seen.kind === "timeout");
    const required = isLast ? this.around(cause, true).failing : [];
    const trigger = cause.acceptance
      ? undefined
      : await this.parts.describer.exact(cause, this.around(cause), origin);
    if (trigger && required.every((failure) => trigger.condition.test(failure.seen))) {
      cause.setTrigger(trigger);
      const family = familiesOf(bucket.causes).find((members) => members.includes(cause)) ?? [];
      // Members without end are no family, but a cause for which no exact condition exists.
      if (family.length > (trigger.family ? 2 : MOST.kin)) this.fuse(family);
      return;
    }
    for (const failure of required) cause.own.add(failure);
    const shape = shapeOf(seen.input);
    const alike = bucket.causes.filter(
      (other) =>
        other === cause ||
        (other.trigger &&
          !other.known &&
          !other.acceptance &&
          !cause.known &&
          !cause.acceptance &&
          other.minimized.some((found) => shapeOf(found.seen.input) === shape) &&
          (!other.trigger.isExact ||
            bucket.failures.filter((failure) => other.meets(failure.seen)).length < 2)),
    );
    if (alike.length > 1) this.fuse(alike);
    else this.loosen(cause);
  }

  /** Makes one loose cause of several. The cases that they came from are its own from then on. */
  private fuse([first, ...others]: readonly Cause[]): void {
    if (!first) return;
    for (const other of others) first.absorb(other);
    this.bucket.remove(...others);
    const exact = this.bucket.causes.filter((cause) => cause !== first && cause.trigger?.isExact);
    for (const { origin } of first.joined)
      if (origin && !exact.some((cause) => cause.explains(origin))) first.own.add(origin);
    this.loosen(first);
  }

  private loosen(cause: Cause): void {
    cause.setTrigger(this.parts.describer.loose(cause, this.around(cause, true)));
  }

  /** A stored condition may have been learned from few cases. This run's may show that it reaches further. */
  private async relearn(cause: Cause): Promise<void> {
    const open = this.bucket.unexplained();
    if (open.length === 0 || cause.found.trials.length > 0 || !this.parts.mayGoOn()) return;
    const trigger = await this.parts.describer.exact(cause, this.around(cause));
    const meets = ({ seen }: Failure): boolean => trigger?.condition.test(seen) === true;
    const others = this.bucket.causes.filter((other) => other !== cause);
    const losesNone = this.bucket
      .unexplained(others)
      .every((failure) => meets(failure) || !cause.meets(failure.seen));
    if (trigger && losesNone && open.some(meets)) cause.setTrigger(trigger);
  }

  private casesOf(cause: Cause): Failure[] {
    return this.bucket
      .unexplained(this.bucket.causes.filter((other) => other !== cause))
      .filter((each) => cause.explains(each));
  }

  /** A condition that is loose, or that reads a result, may cover a second cause. So a few of its cases are shrunk. */
  private async huntWithin(outer: Cause): Promise<void> {
    const { bucket } = this;
    const { describer, investigator } = this.parts;
    for (let hunt = 0; hunt < MOST.hunts && this.mayGoOn(); hunt++) {
      const cases = this.casesOf(outer).filter(
        (failure) => failure.attempts === 0 && !outer.own.has(failure),
      );
      if (cases.length < MAJORITY.cases / 2) return;
      const failure = cases[Math.floor(((hunt + 0.5) * cases.length) / MOST.hunts)] as Failure;
      const others = bucket.causes.filter((cause) => cause !== outer);
      const cause = investigator.causeOf(await this.shrink(failure, this.conditionsOf(others)), failure);
      const input = cause.found.seen.input ?? null;
      if (
        cause.isOpaque ||
        cause.acceptance ||
        outer.minimized.some(({ seen }) => jsonEqual(seen.input ?? null, input))
      )
        continue;
      const around = { ...this.around(cause), failing: this.casesOf(outer) };
      const isAlike = outer.minimized.some(({ seen }) => shapeOf(seen.input) === shapeOf(input));
      const exact = await describer.exact(cause, around, failure);
      const trigger =
        exact ?? (isAlike || outer.trigger?.isExact ? undefined : describer.loose(cause, around));
      const support = around.failing.filter(({ seen }) => trigger?.condition.test(seen)).length;
      // A corner of the same cause looks like it and has few of its cases. A loose one must be much the surer.
      const least = isAlike ? Math.max(MAJORITY.cases, around.failing.length / 4) : MAJORITY.cases / 2;
      const isSurer = exact || (trigger?.precision ?? 0) > 2 * (outer.trigger?.precision ?? 0);
      if (
        !trigger ||
        support < least ||
        !isSurer ||
        (outer.trigger?.isExact && trigger.condition.readsResults)
      )
        continue;
      cause.isNested = outer.trigger?.isExact ?? false;
      this.admit(cause, trigger);
      if (!outer.trigger?.isExact) this.loosen(outer);
    }
  }

  /** Where nearly all of a cause's results keep one equation, the rest may have a second cause. */
  private async huntAmongExceptions(outer: Cause): Promise<void> {
    const { describer, investigator, oracle, passing } = this.parts;
    const cases = this.casesOf(outer).filter(({ seen }) => !oracle.meetsTrigger(seen));
    const relations = describer.relationsOf(outer.found.seen);
    if (cases.length < MAJORITY.cases || relations.equationOf(cases.map(({ seen }) => seen as Row))) return;
    for (const equation of relations.equations()) {
      const plain = describer.compile(allOf([outer.trigger?.condition.text, equation]));
      const lacksCause = (seen: Judgement): boolean => plain.test(seen) === true;
      const failing = cases.filter(({ seen }) => !lacksCause(seen)).sort((a, b) => a.size - b.size);
      if (!failing[0]) return;
      if (failing.length > (1 - MAJORITY.share) * cases.length) continue;
      const others = this.conditionsOf(this.bucket.causes.filter((cause) => cause !== outer));
      const cause = investigator.causeOf(await this.shrink(failing[0], [...others, plain]), failing[0]);
      const plainRows = cases.map(({ seen }) => seen).filter(lacksCause) as Row[];
      cause.isNested = true;
      if (cause.isOpaque || cause.acceptance) return;
      const trigger = await describer.exact(
        cause,
        { failing, passing: [...passing, ...plainRows], lacksCause },
        failing[0],
      );
      if (trigger?.condition.test(failing[0].seen)) this.admit(cause, trigger);
      return;
    }
  }

  private admit(cause: Cause, trigger: Trigger): void {
    cause.setTrigger(trigger);
    this.bucket.causes.push(cause);
    this.parts.onCause(cause);
  }

  /** A cause that was found early may turn out to be a corner of a later one. */
  private dropRedundant(): void {
    const { bucket } = this;
    for (const cause of bucket.causes.filter(
      ({ known, acceptance, isNested }) => !known && !acceptance && !isNested,
    )) {
      const heir = bucket.causes.find(
        (other) =>
          other !== cause &&
          !other.acceptance &&
          (other.trigger?.isExact || !cause.trigger?.isExact) &&
          other.meets(cause.found.seen),
      );
      if (!heir || cause.isOpaque || this.casesOf(cause).length > 0) continue;
      heir.counted += cause.counted;
      bucket.remove(cause);
    }
  }
}
