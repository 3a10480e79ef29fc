/** Gives a cause its condition: runs the learner's experiments, and puts its facts together with the symptom. */

import { allOf } from "../compare/condition/compose.js";
import { type Edited, editedOf, pinsResults } from "../compare/condition/edits.js";
import { celLiteral } from "../compare/condition/literal.js";
import { blankOutcomes, comparedIn, type Judgement } from "../compare/oracle.js";
import { printedWithin } from "../json/pieces.js";
import { distinct } from "../json/print.js";
import type { Json } from "../json/value.js";
import { type Condition, ConditionError, type Subject } from "../model/condition.js";
import { resultValue } from "../model/result.js";
import { sequenceOf } from "../model/sequence.js";
import { type Failure, type Investigated, isCostly } from "./failure.js";
import { inputOf, MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import { type Fact, once } from "./learn/fact.js";
import { factsOf } from "./learn/facts.js";
import { type Experiment, Lab, type Reaction } from "./learn/lab.js";
import { type Cases, doubtsOf, isExact, Learner, precisionOf } from "./learn/learner.js";
import { ENOUGH_CASES, Relations } from "./learn/relations.js";
import type { Choice } from "./learn/search.js";
import { rootOf } from "./learn/site.js";
import type { TriageParts } from "./parts.js";
import { Symptom } from "./symptom.js";
import type { Trials } from "./trials.js";

/** Nothing is learned from longer results, since that takes some fifty times the room of their text. */
const MAX_RESULT_SIZE = 2 ** 15;
const MOST = { failing: 400, messages: 50 };
/** An exact condition is a mere corner of its cause below this share of the cases that keep the cause's equation. */
const CORNER = 0.25;
/** Facts say nothing if they hold for `nearlyAll` passing cases, or for `most` and nearly all that every side refuses. */
const VACUOUS = { most: 0.5, nearlyAll: 0.9 };

/** No facts, where the results alone leave out every input that passes. */
const UNMET = { facts: [], cost: 0, passing: 0, refused: 0, failingTrials: 1, passingTrials: 0 };

/** What a cause's cases have in common. */
export interface Description {
  readonly condition: Condition;
  readonly edited?: Edited;
  /** Its part about the input. */
  readonly facts?: string;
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
  readonly study?: Study;
}

/** The cases that a condition is learned from. */
export interface Pool {
  readonly failing: readonly Failure[];
  readonly passing: readonly Row[];
}

/** Throws `ConditionError`. */
export type Compile = (text: string) => Condition;

export interface StudyParts extends TriageParts {
  readonly trials: Trials;
  readonly compile: Compile;
  readonly isHurried: () => boolean;
}

/** A description's condition, which is evaluated once for each case. */
export function conditionFrom(text: string, compile: Compile): Pick<Description, "condition" | "edited"> {
  const condition = compile(text);
  const verdicts = new WeakMap<object, boolean | undefined>();
  const test = (seen: Subject): boolean | undefined => {
    if (!verdicts.has(seen)) verdicts.set(seen, condition.test(seen));
    return verdicts.get(seen);
  };
  return { condition: { ...condition, test }, edited: editedOf(condition, compile) };
}

const hasShortResults = ({ outcomes }: Subject): boolean =>
  outcomes.every(({ result }) => printedWithin(MAX_RESULT_SIZE, resultValue(result)) !== undefined);

const isShort = ({ input }: Subject): boolean =>
  input !== undefined && printedWithin(MAX_ROW_SIZE, input) !== undefined;

/** Sorts the cases in scope by what they show about a symptom. `rows` are those that have it. */
function casesIn(pool: Pool, symptom: Symptom, scope?: Condition): Cases & { readonly rows: Judgement[] } {
  const isIn = (row: Subject): boolean => !scope || scope.test(row) === true;
  const inputs: Record<Reaction, Json[]> = { fails: [], passes: [], refused: [], unknown: [] };
  const rows: Judgement[] = [];
  for (const row of pool.passing.filter(isIn)) inputs[symptom.reactionToPassing(row)].push(row.input);
  for (const { seen, size } of pool.failing) {
    if (rows.length === MOST.failing || (size > MAX_ROW_SIZE && !isShort(seen)) || !isIn(seen)) continue;
    const reaction = symptom.reactionTo(seen);
    inputs[reaction].push(inputOf(seen));
    if (reaction === "fails") rows.push(seen);
  }
  // A generator that repeats itself is no further evidence.
  const { fails, passes, refused } = inputs;
  return { failing: distinct(fails), passing: distinct(passes), refused: distinct(refused), rows };
}

export class Study {
  readonly relations: Relations;
  /** For a sequence: that it calls the last operation, and those that every variant does. Facts only narrow that. */
  private readonly operations: readonly string[];
  /** Undefined unless it holds for the minimized input. */
  private readonly compiled = once((text: string): Condition | undefined => {
    try {
      const condition = this.parts.compile(text);
      return condition.test(this.symptom.seen) ? condition : undefined;
    } catch (error) {
      if (error instanceof ConditionError) return undefined;
      throw error;
    }
  });
  /** The minimized inputs and their variants, but for those with long results. */
  private readonly variants: readonly Subject[];

  private constructor(
    private readonly parts: StudyParts,
    readonly symptom: Symptom,
    private readonly facts: readonly Fact[],
    private readonly labs: readonly Lab[],
  ) {
    const { seen, sides } = symptom;
    const holds = (text: string, row: Subject): boolean => this.compiled(text)?.test(row) === true;
    this.variants = labs.flatMap((lab) => lab.variants.flatMap((trial) => trial.seen ?? []));
    this.relations = new Relations(
      seen,
      this.variants,
      hasShortResults(seen) ? sides : [],
      parts.oracle.rules,
      holds,
    );
    this.operations = (sequenceOf(seen.input)?.calls ?? [])
      .map(({ method }) => `input.calls.exists(x, x.method == ${celLiteral(method)})`)
      .filter((text, _, all) => text === all.at(-1) || this.variants.every((row) => holds(text, row)));
  }

  /** A made-up input that meets one of the `others` may fail for that cause, and says nothing about this one. */
  static async of(found: Investigated, pool: Pool, others: Condition[], parts: StudyParts): Promise<Study> {
    const { executor, oracle, monitor, settings, trials } = parts;
    const { seen } = found;
    const short = pool.failing.flatMap(({ seen, size }) => (size > MAX_ROW_SIZE ? [] : seen));
    const symptom = new Symptom(seen, oracle, [...pool.passing, ...short]);
    const rivals = others.filter((condition) => !condition.test(seen));
    const deadline = performance.now() + settings.shrinkTimeMs;
    const experiment: Experiment = async (input, upcoming) => {
      if (parts.isHurried() || performance.now() > deadline) return { reaction: "unknown" };
      trials.foresight(seen)?.expect(upcoming);
      const trial = await trials.runLike(seen, input);
      if (!trial || trial.verdict === "accepted" || comparedIn(trial) < Math.min(2, comparedIn(seen)))
        return { reaction: "unknown" };
      if (trial.verdict === "agrees") {
        const row = (trial.size ?? 0) > MAX_RESULT_SIZE ? { input, outcomes: blankOutcomes(trial) } : trial;
        return { reaction: symptom.reactionToPassing(row) };
      }
      const reaction = rivals.some((rival) => rival.test(trial)) ? "unknown" : symptom.reactionTo(trial);
      return { reaction, seen: reaction === "fails" && hasShortResults(trial) ? trial : undefined };
    };
    const input = isShort(seen) ? inputOf(seen) : null;
    const minimized = { input, reaction: "fails", seen: hasShortResults(seen) ? seen : undefined } as const;
    const lab = new Lab(minimized, isCostly(found) || !isShort(seen) ? undefined : experiment);
    const facts = await monitor.during(
      { activity: "shrinking", subject: executor.functionName, done: () => lab.trials.length - 1 },
      () => factsOf(rootOf(input, { ...casesIn(pool, symptom), declared: executor.domain?.declared }), lab),
    );
    trials.foresight()?.expect([]);
    // With no experiments to go by, and no other case to be shrunk, the facts have to hold for all the cases.
    const required = isCostly(found) ? pool.failing.map((failure) => inputOf(failure.seen)) : [];
    const isBlind = !isShort(seen) || (found.cutShort && pool.failing.length < ENOUGH_CASES);
    const left = facts.filter((fact) => !isBlind && required.every(fact.holds));
    return new Study(parts, symptom, left, [lab]);
  }

  /** For one cause with the minimized inputs of both. */
  joinedWith(other: Study): Study {
    const labs = [...this.labs, ...other.labs];
    const inputs = labs.flatMap((lab) => lab.variants.map(({ input }) => input));
    const facts = [...this.facts, ...other.facts].filter((fact) => inputs.every(fact.holds));
    return new Study(this.parts, this.symptom, facts, labs);
  }

  /**
   * The words of a refusal, or an equation of the results, tell a cause's cases for sure, and facts only narrow them.
   * Otherwise the facts have to be exact. Where none are, the condition is loose, and ends in the direction.
   */
  describe(pool: Pool): Description {
    const { relations } = this;
    const { cases, learner, wording } = this.sorted(pool);
    const magnitude = wording && relations.magnitude(cases.rows, pool.passing);
    if (magnitude)
      return this.described({ ...UNMET, failing: cases.failing.length }, allOf([wording, magnitude]));
    if (wording) {
      const choice = learner.loosest();
      // Words alone do not tell this refusal from those that all sides make, until one side stops making them.
      const shareOf = (kind: "passing" | "refused"): number => choice[kind] / cases[kind].length;
      const most = shareOf("refused") > VACUOUS.nearlyAll ? VACUOUS.most : VACUOUS.nearlyAll;
      const areAlone = choice.facts.length === 0 || shareOf("passing") > most;
      return { ...this.described(choice, wording), doubts: areAlone ? choice.refused : 0 };
    }
    const rows = cases.rows.filter(hasShortResults);
    const relation = relations.commonest(rows);
    const isPinned = pinsResults(relation ?? "");
    const failing = relation ? distinct(relations.keeping(relation, rows).map(inputOf)) : cases.failing;
    const keeping = relation ? new Learner(this.facts, { ...cases, failing }, this.labs) : learner;
    const isSure = isPinned || this.labs.length > 1;
    const loose = isPinned && failing.length >= ENOUGH_CASES ? keeping.likeliest() : keeping.loosest(isSure);
    const exact = learner.exact();
    const least = isPinned && !isExact(loose) ? Math.max(ENOUGH_CASES, CORNER * loose.failing) : 0;
    if (!exact || exact.failing < least) return this.described(loose, undefined, relation);
    // The few cases that break a relation may have a second cause, so the condition leaves them to be shrunk.
    const own = rows.filter((row) => exact.facts.every((fact) => fact.holds(inputOf(row))));
    const usual = own.length < 2 * ENOUGH_CASES ? undefined : relations.of(own, true, 0.5);
    const isBroken = usual !== undefined && relations.keeping(usual, own).length < own.length;
    return this.described(exact, undefined, isBroken ? usual : undefined);
  }

  /** Other conditions that a reader might mean: the narrowest first, and last one that leaves the input out. */
  alternatives(pool: Pool): string[] {
    const { learner, wording } = this.sorted(pool);
    const lists = [learner.exact()?.facts ?? [], learner.loosest().facts].filter(({ length }) => length > 0);
    return [...lists, []].flatMap((all) => this.compiled(allOf([wording, this.aboutInput(all)]))?.text ?? []);
  }

  private sorted(pool: Pool): { cases: ReturnType<typeof casesIn>; learner: Learner; wording?: string } {
    const cases = casesIn(pool, this.symptom, this.compiled(this.aboutInput([])));
    const rows = [...this.variants, ...cases.rows.slice(0, MOST.messages)];
    const wording = this.symptom.wordingIn(rows, this.parts.settings.root);
    return { cases, learner: new Learner(this.facts, cases, this.labs), wording };
  }

  private aboutInput(facts: readonly Fact[]): string {
    return allOf([...new Set([...this.operations, ...facts.map(({ cel }) => cel("input"))])]);
  }

  private described(choice: Choice, wording?: string, relation?: string): Description {
    // A key or text from a harness may have no spelling in CEL.
    const facts = choice.facts.filter((fact) => this.compiled(fact.cel("input")));
    const about = this.aboutInput(facts);
    const isSure = isExact(choice) && facts.length === choice.facts.length;
    const isPlain = !wording && facts.length === 1 && this.variants.length > ENOUGH_CASES / 2;
    const isBorneOut = choice.failing >= ENOUGH_CASES;
    return {
      ...conditionFrom(allOf([wording, about, relation]), this.parts.compile),
      facts: about,
      relation,
      isExact: isSure,
      isFirm: isSure ? isBorneOut || isPlain : isBorneOut && pinsResults(relation ?? ""),
      precision: precisionOf(choice),
      doubts: doubtsOf(choice),
      study: this,
    };
  }
}
