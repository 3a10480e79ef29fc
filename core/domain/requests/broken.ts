/** Values that break one constraint of their schema, since a port often validates otherwise than its original. */
import type { Path } from "../../json/pointer.js";
import { isArray, type Json, JsonNumber, JsonObject, toJson } from "../../json/value.js";
import type { Declared } from "../declared.js";
import type { Random } from "../random.js";
import type { Space } from "../space.js";

const TRIES = 12;
const LONGEST = 2 ** 14;
const OTHERS: readonly Json[] = [null, true, "", "a", "1", [], {}, 0, -1, 0.5].map(toJson);

type Site = readonly [path: Path, value: Json, declared: Declared | undefined];

function sitesOf([path, value, declared]: Site): Site[] {
  const inner: Site[] = isArray(value)
    ? value.map((each, at) => [[...path, at], each, declared?.item?.(at)])
    : (value instanceof JsonObject ? value.members : []).map(([key, each]) => [
        [...path, key],
        each,
        declared?.member?.(key),
      ]);
  return [[path, value, declared], ...inner.flatMap(sitesOf)];
}

function withPart(value: Json, [step, ...rest]: Path, part: Json): Json {
  if (step === undefined) return part;
  if (isArray(value)) return value.with(Number(step), withPart(value[Number(step)] as Json, rest, part));
  return new JsonObject(
    (value as JsonObject).members.map(([key, each]) => [
      key,
      key === step ? withPart(each, rest, part) : each,
    ]),
  );
}

/** Undefined if no one change puts it outside the space. */
export function broken(space: Space, valid: Json, random: Random): Json | undefined {
  const sites = sitesOf([[], valid, space.declared]);
  for (let tries = 0; tries < TRIES; tries++) {
    const [path, value, declared] = random.pick(sites);
    const breaks = (part: Json): boolean => space.objection(withPart(valid, path, part)) !== undefined;
    const part = random.pick((random.oneIn(3) ? OTHERS : nearMisses(value, declared, breaks)).filter(breaks));
    if (part !== undefined) return withPart(valid, path, part);
  }
  return undefined;
}

function nearMisses(value: Json, declared: Declared | undefined, breaks: (part: Json) => boolean): Json[] {
  if (value instanceof JsonObject) {
    const { members } = value;
    const fewer = members.map((_, at) => members.toSpliced(at, 1));
    return [...fewer, [...members, ["unknown", true] as const]].map((each) => new JsonObject(each));
  }
  if (value instanceof JsonNumber) {
    const bounds = [...(declared?.named ?? []), toJson(0)].filter((each) => each instanceof JsonNumber);
    const near = bounds.flatMap(({ text }) =>
      /^-?\d+$/.test(text) ? [-1n, 0n, 1n].map((by) => BigInt(text) + by) : [],
    );
    return near.map(toJson);
  }
  if (typeof value !== "string" && !isArray(value)) return [];
  const ofLength = (length: number): Json =>
    typeof value === "string"
      ? value.padEnd(length, "a").slice(0, length)
      : Array.from({ length }, (_, at) => value[at % value.length] ?? null);
  // The nearest length that is refused, on the way to each extreme.
  return [0, isArray(value) ? LONGEST / 64 : LONGEST].map((extreme) => {
    let [inside, outside] = [value.length, extreme];
    if (!breaks(ofLength(outside))) return value;
    while (Math.abs(inside - outside) > 1) {
      const middle = (inside + outside) >> 1;
      if (breaks(ofLength(middle))) outside = middle;
      else inside = middle;
    }
    return ofLength(outside);
  });
}
