/** Changes that keep, or bring about, a relation between two values of one input. */

import { isArray, type Json, JsonNumber, JsonObject, typeOf } from "../../json/value.js";
import { lengthIn } from "../lengths.js";
import { isInteger } from "../numbers.js";
import { TIE_UNIT } from "../ties.js";
import { type Mutation, type MutationContext, otherSite } from "./mutation.js";
import { fitted, integerOf } from "./numbers.js";
import type { Site } from "./site.js";

export const isScalar = (value: Json): boolean => typeof value === "string" || value instanceof JsonNumber;

/** Whether a site's value may be copied to the other. Containers must come from a like field. */
function suits(from: Site, to: Site): boolean {
  if (typeOf(from.value) !== typeOf(to.value) || !to.field.accepts(from.value)) return false;
  if (isScalar(from.value)) return from.field.enumerated === to.field.enumerated;
  return from.field.resembles(to.field);
}

export const RELATED_MUTATIONS: readonly Mutation[] = [
  {
    weight: (field) => (field.enumerated ? 1 : 4),
    apply: (_, context) => otherSite(context, (other) => suits(other, context.site))?.value,
  },
  {
    weight: 0.7,
    apply: (value, context) => {
      const other = otherSite(context, (site) => suits(site, context.site) && suits(context.site, site));
      const taken = other?.value;
      other?.set(value);
      return taken;
    },
  },
];

function sameScalar(a: Json, b: Json): boolean {
  return a instanceof JsonNumber
    ? b instanceof JsonNumber && a.text === b.text
    : typeof a === "string" && a === b;
}

/** Values that were equal stay equal. */
function followEqual(before: Json, { site, sites }: MutationContext): void {
  const equal = sites.filter((other) => other !== site && sameScalar(before, other.value) && !other.isTag);
  for (const other of equal.slice(0, 16)) if (other.field.accepts(site.value)) other.set(site.value);
}

/** Another number moves as far, as the end of a range does with its start, or as far back. */
function followShift(before: JsonNumber, after: JsonNumber, context: MutationContext): void {
  const draw = (): Site | undefined =>
    otherSite(context, ({ value }) => value instanceof JsonNumber && isInteger(value));
  const distance = ({ value }: Site): number =>
    Math.abs(Number((value as JsonNumber).text) - Number(before.text));
  // Numbers that belong together tend to be close.
  const [a, b] = [draw(), draw()];
  const other = a && b && distance(b) < distance(a) ? b : a;
  if (!other) return;
  const number = other.value as JsonNumber;
  const shift = (integerOf(after) - integerOf(before)) * (context.random.oneIn(4) ? -1n : 1n);
  other.set(fitted(number, integerOf(number) + shift, other.field) ?? number);
}

/** Keeps the relations that every sample has. False if the site has none. */
function followTies(before: Json, { site, sites, random }: MutationContext): boolean {
  const { parent, value } = site;
  const ties = parent?.value instanceof JsonObject ? parent.field.ties.get(site.field.name) : undefined;
  for (const { key, kind } of ties ?? []) {
    const other = sites.find((near) => near.parent === parent && near.field.name === key);
    if (!other || !(other.value instanceof JsonNumber)) continue;
    const length = lengthIn(TIE_UNIT, value);
    if (kind === "length") {
      if (length !== undefined && !random.oneIn(16)) other.set(new JsonNumber(String(length)));
    } else if (before instanceof JsonNumber && value instanceof JsonNumber) {
      const shift = integerOf(value) - integerOf(before);
      // A small step alone changes the gap between the two, which a large one would only break.
      if (random.oneIn(shift > -64n && shift < 64n ? 2 : 8)) continue;
      other.set(fitted(other.value, integerOf(other.value) + shift, other.field) ?? other.value);
    }
  }
  return ties !== undefined;
}

/** Counts beside a resized value, and arrays that ran parallel to it, take its new length. */
function followLength(before: number, after: number, { site, sites }: MutationContext): void {
  for (const other of sites) {
    const near = other.parent === site.parent || other.parent?.parent === site.parent;
    if (!near || site.contains(other) || (other.parent?.field.bytes && isArray(other.parent.value))) continue;
    const { value } = other;
    if (value instanceof JsonNumber && value.text === String(before)) {
      other.set(new JsonNumber(String(after)));
      // Its container may be resized below, which would leave this site behind.
      return;
    }
    if (
      isArray(site.value) &&
      isArray(value) &&
      value.length === before &&
      before > 0 &&
      !other.field.tuple
    ) {
      other.set(Array.from({ length: after }, (_, i) => value[i % before] as Json));
      return;
    }
  }
}

/** After the context's site has changed from `before`, sometimes changes others to match. */
export function followChange(before: Json, context: MutationContext): void {
  const { random, site, sites } = context;
  if (sites.length < 3 || followTies(before, context)) return;
  const after = site.value;
  const [from, to] = [lengthIn(TIE_UNIT, before), lengthIn(TIE_UNIT, after)];
  if (from !== undefined && to !== undefined && from !== to && random.oneIn(2))
    followLength(from, to, context);
  else if (isScalar(before) && !site.isTag && random.oneIn(4)) followEqual(before, context);
  else if (before instanceof JsonNumber && after instanceof JsonNumber && random.oneIn(4)) {
    followShift(before, after, context);
  }
}
