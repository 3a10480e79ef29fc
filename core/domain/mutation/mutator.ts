import type { Json } from "../../json/value.js";
import type { Word } from "../../model/word.js";
import { bytesOf } from "../bytes.js";
import type { Declared } from "../declared.js";
import { Field } from "../field.js";
import { commonStart } from "../prefixes.js";
import type { Random } from "../random.js";
import { spread } from "../spread.js";
import { Dictionary, type Tokens } from "./dictionary.js";
import { Examples } from "./examples.js";
import type { MutationContext } from "./mutation.js";
import { followChange, isScalar } from "./related.js";
import { type Change, type Reception, Scheduler, type Step } from "./scheduler.js";
import { type Site, sitesOf } from "./site.js";
import { Vocabulary } from "./vocabulary.js";

const MAX_SAMPLES_READ = 2000;
const NO_HINTS: Tokens = { words: [], numbers: [] };

export interface MutatorOptions {
  readonly words?: readonly Word[];
  readonly declared?: Declared;
}

/** An input that is being changed. */
export class Draft {
  /** Its sites, for as long as the changes leave its structure alone. */
  sites: Site[] | undefined;
  readonly steps: Step[] = [];

  constructor(
    public input: Json,
    /** The last change towards the input that it started as, and what that input's results hold. */
    readonly inherited?: Change,
    readonly hints: () => Tokens = () => NO_HINTS,
  ) {}
}

/** A string, or an array of bytes with a character for each. */
const sequenceOf = (value: Json): string | undefined =>
  typeof value === "string" ? value : bytesOf(value, "any");

function positionOf({ before, site }: Change): number | undefined {
  const from = sequenceOf(before);
  const to = sequenceOf(site.value);
  return from === undefined || to === undefined ? undefined : commonStart(from, to);
}

/**
 * Makes one random change at a time: it draws a site, then a mutation that suits its field. Exploring
 * also has it `learn` from the results.
 *
 * To add a mutation, put a `Mutation` in the list for its type, with a weight of zero in the fields that
 * it does not suit. Every choice must come from the one `Random`, or a seed would not repeat its run.
 */
export class Mutator {
  readonly dictionary: Dictionary;
  readonly vocabulary: Vocabulary;
  private readonly examples: Examples;
  private readonly root: Field;
  private readonly scheduler: Scheduler;

  constructor(
    samples: readonly Json[],
    private readonly random: Random,
    { words = [], declared }: MutatorOptions,
  ) {
    this.dictionary = new Dictionary(random);
    this.vocabulary = new Vocabulary(words, random);
    this.examples = new Examples(random);
    this.root = new Field(samples, declared);
    this.scheduler = new Scheduler(!this.vocabulary.isEmpty);
    for (const sample of spread(samples, MAX_SAMPLES_READ)) this.dictionary.learnInput(sample);
  }

  sitesOf(input: Json): Site[] {
    return sitesOf(input, this.root, this.random);
  }

  /** Makes one change to the draft, unless the choice does not apply or the changed input is not admitted. */
  mutate(draft: Draft, admits: (input: Json, step: Step) => boolean): boolean {
    const { random, dictionary, vocabulary, examples } = this;
    const { steps, hints } = draft;
    draft.sites ??= this.sitesOf(draft.input);
    const { sites } = draft;
    const previous = steps.length > 0 ? steps[steps.length - 1] : draft.inherited;
    // One change often needs a second beside it, so some stay with the previous one.
    const again =
      previous && random.oneIn(3)
        ? sites.find(({ value, field }) => field === previous.site.field && value === previous.site.value)
        : undefined;
    const site = again ?? this.chooseSite(sites);
    const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
    const choice = this.scheduler.at(site).draw(random);
    const context: MutationContext = {
      random,
      dictionary,
      vocabulary,
      examples,
      site,
      sites,
      hints,
      lastChange,
    };
    const before = site.value;
    const after = choice.mutation.apply(before, context);
    if (after === undefined || after === before) return false;
    if (choice.schedule.isRefused(after) && !random.oneIn(16)) return false;
    site.set(after);
    followChange(before, context);
    const [edited, step] = [(sites[0] as Site).value, { choice, site, before }];
    const input = this.root.declared?.mend?.(draft.input, edited) ?? edited;
    const isAdmitted = admits(input, step);
    if (!isAdmitted || input !== edited || !isScalar(before) || !isScalar(after)) draft.sites = undefined;
    if (!isAdmitted) return false;
    steps.push(step);
    draft.input = input;
    return true;
  }

  /** Records how a candidate did. `won` says that it showed something new. */
  learn(steps: readonly Step[], reception: Reception, won: boolean): void {
    this.scheduler.learn(steps, reception, won);
    if (won) for (const step of steps) this.remember(step);
  }

  /** Makes the parts of an input material for others. A notable one, which showed something rare, lends them more often. */
  adopt(input: Json, isNotable: boolean): void {
    for (const { field, value } of this.sitesOf(input))
      if (field.accepts(value)) this.examples.remember(field, value, isNotable);
  }

  /** What led to new behaviour becomes material for other inputs. */
  private remember({ site, before }: Step): void {
    const from = sequenceOf(before);
    const to = sequenceOf(site.value);
    if (from !== undefined && to !== undefined) this.dictionary.learnEdit(from, to);
    for (let around: Site | undefined = site; around; around = around.parent) {
      this.examples.remember(around.field, around.value, false);
    }
  }

  private chooseSite(sites: readonly Site[]): Site {
    if (sites.length === 1) return sites[0] as Site;
    let total = 0;
    for (const site of sites) {
      // Changing a tag alone would leave its object with another variant's members.
      if (!site.isTag) total += site.share * this.scheduler.at(site).total;
      site.runningWeight = total;
    }
    const target = this.random.fraction() * total;
    return sites.find((site) => site.runningWeight > target) ?? (sites[0] as Site);
  }
}
