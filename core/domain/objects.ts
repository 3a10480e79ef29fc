/** Tells from the samples in one field whether its objects are records, tables, variants or nodes. */
import { childrenOf, type Json, JsonObject } from "../json/value.js";
import { spread } from "./spread.js";

const MAX_NODES_SEARCHED = 2000;

export interface Layout {
  readonly keys: ReadonlySet<string>;
  /** Keys that some samples lack, and that no tag calls for. */
  readonly optional: readonly string[];
  /** The keys are data, as in a table of headers, so new ones may be made up. */
  readonly open: boolean;
  /** The member whose value decides which others there are, like an operation's name. */
  readonly tag: string | undefined;
}

const keysOf = ({ members }: JsonObject): string => JSON.stringify(members.map(([key]) => key).sort());

export function layoutOf(objects: readonly JsonObject[]): Layout {
  const counts = new Map<string, number>();
  for (const { members } of objects) {
    for (const [key] of spread(members, 512)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const keys = [...counts.keys()];
  const optional = keys.filter((key) => (counts.get(key) as number) < objects.length);
  const required = keys.filter((key) => (counts.get(key) as number) >= objects.length);
  const tag = optional.length > 0 ? required.slice(0, 16).find((key) => isTag(key, objects)) : undefined;
  return {
    keys: new Set(keys),
    optional: tag === undefined ? optional : [],
    open: required.length === 0 && keys.length > 2,
    tag,
  };
}

function isTag(key: string, objects: readonly JsonObject[]): boolean {
  const variants = new Map<string, string>();
  for (const object of objects) {
    const value = object.get(key);
    if (typeof value !== "string") return false;
    const keys = keysOf(object);
    if ((variants.get(value) ?? keys) !== keys) return false;
    variants.set(value, keys);
  }
  // A member that hardly ever repeats decides the rest only by chance.
  return variants.size <= objects.length * 0.6;
}

/** The objects inside these that have the same keys as the first: the inner nodes of a tree. */
export function nestedLike(objects: readonly JsonObject[]): { keys: string; nodes: JsonObject[] } {
  const [first] = objects;
  const keys = first ? keysOf(first) : "";
  const nodes: JsonObject[] = [];
  const queue: Json[] = spread(objects, 64).flatMap((object) => spread(childrenOf(object), 16));
  for (const value of queue) {
    const sameSize = value instanceof JsonObject && value.members.length === first?.members.length;
    if (sameSize && keysOf(value) === keys) nodes.push(value);
    if (queue.length < MAX_NODES_SEARCHED) queue.push(...spread(childrenOf(value), 16));
  }
  return { keys, nodes };
}
