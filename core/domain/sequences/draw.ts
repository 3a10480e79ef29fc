/**
 * Draws one sequence. With the same odds for every call, a queue that is pushed and popped stays nearly
 * empty. So, as in swarm testing, each sequence picks its own operations, and whether their odds
 * change from one phase to the next.
 */
import { type Path, parsePointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject, type Member } from "../../json/value.js";
import { type Call, NO_ARGUMENTS, referenceTo } from "../../model/sequence.js";
import type { Drawing } from "../drawing.js";
import type { Random } from "../random.js";
import { type Argument, fitsArguments, type Link, type Operation } from "./operations.js";
import { Values } from "./values.js";

const RARE = 0.08;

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

export class SequenceDrawing {
  private readonly random: Random;
  private readonly values: Values;
  private readonly linkiness: number;
  private readonly optionalness: number;
  /** Whether this sequence uses each weak link. */
  private readonly uses = new Map<Link, boolean>();

  /** `calls` is the start that it goes on from. */
  constructor(
    drawing: Drawing,
    readonly calls: Call[] = [],
  ) {
    const { random } = drawing;
    this.random = random;
    this.values = new Values(drawing);
    this.linkiness = random.pick([0.1, 0.5, 0.9, 1]);
    this.optionalness = random.pick([0, 0.3, 0.6, 1]);
  }

  /** Adds about so many calls. `favourite` is among the operations however few they are. */
  extend(all: readonly Operation[], count: number, favourite?: Operation): void {
    const { random, calls } = this;
    const share = random.oneIn(2) ? 1 : random.pick([2, 3, 4, 6]) / all.length;
    const chosen = new Set(all.filter((each) => each === favourite || random.fraction() < share));
    if (chosen.size < 2) chosen.add(random.pick(all)).add(random.pick(all));
    const operations = [...chosen];
    const end = calls.length + count;
    const [phases, burstiness] = [random.pick([0, 0, 1, 3]), random.pick([0, 0, 0.03, 0.15])];
    let odds = operations.map(({ weight = 1 }) => weight * random.pick([1, 1, 2]));
    for (let turn = 0; calls.length < end && turn < 2 * count; turn++) {
      if (phases > 0 && (turn === 0 || random.fraction() * count < phases))
        odds = operations.map(({ weight = 1 }) => weight * random.pick([0.1, 1, 1, 3]));
      const operation = operations[byOdds(odds, random)] as Operation;
      const times = random.fraction() < burstiness ? 1 + random.below(Math.ceil(count / 2)) : 1;
      for (let time = 0; time < times && calls.length < end; time++) this.add(operation, all);
    }
  }

  /** Calls it with each value that its one parameter has had, or again and again. That shows all of a cache or a queue. */
  sweep(operation: Operation, most: number): void {
    const [first, second] = operation.parameters.filter(({ required }) => required);
    if (second || (first && !first.space)) return;
    const all = first?.space
      ? this.values.earlier(first.name, first.space).map((value) => new JsonObject([[first.name, value]]))
      : Array.from({ length: this.random.small(most) }, () => NO_ARGUMENTS);
    for (const args of all.slice(0, most))
      if (fitsArguments(operation.parameters, args)) this.calls.push({ method: operation.name, args });
  }

  /** Adds one call. If it takes a result that no call has given yet, such a call mostly goes first. */
  add(operation: Operation, all: readonly Operation[] = []): void {
    const { random, calls } = this;
    const { parameters } = operation;
    const links = operation.links?.filter((link) => this.isUsed(link)) ?? [];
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
  argumentsFor(
    parameters: readonly Argument[],
    links: readonly Link[] = [],
    areLimits: boolean = false,
  ): JsonObject | undefined {
    const { random } = this;
    const members: Member[] = [];
    for (const parameter of parameters) {
      const { name, required, rare, space } = parameter;
      if (!required && random.fraction() >= (rare ? RARE : this.optionalness)) continue;
      const own = links.filter(({ place }) => parsePointer(place)?.join("/") === name);
      const reference = !space || random.fraction() < this.linkiness ? this.referenceFor(own) : undefined;
      const value = reference ?? this.values.next(parameter, areLimits);
      if (value !== undefined) members.push([name, value]);
      else if (required) return undefined;
    }
    return new JsonObject(members);
  }

  /** Makes the arguments of a call that was not drawn here the ones that later calls may repeat. */
  adopt({ args }: Call, { parameters }: Operation): void {
    for (const { name, space } of parameters) {
      const value = args.get(name);
      if (space && value !== undefined) this.values.earlier(name, space).push(value);
    }
  }

  /** The latest call that fits is the likeliest. */
  private referenceFor(links: readonly Link[]): Json | undefined {
    const { random } = this;
    const all: (readonly [call: number, pointer: Link["pointer"]])[] = [];
    for (let at = 0; links.length > 0 && at < this.calls.length; at++)
      for (const { from, pointer } of links) if (from === this.calls[at]?.method) all.push([at, pointer]);
    const chosen = random.oneIn(3) ? all.at(-1) : random.pick(all);
    return chosen && referenceTo(...chosen);
  }

  private isUsed(link: Link): boolean {
    if (!this.uses.has(link)) this.uses.set(link, !link.isWeak || this.random.oneIn(4));
    return this.uses.get(link) === true;
  }
}
