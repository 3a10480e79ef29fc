/** The part that each member of a class has in its sequences. */
import type { Operation } from "../../../domain/sequences/sequences.js";
import type { Instances } from "../../sides/function/inspect.js";
import { CREATE, isImplicit, type Shared } from "./members.js";
import { isReader, type OperationMaker } from "./operations.js";

/** Nearly any object answers these, so they say little of a class that has other methods. */
const INCIDENTAL = /^(__(repr|hash|eq|getattr)__$|static |\[Symbol\.to)/;

export interface Roles {
  readonly operations: readonly Operation[];
  /** The members behind them. */
  readonly callable: readonly Shared[];
  /** The operation of the method that is the target. */
  readonly focus?: string;
  /** One of these must return for a run to pass. */
  readonly needed: readonly string[];
  /** The public fields that are only read. */
  readonly unassigned: readonly string[];
  /** Whether the objects can be compared by their content, should no method be callable. */
  readonly isOfData: boolean;
}

export function rolesOf(maker: OperationMaker, instances: readonly Instances[]): Roles {
  const { shared, samples } = maker.material;
  const { method } = instances[0] as Instances;
  // Many a public field is not meant to be assigned, so it takes a setter or a sample to say that one is.
  const sampled = new Set(samples.flatMap(({ calls }) => calls.map((call) => call.method)));
  const idle = shared.filter((each) => isImplicit(each) && !sampled.has(each.name));
  const members = shared.filter((each) => each.name !== CREATE && !idle.includes(each));
  const operations = members.flatMap((each) => maker.operationOf(each) ?? []);
  const callable = members.filter(({ name }) => !maker.uncallable.has(name));
  const focus = members.find(({ sides }) => sides[0]?.name === method)?.name;
  const hasMethods = instances.map((each) =>
    each.members.some(({ name, use }) => use === "call" && !INCIDENTAL.test(name)),
  );
  const isNeeded = (each: Shared): boolean =>
    method
      ? each.name === focus
      : !isReader(each) && !(hasMethods.includes(true) && INCIDENTAL.test(each.name));
  return {
    operations,
    callable,
    focus,
    needed: callable.filter(isNeeded).map(({ name }) => name),
    unassigned: idle.flatMap(({ name, lead }) => (lead.use === "write" && !method ? name.slice(0, -1) : [])),
    isOfData: !method && hasMethods.includes(false),
  };
}
