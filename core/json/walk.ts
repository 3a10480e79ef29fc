/** Reading and changing a small value's parts. These recurse, so they are not for a result of any size. */

import { isScalar } from "./print.js";
import { childrenOf, isArray, type Json, JsonObject } from "./value.js";

/** A value, and every value at any depth inside it. */
export function descendantsOf(value: Json, all: Json[] = []): Json[] {
  all.push(value);
  for (const child of childrenOf(value)) descendantsOf(child, all);
  return all;
}

export const keysIn = (value: Json): string[] =>
  descendantsOf(value).flatMap((each) =>
    each instanceof JsonObject ? each.members.map(([key]) => key) : [],
  );

export const textsIn = (value: Json): string[] =>
  descendantsOf(value).filter((each) => typeof each === "string");

export const depthOf = (value: Json): number =>
  isScalar(value)
    ? 0
    : 1 + childrenOf(value).reduce<number>((most, each) => Math.max(most, depthOf(each)), 0);

/** An array or object with this in the place of one of its parts. */
export function withPart(whole: Json, step: string | number, part: Json): Json {
  if (isArray(whole)) return whole.with(step as number, part);
  return new JsonObject((whole as JsonObject).members.map(([key, old]) => [key, key === step ? part : old]));
}
