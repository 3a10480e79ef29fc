/** What a sequence may hold: which calls are valid, and how an edited sequence is made valid again. */
import { jsonEqual } from "../../json/equal.js";
import { parsePointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject, toJson } from "../../json/value.js";
import {
  type Call,
  callIn,
  type Reference,
  referenceIn,
  referenceTo,
  sequenceOf,
  withReferences,
} from "../../model/sequence.js";
import { drawWith } from "../drawing.js";
import { Random } from "../random.js";
import type { Space } from "../space.js";

export interface Argument {
  readonly name: string;
  readonly required: boolean;
  /** All its values, if few calls are to give it. Each is still tried with every operation, in the first cases. */
  readonly rare?: readonly Json[];
  /** Without one, it can only be an earlier result. */
  readonly space?: Space;
  /** Set if it also takes values outside its space, which the space's drawer then gives now and then. */
  readonly admits?: (value: Json) => boolean;
}

/** The value at `place` in the arguments may be the result of an earlier call of `from`, or a part of that. */
export interface Link {
  /** A JSON Pointer, with `*` for any position in an array. */
  readonly place: string;
  readonly from: string;
  /** For the side to follow. */
  readonly pointer?: string;
  /** Set if only a common type suggests it, so that few sequences use it. */
  readonly isWeak?: boolean;
}

export interface Operation {
  readonly name: string;
  readonly parameters: readonly Argument[];
  readonly links?: readonly Link[];
  /** How often it is drawn. The usual is 1. */
  readonly weight?: number;
}

/** Holds the place of a reference within an argument, so that the rest of the argument can be checked. */
function standIn(space: Space, place: string): Json | undefined {
  let { declared } = space;
  for (const step of parsePointer(place) ?? [])
    declared = step === "*" ? declared?.item?.(0) : declared?.member?.(step);
  return declared && drawWith(new Random(place), declared.draw);
}

export function fitsArgument({ space, admits }: Argument, value: Json): boolean {
  if (referenceIn(value)) return true;
  if (admits) return admits(value);
  const plain = space && withReferences(value, (_, place) => standIn(space, place));
  return plain !== undefined && space?.objection(plain) === undefined;
}

export function fitsArguments(parameters: readonly Argument[], args: JsonObject): boolean {
  return (
    parameters.every(({ name, required }) => !required || args.get(name) !== undefined) &&
    args.members.every(([key, value]) => {
      const parameter = parameters.find(({ name }) => name === key);
      return parameter !== undefined && fitsArgument(parameter, value);
    })
  );
}

export class Operations {
  private readonly byName: ReadonlyMap<string, Operation>;
  /** An edited sequence shares nearly all of its calls with one that has been checked. */
  private readonly fitting = new WeakMap<JsonObject, Operation>();

  constructor(all: readonly Operation[]) {
    this.byName = new Map(all.map((operation) => [operation.name, operation]));
  }

  allow(calls: readonly Call[]): boolean {
    return calls.every(({ method, args }, at) => {
      const operation = this.byName.get(method);
      if (!operation) return false;
      const isLinked = (reference: Reference, place: string): null | undefined =>
        reference.call < at && this.links(method, place, reference, calls[reference.call]) ? null : undefined;
      if (withReferences(args, isLinked) === undefined) return false;
      if (this.fitting.get(args) !== operation && !fitsArguments(operation.parameters, args)) return false;
      this.fitting.set(args, operation);
      return true;
    });
  }

  /**
   * After an edit has moved or removed calls, each reference follows its call. If that is gone, it takes
   * the nearest earlier call that will do, and with none its own call goes too.
   */
  mend(before: Json, after: Json): Json {
    const [old, edited] = [before, after].map((each) => each instanceof JsonObject && each.get("calls"));
    if (!isArray(old) || !sequenceOf(before)) return after;
    // A part of a sequence may be an input of another kind, such as its constructor's arguments alone.
    if (!isArray(edited) || !sequenceOf(after)) return before;
    const [kept, origins, calls]: [Json[], Json[], Call[]] = [[], [], []];
    for (const item of edited) {
      const call = callIn(item) as Call;
      const known = old.includes(item) ? old : edited;
      const args = withReferences(call.args, (reference, place) => {
        const willDo = (earlier: Call | undefined): boolean =>
          this.links(call.method, place, reference, earlier);
        const own = origins.lastIndexOf(known[reference.call] ?? null);
        const at = [own, reference.call].find((each) => willDo(calls[each])) ?? calls.findLastIndex(willDo);
        return at < 0 ? undefined : referenceTo(at, reference.pointer);
      });
      if (args === undefined) continue;
      const isWhole = (item as JsonObject).get("args") !== undefined && jsonEqual(args, call.args);
      kept.push(isWhole ? item : toJson({ method: call.method, args }));
      origins.push(item);
      calls.push(call);
    }
    if (kept.length === edited.length && kept.every((item, at) => item === edited[at])) return after;
    return new JsonObject(
      (after as JsonObject).members.map(([key, value]) => [key, key === "calls" ? kept : value]),
    );
  }

  private links(method: string, place: string, { pointer }: Reference, earlier: Call | undefined): boolean {
    const { links = [] } = this.byName.get(method) ?? {};
    return links.some(
      (link) => link.place === place && link.from === earlier?.method && link.pointer === pointer,
    );
  }
}
