import { JsonObject, type Member, typeOf } from "../../json/value.js";
import { SYNTAX } from "../awkward.js";
import type { Field } from "../field.js";
import { cross } from "./crossing.js";
import { type Mutation, type MutationContext, otherSite } from "./mutation.js";
import { STRING_EDITS } from "./strings.js";

/** A key for an object whose keys are data: one from elsewhere in the input, or an edited one. */
function newKey(object: JsonObject, context: MutationContext): string | undefined {
  const { random, site, dictionary, vocabulary, examples } = context;
  const keyOf = (value: unknown): string =>
    (value instanceof JsonObject ? random.pick(value.members)?.[0] : undefined) ?? dictionary.word();
  const kind = random.below(6);
  if (kind === 0) return random.pick(SYNTAX);
  if (kind === 2 && !vocabulary.isEmpty) return vocabulary.text();
  if (kind === 1) return keyOf(otherSite(context, ({ field }) => field.layout.open)?.value);
  return random.pick(STRING_EDITS).apply(keyOf(object), context, () => keyOf(examples.draw(site.field)));
}

function withMember(
  object: JsonObject,
  key: string | undefined,
  { site, random, examples }: MutationContext,
): JsonObject | undefined {
  if (key === undefined || object.get(key) !== undefined) return undefined;
  const value = examples.draw(site.field.member(key));
  if (value === undefined) return undefined;
  return new JsonObject(object.members.toSpliced(random.below(object.members.length + 1), 0, [key, value]));
}

const ifOptional =
  (weight: number) =>
  (field: Field): number =>
    field.layout.optional.length > 0 ? weight : 0;
const ifOpen =
  (weight: number) =>
  (field: Field): number =>
    field.layout.open ? weight : 0;

export const OBJECT_MUTATIONS: readonly Mutation<JsonObject>[] = [
  {
    weight: ifOptional(6),
    apply: (object, context) =>
      withMember(object, context.random.pick(context.site.field.layout.optional), context),
  },
  {
    weight: (field) => ifOptional(5)(field) || ifOpen(5)(field),
    apply: ({ members }, { site, random }) => {
      const at = random.below(members.length);
      const { open, optional } = site.field.layout;
      const key = members[at]?.[0];
      return key !== undefined && (open || optional.includes(key))
        ? new JsonObject(members.toSpliced(at, 1))
        : undefined;
    },
  },
  { weight: ifOpen(14), apply: (object, context) => withMember(object, newKey(object, context), context) },
  {
    weight: ifOpen(10),
    apply: (object, context) => {
      const at = context.random.below(object.members.length);
      const member = object.members[at];
      const key = newKey(object, context);
      if (!member || key === undefined || object.get(key) !== undefined) return undefined;
      // A container's insides were learned under its own key, and may not suit another.
      const field = context.site.field.member(key);
      const fits = typeof member[1] !== "object" || typeOf(member[1]) === "number";
      if (!fits || !field.accepts(member[1])) return undefined;
      return new JsonObject(object.members.with(at, [key, member[1]]));
    },
  },
  {
    weight: (field) => (field.layout.keys.size > 1 && field.layout.tag === undefined ? 24 : 0),
    apply: (object, { site: { field }, random, examples }) =>
      cross(object, examples.draw(field) ?? null, field, random),
  },
  { weight: ifOpen(1), apply: ({ members }) => new JsonObject(members.toReversed()) },
  {
    // Becomes another variant, but keeps the members that both have, such as the key acted on.
    weight: (field) => (field.layout.tag === undefined ? 0 : 12),
    apply: (object, { site: { field }, examples }) => {
      const other = examples.draw(field);
      if (!(other instanceof JsonObject)) return undefined;
      return new JsonObject(
        other.members.map(([key, value]): Member => {
          const own = key === field.layout.tag ? undefined : object.get(key);
          return [key, own !== undefined && typeOf(own) === typeOf(value) ? own : value];
        }),
      );
    },
  },
];
