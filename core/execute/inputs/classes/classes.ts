/**
 * The inputs of a class, or of one of its methods: sequences of calls. A single call of the target is still an
 * input too. It is drawn only where it adds something, as a recorded call on an object that a parser made does.
 */

import type { Declared } from "../../../domain/declared.js";
import type { Domain } from "../../../domain/domain.js";
import { Random } from "../../../domain/random.js";
import { AmbiguousSamples, readSamples } from "../../../domain/samples/read.js";
import { sequenceDomain, spaceOfDomain } from "../../../domain/sequences/sequences.js";
import type { Space } from "../../../domain/space.js";
import { childrenOf, type Json, JsonObject } from "../../../json/value.js";
import type { InputSources } from "../../../model/comparison.js";
import { UsageError } from "../../../model/errors.js";
import { classSequenceOf, sequenceJson } from "../../../model/sequence.js";
import { partsOf } from "../../sides/function/arguments.js";
import type { Instances, Parameter } from "../../sides/function/inspect.js";
import { openInputs } from "../declared.js";
import { DrawnInputs } from "../drawn.js";
import { type InputParts, type Inputs, leadOf } from "../typed.js";
import { CREATE, operationFor, type Pairing, pairMembers, type Shared } from "./members.js";
import { isReader, OperationMaker } from "./operations.js";
import { SequenceInputs } from "./origin.js";
import { fitted, recordedSequence } from "./recorded.js";
import { rolesOf } from "./roles.js";
import { GIVE_CALLS, uncalledWarnings, unvariedWarnings } from "./warnings.js";

/** So that sequences leave the single calls their share of the time. */
const LONGEST_BESIDE_SINGLE = 16;

const namesOf = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);

function samplesOf({ root, comparison }: InputParts): readonly Json[] {
  try {
    return readSamples(root, comparison.inputs.samples ?? [], undefined).inputs;
  } catch (error) {
    // The constructor's types may yet say how they are to be read.
    if (error instanceof AmbiguousSamples) return [];
    throw error;
  }
}

/** For inputs that are one call of the target. Unless the user declared them, there need be none. */
async function singleInputs(
  parts: InputParts,
  sources: InputSources,
  isDeclared: boolean,
): Promise<Inputs | undefined> {
  const comparison = { ...parts.comparison, inputs: sources };
  try {
    return await openInputs({
      ...parts,
      comparison,
      given: undefined,
      warn: isDeclared ? parts.warn : () => undefined,
    });
  } catch (error) {
    if (isDeclared || !(error instanceof UsageError)) throw error;
    return undefined;
  }
}

/** Undefined if sequences would add nothing to single calls. */
export async function classInputs(parts: InputParts, twins: Pairing["twins"]): Promise<Inputs | undefined> {
  const { comparison, callees, given } = parts;
  const { recorded = false } = comparison;
  const instances = callees.map((callee) => callee.instances as Instances);
  const { name: className, method } = instances[0] as Instances;
  if (given !== undefined && !classSequenceOf(given)) return undefined;
  const listed = given === undefined ? samplesOf(parts) : [given];
  const areSequences = listed.length > 0 && listed.every(classSequenceOf);
  const sources = { ...comparison.inputs, ...(areSequences && { samples: [] }) };
  const isDeclared =
    !recorded && Boolean(sources.samples?.length || (sources.schema ?? sources.regex ?? sources.grammar));
  // Inputs that were declared for a method say what its object is.
  if (isDeclared && method) return undefined;
  // Under --changed, a constructor is tried as a method is: the other members have changes of their own.
  const isRoute = recorded && !areSequences;
  const isOfWhole = !method && !isRoute;

  const languages = [...comparison.targets.values()].map((each) => each.type === "function" && each.language);
  const areOfOneLanguage = new Set(languages).size === 1;
  const { shared, lone } = pairMembers({
    callees,
    twins,
    hasRivals: comparison.targets.size > 1,
    isRecorded: recorded,
    areOfOneLanguage,
    callsRemoved: isOfWhole,
  });
  const starts = listed
    .flatMap(
      (each) =>
        (isRoute ? recordedSequence(className, method ?? undefined, each) : classSequenceOf(each)) ?? [],
    )
    .flatMap((each) => (recorded ? fitted(each, shared) : each) ?? []);
  const constants = callees.flatMap((callee) => callee.constants);
  const maker = new OperationMaker({
    shared,
    className,
    samples: starts,
    constants,
    mayGuess: !recorded,
    areOfOneLanguage,
  });
  const { operations, callable, focus, needed, unassigned, isOfData } = rolesOf(maker, instances);

  const single = await singleInputs(parts, sources, isDeclared);
  const creator = shared.find(({ name }) => name === CREATE) as Shared;
  const taken = creator.lead.parameters;
  const declared = single && isDeclared && taken?.length ? declaredCreate(single, taken) : undefined;
  const create = isDeclared ? declared?.space : maker.operationOf(creator)?.parameters;
  const warn = (message: string): void => parts.warn(`${comparison.name}: ${message}`);
  if (isOfWhole) uncalledWarnings(lone, maker).forEach(warn);
  if (!create || (needed.length === 0 && !areSequences)) {
    if (isRoute || isOfData || (isDeclared && !create)) return single;
    throw new UsageError(
      whyUncallable(
        comparison.name,
        maker.uncallable.get(create ? (focus ?? "") : CREATE),
        create ? "" : className,
      ),
    );
  }
  if (!recorded) unvariedWarnings(maker, instances, unassigned).forEach(warn);

  const isMixed = single !== undefined && (isRoute || instances.some(({ has_more }) => has_more));
  const longest = isMixed ? LONGEST_BESIDE_SINGLE : undefined;
  const needsOthers = maker.givers.includes(CREATE);
  const all = sequenceDomain({
    operations:
      needsOthers && !("draw" in create) ? [...operations, { name: CREATE, parameters: create }] : operations,
    create,
    focus,
    constants,
    longest,
    samples: starts.map(sequenceJson),
  });
  const first = [
    ...(isRoute ? [] : starts),
    ...(declared?.samples ?? []).map((args) => ({ create: args, calls: [] })),
  ];
  const readers = namesOf(callable.filter(isReader));
  const known = instances.flatMap((each) => [...namesOf(each.members), ...each.hidden]);
  return {
    convention: single?.convention ?? "parts",
    lead: single?.lead ?? leadOf({ ...parts, warn: () => undefined }),
    domain: joined(all, single?.domain, isMixed, first.map(sequenceJson)),
    sequences: {
      originOf: (...rest) =>
        isMixed
          ? new DrawnInputs(...rest)
          : new SequenceInputs(needed, isOfWhole ? namesOf(callable) : [], ...rest),
      requestFor: (id) => {
        const each = [creator, ...callable].map((member) => [
          member.name,
          { ...operationFor(id, member), givesInstance: maker.givesInstance(member) },
        ]);
        const { hidden } = instances[callees.findIndex((callee) => callee.id === id)] as Instances;
        return { operations: Object.fromEntries(each), readers, known, hidden, className };
      },
    },
  };
}

/** `made` names the class if it is the constructor that cannot be called. */
function whyUncallable(name: string, why: string | undefined, made: string): string {
  const cause = why ?? "there is no method that every side has, and that can be called";
  return (
    `no inputs can be made for ${name}: ${made && `for ${made}(), `}${cause}.
` + `Compare a small class or function that makes the calls, or ${GIVE_CALLS}.`
  );
}

/** Samples, a schema, a regex or a grammar that were given for a class say how it is made. */
function declaredCreate(
  { domain, convention }: Inputs,
  parameters: readonly Parameter[],
): { space: Space; samples: Json[] } {
  const isWhole = convention === "whole";
  const byName = (input: Json): Json => {
    const given = (!isWhole && partsOf(input, parameters)) || [[0, input] as const];
    return new JsonObject(given.map(([at, value]) => [parameters[at]?.name ?? "", value]));
  };
  const { draw, objection, declared, name } = spaceOfDomain(domain);
  const space: Space = {
    name,
    declared: isWhole ? undefined : declared,
    draw: (drawing) => byName(draw(drawing) as Json),
    objection(args) {
      const values = childrenOf(args);
      if (!(args instanceof JsonObject) || !partsOf(args, parameters) || (isWhole && values.length !== 1))
        return "it is not the constructor's arguments";
      return isWhole ? objection(values[0] as Json) : objection(args) && objection(values);
    },
  };
  return { space, samples: domain.samples.map(byName) };
}

/** With `isMixed`, the single calls' samples come first, and three in four of the later inputs are such calls. */
function joined(
  sequences: Domain,
  single: Domain | undefined,
  isMixed: boolean,
  first: readonly Json[],
): Domain {
  const samples = [...first, ...((isMixed && single?.samples) || [])];
  return {
    samples,
    isBinary: single?.isBinary,
    drawsInside: !isMixed && sequences.drawsInside,
    declared: isMixed ? { ...(sequences.declared as Declared), layout: undefined } : sequences.declared,
    contains: (input) => (classSequenceOf(input) ? sequences : single)?.contains(input) ?? false,
    draw: (seed, at) => {
      const from = single && isMixed && new Random(`${seed}/${at}`).below(4) > 0 ? single : sequences;
      return at < samples.length
        ? (samples[at] as Json)
        : from.draw(seed, at - samples.length + from.samples.length);
    },
  };
}
