/** Gives a cause its condition: runs the learner's experiments, and puts its facts together with the symptom. */

import { allOf } from "../compare/condition/compose.js";
import { type Edited, editedOf, pinsResults } from "../compare/condition/edits.js";
import { resultOf } from "../compare/condition/literal.js";
import { comparedIn, type Judgement } from "../compare/oracle.js";
import { printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import { type Condition, ConditionError, type Subject } from "../model/condition.js";
import { resultValue } from "../model/result.js";
import { type Failure, type Investigated, isCostly } from "./failure.js";
import { foresightOf } from "./foresight.js";
import { blankOutcomes, MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import { magnitudeFacts } from "./learn/amounts.js";
import { type Fact, holdAll, textOf } from "./learn/fact.js";
import { type Experiment, Lab, type Reaction } from "./learn/lab.js";
import { type Cases, doubtsOf, isExact, Learner, precisionOf } from "./learn/learner.js";
import { ENOUGH_CASES, okIn, Relations } from "./learn/relations.js";
import type { Choice } from "./learn/search.js";
import { distinct } from "./learn/site.js";
import { asInvalid, waysOf } from "./minimize.js";
import type { TriageParts } from "./parts.js";
import { Symptom } from "./symptom.js";

/** Nothing is learned from longer results, since that takes some fifty times the room of their text. */
const MAX_RESULT_SIZE = 2 ** 15;
export const MOST_FAILING = 400;
const MOST = { results: 30, messages: 50 };
/** An exact condition is a mere corner of its cause below this share of the cases that keep the cause's equation. */
const CORNER = 0.25;

/** What a cause's cases have in common. */
export interface Description {
  readonly condition: Condition;
  readonly edited?: Edited;
  /** Its last part, if that says how the results relate. No passing case could meet that. */
  readonly relation?: string;
  /** No passing case meets it. Otherwise it is loose: necessary, and not sufficient. */
  readonly isExact: boolean;
  /** Enough cases bear it out for it to stand, whatever other causes come. */
  readonly isFirm: boolean;
  /** The share of failing cases among those that meet it. */
  readonly precision: number;
  /** Passing inputs that count against it, besides the run's cases. */
  readonly doubts: number;
  /** Undefined for a stored condition. */
  readonly learned?: {
    readonly study: Study;
    readonly facts: readonly Fact[];
    /** Other conditions that a reader might mean: the likeliest first. */
    alternatives(): string[];
    /** What the experiments alone show the minimized input to need, if anything. */
    essence(): Condition | undefined;
  };
}

/** The cases that a condition is learned from. */
export interface Pool {
  readonly failing: readonly Failure[];
  readonly passing: readonly Row[];
}

export interface StudyParts extends TriageParts {
  /** Throws `ConditionError`. */
  readonly compile: (text: string) => Condition;
  readonly isHurried: () => boolean;
}

/** A description's condition, which is evaluated once for each case. */
export function conditionFrom(
  text: string,
  compile: StudyParts["compile"],
): Pick<Description, "condition" | "edited"> {
  const condition = compile(text);
  const verdicts = new WeakMap<object, boolean | undefined>();
  const test = (seen: Subject): boolean | undefined => {
    if (!verdicts.has(seen)) verdicts.set(seen, condition.test(seen));
    return verdicts.get(seen);
  };
  return { condition: { ...condition, test }, edited: editedOf(condition, compile) };
}

/** A case's results as text, unless they are too long to learn from. */
function resultsOf({ outcomes }: Subject): string | undefined {
  const texts = outcomes.map(({ result }) => printedWithin(MAX_RESULT_SIZE, resultValue(result)));
  return texts.includes(undefined) ? undefined : texts.join("\n");
}

const isShort = ({ input }: Subject): boolean =>
  input !== undefined && printedWithin(MAX_ROW_SIZE, input) !== undefined;

function casesIn({ failing, passing }: Pool, symptom: Symptom): Cases & { readonly rows: Judgement[] } {
  const inputs: Record<Reaction, Json[]> = { fails: [], passes: [], refused: [], unknown: [] };
  const rows: Judgement[] = [];
  for (const row of passing) inputs[symptom.reactionToPassing(row)].push(row.input);
  for (const { seen, size } of failing) {
    if (rows.length === MOST_FAILING || (size > MAX_ROW_SIZE && !isShort(seen))) continue;
    const reaction = symptom.reactionTo(seen);
    inputs[reaction].push(seen.input ?? null);
    if (reaction === "fails") rows.push(seen);
  }
  // A generator that repeats itself is no further evidence.
  return {
    failing: distinct(inputs.fails),
    passing: distinct(inputs.passes),
    refused: distinct(inputs.refused),
    rows,
  };
}

export class Study {
  readonly relations: Relations;

  /** `variants` are the failing cases that every fact holds for, but for those with long results. */
  private constructor(
    private readonly parts: StudyParts,
    readonly symptom: Symptom,
    private readonly learner: Learner,
    private readonly variants: readonly Judgement[],
  ) {
    const { seen } = symptom;
    const compiled = new Map<string, Condition | undefined>();
    const holds = (text: string, row: Subject): boolean => {
      if (!compiled.has(text)) compiled.set(text, this.compiled(text));
      return compiled.get(text)?.test(row) === true;
    };
    const sides = resultsOf(seen) === undefined ? [] : symptom.sides;
    this.relations = new Relations([seen, ...variants], sides, parts.oracle.rules, holds);
  }

  /** A made-up input that meets one of the `others` may fail for that cause, and says nothing about this one. */
  static async of(
    found: Investigated,
    pool: Pool,
    others: readonly Condition[],
    parts: StudyParts,
  ): Promise<Study> {
    const { executor, oracle, monitor, settings } = parts;
    const { seen } = found;
    const results = [
      ...pool.passing,
      ...pool.failing.flatMap(({ seen, size }) => (size > MAX_ROW_SIZE ? [] : seen)),
    ]
      .flatMap(({ outcomes }) =>
        outcomes.flatMap(({ result }) => ("ok" in result ? [result.ok] : [])).slice(0, 1),
      )
      .slice(0, MOST.results);
    const symptom = new Symptom(seen, oracle, results);
    const rivals = others.filter((condition) => !condition.test(seen));
    const deadline = performance.now() + settings.shrinkTimeMs;
    const foresight = foresightOf(parts, waysOf(seen));
    const failed = new Map<Json, Judgement>();
    // A parser that takes a text tells what the text means, where the one that refuses it does not.
    const reader = symptom.isRefusal
      ? symptom.sides.find((side) => okIn(seen, side) !== undefined)
      : undefined;
    const meanings = new Map<Json | undefined, Json | undefined>();
    const noteMeaning = (row: Subject): void => {
      if (reader !== undefined && typeof row.input === "string") meanings.set(row.input, okIn(row, reader));
    };
    for (const row of reader === undefined
      ? []
      : [...pool.passing, ...pool.failing.map((each) => each.seen), seen])
      noteMeaning(row);
    let done = 0;
    const experiment: Experiment = async (input, upcoming) => {
      if (parts.isHurried() || performance.now() > deadline || oracle.rulesOut(input))
        return { reaction: "unknown" };
      done++;
      foresight?.expect(upcoming);
      const trial = oracle.judge(await executor.execute({ input }, waysOf(seen)).catch(asInvalid));
      if (!trial || trial.verdict === "accepted" || comparedIn(trial) < Math.min(2, comparedIn(seen)))
        return { reaction: "unknown" };
      if (trial.verdict === "agrees") {
        const row = (trial.size ?? 0) > MAX_RESULT_SIZE ? { input, outcomes: blankOutcomes(trial) } : trial;
        noteMeaning(row);
        return { reaction: symptom.reactionToPassing(row) };
      }
      const reaction = rivals.some((condition) => condition.test(trial))
        ? "unknown"
        : symptom.reactionTo(trial);
      const text = reaction === "fails" ? resultsOf(trial) : undefined;
      if (text === undefined) return { reaction };
      failed.set(input, trial);
      noteMeaning(trial);
      return { reaction, results: text };
    };
    const minimized = {
      input: isShort(seen) ? (seen.input as Json) : null,
      reaction: "fails",
      results: resultsOf(seen),
    } as const;
    const lab = new Lab(minimized, isCostly(found) || !isShort(seen) ? undefined : experiment);
    const magnitudes = magnitudeFacts(
      minimized.input,
      (input) => meanings.get(input),
      `${resultOf(reader ?? "")}.ok`,
    );
    const activity = { activity: "shrinking", subject: executor.functionName, done: () => done } as const;
    let learner = await monitor.during(activity, () =>
      Learner.of(lab, casesIn(pool, symptom), executor.domain?.declared, magnitudes),
    );
    // With no experiments to go by, and no other case to be shrunk, the facts have to hold for all the cases.
    if (isCostly(found))
      learner = learner.holdingFor(pool.failing.map((failure) => failure.seen.input ?? null));
    if (!isShort(seen) || (found.cutShort && pool.failing.length < ENOUGH_CASES))
      learner = learner.withoutFacts();
    return new Study(
      parts,
      symptom,
      learner,
      lab.variants.flatMap((input) => failed.get(input) ?? []),
    );
  }

  joinedWith(other: Study): Study {
    const variants = [...this.variants, other.symptom.seen, ...other.variants];
    return new Study(this.parts, this.symptom, this.learner.joinedWith(other.learner), variants);
  }

  /**
   * The words of a refusal tell its cases for sure, and facts only narrow them. Otherwise the facts have to be
   * exact. Where none are, how the results relate makes up for what they leave open.
   */
  async describe(pool: Pool): Promise<Description> {
    const { learner, symptom } = this;
    const cases = casesIn(pool, symptom);
    const wording = symptom.wordingIn(
      [...this.variants, ...cases.rows.slice(0, MOST.messages)],
      this.parts.settings.root,
    );
    if (wording) return this.described(learner.loosest(cases), cases, wording);
    const exact = await learner.exact(cases);
    foresightOf(this.parts, {})?.expect([]);
    const isPlain = exact?.facts.length === 1 && exact.failing >= ENOUGH_CASES;
    if (isPlain) return this.described(exact, cases);
    const { relation, rows } = this.commonestRelation(cases.rows);
    const keeping = {
      ...cases,
      failing: relation ? distinct(rows.map(({ input = null }) => input)) : cases.failing,
    };
    const isPinned = pinsResults(relation ?? "");
    const loose =
      isPinned && rows.length < ENOUGH_CASES ? learner.loosest(keeping) : learner.likeliest(keeping);
    const isCorner =
      isPinned &&
      exact &&
      (exact.failing < ENOUGH_CASES || exact.failing < CORNER * loose.failing) &&
      !isExact(loose);
    return exact && !isCorner
      ? this.described(exact, cases)
      : this.described(loose, keeping, undefined, relation);
  }

  /** How well some conditions, taken in turn, predict which of the cases fail: the log of the likelihood. */
  fitOf(conditions: readonly (readonly Fact[])[], pool: Pool): number {
    const { failing, passing, refused } = casesIn(pool, this.symptom);
    const countsOf = (inputs: readonly Json[]): number[] => {
      const counts = [0, ...conditions.map(() => 0)];
      for (const input of inputs)
        (counts[1 + conditions.findIndex((facts) => holdAll(facts, input))] as number)++;
      return counts;
    };
    const others = countsOf([...passing, ...refused]);
    const term = (part: number, rest: number): number => part && part * Math.log(part / (part + rest));
    return countsOf(failing).reduce(
      (sum, a, i) => sum + term(a, others[i] ?? 0) + term(others[i] ?? 0, a),
      0,
    );
  }

  /** The first relation that enough of these cases keep, and those cases. */
  private commonestRelation(all: readonly Judgement[]): { relation?: string; rows: Judgement[] } {
    const { equations, constants } = this.relations;
    for (const relation of [...equations, ...(constants.length > 1 ? [allOf(constants)] : [])]) {
      const condition = this.compiled(relation);
      const rows = all.filter((row) => resultsOf(row) !== undefined && condition?.test(row));
      // An equation has held for the variants too, whose results differ. Constants may be those of small inputs alone.
      const isBorneOut = equations.includes(relation)
        ? rows.length > 0 && this.relations.isTelling(relation, [...rows, ...this.variants], false)
        : rows.length >= ENOUGH_CASES;
      if (isBorneOut) return { relation, rows };
    }
    return { rows: [] };
  }

  private described(choice: Choice, cases: Cases, wording?: string, relation?: string): Description {
    // A key or text from a harness may have no spelling in CEL.
    const facts = choice.facts.filter((fact) => this.compiled(textOf([fact])));
    const isSure = isExact(choice) && facts.length === choice.facts.length;
    const isPlain = facts.length === 1 && this.learner.variants.length > ENOUGH_CASES / 2;
    const alternatives = (): string[] => {
      const { learner } = this;
      const others = [learner.narrowest(cases), learner.likeliest(cases, 1), learner.loosest(cases)];
      // The widest choice of all is to leave the input out of it.
      const lists = [...others.map((other) => other.facts).filter(({ length }) => length > 0), []];
      return lists.flatMap((list) => this.compiled(allOf([wording, textOf(list)]))?.text ?? []);
    };
    const essence = (): Condition | undefined => {
      const needed = this.learner.loosest({ ...cases, failing: [] }).facts;
      return needed.length > 0 ? this.compiled(textOf(needed)) : undefined;
    };
    return {
      ...conditionFrom(allOf([wording, textOf(facts), relation]), this.parts.compile),
      relation,
      isExact: isSure,
      isFirm: isSure
        ? choice.failing >= ENOUGH_CASES || isPlain
        : relation !== undefined && choice.failing >= ENOUGH_CASES,
      precision: precisionOf(choice),
      // Words alone do not tell this refusal from those that all sides make, until one side stops making them.
      doubts: wording ? (facts.length === 0 ? cases.refused.length : 0) : doubtsOf(choice),
      learned: { study: this, facts, alternatives, essence },
    };
  }

  /** Undefined unless it holds for the minimized input. */
  private compiled(text: string): Condition | undefined {
    try {
      const condition = this.parts.compile(text);
      return condition.test(this.symptom.seen) ? condition : undefined;
    } catch (error) {
      if (error instanceof ConditionError) return undefined;
      throw error;
    }
  }
}
