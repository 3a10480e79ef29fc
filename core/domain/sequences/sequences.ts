/**
 * The domain of sequences of calls, for a class or a service. A sequence is an ordinary input: the shrinker
 * and the explorer edit it as any JSON, and are only told how to mend its references afterwards.
 */
import { printJson } from "../../json/print.js";
import { type Json, JsonObject, type JsonType, toJson } from "../../json/value.js";
import {
  type Call,
  NO_ARGUMENTS,
  type Sequence,
  sequenceJson,
  sequenceOf,
  withReferences,
} from "../../model/sequence.js";
import type { Declared } from "../declared.js";
import { constantsOf, type Domain, drawnInside } from "../domain.js";
import { type Drawer, type Drawing, drawWith } from "../drawing.js";
import { Random } from "../random.js";
import { recordedDomain } from "../recorded.js";
import type { Space } from "../space.js";
import { SequenceDrawing } from "./draw.js";
import { type Argument, fitsArguments, type Operation, Operations } from "./operations.js";

export type { Argument, Link, Operation } from "./operations.js";

export interface SequenceSource {
  readonly operations: readonly Operation[];
  /** The constructor's parameters, or a space of all its arguments. Unset if there is no constructor. */
  readonly create?: readonly Argument[] | Space;
  /** The operation that every drawn sequence calls. */
  readonly focus?: string;
  /** Whole sequences. They are the first cases, and later ones go on from them. */
  readonly samples?: readonly Json[];
  readonly constants: readonly Json[];
  /** About the most calls that are drawn. */
  readonly longest?: number;
}

const LONGEST = 64;
/** Past the gentle first cases of a domain. */
const ANY_CASE = 2 ** 20;

export function sequenceDomain(source: SequenceSource): Domain {
  const { operations: all, create, samples = [], longest = LONGEST } = source;
  const operations = new Operations(all);
  const focus = all.find(({ name }) => name === source.focus);

  const canCreate = (args: Json | undefined): boolean => {
    if (!create || args === undefined) return !create && args === undefined;
    if ("draw" in create) return create.objection(args) === undefined;
    return args instanceof JsonObject && fitsArguments(create, args) && !holdsReference(args);
  };
  const contains = (input: Json): boolean => {
    const sequence = sequenceOf(input);
    return sequence !== undefined && canCreate(sequence.create) && operations.allow(sequence.calls);
  };
  const starts = samples.flatMap((sample) => (contains(sample) && sequenceOf(sample)) || []);

  const drawCreate = (drawing: Drawing, drawn: SequenceDrawing): Json | undefined =>
    create &&
    ("draw" in create ? create.draw(drawing) : drawn.argumentsFor(create, [], !drawing.random.oneIn(3)));
  const drawOnce: Drawer = (drawing) => {
    const { random } = drawing;
    const start: Sequence | undefined = random.oneIn(2) ? random.pick(starts) : undefined;
    const head = start?.calls.slice(0, random.oneIn(2) ? undefined : random.below(start.calls.length + 1));
    const drawn = new SequenceDrawing(drawing, head);
    for (const call of head ?? [])
      drawn.adopt(call, all.find(({ name }) => name === call.method) as Operation);
    const made = start ? start.create : drawCreate(drawing, drawn);
    // Each doubling of the length is as likely as the last, and a few go far beyond.
    const most = drawing.extreme ? 4 * longest : longest;
    const count = Math.round(most ** Math.max(random.fraction(), random.fraction()));
    if (all.length > 0) drawn.extend(all, count, focus);
    if (focus) drawn.add(focus, all);
    // A slip in one call shows only when a later one asks.
    for (const each of all)
      if (random.below(Math.max(2, all.length / 2)) === 0) drawn.sweep(each, Math.ceil(longest / 8));
    return sequenceJson({ create: made, calls: drawn.calls });
  };

  const drawCall: Drawer = (drawing) => {
    const drawn = new SequenceDrawing(drawing);
    if (all.length > 0) drawn.add(drawing.random.pick(all));
    return drawn.calls[0] && toJson(drawn.calls[0]);
  };
  const names = all.map(({ name }) => name);
  const method: Declared = {
    types: only("string"),
    enumerated: true,
    named: names,
    draw: ({ random }) => random.pick(names),
  };
  const args = argumentsDeclared(all.flatMap(({ parameters }) => parameters));
  const call = record({ method, args }, drawCall, "method");
  const calls: Declared = {
    types: only("array"),
    tuple: false,
    item: () => call,
    draw: (drawing) => sequenceOf(drawOnce(drawing))?.calls.map(toJson),
  };
  const made = create && ("draw" in create ? create.declared : argumentsDeclared(create, true));
  const declared: Declared = {
    ...record({ ...(create && { new: made }), calls }, drawOnce),
    mend: (before, after) => operations.mend(before, after),
  };
  const empty = sequenceJson({ create: create && NO_ARGUMENTS, calls: [] });
  const constants = constantsOf(source.constants);
  const first = [...samples, ...toursOf(all).filter(contains)];
  return {
    samples: first,
    contains,
    declared,
    drawsInside: true,
    draw: drawnInside(first, drawOnce, contains, constants, [empty]),
  };
}

/** For each value of a rare argument, a sequence that gives it to every operation that takes it. */
function toursOf(all: readonly Operation[]): Json[] {
  const tours = new Map<string, Call[]>();
  for (const { name: method, parameters } of all) {
    const needed = parameters.filter(({ required }) => required);
    for (const { name, rare = [] } of parameters)
      for (const value of rare) {
        const key = printJson([name, value]);
        const drawn = drawWith(new Random(key + method), (drawing) =>
          new SequenceDrawing(drawing).argumentsFor(needed),
        );
        if (!(drawn instanceof JsonObject)) continue;
        tours.set(key, [
          ...(tours.get(key) ?? []),
          { method, args: new JsonObject([...drawn.members, [name, value]]) },
        ]);
      }
  }
  return Array.from(tours.values(), (calls) => sequenceJson({ calls }));
}

const holdsReference = (value: Json): boolean => withReferences(value, () => undefined) === undefined;

const only = (type: JsonType): ReadonlySet<JsonType> => new Set([type]);

function record(members: Record<string, Declared | undefined>, draw: Drawer, tag?: string): Declared {
  const layout = { keys: new Set(Object.keys(members)), optional: [], open: false, tag };
  return {
    types: only("object"),
    layout,
    draw,
    member: (key) => (layout.keys.has(key) ? members[key] : undefined),
  };
}

/** Where parameters of one name differ in type, nothing is declared, and the searches go by what they see. */
function argumentsDeclared(parameters: readonly Argument[], areOfOne: boolean = false): Declared {
  const keys = new Set(parameters.map(({ name }) => name));
  const optional = parameters.flatMap(({ name, required }) => (required ? [] : name));
  return {
    types: only("object"),
    layout: { keys, optional, open: false, tag: undefined },
    draw: (drawing) => (areOfOne ? new SequenceDrawing(drawing).argumentsFor(parameters) : undefined),
    member(key) {
      const spaces = new Set(parameters.flatMap(({ name, space }) => (name === key ? [space] : [])));
      return spaces.size === 1 ? [...spaces][0]?.declared : undefined;
    },
  };
}

/** For arguments that have a domain of their own. Its samples come up as often as all the rest. */
export function spaceOfDomain(domain: Domain): Space {
  return {
    name: "the inputs",
    declared: domain.declared,
    draw: ({ random, extreme }) =>
      domain.samples.length > 0 && random.oneIn(2)
        ? random.pick(domain.samples)
        : domain.draw(BigInt(random.below(2 ** 32)), domain.samples.length + (extreme ? ANY_CASE : 0)),
    objection: (value) => (domain.contains(value) ? undefined : "it is not like the samples"),
  };
}

/** Values like these, or any that a schema made from a type allows. They may hold recipes. */
export function spaceOfValues(values: readonly Json[], constants: readonly Json[], schema?: Json): Space {
  const boxed = (value: Json): JsonObject => new JsonObject([["value", value]]);
  const parameters = [{ name: "value", mayGo: false, schema }];
  const space = spaceOfDomain(recordedDomain({ calls: values.map(boxed), parameters, constants }));
  return {
    ...space,
    draw: (drawing) => (space.draw(drawing) as JsonObject).get("value"),
    objection: (value) => space.objection(boxed(value)),
  };
}
