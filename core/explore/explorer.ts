import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { type Outcome, resultValue } from "../model/result.js";
import { BehaviourReader } from "./behaviour.js";
import { Dictionary } from "./dictionary.js";
import { leadsOf } from "./leads.js";
import { Mutator, type Step } from "./mutator.js";
import { Entry, Level, Pool } from "./pool.js";
import { Random } from "./random.js";
import { Recent } from "./recent.js";
import { roomAfter } from "./size.js";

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
}

/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
export const MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
const SAMPLE_SHARE = 0.12;
const MAX_LEAD_SIZE = 4096;
const MAX_CHANGES = 4;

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
  private readonly recent = new Recent();
  private readonly samples: Entry[] = [];
  /** Candidates that a result suggested, which go before any others. */
  private readonly leads: Candidate[] = [];
  private readonly feedback: boolean;
  private readonly maxSize: number;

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
    for (const { input, outcomes } of samples) {
      const text = printJson(input);
      const entry = this.read({ input, text, steps: [], distance: 0 }, outcomes);
      this.recent.add(text);
      this.samples.push(entry);
      this.dictionary.learnInput(input);
      this.dictionary.learnResults(entry.hints());
    }
    this.maxSize = this.samples.reduce((most, { size }) => Math.max(most, size), 0) + MAX_GROWTH;
  }

  /** How many distinct kinds and shapes of result have been seen. */
  get behaviours(): number {
    return this.pool.count(Level.kind) + this.pool.count(Level.shape);
  }

  /** None repeats a recent candidate. Fewer than `count` means that the space seems exhausted. */
  propose(count: number): Candidate[] {
    if (this.feedback) this.pool.weigh();
    const candidates: Candidate[] = [];
    for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS; ) {
      // Repeats mean that the near neighbours are used up, so the next try goes further.
      const candidate =
        this.leads.pop() ??
        this.mutate(this.chooseParent(), this.random.small(MAX_CHANGES) + Math.min(repeats >> 2, 8));
      if (candidate && this.recent.add(candidate.text)) {
        candidates.push(candidate);
        repeats = 0;
      } else repeats++;
    }
    return candidates;
  }

  /** Call it in the order of proposal. No `outcomes` means that the input was invalid, or the harness died. */
  observe(candidate: Candidate, outcomes: readonly Outcome[] | undefined): void {
    const progress = (): number => this.behaviours + this.pool.count(Level.syntax);
    const known = progress();
    const kinds = this.pool.count(Level.kind);
    const entry = outcomes && this.read(candidate, outcomes);
    this.mutator.learn(candidate.steps, entry !== undefined, this.feedback && progress() > known);
    if (entry && this.feedback && this.pool.count(Level.kind) > kinds) this.learnWords(candidate, entry);
  }

  private learnWords({ text, steps, distance }: Candidate, entry: Entry): void {
    const { words, numbers } = entry.hints();
    this.dictionary.learnResults({ words: words.filter((word) => !text.includes(word)), numbers });
    const last = steps.at(-1);
    if (!last || text.length > MAX_LEAD_SIZE) return;
    for (const input of leadsOf(last, words)) {
      this.leads.push({ input, text: printJson(input), steps: [], distance });
    }
  }

  private read({ input, text, steps, distance }: Candidate, outcomes: readonly Outcome[]): Entry {
    const results = outcomes.map(({ result }) => resultValue(result));
    const entry = new Entry(input, text.length, results, distance, steps.at(-1));
    // Taking the hints now lets go of the results.
    if (roomAfter(results, MAX_RESULTS_KEPT) < 0) entry.hints();
    this.pool.begin(entry);
    this.reader.read(input, text, outcomes, distance === 0);
    return entry;
  }

  private chooseParent(): Entry {
    const { random, samples } = this;
    // The pool's inputs are pared down, while the samples show what a whole input looks like.
    const fromPool = this.feedback && random.fraction() >= SAMPLE_SHARE;
    const kept = fromPool ? (this.pool.choose() ?? this.pool.choose()) : undefined;
    if (kept) return kept;
    const [a, b] = [random.pick(samples), random.pick(samples)];
    return a.size > 4 * b.size + 256 ? b : a;
  }

  private mutate(parent: Entry, changes: number): Candidate | undefined {
    const steps: Step[] = [];
    let { input } = parent;
    for (let tries = 0; steps.length < changes && tries < changes + 3; tries++) {
      input = this.mutator.mutate(input, parent.hints, steps, steps.at(-1) ?? parent.lastStep);
      if (roomAfter(input, this.maxSize) < 0) return undefined;
    }
    return steps.length === 0
      ? undefined
      : { input, text: printJson(input), steps, distance: parent.distance + steps.length };
  }
}
