/** From the members that all sides have to the operations of a sequence: where each argument gets its values. */
import { typeSpace } from "../../../domain/json-schema/space.js";
import {
  type Argument,
  type Link,
  type Operation,
  spaceOfValues,
} from "../../../domain/sequences/sequences.js";
import type { Space } from "../../../domain/space.js";
import { printPointer } from "../../../json/pointer.js";
import { printJson } from "../../../json/print.js";
import { type Json, JsonObject, toJson } from "../../../json/value.js";
import { type Call, referenceIn, type Sequence } from "../../../model/sequence.js";
import { counterparts } from "../../sides/function/arguments.js";
import type { Parameter } from "../../sides/function/inspect.js";
import { schemaOf } from "../typed.js";
import { callbackSchema } from "./callbacks.js";
import { CREATE, isImplicit, type Shared } from "./members.js";

/** The argument that has a call made on an earlier result, such as a copy. */
const RECEIVER = "self";
/** The end of each sequence reads them all anyway. */
const READER_WEIGHT = 0.3;
const WHOLE = { type: "integer", minimum: -1000, maximum: 1000 };
const PLURAL = /^(iterable|values|items|keys|elements|array|list)$/;
const BOUND = /"(\w+(imum|Length|Items)|pattern|format)":/;

/** A type's words, without those for a promise or for no value. */
const bare = (type: string | null | undefined): string =>
  (type ?? "")
    .replace(/^Promise<(.*)>$/, "$1")
    .replace(/^Optional\[(.*)\]$/, "$1")
    .replace(/( \| (None|null|undefined))+$/, "");

export const isReader = ({ sides }: Shared): boolean => sides.some(({ use }) => use === "read");

export interface Material {
  readonly shared: readonly Shared[];
  readonly className: string;
  readonly samples: readonly Sequence[];
  readonly constants: readonly Json[];
  /** Whether a parameter that has neither a type nor a sample gets whole numbers. */
  readonly mayGuess: boolean;
  /** Each language has its own habits in what a callback is told. */
  readonly areOfOneLanguage: boolean;
}

export class OperationMaker {
  /** By operation, why it cannot be called. */
  readonly uncallable = new Map<string, string>();
  /** Parameters as `add(sku)`: those that get whole numbers for want of a type, and those that keep their default. */
  readonly guessed: string[] = [];
  readonly unvaried: string[] = [];
  /** Parameters of one type share a space, and so their values. */
  private readonly spaces = new Map<string, Space>();

  /** The operations on whose results later calls may be made. The constructor is one if a method takes a second object. */
  readonly givers: readonly string[];

  constructor(readonly material: Material) {
    const { shared } = material;
    const takesOthers = shared.some(
      (each) =>
        each.name !== CREATE &&
        !isImplicit(each) &&
        each.lead.parameters?.some((own) => this.takesInstance(own)),
    );
    this.givers = shared.flatMap((each) =>
      (each.name === CREATE ? takesOthers : this.givesInstance(each)) ? each.name : [],
    );
  }

  /** Whether later calls may be made on what it returns. */
  givesInstance({ sides }: Shared): boolean {
    return sides.some(({ use, returns }) => use === "call" && this.isOwn(bare(returns)));
  }

  /** Undefined if it cannot be called. */
  operationOf(shared: Shared): Operation | undefined {
    const { name, lead, sides } = shared;
    const refused = (why: string): undefined => void this.uncallable.set(name, why);
    if (lead.use === "unused") return refused("Polyform does not call this kind of method");
    // A built-in constructor does not tell them either, and mostly needs none.
    if (name !== CREATE && sides.some(({ parameters }) => !parameters))
      return refused("it does not tell its parameters");
    const leading = lead.parameters ?? [];
    const paired = sides.map(({ parameters }) => counterparts(leading, parameters ?? []));
    const isUnpaired = (own: Parameter, side: number): boolean =>
      own.required && !paired[side]?.includes(own);
    if (sides.some(({ parameters }, side) => parameters?.some((own) => isUnpaired(own, side))))
      return refused("the sides need different arguments");

    const [parameters, links]: [Argument[], Link[]] = [[], []];
    for (const [at, parameter] of leading.entries()) {
      // JavaScript requires no argument, but one with no default is meant to be given.
      const isMeant = parameter.hasDefault === false && parameter.keyword === undefined && !parameter.rest;
      const isShared = paired.every((each) => each[at]);
      const own = isShared && name !== CREATE ? this.linksTo(name, parameter) : [];
      const space = isShared ? this.spaceOf(shared, parameter, isMeant, own.length > 0) : undefined;
      if (isShared && name !== CREATE && this.takesInstance(parameter))
        own.push({ place: printPointer([parameter.name]), from: CREATE });
      if (space || own.length > 0) {
        const isGiven = this.callsOf(name).every(({ args }) => args.get(parameter.name) !== undefined);
        parameters.push({
          name: parameter.name,
          required: (parameter.required || isMeant) && isGiven,
          space,
        });
        links.push(...own);
      } else if (parameter.required) {
        return refused(
          isShared ? `"${parameter.name}" ${parameter.problem}` : "the sides need different arguments",
        );
      } else if (!parameter.isAdded) this.unvaried.push(this.label(name, parameter));
    }
    const givers = name === CREATE ? [] : this.givers;
    if (givers.length > 0 && !leading.some((each) => each.name === RECEIVER)) {
      parameters.push({ name: RECEIVER, required: false });
      links.push(...givers.map((giver) => ({ place: `/${RECEIVER}`, from: giver })));
    }
    return { name, parameters, links, weight: isReader(shared) ? READER_WEIGHT : 1 };
  }

  private isOwn(type: string): boolean {
    return [this.material.className, "Self", "this"].includes(type.replace(/[[<].*[\]>]$/, ""));
  }

  /** Such a parameter also gets another object that the sequence makes, whose arguments often equal the first's. */
  private takesInstance({ name, typeName, annotation, problem }: Parameter): boolean {
    return problem === "has no type" ? name === "other" : this.isOwn(bare(typeName ?? annotation));
  }

  private label(operation: string, { name }: Parameter): string {
    return `${operation === CREATE ? this.material.className : operation}(${name})`;
  }

  private callsOf(name: string): Call[] {
    return this.material.samples.flatMap(({ create, calls }) =>
      name === CREATE && create instanceof JsonObject
        ? [{ method: name, args: create }]
        : calls.filter(({ method }) => method === name),
    );
  }

  /** To the operations that return its type, and to those whose results a sample gives it. */
  private linksTo(operation: string, { name, typeName, annotation, schema }: Parameter): Link[] {
    const place = printPointer([name]);
    const type = bare(typeName ?? annotation);
    // A result of the same type need not be within the bounds.
    const isOpen =
      !/^(bool|boolean|None|[Aa]ny|unknown|object|)$/.test(type) && !BOUND.test(printJson(schema ?? null));
    const fits = (returns: string): boolean => returns === type || (this.isOwn(type) && this.isOwn(returns));
    const isWeak =
      /^(int|float|number|str|string|~?[A-Z])$/.test(type) && !/(^|_)id$|Id$|handle|token/.test(name);
    const typed = this.material.shared.flatMap(({ name: from, sides }) =>
      isOpen && sides.some(({ returns }) => fits(bare(returns))) ? [{ place, from, isWeak }] : [],
    );
    const seen = this.material.samples.flatMap(({ calls }) =>
      calls.flatMap(({ method, args }) => {
        const reference = method === operation ? referenceIn(args.get(name)) : undefined;
        return (reference && calls[reference.call]?.method) ?? [];
      }),
    );
    return [...typed, ...[...new Set(seen)].map((from) => ({ place, from }))];
  }

  private spaceOf(
    { name, lead }: Shared,
    parameter: Parameter,
    isMeant: boolean,
    isLinked: boolean,
  ): Space | undefined {
    const { problem, required, rest, plainDefault } = parameter;
    const values = this.callsOf(name)
      .map(({ args }) => args.get(parameter.name))
      .filter((value): value is Json => value !== undefined && !referenceIn(value));
    let schema = problem ? undefined : schemaOf(lead, [parameter], "whole");
    if (values.length > 0) return spaceOfValues(values, this.material.constants, schema);
    const isNeeded = (required || isMeant) && name !== CREATE;
    if (problem && isNeeded && this.material.areOfOneLanguage) schema = callbackSchema(parameter);
    // A constructor's None mostly stands for a function, and a method's for a bound or a default value.
    const isWanted =
      required || isMeant || rest || (name !== CREATE && printJson(plainDefault ?? null) === "[null]");
    if (!schema && problem === "has no type" && this.material.mayGuess && !isLinked && isWanted) {
      schema = toJson(rest || PLURAL.test(parameter.name) ? { type: "array", items: WHOLE } : WHOLE);
      this.guessed.push(this.label(name, parameter));
    }
    if (!schema) return undefined;
    const text = printJson(schema);
    if (!this.spaces.has(text)) this.spaces.set(text, typeSpace(schema));
    return this.spaces.get(text);
  }
}
