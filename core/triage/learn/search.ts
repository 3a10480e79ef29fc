/** Chooses the few facts that together tell failing cases from passing ones: a beam search over bit sets. */

import type { Evidence, Row } from "./evidence.js";
import { costOf, type Fact, holdAll, textOf } from "./fact.js";

const MOST_FACTS = 4;
const WIDTH = 24;
/** What all the failing trials together may weigh, in cases of the run. */
const TRIALS_WEIGHT = 6;

const KINDS = ["failing", "failingTrials", "passing", "passingTrials", "refused"] as const;
type Counts = Record<(typeof KINDS)[number], number>;
/** For each kind of row, those that some facts hold for. */
type Bits = readonly Uint32Array[];

interface Candidate {
  readonly facts: readonly Fact[];
  readonly counts: Counts;
  readonly cost: number;
  /** The rows are those in both. They are put together only if the candidate is extended. */
  readonly parts: readonly [Bits, Bits];
}

/** Higher is better. */
type Score = (counts: Counts, cost: number) => number;

/** The same facts come up in every round, and only the trials have grown since the last. */
const asked = new WeakMap<Evidence, Map<string, { readonly bits: Bits; readonly rows: readonly number[] }>>();

function bitsOf(evidence: Evidence, facts: readonly Fact[]): Bits {
  const known = asked.get(evidence) ?? new Map();
  asked.set(evidence, known);
  const text = textOf(facts);
  const before = known.get(text);
  const bits = KINDS.map((kind, index) => {
    const rows = evidence[kind];
    const done = before?.rows[index] ?? 0;
    if (before && done === rows.length) return before.bits[index];
    const words = new Uint32Array((rows.length + 31) >> 5);
    words.set(before?.bits[index] ?? []);
    for (let i = done; i < rows.length; i++)
      if (holdAll(facts, rows[i] as Row)) (words[i >> 5] as number) |= 1 << i;
    return words;
  });
  known.set(text, { bits, rows: KINDS.map((kind) => evidence[kind].length) });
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

function candidateOf(facts: readonly Fact[], cost: number, a: Bits, b: Bits): Candidate {
  const count = (kind: number): number => countShared(a[kind] as Uint32Array, b[kind] as Uint32Array);
  const counts = {
    failing: count(0),
    failingTrials: count(1),
    passing: count(2),
    passingTrials: count(3),
    refused: count(4),
  };
  return { facts, counts, cost, parts: [a, b] };
}

const passingOf = ({ passing, passingTrials }: Counts): number => passing + passingTrials;

/** `promises` rank the candidates that are worth another fact, each for an equal share of the beam. */
function best(
  facts: readonly Fact[],
  evidence: Evidence,
  score: Score,
  promises: readonly Score[],
): Candidate {
  const distinct = new Map<string, [Fact, Bits]>();
  for (const fact of facts.toSorted((a, b) => a.cost - b.cost)) {
    const bits = bitsOf(evidence, [fact]);
    const name = `${fact.side} ${bits.map((words) => Buffer.from(words.buffer).toString("latin1")).join("")}`;
    if (!distinct.has(name)) distinct.set(name, [fact, bits]);
  }
  const all = bitsOf(evidence, []);
  let winner = candidateOf([], 0, all, all);
  let most = score(winner.counts, 0);
  let beam = [winner];
  for (let size = 1; size <= MOST_FACTS; size++) {
    const grown = new Map<string, Candidate>();
    for (const parent of beam) {
      const [a, b] = parent.parts;
      const rows = a.map((words, kind) => words.map((word, i) => word & (b[kind]?.[i] as number)));
      // Facts about two results could say merely that they differ, which every bug would meet.
      const side = parent.facts.find((fact) => fact.side !== undefined)?.side;
      for (const [fact, bits] of distinct.values()) {
        if (side !== undefined && fact.side !== undefined && fact.side !== side) continue;
        const child = candidateOf([...parent.facts, fact], parent.cost + fact.cost, rows, bits);
        const { counts, cost } = child;
        if (passingOf(counts) === passingOf(parent.counts)) continue;
        const value = score(counts, cost);
        if (value > most) [winner, most] = [child, value];
        const atBest = score({ ...counts, passing: 0, passingTrials: 0, refused: 0 }, cost + 0.5);
        if (passingOf(counts) === 0 || atBest <= most) continue;
        const name = `${counts.failing} ${counts.failingTrials} ${counts.passing} ${counts.passingTrials}`;
        if (cost < (grown.get(name)?.cost ?? Number.POSITIVE_INFINITY)) grown.set(name, child);
      }
    }
    const top = (promise: Score): Candidate[] =>
      [...grown.values()]
        .map((candidate) => ({ candidate, value: promise(candidate.counts, candidate.cost) }))
        .sort((x, y) => y.value - x.value)
        .slice(0, WIDTH / promises.length)
        .map(({ candidate }) => candidate);
    beam = [...new Set(promises.flatMap(top))];
  }
  return winner;
}

function weigher({ failingTrials }: Evidence): (counts: Counts) => number {
  const weight = Math.min(0.3, TRIALS_WEIGHT / Math.max(1, failingTrials.length));
  return (counts) => counts.failing + weight * counts.failingTrials;
}

/** The facts that hold for the most failing cases and for no passing one, if there are any such. */
export function sufficientFacts(
  facts: readonly Fact[],
  evidence: Evidence,
  mostCost: number = Number.POSITIVE_INFINITY,
): readonly Fact[] | undefined {
  const failingOf = weigher(evidence);
  const score: Score = (counts, cost) => {
    if (passingOf(counts) > 0 || cost > mostCost) return Number.NEGATIVE_INFINITY;
    const failing = failingOf(counts);
    const looseness = cost + (0.3 * counts.refused) / (counts.refused + failing);
    return failing * 0.99 ** looseness - 0.4 * looseness;
  };
  const precisionOf = (counts: Counts): number => failingOf(counts) / (failingOf(counts) + passingOf(counts));
  const { facts: chosen, counts } = best(facts, evidence, score, [
    (counts, cost) => failingOf(counts) * precisionOf(counts) * 0.95 ** cost,
    (counts, cost) => Math.log(1 + failingOf(counts)) * precisionOf(counts) * 0.9 ** cost,
  ]);
  return passingOf(counts) === 0 ? chosen : undefined;
}

/** A condition that is not exact must be necessary, and the next run has a case just beyond a fitted limit. */
const unfitted = (facts: readonly Fact[]): Fact[] => facts.filter(({ isFitted }) => !isFitted);

/** What a near condition may take in: this share of the run's passing cases, and so many for each that fails. */
const NEAR = { share: 0.02, perFailing: 3, cost: 3.3 };
/** Or more, if most cases that meet it fail, and a failing case is so many times as likely to meet it as a passing one. */
const TELLING = { precision: 0.6, odds: 6, oddsOfOne: 3.5 };

function isTelling({ failing, passing }: Counts, evidence: Evidence, odds: number): boolean {
  return (
    failing >= TELLING.precision * (failing + passing) &&
    failing * evidence.passing.length >= odds * passing * evidence.failing.length
  );
}

/** The few plain facts that hold for the most failing cases and trials, and for hardly any passing case of the run. */
export function nearFacts(all: readonly Fact[], evidence: Evidence): readonly Fact[] | undefined {
  const facts = unfitted(all);
  const failingOf = weigher(evidence);
  const fits = (counts: Counts): boolean =>
    counts.passing <= Math.min(NEAR.share * evidence.passing.length, NEAR.perFailing * counts.failing) ||
    isTelling(counts, evidence, TELLING.odds);
  const worth: Score = (counts, cost) =>
    failingOf(counts) * 0.97 ** cost - 0.6 * cost - 0.05 * counts.passing - 0.02 * counts.passingTrials;
  const score: Score = (counts, cost) =>
    fits(counts) && cost <= NEAR.cost ? worth(counts, cost) : Number.NEGATIVE_INFINITY;
  // What predicts failing best is seldom a mix of two causes, as what holds for the most cases may be.
  const likeliest = best(facts, evidence, gainScore(evidence), [gainScore(evidence)]);
  const isPlain = likeliest.facts.length === 1 && isTelling(likeliest.counts, evidence, TELLING.oddsOfOne);
  const { facts: chosen, counts } = best(facts, evidence, score, [worth, gainScore(evidence)]);
  if (isPlain && likeliest.counts.passing > NEAR.share * evidence.passing.length) return likeliest.facts;
  return chosen.length > 0 && fits(counts) ? chosen : undefined;
}

/** A fact must add this much to the log-likelihood, so that chance alone does not bring one in. Less, if it loses none of several cases. */
const PRICE_OF_FACT = { any: 4, keepingAll: 2, cases: 6 };

/** How much better than chance some facts predict failing, less their price. */
function gainScore(evidence: Evidence): Score {
  // Trials cluster around the minimized input, so the more failing cases the run has, the less they count.
  const weight = Math.max(0.1, Math.min(0.6, 6 / evidence.failing.length));
  const failingOf = ({ failing, failingTrials }: Counts): number => failing + weight * failingTrials;
  const othersOf = ({ passing, passingTrials }: Counts): number => passing + weight * passingTrials;
  const likelihood = (a: number, b: number): number =>
    (a > 0 ? a * Math.log(a / (a + b)) : 0) + (b > 0 ? b * Math.log(b / (a + b)) : 0);
  const totals = Object.fromEntries(KINDS.map((kind) => [kind, evidence[kind].length])) as Counts;
  const [failing, passing] = [failingOf(totals), othersOf(totals)];
  return (counts, cost) => {
    const [a, b] = [failingOf(counts), othersOf(counts)];
    const keepsAll = counts.failing === totals.failing && totals.failing >= PRICE_OF_FACT.cases;
    const gain = likelihood(a, b) + likelihood(failing - a, passing - b) - likelihood(failing, passing);
    return (
      (a * passing >= b * failing ? gain : -gain) -
      (keepsAll ? PRICE_OF_FACT.keepingAll : PRICE_OF_FACT.any) * cost
    );
  };
}

/** The facts under which failing is likeliest, for a cause that no facts tell apart for sure. */
export function likeliestFacts(facts: readonly Fact[], evidence: Evidence): readonly Fact[] {
  const score = gainScore(evidence);
  return best(unfitted(facts), evidence, score, [score]).facts;
}

export function gainOf(facts: readonly Fact[], evidence: Evidence): number {
  const bits = bitsOf(evidence, facts);
  return gainScore(evidence)(candidateOf(facts, 0, bits, bits).counts, costOf(facts));
}
