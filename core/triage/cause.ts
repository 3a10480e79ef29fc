import type { Judgement } from "../compare/oracle.js";
import type { Json } from "../json/value.js";
import type { Condition, Subject } from "../model/condition.js";
import type { Case } from "../model/observation.js";
import type { Counterexample, Stored } from "../model/stored.js";
import type { Families } from "./learn/atoms.js";
import { joinFamilies } from "./learn/families.js";
import type { Minimized } from "./minimize.js";

/** A case of the run that failed. */
export interface Failure {
  readonly testCase: Case;
  readonly seen: Judgement;
  /** The length of its input and results as text. */
  readonly size: number;
  /** How often it has been shrunk. */
  attempts: number;
}

/** A failing case that was looked into. */
export interface Investigated extends Minimized {
  readonly original: Json | undefined;
  /** Undefined for an explored input. */
  readonly caseNumber: number | undefined;
  readonly caseRepeats: boolean;
  /** Undefined for the counterexample of an earlier run. */
  readonly origin?: Failure;
  readonly flaky?: { readonly rerun: Judgement | undefined };
  readonly note?: string;
  /** Its input as source text. */
  readonly call?: string;
}

/** What a cause's cases have in common. */
export interface Trigger {
  readonly condition: Condition;
  /** No passing case meets it. Otherwise it is loose: necessary, and not sufficient. */
  readonly isExact: boolean;
  /** Its last part, if it says little more than how the results differ: by rounding, or in one piece of text. */
  readonly byResults?: string;
  /** Made-up inputs that meet it have failed, and none has passed. */
  readonly isConfirmed?: boolean;
  /** The share of failing cases among those that meet it. Of two loose causes, the surer takes a case. */
  readonly precision?: number;
  /** It is loose, but most cases that meet it fail, and few passing ones meet it. */
  readonly isNear?: boolean;
  /** The facts that it is made of, if it was learned in this run. */
  readonly facts?: readonly string[];
  /** What one result is, given the other, if that holds for its cases. */
  readonly equation?: string;
  /** The class of characters in it, if experiments found one. */
  readonly family?: string;
}

/** One reason for failing, as far as Polyform can tell. Each becomes a finding. */
export class Cause {
  trigger?: Trigger;
  /** Other minimized inputs that are put down to it. */
  readonly joined: Investigated[] = [];
  /** Cases that are put down to it whatever its condition says. Learning a loose one starts from these. */
  readonly own = new Set<Failure>();
  /** Cases that met it and were counted without being kept. */
  counted = 0;
  /** The file of an earlier run that holds it. */
  known?: Stored<Counterexample>;
  /** Its cases lie among those of another cause, and are told from them by their results. */
  isNested = false;
  /** The characters that fail alike in the place of each mark of its minimized input. */
  families: Families = new Map();
  private verdicts = new WeakMap<Subject, boolean>();

  constructor(readonly found: Investigated) {
    if (found.origin && this.isOpaque) this.own.add(found.origin);
  }

  /** Nothing can be learned about it, so it stands for whatever else fails in its way. */
  get isOpaque(): boolean {
    const { seen, flaky } = this.found;
    return flaky !== undefined || seen.input === undefined || seen.outcomes.length === 0;
  }

  get minimized(): Investigated[] {
    return [this.found, ...this.joined];
  }

  setTrigger(trigger: Trigger): void {
    this.trigger = trigger;
    this.verdicts = new WeakMap();
  }

  meets(seen: Subject): boolean {
    const verdict = this.verdicts.get(seen) ?? this.trigger?.condition.test(seen) === true;
    this.verdicts.set(seen, verdict);
    return verdict;
  }

  explains(failure: Failure): boolean {
    return this.own.has(failure) || this.meets(failure.seen);
  }

  /** Takes over another cause, which turned out to be a part of this one. */
  absorb(other: Cause): void {
    this.joined.push(...other.minimized);
    this.counted += other.counted;
    this.families = joinFamilies(
      this.families,
      this.found.seen.input ?? null,
      other.families,
      other.found.seen.input ?? null,
    );
    for (const failure of other.own) this.own.add(failure);
  }
}
