/** Facts about how two parts of a value compare: two members, two positions, or members of two items. */

import { celAt, celLiteral } from "../../compare/condition/literal.js";
import { jsonEqual } from "../../json/equal.js";
import { valueAt } from "../../json/pointer.js";
import { isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../../json/value.js";
import { amountOf, SIZE } from "./bounds.js";
import type { Test } from "./selector.js";

const MOST = { positions: 4, members: 3, items: 100 };
const SIGNS = { "<": [-1], "==": [0], ">": [1], "!=": [-1, 1] };

type Step = string | number;
type Member = readonly [string, Json];

const partOf = (value: Json, step: Step): Json | undefined =>
  isArray(value) === (typeof step === "number") ? valueAt(value, [step]) : undefined;

/** NaN if they have no order. */
function signOf(x: Json | undefined, y: Json | undefined): number {
  if (x === undefined || y === undefined) return Number.NaN;
  if (jsonEqual(x, y)) return 0;
  const [left, right] = typeof x === "string" && typeof y === "string" ? [x, y] : [amountOf(x), amountOf(y)];
  return left === undefined || right === undefined ? Number.NaN : left < right ? -1 : 1;
}

function numberStepsOf(value: Json | undefined): Step[] {
  const parts = value instanceof JsonObject ? value.members : isArray(value) ? [...value.entries()] : [];
  return parts.flatMap(([step, part]) =>
    part instanceof JsonNumber && celLiteral(String(step)) !== undefined ? [step] : [],
  );
}

export function orderTests(a: Step, b: Step): Test[] {
  return Object.entries(SIGNS).map(([operator, signs]) => ({
    holds: (object) => signs.includes(signOf(partOf(object, a), partOf(object, b))),
    cel: (object) => `${celAt(object, [a])} ${operator} ${celAt(object, [b])}`,
    cost: typeof a === "number" ? 1.6 : 1.4,
  }));
}

/** How the length of one member compares with a number in another, as a text's does with its width. */
export function lengthTests([a, first]: Member, [b, second]: Member): Test[] {
  if (SIZE.of(first) === undefined || !(second instanceof JsonNumber)) return [];
  const lengthIn = (object: Json): Json | undefined => {
    const length = SIZE.of(partOf(object, a) ?? null);
    return length === undefined ? undefined : new JsonNumber(String(length));
  };
  return Object.entries(SIGNS).map(([operator, signs]) => ({
    holds: (object) => signs.includes(signOf(lengthIn(object), partOf(object, b))),
    cel: (object) => `size(${celAt(object, [a])}) ${operator} ${celAt(object, [b])}`,
    cost: 1.5,
  }));
}

/** How two of the first items of a row of numbers compare. */
export function positionTests(value: JsonArray): Test[] {
  const positions = numberStepsOf(value.slice(0, MOST.positions));
  return positions.flatMap((a, i) => positions.slice(i + 1).flatMap((b) => orderTests(a, b)));
}

/** That one item ends where another starts, or lies inside it, as ranges and bookings do. */
export function pairTests(value: JsonArray): Test[] {
  const steps = value.length < 2 ? [] : numberStepsOf(value[0]).slice(0, MOST.members);
  const between = (cost: number, ...comparisons: [Step, keyof typeof SIGNS, Step][]): Test => {
    const fits = (a: Json, b: Json): boolean =>
      comparisons.every(([m, operator, n]) => SIGNS[operator].includes(signOf(partOf(a, m), partOf(b, n))));
    const text = comparisons.map(([m, operator, n]) => `${celAt("a", [m])} ${operator} ${celAt("b", [n])}`);
    return {
      holds(list) {
        const items = isArray(list) ? list.slice(0, MOST.items) : [];
        return items.some((a) => items.some((b) => fits(a, b) && !jsonEqual(a, b)));
      },
      cel: (list) => `${list}.exists(a, ${list}.exists(b, a != b && ${text.join(" && ")}))`,
      cost,
    };
  };
  return steps.flatMap((m, i) =>
    steps.slice(i + 1).flatMap((n) => [between(2, [m, "==", n]), between(2.2, [m, "<", m], [n, ">", n])]),
  );
}
