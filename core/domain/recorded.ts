/**
 * The domain of recorded calls. Each is an object of arguments by name, and an argument may be whatever the
 * calls or its type show that it can be. Keys that start with `$` hold the names in a recipe, which stay.
 */
import { distinct, printJson } from "../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject, type Member } from "../json/value.js";
import { constantsOf, type Domain, drawnInside, wordsOf } from "./domain.js";
import { type Drawer, Drawing } from "./drawing.js";
import { typeSpace } from "./json-schema/space.js";
import { crossed } from "./samples/crossing.js";
import { Outline } from "./samples/outline.js";
import { SampleVariations } from "./samples/variations.js";

export interface RecordedSource {
  /** The calls that matter most come first. */
  readonly calls: readonly JsonObject[];
  readonly parameters: readonly {
    readonly name: string;
    /** Whether a call may leave it out, though none of those recorded does. */
    readonly mayGo: boolean;
    /** A JSON Schema made from its type. */
    readonly schema?: Json;
  }[];
  readonly constants: readonly Json[];
  /** Whether the language takes true and false wherever a type asks for a number, as Python does. */
  readonly countsBooleans?: boolean;
}

/** The recipes in a value, each without its data. The position of an item counts as data. */
function* recipesIn(value: Json): Generator<string> {
  if (isArray(value)) for (const item of value) yield* recipesIn(item);
  if (!(value instanceof JsonObject)) return;
  if (value.members.some(([key]) => key.startsWith("$"))) {
    const parts = value.members.filter(([key]) => key !== "then");
    const isName = (key: string, part: Json): boolean => key.startsWith("$") && !(part instanceof JsonNumber);
    yield parts.map(([key, part]) => (isName(key, part) ? key + printJson(part) : key)).join();
  }
  for (const [, part] of value.members) yield* recipesIn(part);
}

export function recordedDomain({ calls, parameters, constants, countsBooleans }: RecordedSource): Domain {
  const outlines = new Map<string, Outline>();
  for (const [name, value] of calls.flatMap(({ members }) => members)) {
    if (!outlines.has(name)) outlines.set(name, new Outline(false));
    outlines.get(name)?.add(value);
  }
  const recipes = new Set(calls.flatMap((call) => [...recipesIn(call)]));
  const types = new Map(
    parameters.flatMap(({ name, schema }) => (schema ? [[name, typeSpace(schema)]] : [])),
  );
  const needed = parameters.flatMap(({ name, mayGo }) =>
    !mayGo && (outlines.get(name)?.count ?? 0) === calls.length ? name : [],
  );

  const fits = (name: string, value: Json): boolean => {
    const asTyped = (each: Json): boolean => types.has(name) && !types.get(name)?.objection(each);
    const isCounted = countsBooleans === true && typeof value === "boolean";
    return (
      outlines.get(name)?.fits(value) ||
      asTyped(value) ||
      (isCounted && asTyped(new JsonNumber(String(Number(value)))))
    );
  };
  const contains = (input: Json): boolean =>
    input instanceof JsonObject &&
    needed.every((name) => input.get(name) !== undefined) &&
    input.members.every(([name, value]) => fits(name, value)) &&
    [...recipesIn(input)].every((recipe) => recipes.has(recipe));

  /** The call with a new value, or none, for each parameter that has a type. */
  const typedLike = (call: JsonObject, drawing: Drawing): JsonObject => {
    const drawn = [...types].flatMap(([name, { draw }]) => {
      const value = !needed.includes(name) && drawing.random.oneIn(3) ? undefined : draw(drawing);
      if (countsBooleans && value instanceof JsonNumber && drawing.extreme && drawing.random.oneIn(3))
        return [[name, drawing.random.oneIn(2)] as Member];
      return value === undefined ? [] : [[name, value] as Member];
    });
    const isKept = (name: string): boolean =>
      !types.has(name) && (needed.includes(name) || !drawing.random.oneIn(4));
    return new JsonObject([...call.members.filter(([name]) => isKept(name)), ...drawn]);
  };
  // A rare option then comes up as often as the usual one.
  const choices = [...outlines.keys()].map((name) => {
    const values = calls.map((call) => call.get(name)).filter((value) => value !== undefined);
    return [name, distinct(values)] as const;
  });
  const variations = new SampleVariations(calls, { words: wordsOf(constants) }, contains);
  const drawOnce: Drawer = (drawing) => {
    const { random, extreme } = drawing;
    // The first ten then come up as often as the ninety after them.
    const rank = Math.floor((calls.length + 1) ** random.fraction()) - 1;
    let input: Json | undefined = calls[random.oneIn(4) ? random.below(calls.length) : rank];
    if (!input) return typedLike(new JsonObject([]), drawing);
    const way = random.below(3);
    if (way === 0) {
      const mixed = new JsonObject(choices.map(([name, values]) => [name, random.pick(values)]));
      input = crossed(input, random.oneIn(4) ? random.pick(calls) : mixed, random);
    }
    if (way === 1) input = crossed(input, typedLike(input as JsonObject, drawing), random);
    const changes = way === 2 || random.oneIn(2) ? random.small(6) : 0;
    return variations.of(input, String(random.fraction()), { changes, extreme });
  };
  const known = constantsOf(constants);
  const [fallback = drawOnce(new Drawing(0n, 0, 0, known)) as Json] = calls;
  return {
    samples: calls,
    contains,
    drawsInside: calls.length > 0,
    draw: drawnInside(calls, drawOnce, contains, known, [fallback]),
  };
}
