import { type Json, JsonNumber, type JsonType, typeOf } from "../json/value.js";
import type { Dictionary, Tokens } from "./dictionary.js";

import { mutationsFor } from "./mutations/index.js";
import { type Mutation, type Scene, weightAt } from "./mutations/mutation.js";
import { followChange } from "./mutations/related.js";
import { Place } from "./place.js";
import type { Random } from "./random.js";
import { commonStart, sequenceOf } from "./sequence.js";
import { type Site, sitesOf } from "./site.js";

/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;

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

  /** Makes one change and adds it to `steps`. Gives the input itself if the choice did not apply. */
  mutate(input: Json, hints: () => Tokens, steps: Step[], previous: Step | undefined): Json {
    const { random, dictionary } = this;
    const sites = this.sitesOf(input);
    // One change often needs a second beside it, so some stay with the previous one.
    const again =
      previous && random.oneIn(3)
        ? sites.find(({ value, place }) => value === previous.site.value && place === previous.site.place)
        : undefined;
    const site = again ?? this.chooseSite(sites);
    const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
    const choice = this.menuAt(site).draw(random);
    const scene: Scene = { random, dictionary, site, sites, hints, lastChange };
    const before = site.value;
    const after = choice.mutation.apply(before, scene);
    if (after === undefined || after === before) return input;
    const refusals = after instanceof JsonNumber ? (choice.menu.refusals[classOf(after)] as number) : 0;
    if (refusals >= MAX_REFUSALS && !random.oneIn(16)) return input;
    site.set(after);
    followChange(before, scene);
    steps.push({ choice, site, before });
    return (sites[0] as Site).value;
  }

  /** Records how a candidate did. `won` says that it showed something new. */
  learn(steps: readonly Step[], valid: boolean, won: boolean): void {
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
      if (won) choice.wins++;
      choice.tries++;
      const validity = 1 - choice.failureRate;
      const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
      const weight =
        choice.prior * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
      choice.menu.total += weight - choice.weight;
      choice.weight = weight;
    }
    if (won) for (const step of steps) this.remember(step);
  }

  /** An input with a new kind of result, or a new keyword, lends its parts more often than others. */
  rememberLandmark(input: Json): void {
    for (const { place, value } of this.sitesOf(input).slice(0, 32)) place.remember(value, this.random, true);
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
    let chosen = sites[0] as Site;
    if (sites.length === 1) return chosen;
    let total = 0;
    for (const site of sites) {
      // Changing a tag alone would leave its object with another variant's members.
      const weight = site.isTag ? 0 : site.share * this.menuAt(site).total;
      total += weight;
      if (this.random.fraction() * total < weight) chosen = site;
    }
    return chosen;
  }

  private menuAt({ place, value }: Site): Menu {
    const type = typeOf(value);
    for (const menu of place.menus) if (menu.type === type) return menu;
    const menu = new Menu(place, type);
    place.menus.push(menu);
    return menu;
  }
}
