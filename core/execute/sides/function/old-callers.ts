/** Under --against, both revisions of a function are called as the old one's callers call it. */
import { jsonEqual } from "../../../json/equal.js";
import { parseJson } from "../../../json/parse.js";
import { printJson } from "../../../json/print.js";
import { type Json, JsonObject } from "../../../json/value.js";
import { counterparts } from "./arguments.js";
import { type Inspection, isOptional, type Parameter } from "./inspect.js";

const BORROWED = "new_";

/** A schema of the new revision, with its `$defs` renamed, since the old revision's have the same names. */
const renamed = (schema: Json): Json =>
  parseJson(printJson(schema).replaceAll('"$ref":"#/$defs/', (start) => start + BORROWED));

const membersOf = (json: Json | undefined): JsonObject["members"] =>
  json instanceof JsonObject ? json.members : [];

export interface Revision {
  /** Whether other targets take part, which must also agree on the values that only the new types allow. */
  readonly hasRivals: boolean;
  /** Whether the inputs say exactly what callers pass, so that no new type may convert them. */
  readonly isRecorded: boolean;
}

/**
 * The old function, with the new one's type for each parameter that has none. Samples and stored inputs
 * may be written for the new one, so its names for the parameters, and its new ones, are understood too.
 */
export function asCalledBefore(
  old: Inspection & { readonly id: string },
  current: Inspection,
  { hasRivals, isRecorded }: Revision,
): Pick<Inspection, "parameters" | "definitions" | "unvaried"> {
  const { parameters, definitions, unvaried } = old;
  if (!parameters) return { parameters, definitions, unvaried };
  const own = current.parameters ?? [];
  const paired = counterparts(parameters, own);
  const hasSameDefinitions = jsonEqual(definitions ?? null, current.definitions ?? null);
  let lends = false;
  const kept = parameters.map((parameter, at): Parameter => {
    const now = paired[at];
    const isNowOptional = now && parameter.keyword === undefined && isOptional(now);
    const named = { ...parameter, alias: now?.name, isNowOptional };
    if (!now?.schema || now.problem) return named;
    const isSame = hasSameDefinitions && jsonEqual(parameter.schema ?? null, now.schema);
    if (!parameter.problem && (isSame || !hasRivals)) return named;
    lends = true;
    const schema = renamed(now.schema);
    return parameter.problem
      ? { ...named, annotation: now.annotation, schema, problem: undefined, isPlain: isRecorded }
      : {
          ...named,
          overloads: undefined,
          schema: new JsonObject([["anyOf", [parameter.schema as Json, schema]]]),
        };
  });
  const added = own
    .filter((each) => !paired.includes(each) && !kept.some(({ name }) => name === each.name))
    .map(({ name, positional, rest }) => ({
      name,
      positional,
      rest,
      required: false,
      isAdded: true,
      problem: `is not one of ${old.id}`,
    }));
  const lent = membersOf(lends ? current.definitions : undefined);
  return {
    parameters: [...kept, ...added],
    definitions: new JsonObject([
      ...membersOf(definitions),
      ...lent.map(([name, schema]) => [BORROWED + name, renamed(schema)] as const),
    ]),
    unvaried: lends ? [...unvaried, ...current.unvaried] : unvaried,
  };
}

/** The keywords that the function takes no more, and for which a value is known even if no input gives one. */
export function lostKeywords(old: readonly Parameter[], current: readonly Parameter[]): string[] {
  const isKept = (name: string): boolean => current.some((each) => each.keyword && each.name === name);
  return old.flatMap(({ name, keyword, plainDefault }) =>
    keyword && plainDefault && !isKept(name) ? name : [],
  );
}

/** Whether a call by keyword may now bind otherwise. */
export function hasOtherKeywords(old: readonly Parameter[], current: readonly Parameter[]): boolean {
  return old.some(
    ({ name, keyword, positional }, at) =>
      keyword && positional && (current[at]?.name !== name || !current[at].keyword),
  );
}
