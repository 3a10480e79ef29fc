import { isArray, type Json, type JsonArray, JsonNumber } from "../../json/value.js";
import type { Place } from "../place.js";
import type { Random } from "../random.js";
import { BYTE_ARRAY_MUTATIONS } from "./bytes.js";
import { interleave } from "./crossing.js";
import { boundaryLength, type Mutation, type Scene } from "./mutation.js";

/** Each item is printed, sent and run, so arrays stay shorter than strings. */
const MAX_STRETCH = 1100;

function span(items: JsonArray, random: Random): [start: number, end: number] {
  const start = random.below(items.length);
  return [start, start + random.small(items.length - start)];
}

/** Sequences mostly matter at their end, where all that came before has had its effect. */
const gap = (items: JsonArray, random: Random): number =>
  random.oneIn(3) ? items.length : random.below(items.length + 1);

const insert = (items: JsonArray, at: number, added: JsonArray): JsonArray =>
  items.slice(0, at).concat(added, items.slice(at));

const cycle = (items: JsonArray, length: number): Json[] =>
  items.length === 0 ? [] : Array.from({ length }, (_, i) => items[i % items.length] as Json);

function donor({ site, random }: Scene): JsonArray {
  const example = site.place.example(random);
  return isArray(example) ? example : [];
}

/** Items like those that the place has held. */
function examples({ site, random }: Scene, count: number): Json[] {
  const drawn = Array.from({ length: count }, () => site.place.item(0).example(random));
  return drawn.filter((item) => item !== undefined);
}

function compare(a: Json, b: Json): number {
  if (a instanceof JsonNumber && b instanceof JsonNumber) return Number(a.text) - Number(b.text) || 0;
  return typeof a === "string" && typeof b === "string" ? Number(a > b) - Number(a < b) : 0;
}

const LIST_EDITS: readonly Mutation<JsonArray>[] = [
  {
    weight: 10,
    apply: (items, { random }) => {
      const [start, end] = span(items, random);
      return items.toSpliced(start, end - start);
    },
  },
  {
    weight: 2,
    apply: (items, { random }) =>
      items.slice(0, random.oneIn(3) ? random.below(2) : random.below(items.length)),
  },
  {
    weight: 14,
    apply: (items, scene) => insert(items, gap(items, scene.random), examples(scene, scene.random.small(12))),
  },
  {
    weight: 8,
    apply: (items, { random }) => insert(items, gap(items, random), items.slice(...span(items, random))),
  },
  {
    weight: 5,
    apply: (items, { random }) => {
      const [start, end] = span(items, random);
      const run = items.slice(start, end);
      return insert(items, start, cycle(run, run.length * random.small(run.length > 16 ? 1 : 32)));
    },
  },
  {
    weight: 1,
    apply: (items, scene) => {
      const { random } = scene;
      const missing = Math.min(boundaryLength(scene), MAX_STRETCH) - items.length;
      if (missing <= 0) return undefined;
      const run = random.oneIn(2)
        ? items.slice(...span(items, random))
        : examples(scene, Math.min(missing, 64));
      return insert(items, gap(items, random), cycle(run, missing));
    },
  },
  {
    weight: 4,
    apply: (items, { random }) => {
      const [a, b] = [random.below(items.length), random.below(items.length)];
      return a === b ? undefined : items.with(a, items[b] as Json).with(b, items[a] as Json);
    },
  },
  { weight: 10, apply: (items, scene) => interleave(items, donor(scene), scene.random) },
  { weight: 5, apply: (items, scene) => insert(items, gap(items, scene.random), donor(scene)) },
  { weight: 1, apply: (items) => items.toReversed() },
  { weight: 1, apply: (items) => items.toSorted(compare) },
  {
    weight: 6,
    apply: (items, scene) => {
      const other = donor(scene);
      const { random } = scene;
      return items
        .slice(0, gap(items, random))
        .concat(other.slice(random.oneIn(2) ? 0 : random.below(other.length)));
    },
  },
  {
    weight: 4,
    apply: (items, scene) => {
      const other = donor(scene);
      return insert(items, gap(items, scene.random), other.slice(...span(other, scene.random)));
    },
  },
];

// Moving a tuple's items would put them where their types do not belong.
const freedom = (place: Place): number => (place.tuple ? 0 : place.bytes ? 0.3 : 2);

export const ARRAY_MUTATIONS: readonly Mutation<JsonArray>[] = [
  ...LIST_EDITS.map((edit) => ({
    ...edit,
    weight: (place: Place) => (edit.weight as number) * freedom(place),
  })),
  ...BYTE_ARRAY_MUTATIONS,
];
