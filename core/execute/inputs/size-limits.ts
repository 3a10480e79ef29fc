/**
 * Keeps a run moving when a large number makes every implementation run out of time or memory, as a
 * count does. Such an input shows no difference and costs a timeout, so others like it are not run.
 *
 * A bound switches comparisons off, so it goes no further than the evidence. It is on the fields that an
 * experiment shows to be the cost. And it holds only beside the other values of the costly input, such as
 * a mode, until inputs with other such values turn out to be costly too.
 */
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";

/** Numbers up to this are never blamed. */
const SMALL = 8;
/** No loop gets to the end of this many. */
const SURELY_LARGE = 2 ** 30;
// Keys may come from the input, so the memory of them is bounded.
const MAX_FIELDS = 1000;
// Code whose cost grows with a number has nearly always shown that within this many inputs.
const FIRST_INPUTS = 2000;
// Each may cost a timeout.
const MAX_EXPERIMENTS = 6;

/** Negative numbers are a field of their own, since a count below zero costs nothing. */
function mapScalars(value: Json, change: (field: string, scalar: Json) => Json, field: string = ""): Json {
  // A short array may be a tuple of arguments, whose positions mean different things.
  if (isArray(value))
    return value.map((item, at) => mapScalars(item, change, `${field}/${value.length <= 4 ? at : "*"}`));
  if (value instanceof JsonObject)
    return new JsonObject(
      value.members.map(([key, each]) => [key, mapScalars(each, change, `${field}/${key}`)]),
    );
  return change(value instanceof JsonNumber && value.text.startsWith("-") ? `-${field}` : field, value);
}

const sizeOf = (value: Json): number =>
  value instanceof JsonNumber ? Math.min(Math.abs(Number(value.text)), Number.MAX_VALUE) : 0;

function doubled(value: Json): Json {
  const isDoubled = value instanceof JsonNumber && sizeOf(value) < SURELY_LARGE;
  return isDoubled ? new JsonNumber(`${2 * Math.trunc(Number(value.text))}`) : value;
}

interface Traits {
  /** The largest magnitude in each field. */
  readonly sizes: Map<string, number>;
  /** Each field with its value, as text. */
  readonly values: Set<string>;
}

function traitsOf(input: Json, without?: ReadonlyMap<string, number>): Traits {
  const traits: Traits = { sizes: new Map(), values: new Set() };
  mapScalars(input, (field, scalar) => {
    traits.sizes.set(field, Math.max(sizeOf(scalar), traits.sizes.get(field) ?? 0));
    if (!without?.has(field)) traits.values.add(`${field}=${printJson(scalar)}`);
    return scalar;
  });
  return traits;
}

/** An input is left out if it is beyond all of these limits, and has all of these values. */
interface Bound {
  readonly limits: ReadonlyMap<string, number>;
  values: readonly string[];
}

const isBeyond = ({ limits }: Bound, { sizes }: Traits): boolean =>
  [...limits].every(([field, limit]) => (sizes.get(field) ?? 0) > limit);

export class SizeLimits {
  private readonly bounds: Bound[] = [];
  /** For each field, the largest magnitude that gave a value, and the smallest number that did. */
  private readonly finished = new Map<string, { largest: number; smallest: Json }>();
  /** Experiments that blame no field cost time for nothing, so each is followed by a longer pause. */
  private readonly pause = { left: 0, next: 1 };

  private toLearnFrom = FIRST_INPUTS;

  constructor(private readonly isValid: (input: Json) => boolean) {}

  /** Whether `noteFinished` is worth its cost: for the first inputs, and for all once one was costly. */
  get isLearning(): boolean {
    return this.toLearnFrom > 0;
  }

  /** Such as "/months beyond 447". */
  get descriptions(): string[] {
    const words = ([field, limit]: [string, number]): string =>
      `${field.replace(/^-/, "") || "a value"} beyond ${field.startsWith("-") ? -limit : limit}`;
    return [...new Set(this.bounds.map(({ limits }) => [...limits].map(words).join(" and ")))];
  }

  allows(input: Json): boolean {
    if (this.bounds.length === 0) return true;
    const traits = traitsOf(input);
    return !this.bounds.some(
      (bound) => isBeyond(bound, traits) && bound.values.every((value) => traits.values.has(value)),
    );
  }

  /** Some implementation gave a value for this input. */
  noteFinished(input: Json): void {
    this.toLearnFrom--;
    mapScalars(input, (field, scalar) => {
      const size = sizeOf(scalar);
      const known = this.finished.get(field);
      if (known) {
        known.largest = Math.max(known.largest, size);
        if (size > 0 && size < sizeOf(known.smallest)) known.smallest = scalar;
      } else if (size > 0 && this.finished.size < MAX_FIELDS)
        this.finished.set(field, { largest: size, smallest: scalar });
      return scalar;
    });
  }

  /** `isCostly` runs an input, and says whether it too runs out of time or memory. */
  async noteExhausted(input: Json, isCostly: (input: Json) => Promise<boolean>): Promise<void> {
    this.toLearnFrom = Number.POSITIVE_INFINITY;
    const traits = traitsOf(input);
    const known = this.bounds.find((bound) => isBeyond(bound, traits));
    if (known) {
      known.values = known.values.filter((value) => traits.values.has(value));
      return;
    }
    if (this.pause.left-- > 0) return;
    const fields = await this.costsIn(input, traits.sizes, isCostly);
    if (fields.length === 0) {
      this.pause.next *= 2;
      this.pause.left = this.pause.next - 2;
      return;
    }
    const limits = new Map(
      fields.map((field) => [field, this.limitFor(field, traits.sizes.get(field) ?? 0)]),
    );
    const { values } = traitsOf(input, limits);
    // What was costly at a larger size has already shown which values do not matter.
    const wider = this.bounds.findIndex((bound) => fields.join() === [...bound.limits.keys()].join());
    const [earlier] = wider < 0 ? [] : this.bounds.splice(wider, 1);
    this.bounds.push({ limits, values: (earlier?.values ?? [...values]).filter((each) => values.has(each)) });
  }

  /** The fields without whose large numbers the input is cheap, once those of the others are made small. */
  private async costsIn(
    input: Json,
    sizes: ReadonlyMap<string, number>,
    isCostly: (input: Json) => Promise<boolean>,
  ): Promise<string[]> {
    const large = [...sizes].filter(([, size]) => size > SMALL);
    const excess = ([field, size]: [string, number]): number =>
      size / (this.finished.get(field)?.largest ?? 1);
    const suspects = large.sort((a, b) => excess(a) - excess(b)).map(([field]) => field);
    const costs: string[] = [];
    let current = input;
    // The least likely go together, so that an input of many fields needs few experiments.
    const groups = [
      suspects.slice(0, 1 - MAX_EXPERIMENTS),
      ...suspects.slice(1 - MAX_EXPERIMENTS).map((each) => [each]),
    ];
    for (const group of groups) {
      const smaller = group.length > 0 ? this.lowered(current, group) : undefined;
      if (smaller === undefined) continue;
      if (await isCostly(smaller)) current = smaller;
      else costs.push(...group);
    }
    // A loop that never ends for one number is no matter of size.
    const larger = mapScalars(current, (field, scalar) => (costs.includes(field) ? doubled(scalar) : scalar));
    const isInDoubt = costs.some((field) => (sizes.get(field) ?? 0) < SURELY_LARGE) && this.isValid(larger);
    return isInDoubt && !(await isCostly(larger)) ? [] : costs.sort();
  }

  /** Undefined if no valid input has small numbers there, and then nothing can be shown of those fields. */
  private lowered(input: Json, fields: readonly string[]): Json | undefined {
    const small = (field: string): Json => new JsonNumber(`${field.startsWith("-") ? -SMALL : SMALL}`);
    const tried = (field: string): Json => this.finished.get(field)?.smallest ?? small(field);
    return [small, tried]
      .map((pick) =>
        mapScalars(input, (field, scalar) =>
          fields.includes(field) && sizeOf(scalar) > SMALL ? pick(field) : scalar,
        ),
      )
      .find(this.isValid);
  }

  private limitFor(field: string, size: number): number {
    // The root comes down from 2^63 to a loop's worth in two steps, and to a recursion's in four.
    const root = Math.max(SMALL, Math.floor(Math.sqrt(Math.min(size, 2 ** 32))));
    const largest = this.finished.get(field)?.largest ?? 0;
    // A size near the costly one is slow at best.
    return largest <= size / 2 ? Math.max(root, largest) : root;
  }
}
