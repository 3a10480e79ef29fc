/** A recorded call holds the history of its object, which is a sequence already. */
import { spread } from "../../../domain/spread.js";
import { printJson } from "../../../json/print.js";
import { childrenOf, isArray, type Json, JsonObject, toJson } from "../../../json/value.js";
import { type Call, NO_ARGUMENTS, type Sequence, sequenceJson } from "../../../model/sequence.js";
import type { Parameter } from "../../sides/function/inspect.js";
import { CREATE, type Shared } from "./members.js";

const MOST_FOR_A_MEMBER = 40;

function callOf(step: Json): Call | undefined {
  if (!(step instanceof JsonObject)) return undefined;
  const [method, field, args = NO_ARGUMENTS] = [step.get("$do"), step.get("$set"), step.get("args")];
  if (typeof field === "string")
    return { method: `${field}=`, args: toJson({ value: step.get("value") }) as JsonObject };
  const name = args instanceof JsonObject && method === "__setattr__" ? args.members[0]?.[1] : undefined;
  if (typeof name === "string") return callOf(toJson({ $set: name, value: childrenOf(args)[1] }));
  return typeof method === "string" && args instanceof JsonObject ? { method, args } : undefined;
}

/** With no `method`, it is a call of the class itself. Undefined unless its object was made by the class, and only called since. */
export function recordedSequence(
  className: string,
  method: string | undefined,
  input: Json,
): Sequence | undefined {
  if (!(input instanceof JsonObject)) return undefined;
  if (method === undefined) return { create: input, calls: [] };
  const self = input.get("self");
  const maker = self instanceof JsonObject && self.get("$call");
  if (typeof maker !== "string" || !maker.endsWith(`:${className}`)) return undefined;
  const history = childrenOf((self as JsonObject).get("then") ?? null).map(callOf);
  if (!history.every((call) => call !== undefined)) return undefined;
  const args = new JsonObject(input.members.filter(([key]) => key !== "self"));
  return { create: (self as JsonObject).get("args") ?? NO_ARGUMENTS, calls: [...history, { method, args }] };
}

/** For a class as `path:name`: what the tests did with its objects. None unless they called a member of one. */
export function sequencesOf(target: string, calls: readonly { target: string; input: Json }[]): Json[] {
  const className = target.slice(target.lastIndexOf(":") + 1);
  const own = calls.filter((call) => `${call.target}.`.startsWith(`${target}.`));
  const all = own.flatMap(
    (call) =>
      recordedSequence(className, call.target.slice(target.length + 1) || undefined, call.input) ?? [],
  );
  if (all.every((sequence) => sequence.calls.length === 0)) return [];
  // Each member gets its share, however often the tests called another.
  const byMember = new Map<string | undefined, Map<string, Json>>();
  for (const sequence of all) {
    const [member, json] = [sequence.calls.at(-1)?.method, sequenceJson(sequence)];
    byMember.set(member, (byMember.get(member) ?? new Map()).set(printJson(json), json));
  }
  return [...byMember.values()].flatMap((each) => spread([...each.values()], MOST_FOR_A_MEMBER));
}

/** JavaScript's recorder goes by order, and spreads the rest. Undefined if an argument has no parameter. */
function named({ members }: JsonObject, parameters: readonly Parameter[]): JsonObject | undefined {
  const given = new Map<string, Json>();
  for (const [at, [key, value]] of members.entries()) {
    const own = parameters.find(({ name, alias }) => name === key || alias === key);
    const parameter = own ?? parameters[at] ?? parameters.find(({ rest }) => rest);
    if (!parameter) return undefined;
    const isItem = parameter.rest && !(own && isArray(value));
    given.set(parameter.name, isItem ? [...childrenOf(given.get(parameter.name) ?? null), value] : value);
  }
  return new JsonObject([...given]);
}

/** With the names that the operations have for their arguments, and without the calls that are none of theirs. */
export function fitted({ create, calls }: Sequence, shared: readonly Shared[]): Sequence | undefined {
  const argumentsOf = (method: string, args: Json | undefined): JsonObject | undefined => {
    const parameters = shared.find(({ name }) => name === method)?.lead.parameters;
    return parameters && args instanceof JsonObject ? named(args, parameters) : undefined;
  };
  const made = argumentsOf(CREATE, create);
  const kept = calls.flatMap(({ method, args: given }) => {
    const args = argumentsOf(method, given);
    return args ? [{ method, args }] : [];
  });
  return made && { create: made, calls: kept };
}
