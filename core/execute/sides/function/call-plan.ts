/** Which further calls an input stands for, by the parameters of the functions that get it. */
import { type Json, JsonObject } from "../../../json/value.js";
import type { FurtherCall } from "../../execution.js";
import type { CallPlan } from "../../further-calls.js";
import type { Inspection, Parameter } from "./inspect.js";
import { hasOtherKeywords, lostKeywords } from "./old-callers.js";

/** A function as it is called. */
export interface Called {
  readonly id: string;
  readonly parameters: readonly Parameter[];
  readonly alternatives: readonly string[][];
  readonly argumentsOf: (input: Json) => Json;
}

/** A function in the other revision, and the same one in the working tree. */
export interface Revised extends Called {
  readonly current: Pick<Called, "id" | "parameters">;
}

export interface PlanParts {
  readonly revised: readonly Revised[];
  /** Where the input is the only argument, so that no input can leave it out: all the functions. */
  readonly withOneArgument: readonly Called[];
  /** Where there is no other revision: the alternatives, if every function has the same. */
  readonly sharedAlternatives: readonly string[][];
  /** Whether inputs that leave out these parameters of a function are not drawn, though they should be tried. */
  readonly isAlwaysGiven: (input: Json, called: Called, names: readonly string[]) => boolean;
}

const hasDefault = (each: Parameter | undefined): boolean =>
  each !== undefined && !each.isAdded && (each.hasDefault ?? (!each.required && !each.rest));

const withOtherTypes = (alternatives: readonly string[][]): FurtherCall[] =>
  alternatives.map((parameters, at) => ({ way: { type: "other_types", parameters, turn: at + 1 } }));

export function callPlan({
  revised,
  withOneArgument,
  sharedAlternatives,
  isAlwaysGiven,
}: PlanParts): CallPlan {
  const pairs = revised.map((old) => ({
    ...old,
    among: { sides: [old.id, old.current.id], provenBy: old.id },
    // Its keywords have changed, so every input is also passed by keyword.
    isSuspect: hasOtherKeywords(old.parameters, old.current.parameters),
    lost: lostKeywords(old.parameters, old.current.parameters),
  }));
  const sole = withOneArgument[0]?.parameters[0];
  const withNothing: FurtherCall[] =
    sole && withOneArgument.every(({ parameters }) => hasDefault(parameters[0]))
      ? [{ way: { type: "defaults_left_out", parameters: [sole.name] }, arguments: [] }]
      : [];

  const forAnyInput: FurtherCall[] = [
    { way: { type: "again" } },
    ...withNothing,
    ...withOtherTypes(sharedAlternatives),
    ...pairs.flatMap(({ among, alternatives }) =>
      [{ way: { type: "not_awaited" } } as const, ...withOtherTypes(alternatives)].map((call) => ({
        ...among,
        ...call,
      })),
    ),
  ];

  return (encoded, isThorough) => {
    const calls = isThorough ? [...forAnyInput] : [];
    for (const pair of pairs) {
      const { parameters, argumentsOf, among, isSuspect, lost } = pair;
      if (!isThorough && !isSuspect) continue;
      const { input } = encoded;
      const given = argumentsOf(input);
      const splits = keywordSplits(given, parameters);
      for (const names of isSuspect ? splits : splits.slice(0, 1))
        calls.push({ ...among, way: { type: "by_keyword", parameters: names } });
      if (!isThorough || !(given instanceof JsonObject)) continue;
      for (const name of lost.filter((each) => given.get(each) === undefined))
        calls.push({ ...among, way: { type: "by_keyword", parameters: [name] } });
      if (withNothing.length > 0) continue;
      const optional = parameters.filter((each) => hasDefault(each) && given.get(each.name) !== undefined);
      const names = optional.map(({ name }) => name);
      if (names.length === 0 || !isAlwaysGiven(input, pair, names)) continue;
      const needed = new JsonObject(given.members.filter(([name]) => !names.includes(name)));
      calls.push({ ...among, way: { type: "defaults_left_out", parameters: names }, arguments: needed });
    }
    return calls;
  };
}

type Class = Pick<Inspection, "instances"> & { readonly id: string };

/** A way holds for every call of a sequence. */
export function sequencePlan(
  twins: readonly { current: Class; old: Class }[],
  all: readonly Class[],
): FurtherCall[] {
  const alternativesOf = ({ instances }: Class): string[][] => instances?.alternatives ?? [];
  const areAlike = new Set(all.map((each) => JSON.stringify(alternativesOf(each)))).size === 1;
  const revised = twins.flatMap(({ old, current }) => {
    const hasKeywords = old.instances?.members.some(({ parameters }) =>
      parameters?.some(({ keyword }) => keyword),
    );
    const calls: FurtherCall[] = [
      { way: { type: "not_awaited" } },
      ...(hasKeywords
        ? [{ way: { type: "by_keyword", parameters: ["the arguments"] } } satisfies FurtherCall]
        : []),
      ...withOtherTypes(alternativesOf(old)),
    ];
    return calls.map((call) => ({ ...call, sides: [old.id, current.id], provenBy: old.id }));
  });
  const shared = areAlike && twins.length === 0 ? withOtherTypes(alternativesOf(all[0] as Class)) : [];
  return [{ way: { type: "again" } }, ...shared, ...revised];
}

/** Each way to give the last of the positional arguments by keyword. The one with most keywords is first. */
function keywordSplits(given: Json, parameters: readonly Parameter[]): string[][] {
  if (!(given instanceof JsonObject)) return [];
  const inOrder = parameters.filter(({ positional, isAdded }) => positional && !isAdded);
  const isGiven = ({ name, rest }: Parameter): boolean =>
    rest ? ((given.get(name) ?? []) as Json[]).length > 0 : given.get(name) !== undefined;
  if (inOrder.some((each) => each.rest && isGiven(each))) return [];
  // After one that is left out, the rest go by keyword in any call.
  const gap = inOrder.findIndex((each) => !isGiven(each));
  const passed = gap < 0 ? inOrder : inOrder.slice(0, gap);
  const names = passed.slice(passed.findLastIndex(({ keyword }) => !keyword) + 1).map(({ name }) => name);
  return names.map((_, at) => names.slice(at));
}
