import type { JsonType } from "../../json/value.js";
import { ARRAY_MUTATIONS } from "./arrays.js";
import type { Mutation } from "./mutation.js";
import { NUMBER_MUTATIONS } from "./numbers.js";
import { OBJECT_MUTATIONS } from "./objects.js";
import { RELATED_MUTATIONS } from "./related.js";
import { STRING_MUTATIONS } from "./strings.js";

/** The only way in which a value changes its type: to one that its field has held, or is declared to hold. */
const EXAMPLE: Mutation = {
  weight: (field) => (field.enumerated || field.types.size > 1 ? 12 : 3),
  apply: (_, { site, examples }) => examples.draw(site.field),
};

/** Lifts a node of a tree over its parent, or grafts a copy of the parent in its place. */
const NEST: Mutation = {
  weight: (field) => (field.types.has("array") || field.types.has("object") ? 2 : 0),
  apply: (_, { site, sites, random }) => {
    const relatives = sites.filter((other) => other !== site && other.field === site.field);
    return random.pick(relatives)?.value;
  },
};

const FLIP: Mutation<boolean> = { weight: 12, apply: (value) => !value };

const BY_TYPE = {
  null: [EXAMPLE, NEST],
  boolean: [FLIP, EXAMPLE, NEST],
  number: [...NUMBER_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
  string: [...STRING_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
  array: [...ARRAY_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
  object: [...OBJECT_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
};

/** Each of them must be given only values of that type. */
export function mutationsFor(type: JsonType): readonly Mutation[] {
  return BY_TYPE[type] as readonly Mutation[];
}
