/** Learns from the harness's answers which mutations are worth making in each field. */

import { type Json, JsonNumber, type JsonType, typeOf } from "../../json/value.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import { mutationsFor } from "./index.js";
import { type Mutation, weightAt } from "./mutation.js";
import type { Site } from "./site.js";

/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;
const ERROR_DISCOUNT = 0.8;
const MAX_DIGITS = 24;
/** After this many refusals and no acceptance, a class of number is seldom tried in a field. */
const MAX_REFUSALS = 8;

export type Reception = "invalid" | "error" | "answered";

export interface Change {
  /** It holds the new value. */
  readonly site: Site;
  readonly before: Json;
}

/** One mutation on the way to a candidate. */
export interface Step extends Change {
  readonly choice: WeightedMutation;
}

/** Zero, or a sign and a number of digits. */
function classOf({ text }: JsonNumber): number {
  return text === "0" ? 0 : 2 * Math.min(text.length, MAX_DIGITS) + Number(text.charCodeAt(0) === 0x2d);
}

/** One mutation in one field, with its record. */
class WeightedMutation {
  tries = 0;
  invalid = 0;
  /** Tries that no implementation had an answer for. */
  errors = 0;
  wins = 0;
  weight: number;

  constructor(
    readonly mutation: Mutation,
    readonly prior: number,
    readonly schedule: Schedule,
  ) {
    this.weight = prior;
  }

  get failureRate(): number {
    return (this.invalid + 0.1) / (this.tries + 3);
  }
}

/** The odds of each mutation, for one type of value in one field. */
class Schedule {
  total: number;
  private readonly choices: WeightedMutation[];
  /** For each class of number, how often it has been refused; negative once it has been accepted. */
  private readonly refusals = new Int32Array(2 * MAX_DIGITS + 2);

  constructor(
    field: Field,
    readonly type: JsonType,
    hasWords: boolean,
  ) {
    this.choices = mutationsFor(type)
      .filter(({ needsWords }) => hasWords || !needsWords)
      .map((mutation) => new WeightedMutation(mutation, weightAt(mutation, field), this))
      .filter(({ prior }) => prior > 0);
    this.total = this.choices.reduce((sum, { weight }) => sum + weight, 0);
  }

  draw(random: Random): WeightedMutation {
    let left = random.fraction() * this.total;
    for (const choice of this.choices) {
      left -= choice.weight;
      if (left < 0) return choice;
    }
    return this.choices[0] as WeightedMutation;
  }

  /** Whether the value is a number of a size and sign that the harness has always refused. */
  isRefused(value: Json): boolean {
    return value instanceof JsonNumber && (this.refusals[classOf(value)] as number) >= MAX_REFUSALS;
  }

  learnNumber(number: JsonNumber, valid: boolean): void {
    const at = classOf(number);
    const count = this.refusals[at] as number;
    this.refusals[at] = valid || count < 0 ? -1 : count + 1;
  }
}

export class Scheduler {
  private readonly schedules = new Map<Field, Schedule[]>();
  private tries = 0;
  private wins = 0;

  constructor(private readonly hasWords: boolean) {}

  at({ field, value }: Site): Schedule {
    const type = typeOf(value);
    const known = this.schedules.get(field) ?? [];
    for (const schedule of known) if (schedule.type === type) return schedule;
    const schedule = new Schedule(field, type, this.hasWords);
    this.schedules.set(field, [...known, schedule]);
    return schedule;
  }

  /** Records how a candidate did. `won` says that it showed something new. */
  learn(steps: readonly Step[], reception: Reception, won: boolean): void {
    const valid = reception !== "invalid";
    let suspicion = 0;
    for (const { choice } of steps) suspicion += choice.failureRate;
    this.tries += steps.length;
    if (won) this.wins += steps.length;
    const average = (this.wins + 1) / (this.tries + 1);
    for (const { choice, site } of steps) {
      if (site.value instanceof JsonNumber) choice.schedule.learnNumber(site.value, valid);
      // One bad step spoils a candidate, so the blame goes mostly to those that have failed before.
      if (!valid) choice.invalid += Math.min(1, choice.failureRate / suspicion);
      if (reception === "error") choice.errors++;
      if (won) choice.wins++;
      choice.tries++;
      const validity = 1 - choice.failureRate;
      const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
      // Errors are worth seeing, but most code lies past the checks that give them.
      const depth = 1 - (ERROR_DISCOUNT * choice.errors) / (choice.tries + 8);
      const weight =
        choice.prior * depth * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
      choice.schedule.total += weight - choice.weight;
      choice.weight = weight;
    }
  }
}
