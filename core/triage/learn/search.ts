/** Looks for the few facts that together score best, by a beam search over the sets of inputs that each holds for. */

import type { Json } from "../../json/value.js";
import type { Fact } from "./fact.js";

const MOST_FACTS = 4;
const BEAM_WIDTH = 8;

/** The run's own cases, and the inputs that were made up for experiments. */
const KINDS = ["failing", "passing", "refused", "failingTrials", "passingTrials"] as const;
export type Evidence = Record<(typeof KINDS)[number], readonly Json[]>;

/** Some facts, and how many inputs of each kind meet them all. */
export interface Choice extends Record<keyof Evidence, number> {
  readonly facts: readonly Fact[];
  readonly cost: number;
}

export type Score = (choice: Choice) => number;
/** Gives the choice with the best `score`. `promise` ranks those that are worth another fact. */
export type Search = (score: Score, promise?: Score) => Choice;

/** For each kind of input, a bit for each one. */
type Bits = readonly bigint[];

const countOf = (bits: bigint): number => bits.toString(2).replaceAll("0", "").length;

export function searchOf(all: readonly Fact[], evidence: Evidence): Search {
  const bitsOf = (holds: Fact["holds"]): Bits =>
    KINDS.map((kind) => BigInt(`0b0${evidence[kind].map((input) => Number(holds(input))).join("")}`));
  const nodeOf = (facts: readonly Fact[], bits: Bits): Choice & { readonly bits: Bits } => {
    const [failing = 0, passing = 0, refused = 0, failingTrials = 0, passingTrials = 0] = bits.map(countOf);
    const cost = facts.reduce((sum, fact) => sum + fact.cost, 0);
    return { facts, cost, bits, failing, passing, refused, failingTrials, passingTrials };
  };
  const countsOf = (choice: Choice): string => KINDS.map((kind) => choice[kind]).join();
  const options = all.toSorted((a, b) => a.cost - b.cost).map((fact) => ({ fact, bits: bitsOf(fact.holds) }));
  const root = nodeOf(
    [],
    bitsOf(() => true),
  );
  return (score, promise = score) => {
    let [best, beam] = [root, [root]];
    for (let size = 1; size <= MOST_FACTS; size++) {
      // Of the choices that hold for the same numbers of inputs, only the cheapest goes on.
      const grown = new Map<string, typeof root>();
      for (const parent of beam) {
        for (const { fact, bits } of options) {
          const shared = bits.map((each, kind) => each & (parent.bits[kind] as bigint));
          if (shared.every((each, kind) => each === parent.bits[kind])) continue;
          const choice = nodeOf([...parent.facts, fact], shared);
          if ((grown.get(countsOf(choice))?.cost ?? Number.POSITIVE_INFINITY) <= choice.cost) continue;
          grown.set(countsOf(choice), choice);
          if (score(choice) > score(best)) best = choice;
        }
      }
      beam = [...grown.values()]
        .filter((choice) => choice.passing + choice.passingTrials + choice.refused > 0)
        .sort((a, b) => promise(b) - promise(a))
        .slice(0, BEAM_WIDTH);
    }
    return { ...best, facts: all.filter((fact) => best.facts.includes(fact)) };
  };
}
