/**
 * Draws one sequence. With the same odds for every call, a queue that is pushed and popped stays nearly
 * empty, and keys from a wide type never meet. So, as in swarm testing, each sequence picks its own few
 * operations, changes their odds from one phase to the next, and keeps to its own few values.
 */
import { type Path, parsePointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject, type Member } from "../../json/value.js";
import { type Call, referenceIn, referenceTo } from "../../model/sequence.js";
import type { Drawing } from "../drawing.js";
import { isNumber, spellLike } from "../numbers.js";
import type { Random } from "../random.js";
import type { Space } from "../space.js";
import type { Argument, Link, Operation } from "./operations.js";

const TRIES = 6;
/** For each argument, so that a long sequence is not one of huge values. */
const FUEL = 12;

/** The value with `part` at a path, if it has that path. In an array, any one position is taken. */
function replaced(value: Json, [step, ...rest]: Path, part: Json, random: Random): Json {
  if (step === undefined) return part;
  if (isArray(value) && value.length > 0) {
    const at = random.below(value.length);
    return value.with(at, replaced(value[at] as Json, rest, part, random));
  }
  if (!(value instanceof JsonObject)) return value;
  return new JsonObject(
    value.members.map(([key, each]) => [key, key === step ? replaced(each, rest, part, random) : each]),
  );
}

function byOdds(odds: readonly number[], random: Random): number {
  let left = random.fraction() * odds.reduce((a, b) => a + b);
  for (const [at, each] of odds.entries()) {
    left -= each;
    if (left < 0) return at;
  }
  return 0;
}

function withNumbers(value: Json, next: () => number): Json {
  if (isArray(value)) return value.map((each) => withNumbers(each, next));
  if (value instanceof JsonObject)
    return new JsonObject(value.members.map(([key, each]) => [key, withNumbers(each, next)]));
  return isNumber(value) ? spellLike(value, next()) : value;
}

export class SequenceDrawing {
  private readonly random: Random;
  /** By parameter's name or by space, the values so far. */
  private readonly pools = new Map<string | Space, Json[]>();
  private readonly poolsByName: boolean;
  private readonly poolSize: number;
  /** Set if numbers are small and whole, as are a capacity that can be filled and an index that is there. */
  private readonly largest: number | undefined;
  private readonly linkiness: number;
  private readonly optionalness: number;
  private readonly usesWeakLinks: boolean;

  /** `calls` is the start that it goes on from. */
  constructor(
    private readonly drawing: Drawing,
    readonly calls: Call[] = [],
  ) {
    const { random } = drawing;
    this.random = random;
    this.poolsByName = random.oneIn(2);
    this.poolSize = random.pick([2, 3, 4, 6, 10, 30, 1000]);
    this.largest = random.pick([3, 5, 9, 30, undefined, undefined]);
    this.linkiness = random.pick([0.1, 0.5, 0.9, 1]);
    this.usesWeakLinks = random.oneIn(5);
    this.optionalness = random.pick([0, 0.3, 0.6, 1]);
  }

  /** Adds about so many calls. `favourite` is among the operations however few they are. */
  extend(all: readonly Operation[], count: number, favourite?: Operation): void {
    const { random, calls } = this;
    const share = random.pick([2, 3, 4, 6, all.length, all.length]) / all.length;
    const chosen = new Set(all.filter((each) => each === favourite || random.fraction() < share));
    if (chosen.size < 2) chosen.add(random.pick(all)).add(random.pick(all));
    const operations = [...chosen];
    const end = calls.length + count;
    let odds: number[] = [];
    for (let turn = 0; calls.length < end && turn < 2 * count; turn++) {
      if (turn === 0 || random.fraction() * count < 1.5)
        odds = operations.map(({ weight = 1 }) => weight * random.pick([0.1, 1, 1, 3]));
      const operation = operations[byOdds(odds, random)] as Operation;
      const times = random.oneIn(6) ? 1 + random.below(Math.ceil(count / 2)) : 1;
      for (let time = 0; time < times && calls.length < end; time++) this.add(operation, all);
    }
  }

  /** Adds one call. If it takes a result that no call has given yet, such a call mostly goes first. */
  add(operation: Operation, all: readonly Operation[] = []): void {
    const { random, calls } = this;
    const { parameters } = operation;
    const links = operation.links?.filter(({ isWeak }) => !isWeak || this.usesWeakLinks) ?? [];
    const needed = links.filter(({ place }) =>
      parameters.some(({ name, required }) => required && parsePointer(place)?.[0] === name),
    );
    if (needed.length > 0 && !this.referenceFor(needed) && random.fraction() < this.linkiness) {
      const { from } = random.pick(needed);
      const source = all.find(({ name }) => name === from);
      if (source)
        this.add(
          source,
          all.filter((each) => each !== source),
        );
    }
    let args: Json | undefined = this.argumentsFor(parameters, links);
    if (!args) return;
    for (const place of new Set(links.map((link) => link.place))) {
      const path = parsePointer(place) ?? [];
      const isTaken = path.length > 1 && random.fraction() < this.linkiness;
      const reference = isTaken && this.referenceFor(links.filter((link) => link.place === place));
      if (reference) args = replaced(args, path, reference, random);
    }
    calls.push({ method: operation.name, args: args as JsonObject });
  }

  /** Undefined if a required one has no value. */
  argumentsFor(parameters: readonly Argument[], links: readonly Link[] = []): JsonObject | undefined {
    const { random } = this;
    const members: Member[] = [];
    for (const { name, required, space, admits } of parameters) {
      if (!required && random.fraction() >= this.optionalness) continue;
      const own = links.filter(({ place }) => parsePointer(place)?.join("/") === name);
      const reference = !space || random.fraction() < this.linkiness ? this.referenceFor(own) : undefined;
      const value = reference ?? (space && this.valueFor(name, space, admits));
      if (value !== undefined) members.push([name, value]);
      else if (required) return undefined;
    }
    return new JsonObject(members);
  }

  /** Makes the arguments of a call that was not drawn here the ones that later calls may repeat. */
  adopt({ args }: Call, { parameters }: Operation): void {
    for (const { name, space } of parameters) {
      const value = args.get(name);
      if (space && value !== undefined) this.poolOf(name, space).push(value);
    }
  }

  /** The latest call that fits is the likeliest. */
  private referenceFor(links: readonly Link[]): Json | undefined {
    const { random } = this;
    const all = this.calls.flatMap(({ method }, at) =>
      links.flatMap(({ from, pointer }) => (from === method ? [[at, pointer] as const] : [])),
    );
    const chosen = random.oneIn(3) ? all.at(-1) : random.pick(all);
    return chosen && referenceTo(...chosen);
  }

  private poolOf(name: string, space: Space): Json[] {
    const key = this.poolsByName ? name : space;
    const pool = this.pools.get(key) ?? [];
    this.pools.set(key, pool);
    return pool;
  }

  private valueFor(name: string, space: Space, admits: Argument["admits"]): Json | undefined {
    const { random, drawing, largest } = this;
    const pool = this.poolOf(name, space);
    const fits = (value: Json | undefined): value is Json =>
      value !== undefined && !referenceIn(value) && space.objection(value) === undefined;
    // However many values there may be, some come again. A few come from any other parameter.
    const earlier = random.oneIn(8)
      ? random.pick(random.pick([...this.pools.values()]))
      : pool[random.below(this.poolSize)];
    if (fits(earlier)) return earlier;
    for (let tries = 0; tries < TRIES; tries++) {
      drawing.fuel = FUEL;
      const drawn = space.draw(drawing);
      if (drawn === undefined) continue;
      if (admits?.(drawn) && !fits(drawn)) return drawn;
      const small = largest === undefined ? drawn : withNumbers(drawn, () => random.below(largest + 1));
      const value = [small, drawn].find(fits);
      if (value === undefined) continue;
      pool.push(value);
      return value;
    }
    return undefined;
  }
}
