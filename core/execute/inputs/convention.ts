/**
 * Whether the inputs that a user gave are a function's first argument, or all of its arguments. It is decided
 * once for all inputs, so that a document which happens to be a short array is not spread over the options of a
 * function such as `stringify(value, replacer, space)`. A wrong guess would still run, and likely agree, so
 * where both readings are likely the user must choose.
 */
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonObject } from "../../json/value.js";
import { UsageError } from "../../model/errors.js";
import { clip } from "../protocol/wording.js";
import { type Convention, partsOf } from "../sides/function/arguments.js";
import type { Parameter } from "../sides/function/inspect.js";

export interface Hints {
  /** What the user has said. */
  readonly spread?: boolean;
  /** Whether the type of the first parameter allows a value. Unset if it has none. */
  readonly fitsFirst?: (value: Json) => boolean;
}

export function conventionOf(
  examples: readonly Json[],
  id: string,
  lead: readonly Parameter[],
  { spread, fitsFirst }: Hints = {},
): Convention {
  const needed = lead.filter(({ required }) => required).map(({ name }) => name);
  const names = lead.map(({ name }) => name);
  const refusal = (input: Json, why: string): UsageError =>
    new UsageError(`${id} takes (${names.join(", ")}), and the input ${clip(printJson(input))} ${why}`);
  const misfit = examples.find((input) => !partsOf(input, lead));
  const notArguments = (input: Json, otherwise: string = ""): UsageError =>
    refusal(
      input,
      `is not those arguments.\nEach input is an object such as {${(needed.length > 0 ? needed : names.slice(0, 1)).map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, a file of PATH:json, or a value of a --schema.${otherwise}`,
    );

  if (spread === false && needed.length > 1)
    throw new UsageError(
      `${id} needs (${needed.join(", ")}), so its input must be spread. Leave out --no-spread.`,
    );
  if (spread ?? needed.length > 1) {
    if (misfit !== undefined) throw notArguments(misfit);
    return "parts";
  }
  const [first, second] = lead;
  if (spread === false || !first || !second) return "whole";

  const asFirst = `pass --no-spread, or set spread = false in [fuzz.diff.NAME].`;
  const areAllFirst = fitsFirst !== undefined && examples.every(fitsFirst);
  if (misfit !== undefined) {
    // One misspelled key must not turn all the other inputs into first arguments.
    const byName = examples.filter(
      (input) => input instanceof JsonObject && input.get(first.name) !== undefined,
    );
    if (areAllFirst || 2 * byName.length < examples.length) return "whole";
    throw notArguments(misfit, `\nIf each input is "${first.name}" itself, ${asFirst}`);
  }

  const lists = examples.filter(isArray);
  const [list] = lists;
  if (!list) return "parts";
  const isList = first.schema instanceof JsonObject && first.schema.get("type") === "array";
  const startWithFirst = fitsFirst && lists.every(([head]) => head === undefined || fitsFirst(head));
  if (!second.positional || (isList && areAllFirst) || (!startWithFirst && (isList || areAllFirst)))
    return "whole";
  // JavaScript requires no parameter, but one with no default is meant to be given.
  const fillsNeeded =
    list.length > 1 &&
    lists.every(({ length }) => length === list.length) &&
    lead.slice(0, list.length).every(({ hasDefault }) => hasDefault === false);
  if (fillsNeeded || (startWithFirst && !areAllFirst)) return "parts";
  throw refusal(
    list,
    `could be those arguments in order, or one list for "${first.name}".\nFor arguments, pass --spread. For one list, ${asFirst}`,
  );
}
