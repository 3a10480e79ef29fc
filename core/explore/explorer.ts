import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { type Outcome, resultValue } from "../model/result.js";
import { BehaviourReader } from "./behaviour.js";
import { Dictionary, type Tokens } from "./dictionary.js";
import type { Search } from "./edges.js";
import { type Draft, Mutator, type Step, type Verdict } from "./mutator.js";
import { Planner } from "./planner.js";
import { Entry, Level, Pool } from "./pool.js";
import { Random } from "./random.js";
import { Recent } from "./recent.js";
import { roomAfter } from "./size.js";
import { Strangeness } from "./strangeness.js";

export interface Sample {
  readonly input: Json;
  readonly outcomes: readonly Outcome[];
}

export interface Candidate {
  readonly input: Json;
  /** The input as `printJson` gives it. */
  readonly text: string;
  readonly steps: readonly Step[];
  /** How many changes lie between it and a sample. */
  readonly distance: number;
  /** The signature of the input that it was made from, or the search that asked for it. */
  readonly origin?: number | Search;
}

/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
export const MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
const SAMPLE_SHARE = 0.12;
/** Large inputs are slow everywhere, so they may add only this much to the mean size. */
const ALLOWANCE = 24;
const WEIGHING_INTERVAL = 256;
/** The first input to get a message may be too garbled to act on it, so these later ones do too. */
const RETRIES = [2, 4, 8, 16, 32, 64];
const MAX_CHANGES = 4;
const SPARE_TRIES = 5;

function verdictOf(outcomes: readonly Outcome[] | undefined): Verdict {
  if (!outcomes) return "invalid";
  return outcomes.some(({ result }) => "ok" in result) ? "answered" : "error";
}

/**
 * Proposes mutated inputs, and keeps those that show new behaviour to mutate further. The same seed,
 * samples and sequence of calls give the same candidates.
 */
export class Explorer {
  private readonly random: Random;
  private readonly dictionary: Dictionary;
  private readonly mutator: Mutator;
  private readonly pool: Pool;
  private readonly reader: BehaviourReader;
  private readonly planner: Planner;
  private readonly strangeness = new Strangeness();
  private readonly recent = new Recent();
  private readonly samples: Entry[] = [];
  private readonly feedback: boolean;
  private readonly usualSize: number;
  private readonly maxSize: number;
  private readonly ordinarySize: number;
  /** The characters that inputs may still spend beyond the ordinary size. */
  private allowance = 0;
  private sinceWeighing = WEIGHING_INTERVAL;

  /** `samples` are distinct valid inputs, at least one. Without `feedback`, only they are ever mutated. */
  constructor(seed: string, samples: readonly Sample[], options: { feedback?: boolean } = {}) {
    this.feedback = options.feedback ?? true;
    this.random = new Random(seed);
    this.dictionary = new Dictionary(this.random);
    this.pool = new Pool(this.random);
    this.reader = new BehaviourReader(this.pool);
    this.mutator = new Mutator(
      samples.map(({ input }) => input),
      this.random,
      this.dictionary,
    );
    const texts = samples.map(({ input }) => printJson(input));
    const sizes = texts.map(({ length }) => length).sort((a, b) => a - b);
    this.usualSize = Math.max(32, Math.min(128, sizes[(3 * sizes.length) >> 2] ?? 0));
    this.ordinarySize = 2 * (sizes.at(-1) ?? 0) + 160;
    this.maxSize = (sizes.at(-1) ?? 0) + MAX_GROWTH;
    for (const [i, { input, outcomes }] of samples.entries()) {
      const text = texts[i] as string;
      this.strangeness.learn(text);
      const entry = this.read({ input, text, steps: [], distance: 0 }, outcomes);
      this.recent.add(text);
      this.samples.push(entry);
      this.dictionary.learnInput(input);
      this.dictionary.learnResults(entry.hints());
    }
    this.planner = new Planner(this.random, this.mutator, this.dictionary, this.pool);
    this.planner.sweepSamples(this.samples);
  }

  /** How many distinct kinds and shapes of result have been seen. */
  get behaviours(): number {
    return this.pool.count(Level.kind) + this.pool.count(Level.shape);
  }

  /** None repeats a recent candidate. Fewer than `count` means that the space seems exhausted. */
  propose(count: number): Candidate[] {
    if (this.feedback && this.sinceWeighing >= WEIGHING_INTERVAL) {
      this.pool.weigh();
      this.sinceWeighing = 0;
    }
    this.sinceWeighing += count;
    const candidates: Candidate[] = [];
    for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS; ) {
      // Repeats mean that the near neighbours are used up, so the next try goes further.
      const candidate =
        this.planned() ??
        this.mutate(this.chooseParent(), this.random.small(MAX_CHANGES) + Math.min(repeats >> 1, 8));
      if (candidate) {
        candidates.push(candidate);
        repeats = 0;
        this.allowance += ALLOWANCE - Math.max(0, candidate.text.length - this.ordinarySize);
      } else repeats++;
    }
    return candidates;
  }

  /** Call it in the order of proposal. No `outcomes` means that the input was invalid, or the harness died. */
  observe(candidate: Candidate, outcomes: readonly Outcome[] | undefined): void {
    const { pool, mutator, planner } = this;
    if (!this.feedback) {
      mutator.learn(candidate.steps, outcomes ? "answered" : "invalid", false);
      return;
    }
    const progress = this.progress;
    const kinds = pool.count(Level.kind);
    const keywords = pool.count(Level.keyword);
    const entry = outcomes && this.read(candidate, outcomes);
    mutator.learn(candidate.steps, verdictOf(outcomes), this.progress > progress);
    if (entry) {
      const isLandmark = pool.count(Level.kind) > kinds || pool.count(Level.keyword) > keywords;
      if (isLandmark) {
        const { words, numbers } = entry.hints();
        this.dictionary.learnResults({
          words: words.filter((word) => !candidate.text.includes(word)),
          numbers,
        });
        planner.followLandmark(entry, candidate.steps);
      }
      if (isLandmark || RETRIES.includes(this.reader.timesFailed))
        planner.followWords(entry, candidate.steps);
    }
    planner.followEdges(candidate, entry);
  }

  private get progress(): number {
    return this.behaviours + this.pool.count(Level.syntax) + this.pool.count(Level.keyword);
  }

  private planned(): Candidate | undefined {
    for (let plan = this.planner.next(); plan; plan = this.planner.next()) {
      const { input, distance, search } = plan;
      const text = printJson(input);
      if (this.recent.add(text)) return { input, text, steps: [], distance, origin: search };
      this.planner.withdraw(plan);
    }
    return undefined;
  }

  private read({ input, text, steps, distance }: Candidate, outcomes: readonly Outcome[]): Entry {
    const results = outcomes.map(({ result }) => resultValue(result));
    const entry = new Entry(
      input,
      Math.max(text.length, this.usualSize),
      results,
      distance,
      steps.at(-1),
      this.strangeness.of(text),
    );
    // Taking the hints now lets go of the results.
    if (roomAfter(results, MAX_RESULTS_KEPT) < 0) entry.hints();
    this.pool.begin(entry);
    entry.signature = this.reader.read(input, text, outcomes, distance === 0);
    return entry;
  }

  private chooseParent(): Entry {
    const { random, samples } = this;
    // The pool's inputs are pared down, while the samples show what a whole input looks like.
    const fromPool = this.feedback && random.fraction() >= SAMPLE_SHARE;
    const kept = fromPool ? this.pool.choose() : undefined;
    if (kept && (this.allowance >= 0 || kept.size <= this.ordinarySize)) return kept;
    const a = random.pick(samples);
    const b = random.pick(samples);
    return a.cost > 4 * b.cost + 256 ? b : a;
  }

  /** Undefined if the changes led to nothing new, or to something too large. */
  private mutate(parent: Entry, changes: number): Candidate | undefined {
    const steps: Step[] = [];
    const hints = (): Tokens => parent.hints();
    const draft: Draft = { input: parent.input, sites: undefined, steps, inherited: parent.lastStep, hints };
    const room = this.allowance >= 0 ? this.maxSize : Math.min(this.ordinarySize, this.maxSize);
    for (let tries = 0; tries < changes + SPARE_TRIES; tries++) {
      if (!this.mutator.mutate(draft)) continue;
      const { input } = draft;
      if (roomAfter(input, room) < 0) return undefined;
      if (steps.length < changes) continue;
      // A repeat is changed once more, which costs less than starting again.
      const text = printJson(input);
      if (this.recent.add(text)) {
        return { input, text, steps, distance: parent.distance + steps.length, origin: parent.signature };
      }
    }
    return undefined;
  }
}
