/** Changes that keep, or bring about, a relation between two values of one input. */
import { isArray, type Json, JsonNumber, JsonObject, typeOf } from "../../json/value.js";
import { isWhole } from "../place.js";
import type { Site } from "../site.js";
import { lengthOf } from "../ties.js";
import { type Mutation, otherSite, type Scene } from "./mutation.js";
import { integerOf, spelledLike } from "./numbers.js";

export const isScalar = (value: Json): boolean => typeof value === "string" || value instanceof JsonNumber;

/** Whether a site's value may be copied to the other. Containers must come from a like place. */
function suits(from: Site, to: Site): boolean {
  if (typeOf(from.value) !== typeOf(to.value) || !to.place.accepts(from.value)) return false;
  if (isScalar(from.value)) return from.place.enumerated === to.place.enumerated;
  return from.place.resembles(to.place);
}

export const RELATED_MUTATIONS: readonly Mutation[] = [
  {
    weight: (place) => (place.enumerated ? 1 : 4),
    apply: (_, scene) => otherSite(scene, (other) => suits(other, scene.site))?.value,
  },
  {
    weight: 0.7,
    apply: (value, scene) => {
      const other = otherSite(scene, (site) => suits(site, scene.site) && suits(scene.site, site));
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
function followEqual(before: Json, { site, sites }: Scene): void {
  const equal = sites.filter((other) => other !== site && sameScalar(before, other.value) && !other.isTag);
  for (const other of equal.slice(0, 16)) if (other.place.accepts(site.value)) other.set(site.value);
}

/** Another number moves as far, as the end of a range does with its start, or as far back. */
function followShift(before: JsonNumber, after: JsonNumber, scene: Scene): void {
  const draw = (): Site | undefined =>
    otherSite(scene, ({ value }) => value instanceof JsonNumber && isWhole(value));
  const distance = ({ value }: Site): number =>
    Math.abs(Number((value as JsonNumber).text) - Number(before.text));
  // Numbers that belong together tend to be close.
  const [a, b] = [draw(), draw()];
  const other = a && b && distance(b) < distance(a) ? b : a;
  if (!other) return;
  const number = other.value as JsonNumber;
  const shift = (integerOf(after) - integerOf(before)) * (scene.random.oneIn(4) ? -1n : 1n);
  other.set(spelledLike(number, integerOf(number) + shift, other.place) ?? number);
}

/** Keeps the relations that every sample has. False if the site has none. */
function followTies(before: Json, { site, sites, random }: Scene): boolean {
  const { parent, value } = site;
  const ties = parent?.value instanceof JsonObject ? parent.place.ties.get(site.place.name) : undefined;
  for (const { key, kind } of ties ?? []) {
    const other = sites.find((near) => near.parent === parent && near.place.name === key);
    if (!other || !(other.value instanceof JsonNumber)) continue;
    const length = lengthOf(value);
    if (kind === "length") {
      if (length !== undefined && !random.oneIn(16)) other.set(new JsonNumber(String(length)));
    } else if (before instanceof JsonNumber && value instanceof JsonNumber) {
      const shift = integerOf(value) - integerOf(before);
      // A small step alone changes the gap between the two, which a large one would only break.
      if (random.oneIn(shift > -64n && shift < 64n ? 2 : 8)) continue;
      other.set(spelledLike(other.value, integerOf(other.value) + shift, other.place) ?? other.value);
    }
  }
  return ties !== undefined;
}

/** Counts beside a resized value, and arrays that ran parallel to it, take its new length. */
function followLength(before: number, after: number, { site, sites }: Scene): void {
  for (const other of sites) {
    const near = other.parent === site.parent || other.parent?.parent === site.parent;
    if (!near || site.contains(other) || (other.parent?.place.bytes && isArray(other.parent.value))) continue;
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
      !other.place.tuple
    ) {
      other.set(Array.from({ length: after }, (_, i) => value[i % before] as Json));
      return;
    }
  }
}

/** After the scene's site has changed from `before`, sometimes changes others to match. */
export function followChange(before: Json, scene: Scene): void {
  const { random, site, sites } = scene;
  if (sites.length < 3 || followTies(before, scene)) return;
  const after = site.value;
  const [from, to] = [lengthOf(before), lengthOf(after)];
  if (from !== undefined && to !== undefined && from !== to && random.oneIn(2)) followLength(from, to, scene);
  else if (isScalar(before) && !site.isTag && random.oneIn(4)) followEqual(before, scene);
  else if (before instanceof JsonNumber && after instanceof JsonNumber && random.oneIn(4)) {
    followShift(before, after, scene);
  }
}
