/**
 * Learns what a cause's inputs have in common. It lists the facts that survive having the minimized input's
 * filler replaced (`facts.ts`), and chooses the few that hold for many failing cases and no passing one. It
 * then tries to prove them wrong: an input that meets them and passes joins the evidence, and it chooses again.
 *
 * To teach it a new kind of fact, return one from `Lister` in facts.ts, with a `Lab.vary` that could refute it.
 */

import type { Declared } from "../../domain/declared.js";
import { Random } from "../../domain/random.js";
import { distinct, printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { type Fact, holdAll } from "./fact.js";
import { factsOf } from "./facts.js";
import { graft } from "./graft.js";
import type { Lab, Reaction } from "./lab.js";
import { type Choice, type Evidence, search } from "./search.js";
import { rootOf } from "./site.js";

/** The inputs of a run, sorted by what they show about one cause. */
export type Cases = Pick<Evidence, "failing" | "passing" | "refused">;

const GRAFTS = { rounds: 3, inRound: 12, tries: 200 };
/** Odd inputs refute much that is true of all that a generator makes. With so many failing cases, the run decides. */
const BORNE_OUT = 20;
const TRIAL_WEIGHT = 0.3;
/**
 * A bug that takes one of the inputs that all refuse would pass under the same words, so those weigh most. They
 * are taken to be more than were seen, so that leaving out one or two earns no fact.
 */
const REFUSED = { weight: 2, unseen: 40 };

const reachOf = ({ failing, failingTrials }: Choice): number => failing + TRIAL_WEIGHT * failingTrials;

/** The share of failing inputs among those that meet it. */
export const precisionOf = (choice: Choice): number =>
  reachOf(choice) / (reachOf(choice) + choice.passing + choice.refused + choice.passingTrials);

/** The passing inputs that meet it, and count against it. */
export const doubtsOf = ({ failing, passingTrials }: Choice): number =>
  failing < BORNE_OUT ? passingTrials : 0;

export const isExact = (choice: Choice): boolean => choice.passing + doubtsOf(choice) === 0;

/** Each unit of cost has to be paid for by a seventh more reach or precision. */
const likelihood = (choice: Choice): number =>
  Math.log(reachOf(choice)) + Math.log(precisionOf(choice)) - 0.14 * choice.cost;

export class Learner {
  private constructor(
    readonly facts: readonly Fact[],
    private readonly labs: readonly Lab[],
  ) {}

  static async of(lab: Lab, cases: Cases, declared?: Declared): Promise<Learner> {
    const root = rootOf(lab.minimized.input, cases.passing, cases.failing, declared);
    const learner = new Learner(await factsOf(root, lab), [lab]);
    await learner.challenge([], cases);
    return learner;
  }

  /** The inputs that every fact holds for. */
  get variants(): Json[] {
    return this.labs.flatMap(({ variants }) => variants);
  }

  /** For one cause with the minimized inputs of both. */
  joinedWith(other: Learner): Learner {
    const both = new Learner([...this.facts, ...other.facts], [...this.labs, ...other.labs]);
    const { variants } = both;
    return both.where((fact) => variants.every(fact.holds));
  }

  where(isKept: (fact: Fact) => boolean): Learner {
    return new Learner(this.facts.filter(isKept), this.labs);
  }

  /** The facts that hold for the most failing inputs and no passing one, if there are such and they bear testing. */
  async exact(cases: Cases): Promise<Choice | undefined> {
    for (let round = 0; round < GRAFTS.rounds; round++) {
      const choice = this.narrowest(cases);
      if (!isExact(choice)) return undefined;
      if (choice.failing >= BORNE_OUT || (await this.challenge(choice.facts, cases))) return choice;
    }
    return undefined;
  }

  /** The same before any test. With no facts, there are none that are exact. */
  narrowest(cases: Cases): Choice {
    const score = (choice: Choice): number =>
      isExact(choice)
        ? Math.log(reachOf(choice)) +
          0.2 * Math.log(precisionOf(choice)) -
          0.05 * choice.cost -
          0.07 * Math.min(3, choice.passingTrials)
        : Number.NEGATIVE_INFINITY;
    return search(this.facts, this.evidenceOf(cases), score, likelihood);
  }

  /** The facts under which failing is likeliest. Passing inputs may meet them too. */
  likeliest(cases: Cases, mostFacts: number = 3): Choice {
    const score = (choice: Choice): number =>
      choice.facts.length > mostFacts ? Number.NEGATIVE_INFINITY : likelihood(choice);
    return search(this.facts, this.evidenceOf(cases), score, likelihood);
  }

  /**
   * The least demanding facts that leave out most inputs of each other kind. It is for a cause that the results
   * tell for sure, and of which the run may have met just a corner.
   */
  loosest(cases: Cases): Choice {
    const evidence = this.evidenceOf(cases);
    const all = evidence.failing.length + TRIAL_WEIGHT * evidence.failingTrials.length;
    const score = (choice: Choice): number => {
      const shareOf = (kind: keyof Evidence, unseen: number = 1): number =>
        choice[kind] / (evidence[kind].length + unseen);
      const demands = choice.facts.reduce((sum, fact) => sum + 1 + (fact.demands ?? 1), 0);
      const others =
        shareOf("passing") +
        REFUSED.weight * shareOf("refused", REFUSED.unseen) +
        TRIAL_WEIGHT * shareOf("passingTrials");
      return reachOf(choice) / all - others - 0.02 * demands - 0.01 * choice.cost;
    };
    return search(this.facts, evidence, score, score);
  }

  private evidenceOf(cases: Cases): Evidence {
    const trials = this.labs.flatMap((lab) => lab.trials);
    const inputsThat = (wanted: Reaction): Json[] =>
      trials.flatMap(({ input, reaction }) => (reaction === wanted ? [input] : []));
    return { ...cases, failingTrials: inputsThat("fails"), passingTrials: inputsThat("passes") };
  }

  /** Tries inputs that meet the facts and are far from the minimized one. True if none passes. */
  private async challenge(facts: readonly Fact[], { passing }: Cases): Promise<boolean> {
    const lab = this.labs[0] as Lab;
    const random = new Random(printJson(lab.minimized.input) + lab.trials.length);
    const inputs: Json[] = [];
    for (
      let tries = 0;
      passing.length > 0 && tries < GRAFTS.tries && inputs.length < GRAFTS.inRound;
      tries++
    ) {
      const input = graft(lab.minimized.input, random.pick(passing), random);
      if (holdAll(facts, input)) inputs.push(...distinct([input], lab.minimized.input, ...inputs));
    }
    return (await lab.run(inputs)).every(({ reaction }) => reaction !== "passes");
  }
}
