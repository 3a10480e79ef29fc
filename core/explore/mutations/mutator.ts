import { bytesOf } from "../../domain/bytes.js";
import { Field } from "../../domain/field.js";
import { commonStart } from "../../domain/prefixes.js";
import type { Random } from "../../domain/random.js";
import type { Json } from "../../json/value.js";
import type { Dictionary, Tokens } from "../dictionary.js";
import type { Examples } from "../examples.js";
import { type Site, sitesOf } from "../site.js";
import type { Vocabulary } from "../vocabulary.js";
import type { MutationContext } from "./mutation.js";
import { followChange, isScalar } from "./related.js";
import { type Change, Scheduler, type Step, type Verdict } from "./scheduler.js";

/** An input on its way to becoming a candidate. */
export interface Draft {
  input: Json;
  /** Its sites, for as long as the changes leave its structure alone. */
  sites: Site[] | undefined;
  readonly steps: Step[];
  /** The last change towards the input that it started as, and what that input's results hold. */
  readonly inherited: Change | undefined;
  readonly hints: () => Tokens;
}

/** A string, or an array of bytes with a character for each. */
const sequenceOf = (value: Json): string | undefined =>
  typeof value === "string" ? value : bytesOf(value, "any");

function positionOf({ before, site }: Change): number | undefined {
  const from = sequenceOf(before);
  const to = sequenceOf(site.value);
  return from === undefined || to === undefined ? undefined : commonStart(from, to);
}

/** Makes one random change at a time: it draws a site, then a mutation that suits its field. */
export class Mutator {
  private readonly root: Field;
  private readonly scheduler: Scheduler;

  constructor(
    samples: readonly Json[],
    private readonly random: Random,
    private readonly dictionary: Dictionary,
    private readonly vocabulary: Vocabulary,
    private readonly examples: Examples,
  ) {
    this.root = new Field(samples);
    this.scheduler = new Scheduler(!vocabulary.isEmpty);
  }

  sitesOf(input: Json): Site[] {
    return sitesOf(input, this.root, this.random);
  }

  /** Makes one change to the draft, unless the choice does not apply. */
  mutate(draft: Draft): boolean {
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
    steps.push({ choice, site, before });
    draft.input = (sites[0] as Site).value;
    if (!isScalar(before) || !isScalar(after)) draft.sites = undefined;
    return true;
  }

  /** Records how a candidate did. `won` says that it showed something new. */
  learn(steps: readonly Step[], verdict: Verdict, won: boolean): void {
    this.scheduler.learn(steps, verdict, won);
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
