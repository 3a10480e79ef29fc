import type { Random } from "../../../domain/random.js";
import { spread } from "../../../domain/spread.js";
import type { Json } from "../../../json/value.js";
import type { Literal } from "../../../model/word.js";
import { type Corpus, type Entry, Level } from "../../corpus.js";
import type { Dictionary } from "../../dictionary.js";
import type { Examples } from "../../examples.js";
import { mix } from "../../hash.js";
import type { Site } from "../../site.js";
import type { Vocabulary } from "../../vocabulary.js";
import type { Mutator } from "../mutator.js";
import type { Step } from "../scheduler.js";
import { type Bisection, Edges } from "./edges.js";
import { Frontier } from "./frontier.js";
import { Leads } from "./leads.js";
import type { Planned } from "./planned.js";
import { WordSweep } from "./word-sweep.js";

const WORD_SHARE = 0.25;
const FRONTIER_SHARE = 0.3;
const MAX_SAMPLES_SWEPT = 16;
const MAX_SIZE_FOLLOWED = 4096;
const MAX_SITES_FOLLOWED = 32;
const EDGE_FAMILY = 31;
/** The behaviour of an input that the harness refused. */
const INVALID = -1;

export interface Plan extends Planned {
  readonly distance: number;
  readonly bisection?: Bisection;
}

/** Works out inputs that chance would be slow to draw: leads, bisections towards an edge, the frontier and the sweep of words. */
export class Planner {
  private readonly leads = new Leads();
  private readonly frontier = new Frontier();
  private sweep: Iterator<Planned, undefined> | undefined;
  private readonly edges: Edges;
  /** Inputs that a result suggested, which go before any others. */
  private readonly suggested: Plan[] = [];

  constructor(
    private readonly random: Random,
    private readonly mutator: Mutator,
    private readonly dictionary: Dictionary,
    private readonly examples: Examples,
    private readonly corpus: Corpus,
  ) {
    this.edges = new Edges(random);
  }

  sweepWords(samples: readonly Entry[], vocabulary: Vocabulary): void {
    const small = samples.filter(({ size }) => size <= MAX_SIZE_FOLLOWED).map(({ input }) => input);
    if (vocabulary.isEmpty || small.length === 0) return;
    const sitesOf = (input: Json): Site[] => this.mutator.sitesOf(input).slice(0, 4 * MAX_SITES_FOLLOWED);
    const sweep = new WordSweep(spread(small, MAX_SAMPLES_SWEPT), sitesOf, vocabulary, this.random);
    this.sweep = sweep.inputs();
  }

  /** Undefined when it is the turn of chance. */
  next(): Plan | undefined {
    const urgent = this.suggested.pop() ?? this.edges.next();
    if (urgent) return urgent;
    const lead = this.random.fraction() < FRONTIER_SHARE ? this.frontier.next() : undefined;
    if (lead) return lead;
    const swept = this.sweep && this.random.fraction() < WORD_SHARE ? this.sweep.next().value : undefined;
    return swept === undefined ? undefined : { ...swept, distance: 1 };
  }

  /** Takes back a plan whose input has been tried before. */
  withdraw({ bisection }: Plan): void {
    // A bisection cannot go on without an answer, but another setting may be new.
    if (bisection && !this.random.oneIn(4)) this.edges.resume(bisection);
  }

  /** An input with a new kind of result, or a new keyword, lends its parts to others. */
  followNotable(entry: Entry): void {
    if (entry.size > MAX_SIZE_FOLLOWED) return;
    const sites = this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED);
    for (const { field, value } of sites) this.examples.remember(field, value, true);
  }

  /** `words` stand at the lines that the input was the first to reach. */
  followLines({ lastChange, distance }: Entry, words: readonly Literal[]): void {
    if (lastChange) this.frontier.add(lastChange, words, distance + 1);
  }

  followWords(entry: Entry, steps: readonly Step[]): void {
    if (entry.size > MAX_SIZE_FOLLOWED) return;
    const { words } = entry.hints();
    const inputs = this.leads.forNamed(this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED), words);
    if (steps.length === 1) inputs.push(...this.leads.forBroken(steps[0] as Step, words));
    for (const input of inputs) this.suggested.push({ input, distance: entry.distance });
  }

  /** Takes every candidate, just after the corpus has. No `entry` means that it was invalid. */
  followEdges(
    { origin, steps, distance }: { origin?: number | Bisection; steps: readonly Step[]; distance: number },
    entry: Entry | undefined,
  ): void {
    const { edges } = this;
    const behaviour = entry?.behaviour ?? INVALID;
    edges.tick();
    if (typeof origin === "object") {
      if (!edges.narrow(origin, behaviour)) return;
      const edge = Number(origin.near);
      this.dictionary.learnNumber(edge);
      if (entry) this.corpus.note(Level.input, EDGE_FAMILY, mix(origin.axis.id, edge), 64);
    } else if (origin !== undefined && origin !== behaviour && steps.length === 1) {
      edges.consider(steps[0] as Step, origin, behaviour, distance);
    }
  }
}
