/** Drawers for an array or an object that has to meet all of some nodes. */
import { canonicalText } from "../../json/equal.js";
import { childrenOf, type Json, JsonNumber, JsonObject, type Member } from "../../json/value.js";
import { byteArrayOf } from "../bytes.js";
import type { Drawer, Drawing } from "../drawing.js";
import { TooCostly } from "../text/match.js";
import { compareNumbers } from "../values/exact.js";
import { drawBytes } from "../values/strings.js";
import type { Node, Pattern } from "./node.js";
import { countsOf, stringDrawer } from "./scalars.js";

/** Gives the drawer for a part that has to meet all of these nodes. */
export type Parts = (nodes: readonly Node[]) => Drawer;

/** How often a part is drawn again because it repeats another, or cannot be drawn. */
const RETRIES = 20;
/** With more optional properties than this, an object usually gets only some. */
const WIDE = 16;

export function isByte({ types, limits: { lower, upper, steps }, values }: Node): boolean {
  const bounds = [...lower, ...upper].map(({ text, exclusive }) => (exclusive ? "" : text));
  return types?.join() === "integer" && bounds.join() === "0,255" && steps.length === 0 && !values;
}

const firstIn = (value: Json): Json | undefined =>
  value instanceof JsonObject ? value.members[0]?.[1] : childrenOf(value)[0];

/** Numbers and texts by value, and records by their first field. */
function ascending(a: Json | undefined, b: Json | undefined): number {
  if (a instanceof JsonNumber && b instanceof JsonNumber) return compareNumbers(a.text, b.text) || 0;
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : a > b ? 1 : 0;
  return a && b ? ascending(firstIn(a), firstIn(b)) : 0;
}

export function nodesAt(nodes: readonly Node[], index: number): Node[] {
  const own = nodes.flatMap((node) => node.prefixItems?.[index] ?? node.one.items ?? []);
  return own.length > 0 ? own : nodes.flatMap((node) => node.one.unevaluatedItems ?? []);
}

export function arrayDrawer(nodes: readonly Node[], parts: Parts): Drawer {
  const [least, most] = countsOf(nodes, "Items");
  const prefix = Math.max(0, ...nodes.map((node) => node.prefixItems?.length ?? 0));
  const byPosition = Array.from({ length: prefix + 1 }, (_, i) => nodesAt(nodes, i));
  const drawers = byPosition.map(parts);
  const rest = byPosition[prefix] as Node[];
  const unique = nodes.some((node) => node.uniqueItems);
  const wanted = nodes.flatMap(({ one, counts }) =>
    one.contains ? new Array<Node>(counts.minContains ?? 1).fill(one.contains) : [],
  );
  const min = Math.max(least, Math.min(wanted.length, most));
  // A tuple that says nothing of further items is not given any.
  const max = prefix > 0 && rest.length === 0 ? Math.min(most, Math.max(min, prefix + wanted.length)) : most;
  if (min > max) return () => undefined;
  if (prefix === 0 && !unique && wanted.length === 0 && rest.length === 1 && rest.every(isByte)) {
    return (drawing) => byteArrayOf(drawBytes(drawing, min, max));
  }
  return (drawing) => {
    const { random } = drawing;
    const whole = drawing.fuel > 0 && !drawing.wantsEdge();
    const length = drawing.count(whole ? Math.max(min, Math.min(prefix, max)) : min, max);
    const wantedFrom = wanted.length > 0 ? random.below(Math.max(0, length - wanted.length) + 1) : 0;
    const items: Json[] = [];
    const seen = new Set<string>();
    for (let retries = RETRIES + (unique ? 10 * min : 0); items.length < length && retries > 0; ) {
      const at = Math.min(items.length, prefix);
      const also = wanted[items.length - wantedFrom];
      const item = (also ? parts([...(byPosition[at] as Node[]), also]) : (drawers[at] as Drawer))(drawing);
      if (item === undefined && items.length >= min) break;
      if (item === undefined) return undefined;
      if (unique && seen.size === seen.add(canonicalText(item)).size) retries--;
      else items.push(item);
    }
    if (items.length < min) return undefined;
    drawing.rememberLength(items.length);
    // Much code expects sorted input, which chance would give only for the shortest lists.
    if (prefix === 0 && items.length > 1 && random.oneIn(4)) {
      items.sort(ascending);
      if (random.oneIn(4)) items.reverse();
    }
    return items;
  };
}

function finds({ matcher }: Pattern, key: string): boolean {
  try {
    return matcher.matches(key);
  } catch (error) {
    if (error instanceof TooCostly) return false;
    throw error;
  }
}

export function nodesFor(nodes: readonly Node[], key: string): Node[] {
  const found = nodes.flatMap(({ properties, patternProperties = [], one }) => {
    const own = patternProperties.filter(([pattern]) => finds(pattern, key)).map(([, node]) => node);
    const named = properties?.get(key);
    if (named) own.push(named);
    return own.length > 0 ? own : (one.additionalProperties ?? []);
  });
  return found.length > 0 ? found : nodes.flatMap(({ one }) => one.unevaluatedProperties ?? []);
}

/** Whether any key may be made up. A record that says nothing of other keys gets none, unless they are `needed`. */
function takesAnyKey(nodes: readonly Node[], needed: boolean): boolean {
  const others = nodes.flatMap(({ one }) => one.additionalProperties ?? one.unevaluatedProperties ?? []);
  const isMap = nodes.every((node) => !node.properties && !node.patternProperties?.length);
  return others.every((node) => !node.never) && (needed || isMap || others.length > 0);
}

export const hasOtherKeys = (nodes: readonly Node[]): boolean =>
  takesAnyKey(nodes, false) || nodes.some((node) => node.patternProperties?.length);

/** Drawers of the keys that the nodes do not list. */
function otherKeys(nodes: readonly Node[], parts: Parts, needed: boolean): Drawer[] {
  const drawers = nodes.flatMap(({ patternProperties = [] }) =>
    patternProperties.map(
      ([{ deriver }]): Drawer =>
        (drawing) =>
          deriver.draw(drawing),
    ),
  );
  if (takesAnyKey(nodes, needed)) {
    const names = nodes.flatMap(({ one }) => one.propertyNames ?? []);
    const named = names.length > 0 ? parts(names) : undefined;
    const text = stringDrawer(names);
    drawers.push((drawing) => {
      const key = named?.(drawing);
      return typeof key === "string" ? key : text(drawing);
    });
  }
  return drawers;
}

export function objectDrawer(nodes: readonly Node[], parts: Parts): Drawer {
  const [min, max] = countsOf(nodes, "Properties");
  const required = new Set(nodes.flatMap((node) => node.required ?? []));
  const dependents = nodes.flatMap((node) => [...(node.dependentRequired ?? [])]);
  const named = nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]);
  const known = new Set([...named, ...required, ...dependents.flatMap(([, others]) => others)]);
  const keys = [...known];
  const optional = keys.filter((key) => !required.has(key));
  const keyDrawers = otherKeys(nodes, parts, min > keys.length);

  function chooseKeys(drawing: Drawing): ReadonlySet<string> {
    if (optional.length === 0) return required;
    const { random } = drawing;
    const chosen = new Set(required);
    let share = drawing.fuel > 0 ? random.pick([0.2, 0.5, 0.8, 1]) : 0;
    // With hundreds of keys at once, the first few would use up the fuel, and the rest always be smallest.
    if (optional.length > WIDE) share *= Math.min(1, random.pick([4, 16, 16, 64, 256]) / optional.length);
    const start = random.below(optional.length);
    for (const key of [...optional.slice(start), ...optional.slice(0, start)]) {
      if (chosen.size < min || (chosen.size < max && random.fraction() < share)) chosen.add(key);
    }
    // Going through a set also reaches what is added on the way.
    for (const key of chosen) {
      for (const [cause, others] of dependents)
        if (cause === key) for (const other of others) chosen.add(other);
    }
    return chosen;
  }

  const listed = keys.map((key) => ({ key, draw: parts(nodesFor(nodes, key)) }));
  return (drawing) => {
    const chosen = chooseKeys(drawing);
    const members: Member[] = [];
    for (const { key, draw } of listed) {
      if (optional.length > 0 && !chosen.has(key)) continue;
      const value = draw(drawing);
      if (value !== undefined) members.push([key, value]);
      else if (required.has(key)) return undefined;
    }
    if (keyDrawers.length > 0) {
      const size = drawing.count(Math.max(min, members.length), max);
      const added = new Set<string>();
      for (let retries = RETRIES + min; members.length < size && retries > 0; ) {
        const key = drawing.random.pick(keyDrawers)(drawing);
        const fresh = typeof key === "string" && !added.has(key) && !known.has(key);
        const value = fresh ? parts(nodesFor(nodes, key))(drawing) : undefined;
        if (value === undefined) retries--;
        else {
          members.push([key as string, value]);
          added.add(key as string);
        }
      }
    }
    return members.length < min || members.length > max ? undefined : new JsonObject(members);
  };
}
