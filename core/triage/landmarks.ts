/**
 * What a minimized input seems to need: its numbers, characters, flags and lengths, each under its
 * nearest key. A failing case that lacks one of them may show another bug. If it shrinks to the same
 * input all the same, that landmark was too strict and is relaxed, so such cases soon run out.
 */
import { isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";

const MAX_LANDMARKS = 16;
const MAX_CHARACTERS = 8;

type Test = (value: Json) => boolean;

interface Landmark {
  /** Undefined outside any object. The shrinker may have lifted such a value from anywhere. */
  readonly key: string | undefined;
  /** From strict to lax. The first is in force. */
  tests: readonly Test[];
}

function testsFor(value: Json): Test[][] {
  if (value instanceof JsonNumber) {
    const n = Number(value.text);
    const equals: Test = (other) => other instanceof JsonNumber && other.text === value.text;
    const reaches: Test = (other) => other instanceof JsonNumber && Number(other.text) / n >= 1;
    return n === 0 ? [] : [[equals, reaches]];
  }
  if (typeof value === "string") {
    return [...new Set(value.slice(0, MAX_CHARACTERS))].map((character) => [
      (other) => typeof other === "string" && other.includes(character),
      (other) => typeof other === "string" && character > "\x7f" && /[^\0-\x7f]/.test(other),
    ]);
  }
  if (isArray(value))
    return value.length === 0 ? [] : [[(other) => isArray(other) && other.length >= value.length]];
  return value === true || value === null ? [[(other) => other === value]] : [];
}

/** Whether `visit` takes any value inside, each seen with its nearest key. */
function someInside(
  value: Json,
  key: string | undefined,
  visit: (value: Json, key: string | undefined) => boolean,
): boolean {
  if (visit(value, key)) return true;
  if (isArray(value)) {
    for (const item of value) if (someInside(item, key, visit)) return true;
  } else if (value instanceof JsonObject) {
    for (const [name, item] of value.members) if (someInside(item, name, visit)) return true;
  }
  return false;
}

function holds(input: Json, { key, tests: [test] }: Landmark): boolean {
  return (
    !test || someInside(input, undefined, (value, at) => (key === undefined || key === at) && test(value))
  );
}

export class Landmarks {
  private readonly all: Landmark[] = [];

  constructor(minimized: Json) {
    someInside(
      minimized,
      undefined,
      (value, key) => this.all.push(...testsFor(value).map((tests) => ({ key, tests }))) >= MAX_LANDMARKS,
    );
  }

  areIn(input: Json): boolean {
    return this.all.every((landmark) => holds(input, landmark));
  }

  /** `input` shrank to the minimized input, so whatever it lacks is not needed. */
  relaxFor(input: Json): void {
    for (const landmark of this.all) while (!holds(input, landmark)) landmark.tests = landmark.tests.slice(1);
  }
}
