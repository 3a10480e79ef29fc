import type { Declared } from "../../domain/declared.js";
import { isScalar } from "../../json/print.js";
import { isArray, type Json } from "../../json/value.js";
import { withPart } from "../../json/walk.js";
import { partAt } from "./fact.js";

/** One position in the minimized input. */
export interface Site<Value extends Json = Json> {
  readonly value: Value;
  /** The whole input, with this in place of the value. */
  put(value: Json): Json;
  /** What another input has here. */
  get(input: Json): Json | undefined;
  /** What the run's cases have here. */
  readonly passing: readonly Json[];
  readonly failing: readonly Json[];
  readonly declared?: Declared;
}

const MOST_VALUES = 1000;

export function rootOf(value: Json, cases: Pick<Site, "passing" | "failing" | "declared">): Site {
  return { ...cases, value, put: (input) => input, get: (input) => input };
}

export function childOf(site: Site, step: string | number): Site {
  const value = partAt(site.value, step) as Json;
  // The objects in a list are all of one kind, while a scalar's position may give it its meaning.
  const isAnyItem = typeof step === "number" && !isScalar(value) && !site.declared?.tuple;
  const inside = (wholes: readonly Json[]): Json[] =>
    wholes
      .flatMap((whole): readonly (Json | undefined)[] =>
        isAnyItem && isArray(whole) ? whole : [partAt(whole, step)],
      )
      .filter((part) => part !== undefined)
      .slice(0, MOST_VALUES);
  return {
    value,
    put: (part) => site.put(withPart(site.value, step, part)),
    get: (input) => partAt(site.get(input) ?? null, step),
    passing: inside(site.passing),
    failing: inside(site.failing),
    declared: typeof step === "number" ? site.declared?.item?.(step) : site.declared?.member?.(step),
  };
}
