/** Gives a cause its condition: gathers the evidence, runs the learner's experiments, and compiles the result. */

import { allOf } from "../compare/condition/compose.js";
import { mirrorsIn } from "../compare/mirrors.js";
import type { Judgement } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import { type Condition, ConditionError } from "../model/condition.js";
import type { Trial } from "./case-summary.js";
import type { Cause, Failure, Trigger } from "./cause.js";
import { foresightOf } from "./foresight.js";
import { distinct, type Evidence, MAX_ROW_SIZE, type Row } from "./learn/evidence.js";
import { holdAll, textOf } from "./learn/fact.js";
import { type Experiment, Learner } from "./learn/learner.js";
import { hasShortResult, Relations } from "./learn/relation.js";
import { asInvalid, waysOf } from "./minimize.js";
import type { TriageParts } from "./parts.js";
import { ExperimentRoom } from "./trials.js";

const MOST_FAILING = { cases: 1000, size: 2 ** 21 };

/** A condition that so few cases meet, and that needs so many facts, may merely spell out one input. */
const MEMORIZED = { cases: 3, facts: 3, confirmed: 3 };

export interface Surroundings {
  /** The failing cases that it may explain. */
  readonly failing: readonly Failure[];
  readonly passing: readonly Row[];
  /** Whether another cause accounts for a case, which then says nothing about this one. */
  readonly isExplained?: (seen: Trial) => boolean;
  /** Whether a case that fails alike is known to lack this cause, and so counts as passing. */
  readonly lacksCause?: (seen: Trial) => boolean;
}

const NEAR = { precision: 0.6, share: 0.12 };

function surenessOf(
  failing: number,
  passing: number,
  checked: number,
): Pick<Trigger, "precision" | "isNear"> {
  const precision = failing / (failing + passing + 1);
  return { precision, isNear: passing > 0 && precision >= NEAR.precision && passing <= NEAR.share * checked };
}

const isOk = ({ result }: Row["outcomes"][number]): boolean => "ok" in result;

/** Where some implementation gives a value, an input that all refuse is simply outside the function. */
export function bearsOn(failing: Judgement, passing: Row): boolean {
  return !failing.outcomes.some(isOk) || passing.outcomes.some(isOk);
}

export class Describer {
  constructor(
    private readonly parts: TriageParts,
    readonly compile: (text: string) => Condition,
    private readonly isHurried: () => boolean,
  ) {}

  /** A condition that no passing case meets, or hardly any, if one can be found and bears testing. */
  async exact(cause: Cause, around: Surroundings, origin?: Failure): Promise<Trigger | undefined> {
    const { seen, cutShort } = cause.found;
    const { evidence, file } = this.evidenceFor(cause, around, []);
    if (!evidence) return undefined;
    const { executor, oracle, monitor, settings } = this.parts;
    const deadline = performance.now() + settings.shrinkTimeMs;
    let done = 0;
    const room = new ExperimentRoom();
    const foresight = foresightOf(this.parts, waysOf(seen));
    const experiment: Experiment = async (input, upcoming) => {
      if (this.isHurried() || performance.now() > deadline) return undefined;
      done++;
      foresight?.expect(upcoming);
      const trial = oracle.judge(await executor.execute({ input }, waysOf(seen)).catch(asInvalid));
      if (!trial) return undefined;
      const kept = room.fit(trial);
      if (kept) cause.found.trials.push(kept);
      const filed = kept && file(kept);
      // Facts about a result are tested on the result itself.
      return filed && { ...filed, row: trial as Row };
    };
    // Each experiment on a hang would cost a timeout.
    const learner = new Learner(
      evidence,
      this.sidesOf(seen).filter((side) => hasShortResult(seen as Row, side)),
      new Map(),
      seen.kind === "timeout" || cutShort ? undefined : experiment,
    );
    const activity = { activity: "shrinking", subject: executor.functionName, done: () => done } as const;
    const found = await monitor.during(activity, () => learner.sufficient());
    foresight?.expect([]);
    cause.families = learner.families;
    const condition = found && this.compiled(textOf(found.facts), seen);
    if (!found || !condition) return undefined;
    const { facts, confirmed, family } = found;
    const support = evidence.failing.filter((row) => holdAll(facts, row)).length;
    const isGeneral = facts.length < MEMORIZED.facts && confirmed >= MEMORIZED.confirmed;
    const explainsOrigin = !origin || condition.test(origin.seen);
    if (!explainsOrigin && support < MEMORIZED.cases && !isGeneral) return undefined;
    const passing = evidence.passing.filter((row) => holdAll(facts, row)).length;
    return {
      condition,
      isExact: passing === 0,
      ...surenessOf(support, passing, evidence.passing.length),
      facts: facts.map(({ text }) => text),
      family,
      equation: this.relationsOf(seen)
        .equations()
        .findLast((text) => text.includes(".replace(")),
      isConfirmed: confirmed > 0,
    };
  }

  /** A condition that all the cause's minimized inputs and own cases meet, whatever else does. */
  loose(cause: Cause, around: Surroundings): Trigger {
    const { seen } = cause.found;
    const alike = this.differingAlike(cause, around);
    const others = [...cause.joined, ...cause.own, ...(alike?.cases ?? [])].map((each) => each.seen);
    const { evidence } = this.evidenceFor(cause, around, others);
    const facts = evidence
      ? new Learner(evidence, [], cause.families).likeliest().map(({ text }) => text)
      : [];
    const holdsForAll = (text: string): boolean =>
      [seen, ...others].every((each) => this.compiled(text, each));
    const kept = facts.filter(holdsForAll);
    // Cases whose results look different are left out, so that they are looked into by themselves.
    const region = this.compile(allOf(kept));
    const inside = around.failing.map((failure) => failure.seen).filter((each) => region.test(each));
    const relations = this.relationsOf(seen);
    const isTelling = (text: string): boolean => {
      const guard = this.compiled(text, seen);
      const count = inside.filter((each) => guard?.test(each)).length;
      return count >= MEMORIZED.cases && count < inside.length && holdsForAll(text);
    };
    const guards =
      alike && holdsForAll(alike.relation)
        ? [alike.relation]
        : [...relations.likenesses(), ...relations.names()].filter(isTelling);
    const condition = this.compile(allOf([...kept, ...guards]));
    const failing = inside.filter((each) => condition.test(each)).length;
    const passing = evidence?.passing.filter((row) => region.test(row)).length ?? 0;
    return {
      condition,
      isExact: false,
      ...surenessOf(failing, passing, evidence?.passing.length ?? 0),
      byResults: guards[0] === alike?.relation ? alike?.relation : undefined,
    };
  }

  /** If a cause's results differ by rounding, or in one piece of text: the failing cases that differ alike. */
  differingAlike(
    { found: { seen }, families }: Cause,
    { failing }: Surroundings,
  ): { readonly relation: string; readonly cases: Failure[] } | undefined {
    const relations = this.relationsOf(seen);
    const closeness = relations.closeness();
    const [{ relation, cases } = { relation: undefined, cases: [] }] = (
      closeness ? [closeness] : [...relations.equations(), ...relations.withoutFamilies(families)]
    )
      .map((relation) => {
        const compiled = this.compiled(relation, seen);
        const keeps = (failure: Failure): boolean =>
          failure.size <= MAX_ROW_SIZE && compiled?.test(failure.seen) === true;
        return { relation, cases: failing.filter(keeps) };
      })
      .sort((a, b) => b.cases.length - a.cases.length);
    const rows = cases.map((failure) => failure.seen as Row);
    const isTelling = closeness ? relations.areRounded(rows) : relations.areVaried(rows);
    return relation !== undefined && isTelling ? { relation, cases } : undefined;
  }

  relationsOf(seen: Judgement): Relations {
    return new Relations(seen as Row, this.sidesOf(seen), this.parts.oracle.rules, this.compile);
  }

  /** An implementation for each group, and never one of a revision that plays no part. */
  private sidesOf({ comparison }: Judgement): string[] {
    const mirrors = mirrorsIn(comparison.signature, this.parts.oracle.against);
    return comparison.groups.flatMap(
      ({ implementations }) => implementations.find((id) => !mirrors.has(id)) ?? [],
    );
  }

  /** Undefined unless it holds for this case. A key or text from a harness may have no spelling in CEL. */
  private compiled(text: string, seen: Judgement): Condition | undefined {
    try {
      const condition = this.compile(text);
      return condition.test(seen) ? condition : undefined;
    } catch (error) {
      if (error instanceof ConditionError) return undefined;
      throw error;
    }
  }

  private evidenceFor(
    { found, minimized }: Cause,
    { failing, passing, lacksCause, isExplained }: Surroundings,
    anchors: readonly Judgement[],
  ): { evidence?: Evidence; file: (trial: Trial) => Awaited<ReturnType<Experiment>> } {
    const { seen } = found;
    const isRow = <Case extends Trial>(each: Case): each is Case & Row =>
      each.input !== undefined && printJson(each.input).length <= MAX_ROW_SIZE;
    const saysLittle = (row: Row): boolean => !bearsOn(seen, row);
    let size = 0;
    const fitting = failing.slice(0, MOST_FAILING.cases).filter((failure) => {
      if (failure.size <= MAX_ROW_SIZE) size += failure.size;
      return failure.size <= MAX_ROW_SIZE && size <= MOST_FAILING.size;
    });
    const evidence: Evidence = {
      anchors: [seen as Row, ...anchors.filter(isRow)],
      failing: distinct(fitting.map((failure) => failure.seen as Row)),
      passing: distinct(passing).filter((row) => !saysLittle(row)),
      failingTrials: [seen as Row],
      passingTrials: [],
      refused: passing.filter(saysLittle),
    };
    const file = (trial: Trial): Awaited<ReturnType<Experiment>> => {
      if (!isRow(trial) || trial.comparison.compared < Math.min(2, seen.comparison.compared))
        return undefined;
      const isAlike = trial.key === seen.key;
      const fails = isAlike && !lacksCause?.(trial);
      if (
        fails ? trial.verdict === "accepted" || isExplained?.(trial) : !isAlike && trial.verdict !== "agrees"
      )
        return undefined;
      if (!fails && saysLittle(trial)) {
        evidence.refused.push(trial);
        return undefined;
      }
      evidence[fails ? "failingTrials" : "passingTrials"].push(trial);
      return { row: trial, fails };
    };
    for (const trial of minimized.flatMap(({ trials }) => trials)) if (trial !== seen) file(trial);
    return { evidence: isRow(seen) ? evidence : undefined, file };
  }
}
