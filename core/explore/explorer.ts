/**
 * The explorer is a mutational fuzzer whose feedback is what the implementations answer, and the lines
 * that they `reach`. It runs nothing itself: its caller asks it to `propose` inputs, evaluates them, and
 * has it `observe` each result.
 *
 * 1. The declared domain, or else the samples, say what each field of an input holds (`domain/field.ts`),
 *    and mutation keeps to that.
 * 2. A parent is drawn from the corpus, which favours small inputs with rare features.
 * 3. The mutator (`domain/mutation/`) changes a few of its sites. Each mutation is weighed by how it has
 *    done in that field, so those that the harness refuses become rare.
 * 4. `feedback/` turns the outcomes into features, such as a new error message or shape of result.
 *    An input joins the corpus if it is the first or the simplest to show one.
 * 5. A share of the inputs are not drawn: they try each word of the source in each field (`word-sweep.ts`).
 *
 * To add feedback, have `BehaviourReader` call `Corpus.note` with a family of its own and a limit; give
 * it a `Level` too if it needs its own share of the effort. Every choice must come from the one `Random`,
 * and none from the clock, or a seed would not repeat its run. Judge a change by `bench/mutants` and
 * `bench/explore`, tuning on their first sets only.
 */

import type { KnownDomain } from "../domain/declared.js";
import { Draft, Mutator } from "../domain/mutation/mutator.js";
import type { Change, Reception, Step } from "../domain/mutation/scheduler.js";
import type { Site } from "../domain/mutation/site.js";
import { roomAfter } from "../domain/mutation/size.js";
import { Random } from "../domain/random.js";
import { spread } from "../domain/spread.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Trace } from "../model/coverage.js";
import type { Outcome } from "../model/result.js";
import type { Word } from "../model/word.js";
import { Corpus, Entry, Level } from "./corpus.js";
import { BehaviourReader, valueOrMessage } from "./feedback/behaviour.js";
import { hashText, mix } from "./hash.js";
import { Recent } from "./recent.js";
import { type Swept, WordSweep } from "./word-sweep.js";

export interface Sample {
  readonly input: Json;
  readonly outcomes: readonly Outcome[];
}

export interface Candidate {
  readonly input: Json;
  /** The input as `printJson` gives it. */
  readonly text: string;
  readonly steps: readonly Step[];
  /** For an input of the sweep, in the place of steps. */
  readonly change?: Change;
  /** How many changes lie between it and a sample. */
  readonly distance: number;
}

export interface ExplorerOptions {
  /** Inputs that an earlier run kept. They are mutated too, but are no guide to what an input is like. */
  readonly earlier?: readonly Sample[];
  readonly words?: readonly Word[];
  /** Nothing outside it is proposed. */
  readonly domain?: KnownDomain;
  /** The lines that the search is for. An input that runs one is mutated more. */
  readonly aim?: Trace;
  /** Without it, only the samples are ever mutated. */
  readonly feedback?: boolean;
}

/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
export const MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
/** A batch ends early after so many refusals by the domain for each input, so that the caller can look at the clock. */
const MAX_REFUSALS = 8;
const SAMPLE_SHARE = 0.12;
/** Large inputs are slow everywhere, so they may add only this much to the mean size. */
const ALLOWANCE = 24;
const WEIGHING_INTERVAL = 256;
/** An aimed search comes in short turns, each of which starts its sweep anew. */
const SWEEP_SHARE = { usual: 0.25, aimed: 0.5 };
export const MAX_SAMPLES_SWEPT = 16;
const MAX_SITES_SWEPT = 128;
/** A larger input is neither swept nor taken apart for its values. */
const MAX_SIZE_REUSED = 4096;
const MAX_CHANGES = 4;
const SPARE_TRIES = 5;
/** The next run replays what is kept, and that should cost a small share of what finding it did. */
const KEPT_SHARE = 1 / 25;
const LEAST_KEPT = 40;

function receptionOf(outcomes: readonly Outcome[] | undefined): Reception {
  if (!outcomes) return "invalid";
  return outcomes.some(({ result }) => "ok" in result) ? "answered" : "error";
}

/**
 * Proposes mutated inputs, and keeps those that show new behaviour to mutate further. The same seed,
 * samples and sequence of calls give the same candidates.
 */
export class Explorer {
  /** The samples and the earlier inputs. */
  readonly starts: Entry[] = [];
  private readonly random: Random;
  private readonly domain: KnownDomain | undefined;
  private readonly aim: Trace | undefined;
  private readonly mutator: Mutator;
  private readonly corpus: Corpus;
  private readonly reader: BehaviourReader;
  private readonly sweep: Iterator<Swept, undefined> | undefined;
  private readonly recent = new Recent();
  private readonly samples: Entry[] = [];
  private readonly feedback: boolean;
  private readonly usualSize: number;
  private readonly maxSize: number;
  private readonly ordinarySize: number;
  /** The characters that inputs may still spend beyond the ordinary size. */
  private allowance = 0;
  private refusals = 0;
  private roomToKeep: number;
  private sinceWeighing = WEIGHING_INTERVAL;

  /** `samples` are distinct valid inputs, at least one. */
  constructor(seed: string, samples: readonly Sample[], options: ExplorerOptions = {}) {
    this.feedback = options.feedback ?? true;
    this.roomToKeep = (options.earlier?.length ?? 0) + KEPT_SHARE * samples.length;
    this.random = new Random(seed);
    this.domain = options.domain;
    this.aim = options.aim;
    this.corpus = new Corpus(this.random);
    const inputs = samples.map(({ input }) => input);
    this.mutator = new Mutator(inputs, this.random, {
      words: options.words,
      declared: this.domain?.declared,
    });
    this.reader = new BehaviourReader(this.corpus, this.mutator.vocabulary);
    const texts = inputs.map((input) => printJson(input));
    const sizes = texts.map(({ length }) => length).sort((a, b) => a - b);
    this.usualSize = Math.max(12, Math.min(128, sizes[(3 * sizes.length) >> 2] ?? 0));
    this.ordinarySize = 2 * (sizes.at(-1) ?? 0) + 160;
    this.maxSize = (sizes.at(-1) ?? 0) + MAX_GROWTH;
    for (const [i, { input, outcomes }] of samples.entries()) {
      const text = texts[i] as string;
      const entry = this.read({ input, text, steps: [], distance: 0 }, outcomes);
      this.recent.add(text);
      this.samples.push(entry);
      this.starts.push(entry);
      this.mutator.dictionary.learnResults(entry.hints());
    }
    this.sweep = this.sweepOfWords();
    for (const sample of options.earlier ?? []) this.recall(sample);
  }

  /** Grows with each line that it is told of. */
  get lines(): number {
    return this.corpus.count(Level.line);
  }

  /** How many distinct kinds and shapes of result have been seen. */
  get behaviours(): number {
    return this.corpus.count(Level.kind) + this.corpus.count(Level.shape);
  }

  /** A bounded few of the inputs so far, which between them show what all did. */
  worthKeeping(): Json[] {
    return this.corpus.pruned(Math.max(LEAST_KEPT, Math.floor(this.roomToKeep))).map(({ input }) => input);
  }

  /** None repeats a recent candidate. There may be fewer than `count`, and none means that the space seems exhausted. */
  propose(count: number): Candidate[] {
    if (this.feedback && this.sinceWeighing >= WEIGHING_INTERVAL) {
      this.corpus.weigh();
      this.sinceWeighing = 0;
    }
    this.sinceWeighing += count;
    this.refusals = 0;
    const candidates: Candidate[] = [];
    for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS; ) {
      if (candidates.length > 0 && this.refusals > MAX_REFUSALS * count) break;
      // Repeats mean that the near neighbours are used up, so the next try goes further.
      const candidate =
        this.swept() ??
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
  observe(candidate: Candidate, outcomes: readonly Outcome[] | undefined): Entry | undefined {
    const { corpus, mutator } = this;
    if (!this.feedback) {
      mutator.learn(candidate.steps, outcomes ? "answered" : "invalid", false);
      return undefined;
    }
    this.roomToKeep += KEPT_SHARE;
    const progress = this.progress;
    const kinds = corpus.count(Level.kind);
    const keywords = corpus.count(Level.keyword);
    const entry = outcomes && this.read(candidate, outcomes);
    mutator.learn(candidate.steps, receptionOf(outcomes), this.progress > progress);
    if (entry && (corpus.count(Level.kind) > kinds || corpus.count(Level.keyword) > keywords)) {
      const { words, numbers } = entry.hints();
      mutator.dictionary.learnResults({
        words: words.filter((word) => !candidate.text.includes(word)),
        numbers,
      });
      this.lendParts(entry);
    }
    return entry;
  }

  /** Learns the lines that one of `starts`, or an input that was observed, runs. */
  reach(entry: Entry, trace: Trace): void {
    const { corpus } = this;
    const known = corpus.count(Level.line);
    corpus.begin(entry);
    for (const [path, lines] of trace) {
      const file = hashText(path);
      for (const line of lines) {
        corpus.note(Level.line, mix(file, line), 0, 2);
        if (entry.isAccepted) corpus.note(Level.line, mix(file, line), 1, 2);
        if (this.aim?.get(path)?.includes(line))
          corpus.note(Level.aim, mix(file, line), 2 + (entry.size % 8), 10);
      }
    }
    if (corpus.count(Level.line) > known && entry.distance > 0) this.lendParts(entry);
  }

  private lendParts({ input, size }: Entry): void {
    if (size <= MAX_SIZE_REUSED) this.mutator.adopt(input, true);
  }

  private get progress(): number {
    return this.behaviours + this.corpus.count(Level.keyword) + this.corpus.count(Level.word);
  }

  private recall({ input, outcomes }: Sample): void {
    const text = printJson(input);
    if (!this.recent.add(text)) return;
    const entry = this.read({ input, text, steps: [], distance: 1 }, outcomes);
    this.starts.push(entry);
    this.mutator.adopt(input, false);
    this.mutator.dictionary.learnResults(entry.hints());
  }

  private sweepOfWords(): Iterator<Swept, undefined> | undefined {
    const { vocabulary } = this.mutator;
    const small = this.samples.filter(({ size }) => size <= MAX_SIZE_REUSED).map(({ input }) => input);
    if (vocabulary.isEmpty || small.length === 0) return undefined;
    const sitesOf = (input: Json): Site[] => this.mutator.sitesOf(input).slice(0, MAX_SITES_SWEPT);
    // An aimed search gets the likeliest samples first.
    const chosen = this.aim ? small.slice(0, MAX_SAMPLES_SWEPT) : spread(small, MAX_SAMPLES_SWEPT);
    return new WordSweep(chosen, sitesOf, vocabulary, this.random).inputs();
  }

  /** Undefined when it is the turn of chance. */
  private swept(): Candidate | undefined {
    const share = SWEEP_SHARE[this.aim ? "aimed" : "usual"];
    const next = this.sweep && this.random.fraction() < share ? this.sweep.next().value : undefined;
    if (!next || !this.isInside(next.input)) return undefined;
    const text = printJson(next.input);
    return this.recent.add(text) ? { ...next, text, steps: [], distance: 1 } : undefined;
  }

  private read({ input, text, steps, change, distance }: Candidate, outcomes: readonly Outcome[]): Entry {
    const results = outcomes.map(({ result }) => valueOrMessage(result));
    const entry = new Entry(
      input,
      Math.max(text.length, this.usualSize),
      results,
      distance,
      change ?? steps.at(-1),
    );
    entry.isAccepted = receptionOf(outcomes) === "answered";
    // Taking the hints now lets go of the results.
    if (roomAfter(results, MAX_RESULTS_KEPT) < 0) entry.hints();
    this.corpus.begin(entry);
    this.reader.read(input, text, outcomes);
    return entry;
  }

  private chooseParent(): Entry {
    const { random, samples } = this;
    // The corpus's inputs are pared down, while the samples show what a whole input looks like.
    const fromCorpus = this.feedback && random.fraction() >= SAMPLE_SHARE;
    const kept = fromCorpus ? this.corpus.choose() : undefined;
    if (kept && (this.allowance >= 0 || kept.size <= this.ordinarySize)) return kept;
    const a = random.pick(samples);
    const b = random.pick(samples);
    return a.cost > 4 * b.cost + 256 ? b : a;
  }

  private isInside(input: Json): boolean {
    const isInside = this.domain?.contains(input) ?? true;
    if (!isInside) this.refusals++;
    return isInside;
  }

  /** Undefined if the changes led to nothing new. */
  private mutate(parent: Entry, changes: number): Candidate | undefined {
    const draft = new Draft(parent.input, parent.lastChange, () => parent.hints());
    const { steps } = draft;
    const room = this.allowance >= 0 ? this.maxSize : Math.min(this.ordinarySize, this.maxSize);
    const admits = (input: Json, step: Step): boolean => {
      if (roomAfter(input, room) < 0) return false;
      if (this.isInside(input)) return true;
      this.mutator.learn([step], "invalid", false);
      return false;
    };
    for (let triesLeft = changes + SPARE_TRIES; triesLeft > 0; triesLeft--) {
      const isChanged = this.mutator.mutate(draft, admits);
      // In a strict domain most changes are refused, so the last try settles for those that were made.
      if (triesLeft > 1 ? !isChanged || steps.length < changes : steps.length === 0) continue;
      // A repeat is changed once more, which costs less than starting again.
      const { input } = draft;
      const text = printJson(input);
      if (this.recent.add(text)) return { input, text, steps, distance: parent.distance + steps.length };
    }
    return undefined;
  }
}
