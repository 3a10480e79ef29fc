/**
 * Learns what a cause's cases have in common. It lists facts about the minimized input, chooses the
 * few that hold for many failing cases and no passing one, and then tries to prove them wrong: an input
 * that meets them and passes goes into the evidence, and the choice is made again.
 *
 * To teach it a new kind of fact, add a `Test` in facts.ts, with its CEL.
 */

import { Random } from "../../domain/random.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { classOf, type Families } from "./atoms.js";
import { allPassing, type Evidence, type Row } from "./evidence.js";
import { costOf, type Fact, holdAll } from "./fact.js";
import { factsOf, resultFacts } from "./facts.js";
import { findFamilies } from "./families.js";
import { gainOf, likeliestFacts, nearFacts, sufficientFacts } from "./search.js";
import { Selector } from "./selector.js";
import { neighboursOf, Variations } from "./variations.js";

const ROUNDS = 4;
const TANGLED = 5;
const EXPERIMENTS = { round: 12, blind: 18, refutations: 2, bisections: 24 };
/** With fewer cases than this, the run has too few parts to make variations from. */
const FEW_CASES = 10;
/** Facts that are this surprising are believed, whatever odd inputs show. */
const SIGNIFICANT = 25;
/** What counts as a simple condition, and how well the run must bear it out for nothing else to be tried. */
const SIMPLE = { cost: 3, cases: 3, missed: 0.25, growth: 3 };
/** A near condition needs so many passing cases to be judged on, and must hold for this share of the failing trials. */
const NEAR = { passing: 100, reach: 0.85, leastReach: 0.6, strays: 0.02, margin: 0.05 };
const MOST_HOSTS = 200;

/**
 * Runs an input and files it in the evidence. Undefined if it is invalid, or fails in another way.
 * `upcoming` are the inputs that are likely to follow, which are made only if they are read.
 */
export type Experiment = (
  input: Json,
  upcoming: Iterable<Json>,
) => Promise<{ readonly row: Row; readonly fails: boolean } | undefined>;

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
  private readonly input = Selector.input();
  private readonly results: readonly Selector[];
  private listed: { readonly trials: number; input?: Fact[]; results?: Fact[] } = { trials: -1 };

  /** Without `experiment`, it learns from the evidence as it is. */
  constructor(
    private readonly evidence: Evidence,
    sides: readonly string[],
    public families: Families,
    private readonly experiment?: Experiment,
  ) {
    this.minimized = evidence.anchors[0].input;
    this.results = sides.map(Selector.result);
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

  /** Facts that no passing case meets, or hardly any, and that bear testing. Undefined if there are none. */
  async sufficient(): Promise<Sufficient | undefined> {
    const tested = await this.test();
    const { evidence } = this;
    const near = this.near(tested?.facts);
    if (near) return this.conclude(near, 0);
    const loose = this.likeliest();
    const lead = tested ? gainOf(loose, evidence) - gainOf(tested.facts, evidence) : Number.POSITIVE_INFINITY;
    // Odd inputs refute much that is true of all that the generator makes.
    if (lead > 0 && this.isBorneOut(loose)) return this.conclude(loose, 0);
    // Enough facts can fence in any handful of cases. They must predict better than a few loose ones do.
    return tested && (lead <= 0 || costOf(tested.facts) <= SIMPLE.cost) ? tested : undefined;
  }

  /**
   * A rare cause often has a plain trigger, such as "NaN", that is harmless in a few places. Fencing those
   * out takes facts that fit only the cases at hand, and the next run then finds the cause again beside them.
   */
  private near(tested: readonly Fact[] | undefined): readonly Fact[] | undefined {
    const { evidence } = this;
    if (evidence.passing.length < NEAR.passing || !this.experiment) return undefined;
    const reachOf = (facts: readonly Fact[]): number =>
      evidence.failingTrials.filter((row) => holdAll(facts, row)).length / evidence.failingTrials.length;
    const isSimple = tested && costOf(tested) <= SIMPLE.cost;
    const aboutInput = this.factsAbout("input");
    for (const readsResults of [false, true]) {
      if (readsResults && tested && reachOf(tested) >= NEAR.reach) return undefined;
      const aboutResults = readsResults ? this.factsAbout("results") : [];
      const near =
        readsResults && aboutResults.length === 0
          ? undefined
          : nearFacts([...aboutInput, ...aboutResults], evidence);
      // Trials that stray into other causes keep any condition from reaching them all.
      const needed = Math.min(NEAR.reach, Math.max(NEAR.leastReach, tested ? 2 * reachOf(tested) : 0));
      if (!near || reachOf(near) < needed || this.surpriseOf(near) < SIGNIFICANT / 5) continue;
      if (near.every(({ text }) => text.startsWith("!"))) continue;
      if (!tested) return near;
      const strays = evidence.passing.filter((row) => holdAll(near, row)).length;
      const isSettled = tested.length === 1 && this.supportOf(tested) >= SIMPLE.cases;
      if (isSettled && strays > NEAR.strays * evidence.passing.length) continue;
      const [before, after] = [this.supportOf(tested), this.supportOf(near)];
      const reachesFurther = reachOf(near) > reachOf(tested) + NEAR.margin;
      // A result may be a symptom that two causes share, so it gives way to facts of the input that are as sure.
      const isPlain =
        isSimple &&
        (tested.every(({ side }) => side === undefined) ||
          allPassing(evidence).some((row) => holdAll(near, row)));
      const swallows = after > SIMPLE.growth * Math.max(before, SIMPLE.cases);
      // One fact that holds wherever the trials fail beats a corner of it that happens to be exact.
      const isWhole = after >= NEAR.reach * evidence.failing.length && (!isPlain || before < SIMPLE.cases);
      if (swallows && near.length === 1 && !readsResults && (isWhole || reachesFurther)) return near;
      if (!swallows && (isPlain ? reachesFurther && after >= before : 2 * after >= before)) return near;
    }
    return undefined;
  }

  /** Whether no passing case of the run meets these facts, and either the run or the trials say that this is no chance. */
  private isBorneOut(facts: readonly Fact[]): boolean {
    const [passing = 0, failingTrials = 0, passingTrials = 0] = (
      ["passing", "failingTrials", "passingTrials"] as const
    ).map((kind) => this.evidence[kind].filter((row) => holdAll(facts, row)).length);
    const needed = failingTrials > 2 * passingTrials ? SIGNIFICANT / 3 : SIGNIFICANT;
    return passing === 0 && this.surpriseOf(facts) > needed;
  }

  private async test(): Promise<Sufficient | undefined> {
    const { evidence } = this;
    if (this.experiment) {
      this.families = await findFamilies(evidence, async (input, upcoming) => {
        const result = await this.attempt(input, upcoming);
        return result?.fails ? result.row : undefined;
      });
      // A run of one case is a repro, whose condition has been learned before.
      const isRepro = evidence.failing.length + evidence.passing.length <= 1;
      const hasLines = evidence.passing.some(({ input }) => typeof input === "string" && /\n./.test(input));
      const neighbours = isRepro ? [] : neighboursOf(this.minimized, hasLines);
      for (const [at, input] of neighbours.entries())
        if (!this.tried.has(printJson(input)))
          await this.attempt(input, this.untried(neighbours.slice(at + 1)));
      await this.vary([], isRepro ? EXPERIMENTS.blind / 3 : EXPERIMENTS.blind);
    }
    let believed: readonly Fact[] | undefined;
    for (let round = 0; round < ROUNDS; round++) {
      let facts = this.choose();
      if (facts && (await this.bisect(facts))) facts = this.choose();
      // Odd inputs can refute what is true of all that the generator makes. Then the run's own cases decide.
      if (!facts || (believed && this.supportOf(facts) < this.supportOf(believed))) break;
      if (!believed && this.surpriseOf(facts) > SIGNIFICANT) believed = facts;
      // Each further round would only add another fence.
      if (round > 0 && costOf(facts) > TANGLED) break;
      const { confirmed, refuted } = await this.vary(facts, EXPERIMENTS.round);
      if (refuted === 0) return this.conclude(facts, confirmed);
    }
    return believed && this.conclude(believed, 0);
  }

  /** Facts that the anchors share and under which failing is likeliest. Passing cases may meet them too. */
  likeliest(): readonly Fact[] {
    return likeliestFacts(this.factsAbout("input"), this.evidence);
  }

  /** Listing facts is most of the work, and gives the same until there is another trial. */
  private factsAbout(part: "input" | "results"): Fact[] {
    const { evidence, families } = this;
    const trials = evidence.failingTrials.length + evidence.passingTrials.length;
    if (this.listed.trials !== trials) this.listed = { trials };
    this.listed[part] ??=
      part === "input"
        ? factsOf(evidence, this.input, families)
        : this.results.flatMap((result) => resultFacts(evidence, result, families));
    return this.listed[part];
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
    const { evidence } = this;
    const aboutInput = this.factsAbout("input");
    let facts = sufficientFacts(aboutInput, evidence);
    // A result may be a symptom that two causes share, so it is read only where the input says too little.
    const simple =
      facts && costOf(facts) > SIMPLE.cost ? sufficientFacts(aboutInput, evidence, SIMPLE.cost) : facts;
    const support = simple ? this.supportOf(simple) : 0;
    const missed = evidence.failingTrials.filter((row) => !simple || !holdAll(simple, row)).length;
    const isFenced = simple !== facts || (simple !== undefined && simple.length > 1 && missed > 0);
    if (support < SIMPLE.cases || isFenced || missed > SIMPLE.missed * evidence.failingTrials.length) {
      const aboutResults = this.factsAbout("results");
      const mostCost = support < SIMPLE.cases ? undefined : SIMPLE.cost;
      const wider =
        aboutResults.length > 0
          ? sufficientFacts([...aboutInput, ...aboutResults], evidence, mostCost)
          : undefined;
      // It may round a simple condition off, but not swallow many times its cases.
      const [before, after] = [facts ? this.supportOf(facts) : 0, wider ? this.supportOf(wider) : 0];
      if (wider && (support < SIMPLE.cases || (after >= before && after <= SIMPLE.growth * support)))
        facts = wider;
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
        const halves = [(inside + middle) / 2n, (middle + outside) / 2n].map((next) => gap.inputWith(next));
        const result = await this.attempt(gap.inputWith(middle), this.untried(halves));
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
    const walk = (variations: Variations, tries: number): Json =>
      variations.walk(this.minimized, 1 + (tries % (facts.length > 0 ? 6 : 2)), stays);
    const twin = this.variations.fork();
    const foreseen: Json[] = [];
    function* walksAfter(tries: number): Iterable<Json> {
      for (let next = tries + 1; next < 4 * most; next++) {
        while (foreseen.length <= next) foreseen.push(walk(twin, foreseen.length));
        yield foreseen[next] as Json;
      }
    }
    for (let tries = 0, made = 0; this.experiment && made < most && tries < 4 * most; tries++) {
      const input = walk(this.variations, tries);
      if (this.tried.has(printJson(input))) continue;
      const result = await this.attempt(input, made + 1 < most ? this.untried(walksAfter(tries)) : []);
      // In a strict format most changes are invalid, and say nothing.
      made += result ? 1 : 0.5;
      if (!result || facts.length === 0 || !holdAll(facts, result.row)) continue;
      counts[result.fails ? "confirmed" : "refuted"]++;
      if (counts.refuted >= EXPERIMENTS.refutations) break;
    }
    return counts;
  }

  private async attempt(input: Json, upcoming: Iterable<Json>): ReturnType<Experiment> {
    this.tried.add(printJson(input));
    return this.experiment?.(input, upcoming);
  }

  private *untried(inputs: Iterable<Json>): Iterable<Json> {
    const listed = new Set(this.tried);
    for (const input of inputs) if (listed.size < listed.add(printJson(input)).size) yield input;
  }
}
