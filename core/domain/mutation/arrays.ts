import { isArray, type Json, type JsonArray, JsonNumber } from "../../json/value.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import { BYTE_ARRAY_MUTATIONS } from "./bytes.js";
import { interleave } from "./crossing.js";
import { boundaryLength, type Mutation, type MutationContext } from "./mutation.js";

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

function donor({ site, examples }: MutationContext): JsonArray {
  const example = examples.draw(site.field);
  return isArray(example) ? example : [];
}

/** Items like those that the field has held. */
function newItems({ site, examples }: MutationContext, count: number): Json[] {
  const drawn = Array.from({ length: count }, () => examples.draw(site.field.item(0)));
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
    apply: (items, context) =>
      insert(items, gap(items, context.random), newItems(context, context.random.small(12))),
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
    apply: (items, context) => {
      const { random } = context;
      const missing = Math.min(boundaryLength(context), MAX_STRETCH) - items.length;
      if (missing <= 0) return undefined;
      const run = random.oneIn(2)
        ? items.slice(...span(items, random))
        : newItems(context, Math.min(missing, 64));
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
  { weight: 10, apply: (items, context) => interleave(items, donor(context), context.random) },
  { weight: 5, apply: (items, context) => insert(items, gap(items, context.random), donor(context)) },
  { weight: 1, apply: (items) => items.toReversed() },
  { weight: 1, apply: (items) => items.toSorted(compare) },
  {
    weight: 6,
    apply: (items, context) => {
      const other = donor(context);
      const { random } = context;
      return items
        .slice(0, gap(items, random))
        .concat(other.slice(random.oneIn(2) ? 0 : random.below(other.length)));
    },
  },
  {
    weight: 4,
    apply: (items, context) => {
      const other = donor(context);
      return insert(items, gap(items, context.random), other.slice(...span(other, context.random)));
    },
  },
];

// Moving a tuple's items would put them where their types do not belong.
const freedom = (field: Field): number => (field.tuple ? 0 : field.bytes ? 0.3 : 2);

export const ARRAY_MUTATIONS: readonly Mutation<JsonArray>[] = [
  ...LIST_EDITS.map((edit) => ({
    ...edit,
    weight: (field: Field) => (edit.weight as number) * freedom(field),
  })),
  ...BYTE_ARRAY_MUTATIONS,
];
