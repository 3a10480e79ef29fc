/**
 * Turns failing cases into findings, one for each cause, each with a condition that can be accepted.
 *
 * 1. Cases go into buckets by signature. A bucket's first case is confirmed, shrunk and saved at once
 *    (`investigate.ts`). The rest wait until the run has shown which cases pass.
 * 2. What the code itself says names a cause best (`symptom.ts`): the words of a refusal, the field in which
 *    two values differ, and which way. Shrinking keeps the symptom, and so does the cause's condition.
 * 3. Experiments tell what matters in the minimized input from filler, and the run's cases choose among the
 *    facts that survive (`learn/`). `study.ts` makes a condition of those and the symptom.
 * 4. A case that meets no condition is shrunk in turn. `grouping.ts` has every rule that splits or merges causes.
 * 5. The accepted cause is taken out of a sample of the absorbed cases, to see what it hid (`audit.ts`).
 * 6. At the end, each cause gets its counts and the relation of its results (`conclusion.ts`), and its file is
 *    brought up to date (`ledger.ts`).
 *
 * Cases come strictly in order, and no choice here reads a clock unless time is short, so the findings do not
 * depend on jobs or protocol. All of it only groups: a pass rests on an acceptance's stored text.
 */

import { loadConditions } from "../compare/condition/condition.js";
import { comparedIn, type Judgement } from "../compare/oracle.js";
import type { Json } from "../json/value.js";
import { Stopped } from "../model/errors.js";
import type { Case } from "../model/observation.js";
import type { Counterexample, Stored } from "../model/stored.js";
import { sum } from "../report/wording.js";
import { audit, isAudited } from "./audit.js";
import { Bucket } from "./bucket.js";
import type { Cause } from "./cause.js";
import { conclude } from "./conclusion.js";
import { type Failure, isCostly } from "./failure.js";
import { Grouping } from "./grouping.js";
import { Investigator } from "./investigate.js";
import { detached, FirstCases, MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import { recall, storedFor } from "./known-causes.js";
import { Ledger } from "./ledger.js";
import type { TriageParts, TriageResult, Work } from "./parts.js";
import type { Compile, StudyParts } from "./study.js";
import { hasValue } from "./symptom.js";
import { Trials } from "./trials.js";

const MAX_BUCKETS = 2000;
/** So many unexplained cases are evidence enough, and are explained without waiting for the end. */
const MOST_WAITING = { cases: 1000, size: 2 ** 23 };
/** A few causes more than can be saved are looked for, since some will merge. */
const SPARE_FINDINGS = 2;
/** So many of an acceptance's cases serve to tell a new bug from it. */
const ACCEPTED_EVIDENCE = 500;

export class Triage {
  /** From when cases are explained as they come, until when explained ones are looked into, and when all must have ended. */
  deadline = { waiting: Infinity, searching: Infinity, shrinking: Infinity };
  private readonly buckets = new Map<string, Bucket>();
  /** How many cases each acceptance has covered. */
  private readonly absorbed = new Map<Judgement["acceptance"], number>();
  /** A parser refuses most explored inputs, and those would leave no room for the rest. */
  private readonly passing = {
    drawn: new FirstCases(),
    explored: new FirstCases(),
    refused: new FirstCases(),
  };
  private readonly trials: Trials;
  private readonly ledger: Ledger;
  private readonly investigator: Investigator;
  /** The counterexamples of earlier runs that have not run again yet. */
  private unasked: Stored<Counterexample>[];
  private readonly unaudited: Judgement[] = [];
  private compile?: Compile;
  private waiting = { cases: 0, size: 0 };
  private unbucketed = 0;

  constructor(private readonly parts: TriageParts) {
    this.ledger = new Ledger(parts);
    this.trials = new Trials(parts);
    this.investigator = new Investigator(parts, this.trials, this.ledger, () => this.deadline.shrinking);
    this.unasked = storedFor(parts);
  }

  /** The findings so far. */
  get count(): number {
    return sum([...this.buckets.values()], ({ causes, failures }) => (failures[0] ? causes.length : 0));
  }

  /** Their minimized inputs. */
  get inputs(): Json[] {
    return this.causes.map(({ found }) => found.seen.input).filter((input) => input !== undefined);
  }

  /** Whether there is a new finding and room for another, and none takes long to run. */
  get wantsMore(): boolean {
    const fresh = this.causes.flatMap(({ known, found }) => (known ? [] : found));
    const hasRoom = fresh.length > 0 && fresh.length < this.parts.settings.maxFindings;
    return hasRoom && !this.parts.isSole && !fresh.some((found) => isCostly(found) || found.seen.loss);
  }

  explains(seen: Judgement): boolean {
    return this.buckets.get(seen.key)?.causeOf(seen) !== undefined;
  }

  /** Keeps a passing case as evidence. The caller picks them in a way that no protocol changes. */
  notePassing(seen: Judgement, isExplored: boolean): void {
    if (comparedIn(seen) < 2) return;
    const isRefused = seen.unanimous ? seen.unanimous.errorText !== undefined : !hasValue(seen);
    this.passing[!isExplored ? "drawn" : isRefused ? "refused" : "explored"].add(seen);
  }

  /** Counts a case that does not agree. Returns a promise only if it needs more than that. */
  consider(testCase: Case, seen: Judgement): Promise<void> | undefined {
    const bucket = this.bucketFor(seen);
    if (seen.acceptance) {
      const count = (this.absorbed.get(seen.acceptance) ?? 0) + 1;
      this.absorbed.set(seen.acceptance, count);
      if (count > ACCEPTED_EVIDENCE && !isAudited(count)) return undefined;
      const kept = detached(this.parts.oracle, seen);
      if (count <= ACCEPTED_EVIDENCE) bucket?.accepted.add(kept.seen);
      // Taking the cause out of an input that ends a process would often end another.
      if (isAudited(count) && kept.size <= MAX_ROW_SIZE && !seen.loss) this.unaudited.push(kept.seen);
    } else if (!bucket) {
      this.unbucketed++;
    } else if (bucket.failures.length + bucket.dropped === 0) {
      return this.open(bucket, this.failureOf(testCase, seen));
    } else if (this.add(bucket, testCase, seen)) {
      return this.settle();
    }
    return undefined;
  }

  /** Makes causes of the stored counterexamples that still fail: all of them, or those of one kind. */
  async recall(kind?: Judgement["kind"]): Promise<void> {
    const isDue = ({ content }: Stored<Counterexample>): boolean => !kind || content.kind === kind;
    const due = this.unasked.filter(isDue);
    if (due.length === 0) return;
    this.unasked = this.unasked.filter((stored) => !isDue(stored));
    for (const cause of await recall(due, await this.studyParts())) {
      const bucket = this.bucketFor(cause.found.seen);
      if (bucket?.newFindings === 0) bucket.causes.push(cause);
    }
  }

  /** Audits absorbed cases, and explains those that are waiting. An interrupt leaves the rest of them unexplained. */
  async settle(): Promise<void> {
    try {
      for (const absorbed of this.unaudited.splice(0)) {
        if (this.isHurried() || this.parts.settings.maxFindings === 0) break;
        for (const seen of await audit(absorbed, this.passing.drawn.rows, await this.studyParts()))
          await this.consider({ input: seen.input ?? null }, seen);
      }
      this.waiting = { cases: 0, size: 0 };
      const buckets = [...this.buckets.values()].filter(
        ({ causes, failures, isSpent }) =>
          causes.length > 0 && !isSpent && (failures.length > 0 || this.parts.reportsAllKnown),
      );
      for (const bucket of buckets.sort((a, b) => a.rank - b.rank)) {
        const parts = await this.studyParts();
        if (parts.monitor.signal.aborted) return;
        bucket.isSpent = !(await new Grouping(bucket, {
          ...parts,
          investigator: this.investigator,
          passing: this.passingRows(),
          mayGoOn: () => !this.isHurried() && this.hasRoom(bucket, SPARE_FINDINGS),
          maySearch: () => performance.now() < this.deadline.searching,
          onFound: (found) => this.ledger.hold(found),
        }).run());
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  close(work: Work): TriageResult {
    const { parts, ledger, compile } = this;
    const buckets = [...this.buckets.values()];
    const passing = this.causes[0] && compile ? this.passingRows() : [];
    const tooLong = this.passing.drawn.tooLong + this.passing.explored.tooLong;
    const result = conclude({ ...parts, ledger, compile, buckets, passing, tooLong, work });
    result.omitted.findings += Math.min(this.unbucketed, 1);
    result.omitted.cases += this.unbucketed;
    return result;
  }

  private get causes(): Cause[] {
    return [...this.buckets.values()].flatMap(({ causes }) => causes);
  }

  private isHurried(): boolean {
    return this.parts.monitor.signal.aborted || performance.now() > this.deadline.shrinking;
  }

  private passingRows(): Row[] {
    return Object.values(this.passing).flatMap(({ rows }) => rows);
  }

  private async studyParts(): Promise<StudyParts> {
    this.compile ??= await loadConditions();
    return { ...this.parts, trials: this.trials, compile: this.compile, isHurried: () => this.isHurried() };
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
    const taken = sum(rivals, ({ newFindings }) => (isFirst ? Math.min(1, newFindings) : newFindings));
    return taken < this.parts.settings.maxFindings + (isFirst ? 0 : spare);
  }

  private failureOf(testCase: Case, seen: Judgement): Failure {
    return { testCase, ...detached(this.parts.oracle, seen), attempts: 0 };
  }

  /** True if the waiting cases are to be explained now. */
  private add(bucket: Bucket, testCase: Case, seen: Judgement): boolean {
    const isCounted = bucket.isFull || bucket.causes.length === 0;
    const failure = isCounted ? undefined : this.failureOf(testCase, seen);
    const cause = bucket.causeOf(failure?.seen ?? seen);
    if (isCounted && cause) bucket.counted.set(cause.found, (bucket.counted.get(cause.found) ?? 0) + 1);
    else if (isCounted && (bucket.isSpent || bucket.causes.length === 0)) bucket.dropped++;
    else {
      const kept = failure ?? this.failureOf(testCase, seen);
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
      if (!repro && !isGiven) await this.recall(failure.seen.kind);
      if (bucket.causes.length > 0 || !this.hasRoom(bucket, 0)) return;
      const outside = repro?.outside.length ? repro.outside.map((await this.studyParts()).compile) : [];
      failure.attempts++;
      const found = await this.investigator.investigate(failure, { outside }, true);
      bucket.causes.push({ found, similar: [] });
      const held = this.ledger.hold(found);
      if (held) this.parts.onShrunk?.(held);
    } catch (error) {
      // A death that an interrupt kept from being confirmed is no finding, and after a break
      // of the protocol, what the harness showed may belong to another case.
      if (bucket.causes.length === 0) bucket.failures.pop();
      if (!(error instanceof Stopped)) throw error;
    }
  }
}
