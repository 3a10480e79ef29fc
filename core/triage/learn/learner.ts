/**
 * Learns what a cause's cases have in common. It lists facts about the minimized input, chooses the
 * few that hold for many failing cases and no passing one, and then tries to prove them wrong: an input
 * that meets them and passes goes into the evidence, and the choice is made again.
 *
 * To teach it a new kind of fact, add a `Test` in facts.ts, with its CEL.
 */

import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { Random } from "../../schema/random.js";
import { classOf, type Families } from "./atoms.js";
import { allPassing, type Evidence, type Row } from "./evidence.js";
import { costOf, type Fact, holdAll } from "./fact.js";
import { factsOf, resultFacts } from "./facts.js";
import { findFamilies } from "./families.js";
import { gainOf, likeliestFacts, sufficientFacts } from "./search.js";
import { Selector } from "./selector.js";
import { Variations } from "./variations.js";

const ROUNDS = 4;
const EXPERIMENTS = { round: 12, blind: 8, refutations: 2, bisections: 24 };
/** With fewer failing cases than this, the run says too little about the minimized input's surroundings. */
const FEW_CASES = 10;
/** Facts that are this surprising are believed, whatever odd inputs show. */
const SIGNIFICANT = 25;
/** What counts as a simple condition, and how well the run must bear it out for nothing else to be tried. */
const SIMPLE = { cost: 3, cases: 3 };
const MOST_HOSTS = 200;

/** Runs an input and files it in the evidence. Undefined if it is invalid, or fails in another way. */
export type Experiment = (input: Json) => Promise<{ readonly row: Row; readonly fails: boolean } | undefined>;

export interface Sufficient {
  readonly facts: readonly Fact[];
  /** The made-up inputs that met it and failed. */
  readonly confirmed: number;
  /** The class of characters in it that was found by experiment, if any. */
  readonly family?: string;
}

export class Learner {
  private readonly random: Random;
  private readonly variations: Variations;
  private readonly tried: Set<string>;
  private readonly minimized: Json;
  private families: Families = new Map();

  /** Without `experiment`, it learns from the evidence as it is. */
  constructor(
    private readonly evidence: Evidence,
    private readonly sides: readonly string[],
    private readonly experiment?: Experiment,
  ) {
    this.minimized = evidence.anchors[0].input;
    this.random = new Random(printJson(this.minimized));
    const trials = [...evidence.failingTrials, ...evidence.passingTrials];
    this.tried = new Set([...evidence.anchors, ...trials].map(({ input }) => printJson(input)));
    const own = [evidence.passing, evidence.failing].flatMap((rows) => rows.slice(0, MOST_HOSTS));
    const hosts = own.length < FEW_CASES ? [...own, ...trials] : own;
    this.variations = new Variations(
      hosts.map(({ input }) => input),
      this.random,
    );
  }

  /** Facts that no passing case meets, and that experiments did not refute. Undefined if there are none. */
  async sufficient(): Promise<Sufficient | undefined> {
    const tested = await this.test();
    if (tested && costOf(tested.facts) <= SIMPLE.cost) return tested;
    // Enough facts can fence in any handful of cases. They must predict better than a few loose ones do.
    const loose = this.likeliest();
    if (tested && gainOf(tested.facts, this.evidence) >= gainOf(loose, this.evidence)) return tested;
    const isSufficient = !this.evidence.passing.some((row) => holdAll(loose, row));
    return isSufficient && this.surpriseOf(loose) > SIGNIFICANT ? this.conclude(loose, 0) : undefined;
  }

  private async test(): Promise<Sufficient | undefined> {
    const { evidence } = this;
    if (this.experiment) {
      this.families = await findFamilies(evidence, async (input) => {
        const result = await this.attempt(input);
        return result?.fails ? result.row : undefined;
      });
      if (evidence.failing.length < FEW_CASES) await this.vary([], EXPERIMENTS.blind);
    }
    let believed: readonly Fact[] | undefined;
    for (let round = 0; round < ROUNDS; round++) {
      let facts = this.choose();
      if (facts && (await this.bisect(facts))) facts = this.choose();
      // Odd inputs can refute what is true of all that the generator makes. Then the run's own cases decide.
      if (!facts || (believed && this.supportOf(facts) < this.supportOf(believed))) break;
      if (!believed && this.surpriseOf(facts) > SIGNIFICANT) believed = facts;
      const { confirmed, refuted } = await this.vary(facts, EXPERIMENTS.round);
      if (refuted === 0) return this.conclude(facts, confirmed);
    }
    return believed && this.conclude(believed, 0);
  }

  /** Facts that the anchors share and under which failing is likeliest. Passing cases may meet them too. */
  likeliest(): readonly Fact[] {
    return likeliestFacts(factsOf(this.evidence, Selector.input(), this.families), this.evidence);
  }

  private conclude(facts: readonly Fact[], confirmed: number): Sufficient {
    const classes = [...this.families.values()].map(classOf);
    return {
      facts,
      confirmed,
      family: classes.find((each) => facts.some(({ text }) => text.includes(each))),
    };
  }

  private choose(): readonly Fact[] | undefined {
    const { evidence, sides, families } = this;
    const aboutInput = factsOf(evidence, Selector.input(), families);
    let facts = sufficientFacts(aboutInput, evidence);
    // A result may be a symptom that two causes share, so it is read only where the input says too little.
    const simple =
      facts && costOf(facts) > SIMPLE.cost ? sufficientFacts(aboutInput, evidence, SIMPLE.cost) : facts;
    if (!simple || this.supportOf(simple) < SIMPLE.cases) {
      const aboutResults = sides.flatMap((side) => resultFacts(evidence, side, families));
      if (aboutResults.length > 0) facts = sufficientFacts([...aboutInput, ...aboutResults], evidence);
    }
    const passing = allPassing(this.evidence);
    // Which passing case is the nearest to a limit depends on the facts beside it.
    return facts?.reduce((all, fact) => {
      const others = all.filter((other) => other !== fact);
      const wider = fact.widen?.(passing.filter((row) => holdAll(others, row)));
      return wider && this.evidence.anchors.every(wider.holds)
        ? all.map((each) => (each === fact ? wider : each))
        : all;
    }, facts);
  }

  private supportOf(facts: readonly Fact[]): number {
    return this.evidence.failing.filter((row) => holdAll(facts, row)).length;
  }

  /** The log of the odds against so many failing cases, and no passing one, meeting these facts by chance. */
  private surpriseOf(facts: readonly Fact[]): number {
    const { failing, passing } = this.evidence;
    return this.supportOf(facts) * Math.log(1 + passing.length / Math.max(1, failing.length));
  }

  /** Finds where exactly a limit lies. True if that took any experiment. */
  private async bisect(facts: readonly Fact[]): Promise<boolean> {
    const before = this.tried.size;
    for (const { gap } of this.experiment ? facts : []) {
      if (!gap) continue;
      let { inside, outside } = gap;
      for (let step = 0; step < EXPERIMENTS.bisections && (inside - outside) ** 2n > 1n; step++) {
        const middle = (inside + outside) / 2n;
        const result = await this.attempt(gap.inputWith(middle));
        if (result?.fails) inside = middle;
        else outside = middle;
      }
    }
    return this.tried.size > before;
  }

  /** Tries inputs that meet the facts, each further from the minimized one than the last. */
  private async vary(facts: readonly Fact[], most: number): Promise<{ confirmed: number; refuted: number }> {
    const aboutInput = facts.filter(({ side }) => side === undefined);
    const stays = (input: Json): boolean => holdAll(aboutInput, { input, outcomes: [] });
    const counts = { confirmed: 0, refuted: 0 };
    for (let tries = 0, made = 0; this.experiment && made < most && tries < 4 * most; tries++) {
      const input = this.variations.walk(this.minimized, 1 + ((facts.length > 0 ? tries : 0) % 6), stays);
      if (this.tried.has(printJson(input))) continue;
      const result = await this.attempt(input);
      // In a strict format most changes are invalid, and say nothing.
      made += result ? 1 : 0.5;
      if (!result || facts.length === 0 || !holdAll(facts, result.row)) continue;
      counts[result.fails ? "confirmed" : "refuted"]++;
      if (counts.refuted >= EXPERIMENTS.refutations) break;
    }
    return counts;
  }

  private async attempt(input: Json): ReturnType<Experiment> {
    this.tried.add(printJson(input));
    return this.experiment?.(input);
  }
}
