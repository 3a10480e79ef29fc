/** Looks for a second cause among the cases that a condition already covers. */

import { allOf } from "../compare/condition/compose.js";
import { celLiteral } from "../compare/condition/literal.js";
import { jsonEqual } from "../json/equal.js";
import { printJson } from "../json/print.js";
import type { Condition, Subject } from "../model/condition.js";
import { Cause, type Failure, type Investigated, type Trigger } from "./cause.js";
import type { Surroundings } from "./describer.js";
import type { ExplainerParts } from "./explainer-parts.js";
import type { Row } from "./learn/evidence.js";
import { orderOf, shapeOf } from "./likeness.js";

const TRIES = 4;
/** The fewest cases that make a cause of its own, and the fewest for one that looks like the first. */
const LEAST = { cases: 5, alike: 10, alikeShare: 0.25 };
/** An equation that so many of a cause's cases keep makes the others suspects. */
const MAJORITY = { cases: 10, share: 0.8 };

/** The explainer's own steps. */
interface Steps {
  mayGoOn(): boolean;
  shrink(failure: Failure, outside: readonly Condition[]): Promise<Investigated>;
  around(cause: Cause): Surroundings;
  loosen(cause: Cause): void;
}

export class SecondCauseSearch {
  constructor(
    private readonly parts: ExplainerParts,
    private readonly steps: Steps,
  ) {}

  async searchIn(outer: Cause): Promise<void> {
    if (!outer.trigger) return;
    // A condition that no experiment bears out may be too wide, and a result may be a symptom that two causes share.
    if (!outer.trigger.isConfirmed || outer.trigger.condition.readsResults) await this.amongCases(outer);
    if (outer.trigger.isExact && this.steps.mayGoOn()) await this.amongExceptions(outer);
  }

  private async amongCases(outer: Cause): Promise<void> {
    const { bucket } = this.parts;
    const shapes = new Set(outer.minimized.map(({ seen }) => shapeOf(seen.input)));
    const orders = new Set(outer.minimized.map(({ seen }) => orderOf(seen.input)));
    // Every part of an exact condition is exact too, so a fence there would make causes up.
    const mayFence = !outer.trigger?.isExact || outer.trigger.condition.readsResults;
    let hasSlid = false;
    for (let attempt = 0; attempt < TRIES && this.steps.mayGoOn(); attempt++) {
      const cases = bucket
        .casesOf(outer)
        .filter((failure) => failure.attempts === 0 && !outer.own.has(failure));
      if (cases.length < LEAST.cases) return;
      const failure = cases[Math.floor(((attempt + 0.5) * cases.length) / TRIES)] as Failure;
      // Cases of another cause may all slide to this one's input. So the last tries are kept from ending there.
      const isFenced =
        mayFence && hasSlid && attempt >= TRIES / 2 && !shapes.has(shapeOf(failure.seen.input));
      const outside = [...bucket.conditions(outer), ...(isFenced ? [fenceAround(shapes)] : [])];
      const cause = new Cause(await this.steps.shrink(failure, outside));
      const { input = null } = cause.found.seen;
      if (outer.minimized.some(({ seen }) => jsonEqual(seen.input ?? null, input))) hasSlid = true;
      else if (!cause.isOpaque) await this.consider(cause, outer, isFenced || orders.has(orderOf(input)));
    }
  }

  /** `isDoubtful` is for an input that may be just a corner of the outer cause. */
  private async consider(cause: Cause, outer: Cause, isDoubtful: boolean): Promise<void> {
    const { bucket, describer } = this.parts;
    const { isExact = false, precision = 0, isNear, byResults } = outer.trigger ?? {};
    const around = { ...this.steps.around(cause), failing: bucket.casesOf(outer) };
    const exact = await describer.exact(cause, around, cause.found.origin);
    // Nearly any part of a condition that mostly fails does so too, and some are exact by chance.
    if (
      (isNear || byResults) &&
      !(exact?.isExact && exact.isConfirmed && (exact.facts?.length ?? 0) <= (isNear ? 1 : 2))
    )
      return;
    const trigger = exact ?? (isDoubtful || isExact ? undefined : describer.loose(cause, around));
    if (!trigger) return;
    const support = around.failing.filter(({ seen }) => trigger.condition.test(seen)).length;
    const least =
      isDoubtful || isNear ? Math.max(LEAST.alike, LEAST.alikeShare * around.failing.length) : LEAST.cases;
    const isAnother =
      exact?.isExact || (exact && isExact)
        ? !exact.condition.test(outer.found.seen) && !(isExact && exact.condition.readsResults)
        : (trigger.precision ?? 0) > Math.min(2 * precision, (1 + precision) / 2);
    if (support < least || !isAnother) return;
    cause.isNested = isExact;
    this.admit(cause, trigger);
    if (!isExact && !isNear) this.steps.loosen(outer);
  }

  /** Where nearly all of a cause's results keep one equation, or the rest keep another, those may have a second cause. */
  private async amongExceptions(outer: Cause): Promise<void> {
    const { describer, oracle, passing } = this.parts;
    const cases = this.parts.bucket.casesOf(outer).filter(({ seen }) => !oracle.meetsTrigger(seen));
    const relations = describer.relationsOf(outer.found.seen);
    if (cases.length < MAJORITY.cases) return;
    const rows = cases.map(({ seen }) => seen as Row);
    const isOne = relations.equationOf(rows) !== undefined;
    for (const equation of relations.equations()) {
      const plain = describer.compile(allOf([outer.trigger?.condition.text, equation]));
      const lacksCause = (seen: Subject): boolean => plain.test(seen) === true;
      const failing = cases.filter(({ seen }) => !lacksCause(seen)).sort((a, b) => a.size - b.size);
      if (!failing[0]) return;
      const areFew = !isOne && failing.length <= (1 - MAJORITY.share) * cases.length;
      if (!areFew && !this.keepOneEquation(failing)) continue;
      const others = this.parts.bucket.conditions(outer);
      const cause = new Cause(await this.steps.shrink(failing[0], [...others, plain]));
      const plainRows = cases.map(({ seen }) => seen).filter(lacksCause) as Row[];
      cause.isNested = true;
      if (cause.isOpaque) return;
      const trigger = await describer.exact(
        cause,
        { failing, passing: [...passing, ...plainRows], lacksCause },
        failing[0],
      );
      if (trigger?.condition.test(failing[0].seen) && !trigger.condition.test(outer.found.seen))
        this.admit(cause, trigger);
      return;
    }
  }

  private keepOneEquation(cases: readonly Failure[]): boolean {
    const { describer } = this.parts;
    const rows = cases.map(({ seen }) => seen as Row);
    const relations = describer.relationsOf((cases[0] as Failure).seen);
    return (
      relations.areVaried(rows) &&
      relations
        .equations()
        .map(describer.compile)
        .some((equation) => rows.filter((row) => equation.test(row)).length >= MAJORITY.share * rows.length)
    );
  }

  private admit(cause: Cause, trigger: Trigger): void {
    cause.setTrigger(trigger);
    this.parts.bucket.causes.push(cause);
    this.parts.onCause(cause);
  }
}

/** Holds for inputs of these shapes. CEL cannot say that, so its text lists those that it has turned away. */
function fenceAround(shapes: ReadonlySet<string>): Condition {
  const refused = new Set<string>();
  return {
    readsResults: false,
    get text(): string {
      return `json(input) in ${celLiteral([...refused])}`;
    },
    test({ input = null }) {
      if (!shapes.has(shapeOf(input))) return false;
      refused.add(printJson(input));
      return true;
    },
  };
}
