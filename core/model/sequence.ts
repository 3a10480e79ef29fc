/**
 * A sequence of calls on something with state is one input, and what they all gave is one result:
 *
 *     {"new":{"owner":"a"},"calls":[{"method":"add","args":{"n":1}},{"method":"remove","args":{"line":{"$result":0}}}]}
 *     {"calls":[{"add":7},{"remove":null}],"end":{"len":0}}
 *
 * Each call's result stands under its operation's name, so that a place, a rule or a condition can name that.
 */
import { type Path, printPointer } from "../json/pointer.js";
import {
  childrenOf,
  isArray,
  type Json,
  JsonNumber,
  JsonObject,
  type Member,
  toJson,
} from "../json/value.js";

export interface Call {
  readonly method: string;
  readonly args: JsonObject;
}

export interface Sequence {
  /** The constructor's arguments, if there is a constructor. */
  readonly create?: Json;
  readonly calls: readonly Call[];
}

/** What an earlier call returned, on each side its own. */
export interface Reference {
  readonly call: number;
  readonly pointer?: string;
}

/** The result of a call that was not made, since a reference in it had no value. */
export const SKIPPED = new JsonObject([["$skipped", null]]);

export const NO_ARGUMENTS = new JsonObject([]);

const hasOnly = ({ members }: JsonObject, ...keys: string[]): boolean =>
  members.every(([key]) => keys.includes(key));

export function callIn(value: Json): Call | undefined {
  if (!(value instanceof JsonObject) || !hasOnly(value, "method", "args")) return undefined;
  const [method, args = NO_ARGUMENTS] = [value.get("method"), value.get("args")];
  return typeof method === "string" && args instanceof JsonObject ? { method, args } : undefined;
}

export function sequenceOf(input: Json | undefined): Sequence | undefined {
  if (!(input instanceof JsonObject) || !hasOnly(input, "new", "calls")) return undefined;
  const listed = input.get("calls");
  const calls = isArray(listed) ? listed.map(callIn) : [undefined];
  return calls.every((call) => call !== undefined) ? { create: input.get("new"), calls } : undefined;
}

/** That of a class, whose constructor may well have a parameter named `calls`. */
export function classSequenceOf(input: Json | undefined): Sequence | undefined {
  return input instanceof JsonObject && input.get("new") !== undefined ? sequenceOf(input) : undefined;
}

export function sequenceJson({ create, calls }: Sequence): Json {
  return toJson({ new: create, calls: calls.map(({ method, args }) => ({ method, args })) });
}

export function referenceTo(call: number, pointer?: string): Json {
  return toJson({ $result: call, $pointer: pointer });
}

export function referenceIn(value: Json | undefined): Reference | undefined {
  if (!(value instanceof JsonObject) || !hasOnly(value, "$result", "$pointer")) return undefined;
  const [call, pointer] = [value.get("$result"), value.get("$pointer")];
  const isWhole = call instanceof JsonNumber && /^\d+$/.test(call.text);
  return isWhole && (pointer === undefined || typeof pointer === "string")
    ? { call: Number(call.text), pointer }
    : undefined;
}

/**
 * Replaces each reference, and shares all the rest. `place` is its pointer, with `*` for each position in
 * an array. Undefined if there is no value for one of them.
 */
export function withReferences(
  value: Json,
  replace: (reference: Reference, place: string) => Json | undefined,
  path: Path = [],
): Json | undefined {
  const reference = referenceIn(value);
  if (reference) return replace(reference, printPointer(path));
  const keys = value instanceof JsonObject ? value.members.map(([key]) => key) : undefined;
  const before = childrenOf(value);
  const after = before.map((each, at) =>
    isArray(each) || each instanceof JsonObject
      ? withReferences(each, replace, [...path, keys?.[at] ?? "*"])
      : each,
  );
  if (!after.every((each) => each !== undefined)) return undefined;
  if (after.every((each, at) => each === before[at])) return value;
  return keys ? new JsonObject(after.map((each, at) => [keys[at] as string, each])) : after;
}

/** `end` is what could be read after the last call. */
export function sequenceResult(calls: readonly Call[], values: readonly Json[], end?: Json): JsonObject {
  const steps = values.map((value, at) => new JsonObject([[calls[at]?.method as string, value]]));
  return toJson({ calls: steps, end }) as JsonObject;
}

/** Each call's operation and result. None for a value that is no sequence's. */
export function stepsOf(result: Json): Member[] {
  const steps = result instanceof JsonObject ? result.get("calls") : undefined;
  return isArray(steps) ? steps.flatMap((step) => (step instanceof JsonObject ? step.members : [])) : [];
}

/** The error of a call that raised, after which its sequence went on. */
export function raisedIn(value: Json | undefined): Json | undefined {
  return value instanceof JsonObject && value.members.length === 1 ? value.get("$raised") : undefined;
}

/** The number of the call in whose result a path lies. */
export function callAt([key, at]: Path): number | undefined {
  return key === "calls" && /^\d+$/.test(String(at)) ? Number(at) : undefined;
}

/** Whether a path leads to all that one call or reader gave. */
export function isOfStep(path: Path): boolean {
  return (
    path.length === (path[0] === "end" ? 2 : callAt(path) === undefined ? -1 : 3) ||
    path.at(-2) === "$instance"
  );
}
