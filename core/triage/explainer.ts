/**
 * Finds the causes in one bucket. It takes a case that no known condition covers, shrinks it outside
 * those conditions, learns a condition for where it ended, and starts again. If the case itself is
 * still not covered, shrinking slid into another cause; that one is kept, and the case is shrunk anew.
 */

import type { Condition, Subject } from "../model/condition.js";
import type { Bucket } from "./bucket.js";
import { Cause, type Failure, type Investigated, type Trigger } from "./cause.js";
import { familiesOf } from "./cause-families.js";
import type { Surroundings } from "./describer.js";
import type { ExplainerParts } from "./explainer-parts.js";
import { lookalikesOf, tooManyUnconfirmedIn, twinOf } from "./lookalikes.js";
import { dropRedundant } from "./redundant.js";
import { SecondCauseSearch } from "./second-causes.js";

const MOST = { investigations: 40, attempts: 4, flaky: 4, members: 6 };
/** A condition is a mere corner of its cause if it has less than this share of the cases that differ alike. */
const CORNER = { share: 0.9, cases: 6 };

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
    const search = new SecondCauseSearch(this.parts, {
      mayGoOn: () => this.mayGoOn() && this.parts.maySearch(),
      shrink: (failure, outside) => this.shrink(failure, outside),
      around: (cause) => this.around(cause),
      loosen: (cause) => this.loosen(cause),
    });
    for (;;) {
      await this.coverAll();
      const next = bucket.causes.find((cause) => !examined.has(cause));
      if (!next || !this.mayGoOn()) break;
      examined.add(next);
      await search.searchIn(next);
    }
    dropRedundant(bucket, this.parts.describer.compile);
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
      this.fuseUnconfirmed();
    }
  }

  /** Undefined if the case was put down to a cause that is there already. */
  private async lookInto(failure: Failure): Promise<Cause | undefined> {
    const { bucket } = this;
    const cause = new Cause(await this.shrink(failure, bucket.conditions()));
    const twin = cause.found.flaky && bucket.causes.find(({ found }) => found.flaky);
    if (!twin) {
      bucket.causes.push(cause);
      this.parts.onCause(cause);
      return cause;
    }
    twin.own.add(failure);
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

  /** What a cause's condition is learned from. Loose causes come last, so their cases are still open. */
  private around(cause: Cause, withLoose: boolean = false): Surroundings {
    const { bucket } = this;
    const { oracle, passing } = this.parts;
    const settled = bucket.causes.filter((other) => other !== cause && (withLoose || other.trigger?.isExact));
    const failing = bucket.unexplained(settled);
    const isExplained = (seen: Subject): boolean => settled.some((other) => other.meets(seen));
    if (!oracle.meetsTrigger(cause.found.seen)) return { failing, passing, isExplained };
    // It lies within an accepted difference, whose cases are then the ones to tell it from.
    return {
      failing,
      passing: [...passing, ...bucket.accepted.rows],
      isExplained,
      lacksCause: ({ verdict }) => verdict === "accepted",
    };
  }

  private async describe(cause: Cause, isSole: boolean): Promise<void> {
    const { bucket } = this;
    const { origin, seen, cutShort } = cause.found;
    // No further case will be shrunk, so this condition has to hold for them all.
    const isLast = !cause.known && (isSole || cutShort || seen.kind === "timeout");
    const required = isLast ? this.around(cause, true).failing : [];
    const { describer } = this.parts;
    const trigger = await describer.exact(cause, this.around(cause), origin);
    const twin = twinOf(cause, bucket);
    if (twin && origin && !trigger?.condition.test(origin.seen)) {
      twin.own.add(origin);
      return this.fuse([twin, cause]);
    }
    if (twin) {
      cause.absorb(twin);
      bucket.remove(twin);
    }
    if (
      trigger &&
      !this.isCorner(cause, trigger) &&
      required.every((failure) => trigger.condition.test(failure.seen))
    ) {
      cause.setTrigger(trigger);
      const family = familiesOf(bucket.causes).find((members) => members.includes(cause)) ?? [];
      // If exact conditions that look alike keep coming, they are one cause that no exact condition describes.
      if (family.length > (trigger.family ? 2 : MOST.members)) this.fuse(family);
      return;
    }
    for (const failure of required) cause.own.add(failure);
    const alike = lookalikesOf(cause, bucket);
    if (alike.length > 1) this.fuse(alike);
    else this.loosen(cause);
  }

  /** Rounding has no exact condition, and each corner in which it is likely would be a finding. */
  private isCorner(cause: Cause, { condition, isExact, family, facts = [] }: Trigger): boolean {
    const alike = this.parts.describer.differingAlike(cause, this.around(cause, true))?.cases ?? [];
    const covered = alike.filter(({ seen }) => condition.test(seen)).length;
    // Separate bugs may change a result in the same way, so a sure condition stands.
    const isSure = isExact && !family && (facts.length === 1 || covered >= CORNER.cases);
    return !isSure && covered < CORNER.share * alike.length;
  }

  private fuseUnconfirmed(): void {
    const { bucket } = this;
    const unconfirmed = tooManyUnconfirmedIn(bucket);
    const cases = bucket.unexplained(bucket.causes.filter((cause) => !unconfirmed.includes(cause)));
    for (const failure of cases)
      if (unconfirmed.some((cause) => cause.explains(failure))) unconfirmed[0]?.own.add(failure);
    this.fuse(unconfirmed);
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
}
