/** Which function's parameters lead a comparison, and the inputs that their types allow. */

import { type Domain, loadDomain } from "../../domain/domain.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonObject, toJson } from "../../json/value.js";
import type { DirectComparison } from "../../model/comparison.js";
import { UsageError } from "../../model/errors.js";
import { type Convention, counterparts, partsOf } from "../sides/function/arguments.js";
import type { Inspection, Parameter } from "../sides/function/inspect.js";
import { conventionOf } from "./convention.js";
import type { DrawnInputs } from "./drawn.js";

const WAYS = "give inputs with --samples PATH, --schema FILE, --regex PATTERN or --grammar FILE";

/** A function as its host described it. */
export interface Callee extends Inspection {
  readonly id: string;
}

export interface Inputs {
  readonly domain: Domain;
  readonly convention: Convention;
  readonly lead: Callee | undefined;
  /** Set for a class or a method, whose inputs are also sequences of calls. */
  readonly sequences?: {
    /** What a side's host is told of the operations. */
    requestFor(id: string): object;
    originOf(...given: ConstructorParameters<typeof DrawnInputs>): DrawnInputs;
  };
}

export interface InputParts {
  readonly comparison: DirectComparison;
  readonly root: string;
  /** Those of the functions among the implementations. */
  readonly callees: readonly Callee[];
  /** The input of --input. It needs no types. */
  readonly given: Json | undefined;
  readonly warn: (message: string) => void;
}

export const isTyped = ({ parameters }: Callee): boolean =>
  (parameters?.some(({ problem }) => !problem) || parameters?.[0]?.isAdded) === true &&
  parameters != null &&
  parameters.every(({ required, problem }) => !required || !problem);

export function leadOf(parts: InputParts): Callee | undefined {
  const { callees } = parts;
  const lead = callees.find(isTyped) ?? callees.find(({ parameters }) => parameters) ?? callees[0];
  if (lead) warnOfOrder(parts, lead);
  return lead;
}

/** For a comparison that declares no inputs. */
export async function typedInputs(parts: InputParts, lead: Callee | undefined): Promise<Inputs> {
  const { comparison, root, callees, given } = parts;
  const source = { root, constants: callees.flatMap(({ constants }) => constants) };
  const parameters = lead?.parameters ?? [];
  if (given !== undefined && !(lead && isTyped(lead))) {
    const domain = { samples: [given], draw: () => given, contains: () => true };
    // One list that is typed in is a call, whose result is shown.
    const isCall = isArray(given) && parameters[1]?.positional && partsOf(given, parameters) !== undefined;
    const spread = comparison.inputs.spread ?? (isCall || undefined);
    const convention = lead ? conventionOf([given], lead.id, parameters, { spread }) : "whole";
    return { domain, convention, lead };
  }
  if (!lead) throw new UsageError(`a program has no types to draw inputs from.\nTo compare it, ${WAYS}.`);
  if (!isTyped(lead)) throw untyped(comparison.name, lead);
  const convention = parameters.length > 1 || parameters[0]?.isAdded ? "parts" : "whole";
  const typeSchema = schemaOf(lead, varied(parts, lead), convention);
  for (const clause of new Set(lead.unvaried)) parts.warn(`${comparison.name}: ${clause}.`);
  const domain = await loadDomain({ ...source, typeSchema });
  // What was stored before a parameter was removed has the one that is left as its whole input. So may --input.
  const isOneLeft = parameters.every(({ alias }, at) => (alias !== undefined) === (at === 0));
  const mayBeFirst = isOneLeft || given !== undefined;
  const byName = (input: Json): Json => {
    const given =
      convention === "parts" && (partsOf(input, parameters) ?? (mayBeFirst && [[0, input] as const]));
    return given
      ? new JsonObject(given.map(([at, value]) => [parameters[at]?.name as string, value]))
      : input;
  };
  return { domain: { ...domain, contains: (input) => domain.contains(byName(input)) }, convention, lead };
}

export const spelled = ({ id, parameters }: Callee): string =>
  `${id} takes (${parameters?.map(({ name }) => name).join(", ")})`;

/** Arguments go by name, which would hide that a caller who gives them in order now gets another result. */
function warnOfOrder({ comparison, callees, warn }: InputParts, lead: Callee): void {
  const parameters = lead.parameters ?? [];
  for (const other of callees) {
    const own = other.parameters ?? [];
    const isMoved = counterparts(parameters, own).some(
      (each, at) => each?.positional && parameters[at]?.positional && own[at] !== each,
    );
    if (isMoved) {
      warn(
        `${comparison.name}: ${spelled(lead)}, and ${spelled(other)}. Arguments went by name, so check the callers that give them in order.`,
      );
    }
  }
}

/** The leading parameters that get values. An optional one keeps its default unless every function can take it. */
function varied({ comparison, callees, warn }: InputParts, lead: Callee): Parameter[] {
  const parameters = lead.parameters ?? [];
  const lacking = new Map<Parameter, string>();
  for (const other of callees) {
    const own = other.parameters;
    if (!own || own.some(({ rest }) => rest)) continue;
    const paired = counterparts(parameters, own);
    const unpaired = parameters.filter((_, at) => !paired[at]);
    if (
      unpaired.some(({ required }) => required) ||
      own.some((each) => each.required && !paired.includes(each))
    ) {
      throw new UsageError(
        `no input fits both functions: ${spelled(lead)}, and ${spelled(other)}.\n` +
          "Give the extra parameter a default, or compare a small function that supplies it.",
      );
    }
    const types = (each: readonly (Parameter | undefined)[], { definitions }: Callee): string =>
      printJson([definitions ?? null, ...each.flatMap((one, at) => (paired[at] && one?.schema) ?? [])]);
    if (comparison.comparesTypes && isTyped(other) && types(paired, other) !== types(parameters, lead)) {
      warn(
        `${comparison.name}: ${other.id} has other types than ${lead.id}, and inputs that only ${other.id} allows are not drawn.`,
      );
    }
    for (const parameter of unpaired) lacking.set(parameter, `is not one of ${other.id}`);
  }
  return parameters.filter((parameter) => {
    const why = parameter.problem ?? lacking.get(parameter);
    if (why) warn(`${comparison.name}: the parameter "${parameter.name}" ${why}, so it keeps its default.`);
    return !why;
  });
}

const argumentsOf = (parameters: readonly Parameter[]): Json =>
  toJson({
    type: "object",
    properties: new JsonObject(parameters.map(({ name, schema }) => [name, schema as Json])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });

/** The arguments of one call fit one overload, so `add(int, int)` and `add(str, str)` give no `add(1, "a")`. */
function callsOf(varied: readonly Parameter[], all: readonly Parameter[]): Json {
  const count = Math.max(0, ...all.map(({ overloads }) => overloads?.length ?? 0));
  const asIn = (at: number, parameter: Parameter): Parameter[] => {
    const use = parameter.overloads?.[at];
    if (!use) return varied.includes(parameter) ? [parameter] : [];
    const required = use.required || parameter.required;
    const schema =
      use.schemas.length > 0 && varied.includes(parameter) ? toJson({ anyOf: use.schemas }) : undefined;
    return schema || required ? [{ ...parameter, required, schema }] : [];
  };
  const overloads = Array.from({ length: count }, (_, at) => all.flatMap((each) => asIn(at, each)));
  const possible = overloads.filter((each) => each.every(({ schema }) => schema));
  return possible.length > 0 ? toJson({ anyOf: possible.map(argumentsOf) }) : argumentsOf(varied);
}

export function schemaOf(
  { definitions, parameters: all }: Callee,
  parameters: readonly Parameter[],
  convention: Convention,
): Json {
  const input = convention === "whole" ? (parameters[0]?.schema as Json) : callsOf(parameters, all ?? []);
  return new JsonObject([...(input as JsonObject).members, ["$defs", definitions ?? new JsonObject([])]]);
}

export function untyped(name: string, { parameters, file }: Callee): UsageError {
  if (parameters?.length === 0) {
    return new UsageError(
      `${name} has no parameters, so there are no inputs to vary.\nCompare a function that takes what ${name} reads.`,
    );
  }
  const culprit = parameters?.find(({ required, problem }) => required && problem) ?? parameters?.[0];
  const why = culprit
    ? `its parameter "${culprit.name}" ${culprit.problem}`
    : "it does not tell its parameters";
  let fix = "Instead,";
  if (culprit?.problem === "has no type") {
    if (file?.includes("node_modules")) fix = "Install its @types package if there is one, or";
    else if (!file?.includes("site-packages")) fix = "Annotate it, or";
  } else if (culprit?.problem?.includes("cannot build"))
    fix = "Compare a small function that makes that argument itself. If JSON will do for it,";
  return new UsageError(
    `no inputs can be made for ${name}: ${why}.\n${fix} ${WAYS}. If your tests call it, --tests starts from their calls.`,
  );
}
