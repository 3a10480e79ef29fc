import { JsonObject, type Member, typeOf } from "../../json/value.js";
import type { Place } from "../place.js";
import { SYNTAX } from "./awkward.js";
import { cross } from "./crossing.js";
import { type Mutation, otherSite, type Scene } from "./mutation.js";
import { STRING_EDITS } from "./strings.js";

/** A key for an object whose keys are data: one from elsewhere in the input, or an edited one. */
function newKey(object: JsonObject, scene: Scene): string | undefined {
  const { random, site, dictionary } = scene;
  const keyOf = (value: unknown): string =>
    (value instanceof JsonObject ? random.pick(value.members)?.[0] : undefined) ?? dictionary.word();
  const kind = random.below(6);
  if (kind === 0) return random.pick(SYNTAX);
  if (kind === 1) return keyOf(otherSite(scene, ({ place }) => place.layout.open)?.value);
  return random.pick(STRING_EDITS).apply(keyOf(object), scene, () => keyOf(site.place.example(random)));
}

function withMember(
  object: JsonObject,
  key: string | undefined,
  { site, random }: Scene,
): JsonObject | undefined {
  if (key === undefined || object.get(key) !== undefined) return undefined;
  const value = site.place.member(key).example(random);
  if (value === undefined) return undefined;
  return new JsonObject(object.members.toSpliced(random.below(object.members.length + 1), 0, [key, value]));
}

const ifOptional =
  (weight: number) =>
  (place: Place): number =>
    place.layout.optional.length > 0 ? weight : 0;
const ifOpen =
  (weight: number) =>
  (place: Place): number =>
    place.layout.open ? weight : 0;

export const OBJECT_MUTATIONS: readonly Mutation<JsonObject>[] = [
  {
    weight: ifOptional(6),
    apply: (object, scene) => withMember(object, scene.random.pick(scene.site.place.layout.optional), scene),
  },
  {
    weight: ifOptional(5),
    apply: ({ members }, { site, random }) => {
      const at = random.below(members.length);
      const { open, optional } = site.place.layout;
      const key = members[at]?.[0];
      return key !== undefined && (open || optional.includes(key))
        ? new JsonObject(members.toSpliced(at, 1))
        : undefined;
    },
  },
  { weight: ifOpen(14), apply: (object, scene) => withMember(object, newKey(object, scene), scene) },
  {
    weight: ifOpen(10),
    apply: (object, scene) => {
      const at = scene.random.below(object.members.length);
      const member = object.members[at];
      const key = newKey(object, scene);
      if (!member || key === undefined || object.get(key) !== undefined) return undefined;
      // A container's insides were learned under its own key, and may not suit another.
      const place = scene.site.place.member(key);
      const fits = typeof member[1] !== "object" || typeOf(member[1]) === "number";
      if (!fits || !place.accepts(member[1])) return undefined;
      return new JsonObject(object.members.with(at, [key, member[1]]));
    },
  },
  {
    weight: (place) => (place.layout.keys.size > 1 && place.layout.tag === undefined ? 24 : 0),
    apply: (object, { site: { place }, random }) =>
      cross(object, place.example(random) ?? null, place, random),
  },
  { weight: ifOpen(1), apply: ({ members }) => new JsonObject(members.toReversed()) },
  {
    // Becomes another variant, but keeps the members that both have, such as the key acted on.
    weight: (place) => (place.layout.tag === undefined ? 0 : 12),
    apply: (object, { site: { place }, random }) => {
      const other = place.example(random);
      if (!(other instanceof JsonObject)) return undefined;
      return new JsonObject(
        other.members.map(([key, value]): Member => {
          const own = key === place.layout.tag ? undefined : object.get(key);
          return [key, own !== undefined && typeOf(own) === typeOf(value) ? own : value];
        }),
      );
    },
  },
];
