/** How an input becomes the arguments of each function. One function's parameters lead, and name its parts. */
import { quoted } from "../../../json/print.js";
import { isArray, type Json, JsonObject, toJson } from "../../../json/value.js";
import { classSequenceOf } from "../../../model/sequence.js";
import type { Parameter } from "./inspect.js";

/** "whole": the input is the first argument. "parts": it is an object or an array of arguments. */
export type Convention = "whole" | "parts";

/** A leading parameter's position, and its argument. */
type Given = readonly (readonly [at: number, value: Json])[];

/** Undefined unless the input has the required parameters and no others, by name or in order. */
export function partsOf(input: Json, lead: readonly Parameter[]): Given | undefined {
  let given: Given = [];
  if (input instanceof JsonObject) {
    const placeOf = (key: string): number => {
      const at = lead.findIndex(({ name }) => name === key);
      return at < 0 ? lead.findIndex(({ alias }) => alias === key) : at;
    };
    given = input.members.map(([key, value]) => [placeOf(key), value]);
  } else if (isArray(input) && input.length <= lead.filter(({ positional }) => positional).length) {
    given = input.map((value, at) => [at, value]);
  } else return undefined;
  const isComplete = lead.every(({ required }, at) => !required || given.some(([other]) => other === at));
  return isComplete && given.every(([at]) => at >= 0) ? given : undefined;
}

const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();

/**
 * For each leading parameter, the one of `own` that gets its argument: that of the same name, where
 * `unit_price` is `unitPrice`, and otherwise the one in the same position.
 */
export function counterparts(
  lead: readonly Parameter[],
  own: readonly Parameter[],
): (Parameter | undefined)[] {
  const byName = lead.map((leading) => own.find(({ name }) => plain(name) === plain(leading.name)));
  return lead.map((leading, at) => {
    const inPlace = own[at];
    const isFree = inPlace?.positional && leading.positional && !byName.includes(inPlace);
    const found = byName[at] ?? (isFree ? inPlace : undefined);
    return found?.rest === leading.rest ? found : undefined;
  });
}

/** `own` is unset for a function whose parameters are not known. */
export function binder(
  convention: Convention,
  lead: readonly Parameter[],
  own: readonly Parameter[] | null | undefined,
  isRecorded: boolean = false,
): (input: Json) => Json {
  const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
  const ownName = (key: string): string => names[lead.findIndex(({ name }) => name === key)] ?? key;
  return (input) => {
    // A recorded call may have arguments that no parameter declares, and the host knows their places.
    if (isRecorded && input instanceof JsonObject && !partsOf(input, lead))
      return new JsonObject(input.members.map(([key, value]) => [ownName(key), value]));
    const given = (convention === "parts" && partsOf(input, lead)) || [[0, input] as const];
    if (given.every(([at]) => names[at] !== undefined))
      return new JsonObject(given.map(([at, value]) => [names[at] as string, value]));
    const inOrder: Json[][] = [];
    for (const [at, value] of given) inOrder[at] = lead[at]?.rest && isArray(value) ? [...value] : [value];
    return Array.from(inOrder, (values) => values ?? [null]).flat();
  };
}

/** The same for an input's text, or undefined if it must be read. One that `isDrawn` has only the parameters as keys. */
export function textBinder(
  convention: Convention,
  lead: readonly Parameter[],
  own: readonly Parameter[] | null | undefined,
): (text: string, isDrawn: boolean) => string | undefined {
  const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
  const opening = names[0] === undefined ? undefined : `{${quoted(names[0])}:`;
  if (convention === "whole") return (text) => opening && `${opening}${text}}`;
  const areSame = lead.every(({ name, alias }, at) => name === names[at] && (alias ?? name) === name);
  return (text, isDrawn) => (areSame && isDrawn && text.startsWith("{") ? text : undefined);
}

/** A host gives the arguments of a sequence their own names itself. No parameter can have names such as these. */
export const withSequences =
  (bind: (input: Json) => Json) =>
  (input: Json): Json =>
    input instanceof JsonObject && classSequenceOf(input)
      ? toJson({ "@new": input.get("new"), "@calls": input.get("calls") })
      : bind(input);
