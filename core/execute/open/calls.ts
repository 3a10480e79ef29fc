/** How the functions of a comparison are called: with whose parameters, and in which further ways. */

import { type Json, JsonObject } from "../../json/value.js";
import type { DirectComparison } from "../../model/comparison.js";
import { classSequenceOf } from "../../model/sequence.js";
import { FurtherCalls } from "../further-calls.js";
import type { Callee, Inputs } from "../inputs/typed.js";
import { binder, counterparts, partsOf } from "../sides/function/arguments.js";
import { type Called, callPlan, sequencePlan } from "../sides/function/call-plan.js";
import type { Side } from "../sides/side.js";

/** A function of the working tree, and the same one in the other revision. Both have their own parameters. */
export interface Twins {
  readonly current: Callee;
  readonly old: Callee;
}

/** `callees` have the parameters by which they are called. Undefined if there are only programs. */
export function furtherCallsOf(
  { inputs: sources, targets, recorded }: DirectComparison,
  { convention, lead, domain, sequences }: Inputs,
  callees: readonly Callee[],
  twins: readonly Twins[],
  sides: readonly Side[],
): FurtherCalls | undefined {
  if (callees.length === 0) return undefined;
  const leading = lead?.parameters ?? [];
  const called = callees.map(
    ({ id, parameters, alternatives }): Called => ({
      id,
      alternatives,
      parameters: parameters ?? [],
      argumentsOf: binder(convention, leading, parameters, recorded),
    }),
  );
  const revised = twins.map(({ old, current }) => ({
    ...(called.find(({ id }) => id === old.id) as Called),
    current: { id: current.id, parameters: current.parameters ?? [] },
  }));
  const isAlwaysGiven = (input: Json, { parameters }: Called, names: readonly string[]): boolean => {
    if (convention === "whole") return true;
    // A schema that requires a parameter says that its default is not to be compared.
    if (sources.schema !== undefined) return false;
    const own = counterparts(leading, parameters);
    const needed = (partsOf(input, leading) ?? []).filter(([at]) => !names.includes(own[at]?.name ?? ""));
    return !domain.contains(
      new JsonObject(needed.map(([at, value]) => [leading[at]?.name as string, value])),
    );
  };
  const isFromTypes = Object.values(sources).every((source) => !source?.length);
  const areAllFunctions = [...targets.values()].every(({ type }) => type === "function");
  const withOneArgument = convention === "whole" && isFromTypes && areAllFunctions ? called : [];
  const areAlike =
    areAllFunctions && new Set(called.map(({ alternatives }) => JSON.stringify(alternatives))).size === 1;
  const sharedAlternatives = areAlike && twins.length === 0 ? (called[0]?.alternatives ?? []) : [];
  const single = callPlan({ revised, withOneArgument, sharedAlternatives, isAlwaysGiven });
  const several = sequences && sequencePlan(twins, callees);
  return new FurtherCalls(
    (given, isThorough) =>
      several && classSequenceOf(given.input) ? (isThorough ? several : []) : single(given, isThorough),
    () => sides.some(({ usesMoments }) => usesMoments),
  );
}
