import { celAt } from "../../compare/condition/literal.js";
import { valueAt } from "../../json/pointer.js";
import { isArray, type Json } from "../../json/value.js";

/**
 * Something that is true or false of one value. `holds` is a fast twin of the CEL, used only to choose
 * among facts: every count and verdict comes from the compiled text.
 */
export interface Fact {
  holds(value: Json): boolean;
  /** In CEL, given the expression for the value. */
  cel(value: string): string;
  /** About 1 for a plain comparison. Of two conditions that fit alike, the cheaper wins. */
  readonly cost: number;
  /** How many things it demands, where that is more than one. Each may be true of just a corner of the cause. */
  readonly demands?: number;
}

type Reader = (value: Json) => Json | undefined;

export function both(a: Fact, b: Fact): Fact {
  return {
    holds: (value) => a.holds(value) && b.holds(value),
    cel: (value) => `${a.cel(value)} && ${b.cel(value)}`,
    cost: a.cost + b.cost - 0.3,
    demands: (a.demands ?? 1) + (b.demands ?? 1),
  };
}

/** An object's member or an array's item. */
export const partAt = (value: Json, step: string | number): Json | undefined =>
  isArray(value) === (typeof step === "number") ? valueAt(value, [step]) : undefined;

/** The fact about something that is worked out from a value, and may be missing. */
export function about(fact: Fact, get: Reader, cel: Fact["cel"], cost: number): Fact {
  const holds = (part: Json | undefined): boolean => part !== undefined && fact.holds(part);
  return {
    ...fact,
    holds: (value) => holds(get(value)),
    cel: (value) => fact.cel(cel(value)),
    cost: fact.cost + cost,
  };
}

export function at(step: string | number, fact: Fact, cost: number = 0): Fact {
  const get: Reader = (value) => partAt(value, step);
  return about(fact, get, (value) => celAt(value, [step]), cost);
}

/** That the fact holds for some item of a list. */
export function some(fact: Fact): Fact {
  return {
    ...fact,
    holds: (list) => isArray(list) && list.some((item) => fact.holds(item)),
    cel(list) {
      const variable = /^(\w+\()?x\b/.test(list) ? "y" : "x";
      const test = fact.cel(variable);
      const [, literal] = /^[xy] == ("(?:[^"\\]|\\.)*"|[\w.+-]+)$/.exec(test) ?? [];
      return literal ? `${literal} in ${list}` : `${list}.exists(${variable}, ${test})`;
    },
    cost: fact.cost + 0.1,
  };
}

/** `get`, which is asked once for each value. Many facts read the same thing from each case. */
export function once<Result, Value = Json>(get: (value: Value) => Result): (value: Value) => Result {
  const known = new Map<Value, Result>();
  return (value) => {
    if (!known.has(value)) known.set(value, get(value));
    return known.get(value) as Result;
  };
}
