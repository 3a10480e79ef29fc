import { type JsonArray, typeOf } from "../json/value.js";

/**
 * Whether the positions of these arrays have meanings of their own, as in a list of arguments: they
 * are short, mix types, and have one length or always start with the same type.
 *
 * A long array of mixed types is more likely a list of anything. Several arrays that agree are better
 * evidence than one, so a caller that has several can afford a larger `longest`.
 */
export function areTuples(arrays: readonly JsonArray[], longest: number): boolean {
  if (arrays.some((items) => items.length === 0 || items.length > longest)) return false;
  const types = arrays.map((items) => items.map(typeOf));
  if (!types.some((row) => new Set(row).size > 1)) return false;
  return (
    types.every((row) => row.length === types[0]?.length) || types.every((row) => row[0] === types[0]?.[0])
  );
}
