/**
 * Turns failing cases into findings, one for each cause.
 *
 * Cases are sorted into buckets by how they fail. A bucket's first case is shrunk and saved at once.
 * The rest wait until the run has shown which cases pass, and are then explained: each cause gets a
 * condition, and a case that meets none is shrunk in turn. Later cases are only tested against those.
 *
 * Cases come strictly in order, and no choice here reads a clock unless time is short, so the
 * findings do not depend on jobs or protocol.
 */

import { loadConditions } from "../compare/condition/condition.js";
import { comparedIn, type Judgement } from "../compare/oracle.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import { Stopped } from "../model/errors.js";
import type { Case } from "../model/observation.js";
import { Absorption } from "./absorption.js";
import { Bucket } from "./bucket.js";
import { Cause, type Failure } from "./cause.js";
import { conclude } from "./conclusion.js";
import { Describer } from "./describer.js";
import { Explainer } from "./explainer.js";
import { Investigator } from "./investigate.js";
import { detached, FirstCases } from "./kept-cases.js";
import { KnownCauses } from "./known-causes.js";
import type { Row } from "./learn/evidence.js";
import { Ledger } from "./ledger.js";
import type { TriageParts, TriageResult } from "./parts.js";

const MAX_BUCKETS = 2000;
/** So many unexplained cases are evidence enough, and are explained without waiting for the end. */
const MOST_WAITING = { cases: 1000, size: 2 ** 23 };
/** A few causes more than can be saved are looked for, since some will merge. */
const SPARE_FINDINGS = 2;

export class Triage {
  /** From when cases are explained as they come, until when explained ones are looked into, and when all must have ended. */
  deadline = {
    waiting: Number.POSITIVE_INFINITY,
    searching: Number.POSITIVE_INFINITY,
    shrinking: Number.POSITIVE_INFINITY,
  };
  private readonly buckets = new Map<string, Bucket>();
  private readonly absorption = new Absorption();
  private readonly passing = { generated: new FirstCases(), explored: new FirstCases() };
  private readonly ledger: Ledger;
  private readonly investigator: Investigator;
  private readonly known: KnownCauses;
  private describer?: Describer;
  private waiting = { cases: 0, size: 0 };
  private unbucketed = 0;

  constructor(private readonly parts: TriageParts) {
    this.ledger = new Ledger(parts);
    this.investigator = new Investigator(parts, this.ledger, () => this.deadline.shrinking);
    this.known = new KnownCauses(parts);
  }

  /** The findings so far. */
  get count(): number {
    let count = 0;
    for (const { causes, failures } of this.buckets.values()) if (failures.length > 0) count += causes.length;
    return count;
  }

  /** Their minimized inputs. */
  get inputs(): Json[] {
    return [...this.buckets.values()]
      .flatMap(({ causes }) => causes)
      .flatMap(({ found }) => (found.seen.input === undefined ? [] : [found.seen.input]));
  }

  /** Keeps a passing case as evidence. The caller picks them in a way that no protocol changes. */
  notePassing(seen: Judgement, isExplored: boolean): void {
    if (comparedIn(seen) < 2) return;
    this.passing[isExplored ? "explored" : "generated"].add(seen);
  }

  /** Counts a case that does not agree. Returns a promise only if it needs more than that. */
  consider(testCase: Case, seen: Judgement): Promise<void> | undefined {
    const bucket = this.bucketFor(seen);
    if (seen.acceptance) {
      if (this.absorption.add(seen.acceptance, testCase, seen))
        bucket?.accepted.add(detached(this.parts.oracle, seen).seen);
    } else if (!bucket) {
      this.unbucketed++;
    } else if (bucket.failures.length + bucket.dropped === 0) {
      return this.open(bucket, this.failureOf(testCase, seen));
    } else if (this.add(bucket, testCase, seen)) {
      return this.settle();
    }
    return undefined;
  }

  /** Gives each stored counterexample that still fails a condition, whether or not a case meets it. */
  async recallAll(): Promise<void> {
    for (const cause of await this.known.recall(undefined, await this.compiler()))
      this.bucketFor(cause.found.seen)?.causes.push(cause);
  }

  /** Explains the cases that are waiting. An interrupt leaves the rest of them unexplained. */
  async settle(): Promise<void> {
    this.waiting = { cases: 0, size: 0 };
    const buckets = [...this.buckets.values()].filter(({ causes, isSpent }) => causes.length > 0 && !isSpent);
    try {
      for (const bucket of buckets.sort((a, b) => a.rank - b.rank)) {
        await this.compiler();
        if (this.parts.monitor.signal.aborted) return;
        await new Explainer({
          bucket,
          oracle: this.parts.oracle,
          investigator: this.investigator,
          describer: this.describer as Describer,
          passing: this.passingRows(),
          mayGoOn: () => !this.isHurried() && this.hasRoom(bucket, SPARE_FINDINGS),
          maySearch: () => performance.now() < this.deadline.searching,
          onCause: (cause) => this.ledger.hold(cause),
        }).explain(this.parts.isSole ?? false);
        bucket.isSpent = bucket.unexplained().length > 0;
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  /** `cases` is how many valid ones the generator made. */
  close(cases: number): TriageResult {
    const { parts, ledger, describer } = this;
    const buckets = [...this.buckets.values()];
    const passing = describer ? this.passingRows() : [];
    const tooLong = this.passing.generated.tooLong + this.passing.explored.tooLong;
    const result = conclude({ ...parts, ledger, describer, buckets, passing, tooLong, cases });
    result.omitted.findings += Math.min(this.unbucketed, 1);
    result.omitted.cases += this.unbucketed;
    return { ...result, absorbed: this.absorption.all };
  }

  private isHurried(): boolean {
    return this.parts.monitor.signal.aborted || performance.now() > this.deadline.shrinking;
  }

  private passingRows(): Row[] {
    return [...this.passing.generated.rows, ...this.passing.explored.rows];
  }

  private async compiler(): Promise<(text: string) => Condition> {
    this.describer ??= new Describer(this.parts, await loadConditions(), () => this.isHurried());
    return this.describer.compile;
  }

  private bucketFor(seen: Judgement): Bucket | undefined {
    if (!this.buckets.has(seen.key) && this.buckets.size < MAX_BUCKETS)
      this.buckets.set(seen.key, new Bucket(seen));
    return this.buckets.get(seen.key);
  }

  /** Known findings take no room. A way of failing that has no new finding yet needs only to outrank the others. */
  private hasRoom(bucket: Bucket, spare: number): boolean {
    const rivals = [...this.buckets.values()].filter(({ rank }) => rank <= bucket.rank);
    const isFirst = bucket.newFindings === 0;
    const taken = rivals.reduce(
      (sum, { newFindings }) => sum + (isFirst ? Math.min(1, newFindings) : newFindings),
      0,
    );
    return taken < this.parts.settings.maxFindings + (isFirst ? 0 : spare);
  }

  private failureOf(testCase: Case, seen: Judgement): Failure {
    return { testCase, ...detached(this.parts.oracle, seen), attempts: 0 };
  }

  /** True if the waiting cases are to be explained now. */
  private add(bucket: Bucket, testCase: Case, seen: Judgement): boolean {
    const isCounted = bucket.isFull || bucket.causes.length === 0;
    const failure = isCounted ? { testCase, seen, size: 0, attempts: 0 } : this.failureOf(testCase, seen);
    const cause = bucket.causeOf(failure);
    if (isCounted && cause) cause.counted++;
    else if (isCounted && (bucket.isSpent || bucket.causes.length === 0)) bucket.dropped++;
    else {
      const kept = isCounted ? this.failureOf(testCase, seen) : failure;
      bucket.keep(kept);
      if (cause || bucket.isSpent) return false;
      this.waiting.size += kept.size;
      const isEnough = ++this.waiting.cases >= MOST_WAITING.cases || this.waiting.size >= MOST_WAITING.size;
      return isEnough || performance.now() > this.deadline.waiting;
    }
    return false;
  }

  /** Looks into a bucket's first case at once, so that an interrupt or a kill loses no way of failing. */
  private async open(bucket: Bucket, failure: Failure): Promise<void> {
    const { repro, isGiven } = this.parts;
    bucket.keep(failure);
    try {
      if (!repro && !isGiven && this.known.mayExplain(failure.seen))
        bucket.causes.push(...(await this.known.recall(failure.seen, await this.compiler())));
      if (bucket.causes.length > 0 || !this.hasRoom(bucket, 0)) return;
      const outside = repro?.outside.length ? repro.outside.map(await this.compiler()) : [];
      failure.attempts++;
      const cause = new Cause(await this.investigator.investigate(failure, outside, true));
      bucket.causes.push(cause);
      this.ledger.hold(cause);
    } catch (error) {
      // A death that an interrupt kept from being confirmed is no finding, and after a break
      // of the protocol, what the harness showed may belong to another case.
      if (bucket.causes.length === 0) bucket.failures.pop();
      if (!(error instanceof Stopped)) throw error;
    }
  }
}
