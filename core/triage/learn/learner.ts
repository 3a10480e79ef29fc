/**
 * Learns what a cause's inputs have in common. Experiments have left the facts that survive having the minimized
 * input's filler replaced (`facts.ts`). This chooses the few that hold for many failing inputs and few others.
 *
 * To teach it a new kind of fact, return one from `Lister` in facts.ts, with a `Lab.vary` that could refute it.
 */

import type { Json } from "../../json/value.js";
import type { Fact } from "./fact.js";
import type { Lab, Reaction } from "./lab.js";
import { type Choice, type Evidence, type Score, type Search, searchOf } from "./search.js";

/** The inputs of a run, sorted by what they show about one cause. */
export type Cases = Pick<Evidence, "failing" | "passing" | "refused">;

/** Odd inputs refute much that is true of all that a generator makes. With so many failing cases, the run decides. */
const BORNE_OUT = 20;
/** Made-up inputs cluster around the minimized one, so they count for less than a case. */
const TRIAL_WEIGHT = 0.3;
/**
 * A bug that takes one of the inputs that all refuse would pass under the same words, so those weigh most. They
 * are taken to be more than were seen, so that leaving out one or two earns no fact.
 */
const REFUSED = { weight: 2, unseen: 40 };

const reachOf: Score = ({ failing, failingTrials }) => failing + TRIAL_WEIGHT * failingTrials;

/** The share of failing inputs among those that meet it. */
export const precisionOf: Score = (choice) =>
  reachOf(choice) / (reachOf(choice) + choice.passing + choice.refused + choice.passingTrials);

/** The made-up inputs that meet it and pass, if they count against it. */
export const doubtsOf: Score = ({ failing, passingTrials }) => (failing < BORNE_OUT ? passingTrials : 0);

export const isExact = (choice: Choice): boolean => choice.passing + doubtsOf(choice) === 0;

/** Each unit of cost has to be paid for by a seventh more reach or precision. */
const likelihood: Score = (choice) => Math.log(reachOf(choice) * precisionOf(choice)) - 0.14 * choice.cost;

export class Learner {
  private readonly evidence: Evidence;
  private readonly search: Search;

  constructor(facts: readonly Fact[], cases: Cases, labs: readonly Lab[]) {
    const inputsThat = (wanted: Reaction): Json[] =>
      labs
        .flatMap((lab) => lab.trials)
        .flatMap(({ input, reaction }) => (reaction === wanted ? [input] : []));
    this.evidence = { ...cases, failingTrials: inputsThat("fails"), passingTrials: inputsThat("passes") };
    this.search = searchOf(facts, this.evidence);
  }

  /** The facts that hold for the most failing inputs and no passing one, if there are such. */
  exact(): Choice | undefined {
    const score: Score = (choice) =>
      Math.log(reachOf(choice) * precisionOf(choice) ** 0.2) -
      0.05 * choice.cost -
      0.07 * Math.min(3, choice.passingTrials);
    const best = this.search((choice) => (isExact(choice) ? score(choice) : -Infinity), likelihood);
    return isExact(best) ? best : undefined;
  }

  /** The facts under which failing is likeliest. Passing inputs may meet them too. */
  likeliest(): Choice {
    return this.search(likelihood);
  }

  /**
   * The least demanding facts that leave out most inputs of each other kind. Unless the results or a second shrunk
   * input make it sure, the failing cases may have other causes, so only experiments say what the facts must take in.
   */
  loosest(isSure: boolean = true): Choice {
    const { evidence } = this;
    const all = evidence.failing.length + TRIAL_WEIGHT * evidence.failingTrials.length;
    return this.search((choice) => {
      const shareOf = (kind: keyof Evidence, unseen: number = 1): number =>
        choice[kind] / (evidence[kind].length + unseen);
      const demands = choice.facts.reduce((sum, fact) => sum + 1 + (fact.demands ?? 1), 0);
      const others =
        shareOf("passing") +
        REFUSED.weight * shareOf("refused", REFUSED.unseen) +
        TRIAL_WEIGHT * shareOf("passingTrials");
      const reach =
        isSure || evidence.passingTrials.length === 0 ? reachOf(choice) / all : shareOf("failingTrials", 0);
      return reach - others - 0.02 * demands - 0.01 * choice.cost;
    });
  }
}
