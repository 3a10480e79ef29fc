import { type Json, JsonNumber, type JsonType, typeOf } from "../json/value.js";
import type { Dictionary, Tokens } from "./dictionary.js";

import { mutationsFor } from "./mutations/index.js";
import { type Mutation, type Scene, weightAt } from "./mutations/mutation.js";
import { followChange, isScalar } from "./mutations/related.js";
import { Place } from "./place.js";
import type { Random } from "./random.js";
import { commonStart, sequenceOf } from "./sequence.js";
import { type Site, sitesOf } from "./site.js";

/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;

const ERROR_DISCOUNT = 0.8;

export type Verdict = "invalid" | "error" | "answered";

const MAX_DIGITS = 24;
/** After this many refusals and no acceptance, a class of number is seldom tried at a place. */
const MAX_REFUSALS = 8;

/** Zero, or a sign and a number of digits. */
function classOf({ text }: JsonNumber): number {
  return text === "0" ? 0 : 2 * Math.min(text.length, MAX_DIGITS) + Number(text.charCodeAt(0) === 0x2d);
}

/** One mutation at one place, with its record. */
class Choice {
  tries = 0;
  invalid = 0;
  /** Tries that no implementation had an answer for. */
  errors = 0;
  wins = 0;
  weight: number;

  constructor(
    readonly mutation: Mutation,
    readonly prior: number,
    readonly menu: Menu,
  ) {
    this.weight = prior;
  }

  get failureRate(): number {
    return (this.invalid + 0.1) / (this.tries + 3);
  }
}

/** The mutations of one type of value at one place. */
export class Menu {
  readonly choices: Choice[];
  total: number;
  /** For each class of number, how often it has been refused; negative once it has been accepted. */
  readonly refusals = new Int32Array(2 * MAX_DIGITS + 2);

  constructor(
    place: Place,
    readonly type: JsonType,
  ) {
    this.choices = mutationsFor(type)
      .map((mutation) => new Choice(mutation, weightAt(mutation, place), this))
      .filter(({ prior }) => prior > 0);
    this.total = this.choices.reduce((sum, { weight }) => sum + weight, 0);
  }

  draw(random: Random): Choice {
    let left = random.fraction() * this.total;
    for (const choice of this.choices) {
      left -= choice.weight;
      if (left < 0) return choice;
    }
    return this.choices[0] as Choice;
  }
}

/** One change made on the way to a candidate. */
export interface Step {
  readonly choice: Choice;
  readonly site: Site;
  readonly before: Json;
}

/** An input on its way to becoming a candidate. */
export interface Draft {
  input: Json;
  /** Its sites, for as long as the changes leave its structure alone. */
  sites: Site[] | undefined;
  readonly steps: Step[];
  /** The last step towards the input that it started as, and what that input's results hold. */
  readonly inherited: Step | undefined;
  readonly hints: () => Tokens;
}

function positionOf({ before, site }: Step): number | undefined {
  const from = sequenceOf(before);
  const to = sequenceOf(site.value);
  return from === undefined || to === undefined ? undefined : commonStart(from, to);
}

/** Chooses where and how to mutate, and learns from the answers which choices are worth making. */
export class Mutator {
  private readonly root: Place;
  private tries = 0;
  private wins = 0;

  constructor(
    samples: readonly Json[],
    private readonly random: Random,
    private readonly dictionary: Dictionary,
  ) {
    this.root = new Place(samples);
  }

  sitesOf(input: Json): Site[] {
    return sitesOf(input, this.root, this.random);
  }

  /** Makes one change to the draft, unless the choice does not apply. */
  mutate(draft: Draft): boolean {
    const { random, dictionary } = this;
    const { steps, hints } = draft;
    draft.sites ??= this.sitesOf(draft.input);
    const { sites } = draft;
    const previous = steps.length > 0 ? steps[steps.length - 1] : draft.inherited;
    // One change often needs a second beside it, so some stay with the previous one.
    const again =
      previous && random.oneIn(3)
        ? sites.find(({ value, place }) => place === previous.site.place && value === previous.site.value)
        : undefined;
    const site = again ?? this.chooseSite(sites);
    const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
    const choice = this.menuAt(site).draw(random);
    const scene: Scene = { random, dictionary, site, sites, hints, lastChange };
    const before = site.value;
    const after = choice.mutation.apply(before, scene);
    if (after === undefined || after === before) return false;
    const refusals = after instanceof JsonNumber ? (choice.menu.refusals[classOf(after)] as number) : 0;
    if (refusals >= MAX_REFUSALS && !random.oneIn(16)) return false;
    site.set(after);
    followChange(before, scene);
    steps.push({ choice, site, before });
    draft.input = (sites[0] as Site).value;
    if (!isScalar(before) || !isScalar(after)) draft.sites = undefined;
    return true;
  }

  /** Records how a candidate did. `won` says that it showed something new. */
  learn(steps: readonly Step[], verdict: Verdict, won: boolean): void {
    const valid = verdict !== "invalid";
    let suspicion = 0;
    for (const { choice } of steps) suspicion += choice.failureRate;
    this.tries += steps.length;
    if (won) this.wins += steps.length;
    const average = (this.wins + 1) / (this.tries + 1);
    for (const { choice, site } of steps) {
      if (site.value instanceof JsonNumber) {
        const { refusals } = choice.menu;
        const at = classOf(site.value);
        const count = refusals[at] as number;
        refusals[at] = valid || count < 0 ? -1 : count + 1;
      }
      // One bad step spoils a candidate, so the blame goes mostly to those that have failed before.
      if (!valid) choice.invalid += Math.min(1, choice.failureRate / suspicion);
      if (verdict === "error") choice.errors++;
      if (won) choice.wins++;
      choice.tries++;
      const validity = 1 - choice.failureRate;
      const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
      // Errors are worth seeing, but most code lies past the checks that give them.
      const depth = 1 - (ERROR_DISCOUNT * choice.errors) / (choice.tries + 8);
      const weight =
        choice.prior * depth * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
      choice.menu.total += weight - choice.weight;
      choice.weight = weight;
    }
    if (won) for (const step of steps) this.remember(step);
  }

  /** What led to new behaviour becomes material for other inputs. */
  private remember({ site, before }: Step): void {
    const from = sequenceOf(before);
    const to = sequenceOf(site.value);
    if (from !== undefined && to !== undefined) this.dictionary.learnEdit(from, to);
    for (let around: Site | undefined = site; around; around = around.parent) {
      around.place.remember(around.value, this.random, false);
    }
  }

  private chooseSite(sites: readonly Site[]): Site {
    if (sites.length === 1) return sites[0] as Site;
    let total = 0;
    for (const site of sites) {
      // Changing a tag alone would leave its object with another variant's members.
      if (!site.isTag) total += site.share * this.menuAt(site).total;
      site.runningWeight = total;
    }
    const target = this.random.fraction() * total;
    return sites.find((site) => site.runningWeight > target) ?? (sites[0] as Site);
  }

  private menuAt({ place, value }: Site): Menu {
    const type = typeOf(value);
    for (const menu of place.menus) if (menu.type === type) return menu;
    const menu = new Menu(place, type);
    place.menus.push(menu);
    return menu;
  }
}
