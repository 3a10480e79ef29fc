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

/** So that sequences leave the single calls their share of the time. */
const LONGEST_BESIDE_SINGLE = 16;

function samplesOf({ root, comparison }: InputParts): readonly Json[] {
  try {
    return readSamples(root, comparison.inputs.samples ?? [], undefined).inputs;
  } catch (error) {
    // The constructor's types may yet say how they are to be read.
    if (error instanceof AmbiguousSamples) return [];
    throw error;
  }
}

/** Undefined if sequences cannot be made, or would add nothing to single calls. */
export async function classInputs(parts: InputParts, twins: Pairing["twins"]): Promise<Inputs | undefined> {
  const { comparison, callees, given } = parts;
  const { recorded = false, inputs: sources } = comparison;
  const instances = callees.map((callee) => callee.instances as Instances);
  const { name: className, method } = instances[0] as Instances;
  if (given !== undefined && !classSequenceOf(given)) return undefined;
  const listed = given === undefined ? samplesOf(parts) : [given];
  const areSequences = listed.length > 0 && listed.every(classSequenceOf);
  const samples = areSequences ? [] : sources.samples;
  // Under --changed, a constructor is tried as a method is: the class's other members have changes of their own.
  const isOfWhole = !method && (!recorded || areSequences);
  const isDeclared =
    !recorded && Object.values({ ...sources, samples, spread: 0 }).some((each) => (each as string)?.length);
  // Inputs that were declared for a method say what its object is.
  if (isDeclared && method) return undefined;

  const languages = [...comparison.targets.values()].map((each) => each.type === "function" && each.language);
  const { shared, lone } = pairMembers({
    callees,
    twins,
    hasRivals: comparison.targets.size > 1,
    isRecorded: recorded,
    areOfOneLanguage: new Set(languages).size === 1,
    callsRemoved: isOfWhole,
  });
  const written = (areSequences ? listed : []).flatMap((input) => classSequenceOf(input) ?? []);
  const found =
    recorded && !areSequences
      ? listed.map((each) => recordedSequence(className, method ?? undefined, each))
      : [];
  const starts = [...written, ...found].flatMap(
    (each) => (each && (recorded ? fitted(each, shared) : each)) ?? [],
  );
  const constants = callees.flatMap((callee) => callee.constants);
  const maker = new OperationMaker({ shared, className, samples: starts, constants, mayGuess: !recorded });
  const members = shared.filter(({ name }) => name !== CREATE);
  const operations = members.flatMap((each) => maker.operationOf(each) ?? []);
  const callable = members.filter(({ name }) => !maker.uncallable.has(name));
  const methods = callable.filter((each) => !isReader(each)).map(({ name }) => name);
  const focus = method ? shared.find(({ sides }) => sides[0]?.name === method)?.name : undefined;

  const isMixed =
    (recorded && !areSequences && listed.length > 0) || instances.some(({ has_more }) => has_more);
  const single = await openInputs({
    ...parts,
    comparison: { ...comparison, inputs: { ...sources, samples } },
    given: undefined,
    warn: isDeclared ? parts.warn : () => undefined,
  }).catch((error: unknown) => {
    if (isDeclared || !(error instanceof UsageError)) throw error;
  });
  const creator = shared.find(({ name }) => name === CREATE) as Shared;
  const taken = creator.lead.parameters;
  const declared = single && isDeclared && taken?.length ? declaredCreate(single, taken) : undefined;
  const create = isDeclared ? declared?.space : maker.operationOf(creator)?.parameters;
  const own = [
    ...(areSequences ? starts : []),
    ...(declared?.samples ?? []).map((args) => ({ create: args, calls: [] })),
  ];

  const warn = (message: string): void => parts.warn(`${comparison.name}: ${message}`);
  if (isOfWhole) warnOfUncalled(lone, maker, warn);
  const hasCalls = method ? operations.some(({ name }) => name === focus) : methods.length > 0;
  if (!create || !(hasCalls || areSequences)) {
    if (single && (recorded || !method)) return single;
    const name = create ? focus : CREATE;
    const why = maker.uncallable.get(name ?? "");
    if (!why) return undefined;
    throw new UsageError(
      `no inputs can be made for ${comparison.name}: ${create ? "" : `for ${className}(), `}${why}.\n` +
        "Give real calls with --tests or --samples PATH, or compare a small class that makes that argument itself.",
    );
  }
  if (!recorded) warnOfUnvaried(maker, instances, warn);

  const all = sequenceDomain({
    operations,
    create,
    focus,
    constants,
    longest: isMixed ? LONGEST_BESIDE_SINGLE : undefined,
    samples: starts.map(sequenceJson),
  });
  const readers = callable.filter(isReader).map(({ name }) => name);
  const known = instances.flatMap(({ members, hidden }) => [...members.map(({ name }) => name), ...hidden]);
  return {
    convention: single?.convention ?? "parts",
    lead: single?.lead ?? leadOf({ ...parts, warn: () => undefined }),
    domain: joined(all, single?.domain, isMixed, own.map(sequenceJson)),
    sequences: {
      originOf: (...rest) =>
        isMixed && single
          ? new DrawnInputs(...rest)
          : new SequenceInputs(
              focus ? [focus] : methods,
              isOfWhole ? callable.map(({ name }) => name) : [],
              ...rest,
            ),
      requestFor: (id) => {
        const each = [creator, ...callable].map((member) => [
          member.name,
          { ...operationFor(id, member), givesInstance: maker.givesInstance(member) },
        ]);
        return { operations: Object.fromEntries(each), readers, known };
      },
    },
  };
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
  own: readonly Json[],
): Domain {
  const drawsSingle = isMixed && single !== undefined;
  const made = (single?.samples ?? []).filter(() => drawsSingle);
  const samples = [...own, ...made];
  return {
    samples,
    isBinary: single?.isBinary,
    declared: drawsSingle ? { ...(sequences.declared as Declared), layout: undefined } : sequences.declared,
    contains: (input) => (classSequenceOf(input) ? sequences : single)?.contains(input) ?? false,
    draw: (seed, at) => {
      const from = drawsSingle && new Random(`${seed}/${at}`).below(4) > 0 ? single : sequences;
      return at < samples.length
        ? (samples[at] as Json)
        : from.draw(seed, at - samples.length + from.samples.length);
    },
  };
}

function warnOfUncalled(
  lone: ReadonlyMap<string, string[]>,
  { uncallable }: OperationMaker,
  warn: (message: string) => void,
): void {
  for (const [id, names] of lone)
    warn(`not every side has ${names.join(", ")}, as ${id} does, so that is not compared.`);
  const clauses = [...uncallable].flatMap(([name, why]) => (name === CREATE ? [] : `\n    ${name}: ${why}`));
  if (clauses.length > 0)
    warn(
      `some methods are never called:${clauses.join("")}\nTo compare them, give real calls with --tests or --samples PATH.`,
    );
}

function warnOfUnvaried(
  { guessed, unvaried }: OperationMaker,
  instances: readonly Instances[],
  warn: (message: string) => void,
): void {
  if (guessed.length > 0)
    warn(
      `these have no type, and get whole numbers: ${guessed.join(", ")}.\nAnnotate them, or give real calls with --tests or --samples PATH.`,
    );
  if (unvaried.length > 0)
    warn(
      `these keep their default, since not every side has them with a usable type: ${unvaried.join(", ")}.`,
    );
  for (const clause of new Set(instances.flatMap((each) => each.unvaried))) warn(`${clause}.`);
}
