import { allOf, anyOf } from "../compare/condition/compose.js";
import type { Judgement } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Condition } from "../model/condition.js";
import type { Case } from "../model/observation.js";
import { resultValue } from "../model/result.js";
import type { Acceptance, Counterexample, Stored } from "../model/stored.js";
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

/** One reason for failing, as far as Polyform can tell. Each becomes a finding, unless it is accepted. */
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
  /** An older acceptance of the input that its cases shrink to. */
  acceptance?: Stored<Acceptance>;
  /** Its cases lie among those of another cause, and are told from them by their results. */
  isNested = false;
  /** The characters that fail alike in the place of each mark of its minimized input. */
  families: Families = new Map();
  private verdicts = new WeakMap<Judgement, boolean>();

  constructor(readonly found: Investigated) {}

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

  meets(seen: Judgement): boolean {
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

// Two conditions that differ in a number are as likely to be two bugs. Three are a pattern.
const LEAST_KIN = 3;

/** The same for exact causes that look like members of one family, and how many it takes to make one. */
function kinshipOf({ trigger, found }: Cause): [kinship: string, least: number][] {
  if (!trigger?.isExact || !trigger.facts) return [];
  if (trigger.family) return [[trigger.family, 2]];
  const { text } = trigger.condition;
  const results = found.seen.outcomes.map(({ result }) => printJson(resultValue(result)));
  const [, piece] =
    /^input(?:\.\w+|\[\d+\])(\.(?:contains|matches|startsWith|endsWith)\(.*)/.exec(text) ?? [];
  const kinships: [string | undefined, number][] = [
    [text.replace(/(?<![\w[\\{-])-?\d+(?:\.\d+)?/g, "0"), LEAST_KIN],
    // Other words make kin only if they also give the very same results.
    [`${text.replace(/"[A-Za-z]{2,}"/g, "")} ${results}`, LEAST_KIN],
    [trigger.equation, LEAST_KIN],
    // The same piece of text in either of two arguments.
    [piece, 2],
  ];
  return kinships.filter((each): each is [string, number] => each[0] !== undefined);
}

/** The causes in groups that each make one finding, in the order of their first members. */
export function familiesOf(causes: readonly Cause[]): Cause[][] {
  const families: Cause[][] = [];
  const placed = new Set<Cause>();
  for (const cause of causes) {
    if (placed.has(cause)) continue;
    const kinWith = ([kinship, least]: [string, number]): Cause[] | undefined => {
      const kin = causes.filter(
        (other) => !placed.has(other) && !other.known && kinshipOf(other).some(([each]) => each === kinship),
      );
      return kin.length >= least ? kin : undefined;
    };
    const kin = cause.known ? undefined : kinshipOf(cause).map(kinWith).find(Boolean);
    families.push(kin ?? [cause]);
    for (const member of kin ?? [cause]) placed.add(member);
  }
  return families;
}

/** The condition that any member of a family meets, with what they share said once. */
export function conditionOf(family: readonly Cause[]): string | undefined {
  if (family.length === 1) return family[0]?.trigger?.condition.text;
  const lists = family.map(({ trigger }) => trigger?.facts ?? []);
  const shared = (lists[0] ?? []).filter((fact) => lists.every((list) => list.includes(fact)));
  const rest = [...new Set(lists.map((list) => allOf(list.filter((fact) => !shared.includes(fact)))))].sort();
  const sides = rest.map((text) => /^([\w.[\]]+) == (-?[\d.]+|"[^"\\]*")$/.exec(text));
  const isList = sides.every((side) => side && side[1] === sides[0]?.[1]);
  return allOf([
    ...shared,
    isList ? `${sides[0]?.[1]} in [${sides.map((side) => side?.[2]).join(", ")}]` : anyOf(rest),
  ]);
}
