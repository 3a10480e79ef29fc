/** Looks for the few facts that together score best, by a beam search over the sets of inputs that each holds for. */

import type { Json } from "../../json/value.js";
import type { Fact } from "./fact.js";

const MOST_FACTS = 4;
const BEAM_WIDTH = 8;

/** The run's own cases, and the inputs that were made up for experiments. Those cluster, so they weigh less. */
const KINDS = ["failing", "passing", "refused", "failingTrials", "passingTrials"] as const;
export type Evidence = Record<(typeof KINDS)[number], readonly Json[]>;

export interface Choice extends Record<keyof Evidence, number> {
  readonly facts: readonly Fact[];
  readonly cost: number;
}

/** For each kind of input, a bit for each one. */
type Bits = readonly Uint32Array[];
type Score = (choice: Choice) => number;

const known = new WeakMap<readonly Json[], Map<Fact, Uint32Array>>();

function bitsOf(fact: Fact, inputs: readonly Json[]): Uint32Array {
  const byFact = known.get(inputs) ?? new Map<Fact, Uint32Array>();
  known.set(inputs, byFact);
  const bits = byFact.get(fact) ?? new Uint32Array((inputs.length + 31) >> 5);
  if (byFact.has(fact)) return bits;
  for (let i = 0; i < inputs.length; i++)
    if (fact.holds(inputs[i] as Json)) (bits[i >> 5] as number) |= 1 << i;
  byFact.set(fact, bits);
  return bits;
}

function countShared(a: Uint32Array, b: Uint32Array): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    let word = (a[i] as number) & (b[i] as number);
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

const ALWAYS: Fact = { holds: () => true, cel: () => "true", cost: 0 };

/** The choice with the best `score`. `promise` ranks those that are worth another fact. */
export function search(facts: readonly Fact[], evidence: Evidence, score: Score, promise: Score): Choice {
  const bitsFor = (fact: Fact): Bits => KINDS.map((kind) => bitsOf(fact, evidence[kind]));
  const choiceOf = (chosen: readonly Fact[], a: Bits, b: Bits): Choice => {
    const count = (kind: number): number => countShared(a[kind] as Uint32Array, b[kind] as Uint32Array);
    return {
      facts: chosen,
      cost: chosen.reduce((sum, { cost }) => sum + cost, 0),
      failing: count(0),
      passing: count(1),
      refused: count(2),
      failingTrials: count(3),
      passingTrials: count(4),
    };
  };
  const countsOf = (choice: Choice): string => KINDS.map((kind) => choice[kind]).join();
  const options = facts.toSorted((a, b) => a.cost - b.cost).map((fact) => ({ fact, bits: bitsFor(fact) }));
  const all = bitsFor(ALWAYS);
  let best = choiceOf([], all, all);
  let beam = [{ choice: best, bits: all }];
  for (let size = 1; size <= MOST_FACTS; size++) {
    // Of the choices that hold for the same numbers of inputs, only the cheapest goes on.
    const grown = new Map<string, { choice: Choice; parts: readonly [Bits, Bits] }>();
    for (const parent of beam) {
      const before = countsOf(parent.choice);
      for (const { fact, bits } of options) {
        const choice = choiceOf([...parent.choice.facts, fact], parent.bits, bits);
        const counts = countsOf(choice);
        if (counts === before || (grown.get(counts)?.choice.cost ?? Number.POSITIVE_INFINITY) <= choice.cost)
          continue;
        grown.set(counts, { choice, parts: [parent.bits, bits] });
        if (score(choice) > score(best)) best = choice;
      }
    }
    beam = [...grown.values()]
      .filter(({ choice }) => choice.passing + choice.passingTrials + choice.refused > 0)
      .sort((a, b) => promise(b.choice) - promise(a.choice))
      .slice(0, BEAM_WIDTH)
      .map(({ choice, parts: [a, b] }) => ({
        choice,
        bits: a.map((words, kind) => words.map((word, i) => word & (b[kind]?.[i] as number))),
      }));
  }
  return { ...best, facts: facts.filter((fact) => best.facts.includes(fact)) };
}
