import type { Json } from "../json/value.js";
import { type Tokens, tokensOf } from "./dictionary.js";
import { mix } from "./hash.js";
import type { Random } from "./random.js";

/** An input worth mutating. */
export class Entry {
  private tokens: Tokens | undefined;

  /** `results` are its result values, which may be left out if they are large. */
  constructor(
    readonly input: Json,
    readonly size: number,
    private results: readonly Json[],
  ) {}

  readonly hints = (): Tokens => {
    this.tokens ??= tokensOf(this.results, true);
    this.results = [];
    return this.tokens;
  };
}

/** What a trait is about. Each level has its own share of the effort, so that none can swamp another. */
export const Level = { kind: 0, shape: 1, input: 2 } as const;
export type Level = (typeof Level)[keyof typeof Level];

const SHARES = [0.35, 0.45, 0.2];
export const MAX_TRAITS = [1024, 4096, 2048];
/** Larger inputs are chosen less often, in proportion. */
const COMFORTABLE_SIZE = 64;
/** How often a trait is represented by its latest input, not its smallest. */
const LATEST_SHARE = 0.3;
/** Keeps a trait seen once from drawing many times the effort of one seen a few times. */
const HEAD_START = 16;

/** Something that inputs have shown, with the two of them that stand for it. */
class Trait {
  /** How often it was seen, and how often chosen. Either makes it less rare. */
  uses = 1;
  latest: Entry;

  constructor(
    public smallest: Entry,
    public lastSeen: number,
  ) {
    this.latest = smallest;
  }
}

/** The inputs kept for the traits that they show. It holds at most two for each trait. */
export class Pool {
  private readonly traits = new Map<number, Trait>();
  private readonly families = new Map<number, number>();
  private readonly levels: Trait[][] = [[], [], []];
  /** For each level, the running totals of its traits' weights. */
  private readonly totals = MAX_TRAITS.map((limit) => new Float64Array(limit));
  private weighed = [0, 0, 0];
  private entry!: Entry;
  private round = 0;
  private drifting = false;

  constructor(private readonly random: Random) {}

  count(level: Level): number {
    return (this.levels[level] as Trait[]).length;
  }

  /** Names the input that the following calls of `note` are about. */
  begin(entry: Entry): void {
    this.entry = entry;
    this.round++;
    this.drifting = this.random.oneIn(4);
  }

  /**
   * Records that the input shows `value` in a family of traits. A family that has reached its limit
   * takes no more, as it is probably echoing the input; the answer is then false.
   */
  note(level: Level, family: number, value: number, limit: number): boolean {
    const id = mix(family, value);
    const trait = this.traits.get(id);
    const { entry } = this;
    if (trait) {
      if (trait.lastSeen === this.round) return true;
      trait.lastSeen = this.round;
      trait.uses++;
      if (entry.size < trait.smallest.size) trait.smallest = entry;
      // A second input wanders among those with the trait, and so gathers changes that show nothing yet.
      if (this.drifting && entry.size <= 2 * trait.smallest.size + 128) trait.latest = entry;
      return true;
    }
    const members = this.families.get(family) ?? 0;
    if (members >= limit || this.count(level) >= (MAX_TRAITS[level] as number)) return false;
    const added = new Trait(entry, this.round);
    this.families.set(family, members + 1);
    this.traits.set(id, added);
    this.levels[level]?.push(added);
    return true;
  }

  /** Brings the odds of `choose` up to date. */
  weigh(): void {
    this.weighed = this.levels.map((traits, level) => {
      const totals = this.totals[level] as Float64Array;
      let total = 0;
      for (let i = 0; i < traits.length; i++) {
        const { uses, smallest } = traits[i] as Trait;
        total += 1 / ((uses + HEAD_START) * Math.max(smallest.size, COMFORTABLE_SIZE));
        totals[i] = total;
      }
      return traits.length;
    });
  }

  /** An input with a rare trait, or undefined if the level drawn has none. */
  choose(): Entry | undefined {
    const { random } = this;
    let level = 0;
    for (let left = random.fraction(); level < 2 && left >= (SHARES[level] as number); level++) {
      left -= SHARES[level] as number;
    }
    const totals = this.totals[level] as Float64Array;
    let [low, high] = [0, (this.weighed[level] as number) - 1];
    if (high < 0) return undefined;
    const target = random.fraction() * (totals[high] as number);
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((totals[middle] as number) > target) high = middle;
      else low = middle + 1;
    }
    const trait = this.levels[level]?.[low] as Trait;
    trait.uses++;
    return random.fraction() < LATEST_SHARE ? trait.latest : trait.smallest;
  }
}
