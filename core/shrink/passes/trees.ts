import { childrenOf, isArray, type Json, JsonNumber, JsonObject, typeOf } from "../../json/value.js";
import { compareInOrder, compareSimplicity, sizeOf } from "../order.js";
import type { Search } from "../search.js";
import { isContainer, looksLikeTuple, type Site } from "../site.js";
import { groupBy, pairsOf } from "./groups.js";

const MOST_LOOKALIKES = 4;
const MOST_DESCENDANTS = 24;
const DEEP = 16;

/** Whether `inner` could be a node of the same recursive type as `outer`. */
function looksLike(outer: Json, inner: Json): boolean {
  if (isArray(outer) && isArray(inner)) {
    return looksLikeTuple(outer) ? inner.length > 0 : inner.some(isContainer) || !outer.every(isArray);
  }
  if (!(outer instanceof JsonObject && inner instanceof JsonObject)) return false;
  return outer.members.slice(0, 8).some(([key]) => inner.get(key) !== undefined);
}

/** The nearest nodes of the same type: children, or the items of a field such as `children`. */
function lookalikesIn(value: Json): Json[] {
  const children = childrenOf(value);
  if (children.length > 8) return [];
  const found = children.flatMap((child) => {
    if (looksLike(value, child)) return [child];
    return value instanceof JsonObject && isArray(child)
      ? child.filter((item) => looksLike(value, item))
      : [];
  });
  return found.length > MOST_LOOKALIKES ? [] : found;
}

/** The values met on the way down through the deepest child at each level. */
function spineOf(value: Json): Json[] {
  const deepestFirst = (node: Json): Json[] => {
    let longest: Json[] = [];
    for (const child of childrenOf(node)) {
      const spine = isContainer(child) || longest.length === 0 ? deepestFirst(child) : longest;
      if (spine.length > longest.length) longest = spine;
    }
    longest.push(node);
    return longest;
  };
  return deepestFirst(value).reverse();
}

/** The spine with nothing beside it. */
function bare(spine: readonly Json[]): Json {
  return spine.reduceRight((inner, node, i) => {
    if (!(node instanceof JsonObject)) return [inner];
    const key = node.members.find(([, item]) => item === spine[i + 1])?.[0] ?? "";
    return new JsonObject([[key, inner]]);
  });
}

/** Skips many levels at once, so that the cost grows with the logarithm of the depth. */
async function skipLevels(search: Search, site: Site): Promise<void> {
  let spine = spineOf(site.value);
  if (spine.length < DEEP) return;
  for (let stride = 2 ** Math.floor(Math.log2(spine.length - 1)); stride >= 1; stride >>= 1) {
    while (stride < spine.length) {
      const at = spine.slice(stride, stride + 4).findIndex((node) => typeOf(node) === typeOf(site.value));
      if (at < 0 || !(await search.keeps([[site, spine[stride + at] as Json]], `skip ${site.field}`))) break;
      spine = spine.slice(stride + at);
    }
  }
  if (spine.length >= DEEP) await search.keeps([[site, bare(spine)]], `bare ${site.field}`);
}

/** Replaces a node of a tree by one of its subtrees for as long as that works. */
export async function liftSubtrees(search: Search, site: Site): Promise<void> {
  for (let lifts = 0; ; lifts++) {
    // Finding the spine costs a walk of the whole value, so it is done near the top or where lifts pay.
    if (lifts % 4 === 3 || (lifts === 0 && site.depth < 3)) await skipLevels(search, site);
    const before = search.best;
    const subtrees = lookalikesIn(site.value);
    if (subtrees.length > 1) subtrees.sort((a, b) => sizeOf(a) - sizeOf(b));
    for (const subtree of subtrees) if (await search.keeps([[site, subtree]], `lift ${site.field}`)) break;
    if (search.best === before) return;
  }
}

/** Replaces a container by anything inside it, whatever the type. */
export function liftDescendants(search: Search): Promise<void> {
  return search.visit(isContainer, async (site) => {
    for (let lifted = true; lifted; ) {
      lifted = false;
      const inside: Site[] = [];
      for (const other of site.walk()) if (other !== site && inside.push(other) === MOST_DESCENDANTS) break;
      // One invalid answer rules out a type here, unless the descendant has the look of its ancestor.
      const ruledOut = new Set<string>();
      for (const { value, field } of inside) {
        const shape = `lift ${site.field} ${typeOf(value) === typeOf(site.value) ? field : typeOf(value)}`;
        const alike = looksLike(site.value, value);
        if (!alike && (ruledOut.has(shape) || search.notes.has(shape))) continue;
        const attempt = await search.attempt([[site, value]], shape);
        if (attempt === "invalid") ruledOut.add(shape);
        if (attempt === "invalid" && !site.parent && !isContainer(value)) search.notes.set(shape, "");
        lifted = attempt === "kept";
        if (lifted) break;
      }
    }
  });
}

/** Replaces a part by the plainest leaf that its neighbours suggest is allowed there. */
export function replaceByLeaves(search: Search): Promise<void> {
  return search.visit(
    (value) => value !== null,
    async (site) => {
      const { value, parent, field } = site;
      const leaves: Json[] = [];
      const optional = site.key !== undefined && sizeOf(value) > 1;
      // A key that could shrink belongs to a map or a free-form document, where any type may do.
      const freeForm = site.key !== undefined && !search.hadField(field);
      if (optional || freeForm || search.seenAt(field).includes(null)) leaves.push(null);
      const small = search.outermost().length <= MOST_DESCENDANTS;
      if (small && value instanceof JsonObject && value.members.every(([key]) => key === ""))
        leaves.push(childrenOf(value));
      if (isContainer(value) && parent && sizeOf(value) > 1) {
        const siblings = childrenOf(parent.value).slice(0, 8);
        if (siblings.includes(null)) leaves.push(null);
        if (siblings.some((sibling) => sibling instanceof JsonNumber)) leaves.push(new JsonNumber("0"));
      }
      for (const leaf of leaves) if (await search.keeps([[site, leaf]], `${typeOf(leaf)} ${field}`)) return;
    },
  );
}

/** Tries the values that a declaration names, simplest first. No edit of "medium" would lead to "low". */
export async function lowerToNamed(search: Search): Promise<void> {
  if (!search.domain?.declared) return;
  await search.visit(
    (value) => value !== null,
    async (site) => {
      const simpler = site.declared?.named?.filter((value) => compareSimplicity(value, site.value) < 0) ?? [];
      for (const value of simpler.sort(compareSimplicity)) if (await search.keeps([[site, value]])) return;
    },
  );
}

export function lowerBooleans(search: Search): Promise<void> {
  return search.visit(
    (value) => value === true,
    (site) => search.keeps([[site, false]]),
  );
}

/** One value with the contents of both, if they are of a kind that allows it. */
function merge(a: Json, b: Json): Json | undefined {
  if (isArray(a) && isArray(b)) return looksLikeTuple(a) || looksLikeTuple(b) ? undefined : a.concat(b);
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (!(a instanceof JsonObject && b instanceof JsonObject) || a.members.length > 16) return undefined;
  const joined = a.members.map(([key, item]) => {
    const other = b.get(key);
    return [key, isArray(item) && isArray(other) ? item.concat(other) : item] as const;
  });
  return joined.some(([key, item]) => item !== a.get(key)) ? new JsonObject(joined) : undefined;
}

const hasSeveralItems = (value: Json): boolean => isArray(value) && value.length > 1;

/** Joins sibling arrays, strings or the lists in sibling records: all into one, then neighbours. */
export function mergeSiblings(search: Search): Promise<void> {
  return search.visit(hasSeveralItems, async (site) => {
    const items = (): Json[] => site.value as Json[];
    const kind = `merge ${site.field}`;
    if (site.isTuple || search.isPutOff(`cut ${site.field}`)) return;
    if (items().every((item) => isArray(item) && !looksLikeTuple(item))) {
      if (await search.keeps([[site, [items().flat() as Json[]]]], kind)) return;
    }
    for (let i = items().length - 2; i >= 0; i--) {
      const merged = merge(items()[i] as Json, items()[i + 1] as Json);
      if (merged !== undefined) await search.keeps([[site, items().toSpliced(i, 2, merged)]], kind);
    }
  });
}

/** Small sets of scalars that have the same field in different containers. */
function cousinsIn(search: Search): Site[][] {
  const scalars = search.outermost().filter((site) => !isContainer(site.value));
  return groupBy(scalars, (site) => site.field).filter((group) => group.length <= 4);
}

/** Order removes nothing, but a fixed one makes runs end alike, and often frees the other passes. */
export function reorder(search: Search): Promise<void> {
  return search.visit(isContainer, async (site) => {
    if (isArray(site.value) && !site.isTuple && site.value.length > 2) {
      if (await search.keeps([[site, site.value.toSorted(compareInOrder)]], `sort ${site.field}`)) return;
    }
    const children = [...site.children()].slice(0, 32);
    const groups = isArray(site.value)
      ? groupBy(children, ({ value }) => (isContainer(value) || value === null ? "node" : typeOf(value)))
      : groupBy(children, ({ value }) =>
          value instanceof JsonObject || value === null ? "node" : typeOf(value),
        );
    // An expression's operands may be of different types, and are still worth swapping.
    if (site.isTuple && typeof children[0]?.value === "string") groups.splice(0, Infinity, children.slice(1));
    if (!site.parent) groups.push(...cousinsIn(search));
    for (const [a, b] of groups.flatMap((group) => pairsOf(group))) {
      if (compareInOrder(a.value, b.value) <= 0) continue;
      await search.keeps(
        [
          [a, b.value],
          [b, a.value],
        ],
        `swap ${a.field} ${b.field}`,
      );
    }
  });
}
