import { type Tokens, tokensOf } from "../domain/mutation/dictionary.js";
import type { Change } from "../domain/mutation/scheduler.js";
import type { Random } from "../domain/random.js";
import type { Json } from "../json/value.js";
import { mix } from "./hash.js";
import { prune } from "./prune.js";

/** An input worth mutating. */
export class Entry {
  /** Some implementation gave a value for it, and no error. */
  isAccepted = false;
  chosen = 0;
  /** All that it showed, if it was the first or the simplest to show something. */
  features: readonly Feature[] = [];
  /** Small is good, but so is ordinary: each change wears away some of what made a sample meaningful. */
  readonly cost: number;
  private tokens: Tokens | undefined;

  /** `results` are its result values, which may be left out if they are large. */
  constructor(
    readonly input: Json,
    /** Its printed length, or that of a usual sample if that is more: emptier inputs are no better. */
    readonly size: number,
    private results: readonly Json[],
    /** How many changes lie between it and a sample, and the last of them. */
    readonly distance: number,
    readonly lastChange: Change | undefined,
  ) {
    this.cost = size + 4 * distance;
  }

  hints(): Tokens {
    this.tokens ??= tokensOf(this.results, true);
    this.results = [];
    return this.tokens;
  }
}

/** What a feature is about. Each level has its own share of the effort, so that none can swamp another. */
export const Level = { kind: 0, shape: 1, input: 2, keyword: 3, word: 4, line: 5, aim: 6 } as const;
export type Level = (typeof Level)[keyof typeof Level];

const SHARES = [0.16, 0.34, 0.1, 0.12, 0.25, 1, 1];
export const MAX_FEATURES = [1024, 4096, 1024, 192, 512, 16_384, 1024];
/** A level with fewer features gets less than its share, or a handful of inputs would take it all. */
const ENOUGH_FEATURES = [96, 64, 64, 8, 16, 16, 4];
/** When not all can be kept for the next run: a kind of result or a keyword most surely stands for code of its own. */
const WORTH = [16, 2, 1, 16, 16, 4, 4];
/** How often a feature is represented by its latest input, not its simplest. */
const LATEST_SHARE = 0.2;
/** Keeps a feature seen once from drawing many times the effort of one seen a few times. */
const HEAD_START = 4;
/** A larger input is kept only as the simplest of some feature, which spares memory. */
const MAX_DRIFTING_COST = 500_000;

/** Something that inputs have shown, with the two of them that stand for it. */
class Feature {
  seen = 1;
  latest: Entry;

  constructor(
    public simplest: Entry,
    public lastSeen: number,
    readonly level: Level,
    readonly family: { members: number },
  ) {
    this.latest = simplest;
  }
}

/** The inputs kept for the features that they show. It holds at most two for each feature. */
export class Corpus {
  private readonly features = new Map<number, Feature>();
  private readonly families = new Map<number, { members: number }>();
  private readonly levels: Feature[][] = SHARES.map(() => []);
  /** For each level, the running totals of its features' weights. */
  private readonly totals = MAX_FEATURES.map((limit) => new Float64Array(limit));
  private weighed = SHARES.map(() => 0);
  private shares = SHARES;
  private entry!: Entry;
  private round = 0;
  private drifting = false;
  private shown: Feature[] = [];

  constructor(private readonly random: Random) {}

  count(level: Level): number {
    return (this.levels[level] as Feature[]).length;
  }

  /** Names the input that the following calls of `note` are about. */
  begin(entry: Entry): void {
    this.entry = entry;
    this.round++;
    // An input's lines are noted later than its results.
    this.shown = [...entry.features];
    if (this.shown.length > 0) entry.features = this.shown;
    this.drifting = this.random.oneIn(4) && entry.cost <= MAX_DRIFTING_COST;
  }

  /**
   * Records that the input shows `value` in a family of features. A family that has reached its limit
   * takes no more, as it is probably echoing the input; the answer is then false.
   */
  note(level: Level, family: number, value: number, limit: number): boolean {
    const id = mix(family, value);
    const feature = this.features.get(id);
    const { entry } = this;
    if (feature) {
      if (feature.lastSeen === this.round) return true;
      feature.lastSeen = this.round;
      feature.seen++;
      this.shown.push(feature);
      if (entry.cost < feature.simplest.cost) {
        feature.simplest = entry;
        entry.features = this.shown;
      }
      // A second input wanders among those with the feature, and so gathers changes that show nothing yet.
      if (this.drifting && entry.cost <= 2 * feature.simplest.cost + 128) feature.latest = entry;
      return true;
    }
    const kin = this.families.get(family) ?? { members: 0 };
    if (kin.members >= limit || this.count(level) >= (MAX_FEATURES[level] as number)) return false;
    const added = new Feature(entry, this.round, level, kin);
    this.shown.push(added);
    entry.features = this.shown;
    kin.members++;
    this.families.set(family, kin);
    this.features.set(id, added);
    this.levels[level]?.push(added);
    return true;
  }

  /** A bounded few of the inputs, which between them show the features. */
  pruned(most: number): Entry[] {
    const entries = new Set(this.levels.flat().map(({ simplest }) => simplest));
    const simplestFirst = [...entries].sort((a, b) => a.cost - b.cost);
    return prune(simplestFirst, ({ level }: Feature) => WORTH[level] as number, most);
  }

  /** Brings the odds of `choose` up to date. */
  weigh(): void {
    this.weighed = this.levels.map((features, level) => {
      const totals = this.totals[level] as Float64Array;
      let total = 0;
      for (let i = 0; i < features.length; i++) {
        const { seen, simplest, family } = features[i] as Feature;
        // One more member of a large family is less of a surprise.
        total +=
          1 /
          ((HEAD_START + simplest.chosen / 4 + Math.sqrt(seen) + seen / 16) *
            simplest.cost *
            (family.members + 4));
        totals[i] = total;
      }
      return features.length;
    });
    const shares = SHARES.map(
      (share, level) =>
        share * Math.min(1, Math.sqrt(this.count(level as Level) / (ENOUGH_FEATURES[level] as number))),
    );
    const sum = shares.reduce((a, b) => a + b);
    this.shares = shares.map((share) => share / sum);
  }

  /** An input with a rare feature, or undefined if the level drawn has none. */
  choose(): Entry | undefined {
    const { random } = this;
    let level = 0;
    for (
      let left = random.fraction();
      level < SHARES.length - 1 && left >= (this.shares[level] as number);
      level++
    ) {
      left -= this.shares[level] as number;
    }
    const totals = this.totals[level] as Float64Array;
    let low = 0;
    let high = (this.weighed[level] as number) - 1;
    if (high < 0) return undefined;
    const target = random.fraction() * (totals[high] as number);
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((totals[middle] as number) > target) high = middle;
      else low = middle + 1;
    }
    const feature = this.levels[level]?.[low] as Feature;
    feature.simplest.chosen++;
    return random.fraction() < LATEST_SHARE ? feature.latest : feature.simplest;
  }
}
