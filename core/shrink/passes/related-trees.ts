import { wholeOf } from "../../domain/numbers.js";
import { childrenOf, isArray, type Json, JsonObject, typeOf } from "../../json/value.js";
import { sizeOf } from "../order.js";
import { isSame, type Search } from "../search.js";
import { type Edit, isContainer, type Site } from "../site.js";
import { cutChunks } from "./chunks.js";
import { groupBy, pairsOf } from "./groups.js";

/** Drops a member from all the objects that have it: rows of a table, or two documents being compared. */
export async function cutSharedMembers(search: Search): Promise<void> {
  for (let before: Json | undefined; before !== search.best; ) {
    before = search.best;
    const members = search.outermost().filter((site) => site.key !== undefined);
    const byField = groupBy(members, (site) => `${site.parent?.field} ${site.key}`);
    for (const sites of [...groupBy(members, (site) => site.key), ...byField]) {
      const { key, parent } = sites[0] as Site;
      if (sites.length < 2) continue;
      const drop = (object: Json): Json =>
        new JsonObject((object as JsonObject).members.filter(([name]) => name !== key));
      const edits = sites.map((site): Edit => [site.parent as Site, drop]);
      if (await search.keeps(edits, `member ${parent?.field} ${key}`)) break;
    }
  }
}

const isWrapper = (value: Json): boolean =>
  (value instanceof JsonObject ? value.members.length : isArray(value) ? value.length : 0) === 1;

const unwrap = (site: Site): Edit => [site, childrenOf(site.value)[0] ?? null];

/** A path, as text or as a list, with one step left out. */
function shorterPaths(path: Json, step: string): Json[] {
  if (isArray(path)) {
    const at = path.findIndex((item) => item === step || String(wholeOf(item)) === step);
    return at < 0 ? [] : [path.toSpliced(at, 1)];
  }
  if (typeof path !== "string") return [];
  return [`/${step}`, `.${step}`, `${step}.`, `[${step}]`]
    .filter((part) => path.includes(part))
    .map((part) => path.replace(part, ""));
}

/** Takes a level off a document, and off the document or the path beside it that has the same shape. */
export function unwrapTogether(search: Search): Promise<void> {
  return search.visit(isWrapper, async (site) => {
    if (!site.parent || childrenOf(site.parent.value).length > 4) return;
    const siblings = [...site.parent.children()].filter((other) => !other.is(site));
    for (let before: Json | undefined; before !== search.best && isWrapper(site.value); ) {
      before = search.best;
      const step = site.value instanceof JsonObject ? (site.value.members[0]?.[0] ?? "") : "0";
      const partners = siblings.flatMap((other): Edit[] => [
        ...(isWrapper(other.value) ? [unwrap(other)] : []),
        ...shorterPaths(other.value, step).map((path): Edit => [other, path]),
      ]);
      for (const partner of partners)
        if (await search.keeps([unwrap(site), partner], `unwrap ${site.field}`)) break;
    }
  });
}

/** The positions at which two containers have children that correspond. */
function matchesOf(a: Json, b: Json): [number, number][] {
  if (isArray(a) && isArray(b)) return a.slice(0, b.length).map((_, i) => [i, i]);
  if (!(a instanceof JsonObject && b instanceof JsonObject)) return [];
  const positions = new Map(b.members.map(([key], j) => [key, j]));
  return a.members.flatMap(([key], i): [number, number][] =>
    positions.has(key) ? [[i, positions.get(key) as number]] : [],
  );
}

/** How much of `sizeOf` two values have in common, position by position. */
function sharedSize(a: Json, b: Json): number {
  if (!isContainer(a)) return isSame(a, b) ? sizeOf(a) : 0;
  const [x, y] = [childrenOf(a), childrenOf(b)];
  let size = typeOf(a) === typeOf(b) ? 1 : 0;
  for (const [i, j] of matchesOf(a, b)) {
    size +=
      sharedSize(x[i] as Json, y[j] as Json) +
      (a instanceof JsonObject ? (a.members[i]?.[0].length ?? 0) : 0);
  }
  return size;
}

function withoutChildren(site: Site, positions: readonly number[]): Edit {
  const { value } = site;
  const gone = new Set(positions);
  const stays = (_: unknown, i: number): boolean => !gone.has(i);
  return [
    site,
    value instanceof JsonObject
      ? new JsonObject(value.members.filter(stays))
      : childrenOf(value).filter(stays),
  ];
}

/** Two documents that are nearly the same, as a diff or an equality test gets them, are cut as one. */
export async function cutTwins(search: Search): Promise<void> {
  const [root] = search.sites();
  if (!root || childrenOf(root.value).length > 4) return;
  const queue = pairsOf([...root.children(isContainer)]).filter(([a, b]) => {
    const size = Math.max(sizeOf(a.value), sizeOf(b.value));
    return size > 12 && sharedSize(a.value, b.value) > size * 0.6;
  });
  for (const [a, b] of queue) {
    do {
      await cutChunks({
        length: () => matchesOf(a.value, b.value).length,
        cut(from, to) {
          const cut = matchesOf(a.value, b.value).slice(from, to);
          const edits = [
            withoutChildren(
              a,
              cut.map(([i]) => i),
            ),
            withoutChildren(
              b,
              cut.map(([, j]) => j),
            ),
          ];
          return search.keeps(edits, `twins ${a.field}`);
        },
      });
    } while (
      isWrapper(a.value) &&
      isWrapper(b.value) &&
      (await search.keeps([unwrap(a), unwrap(b)], `unwrap ${a.field}`))
    );
    const [x, y] = [[...a.children()], [...b.children()]];
    for (const [i, j] of matchesOf(a.value, b.value)) {
      if (isContainer((x[i] as Site).value)) queue.push([x[i] as Site, y[j] as Site]);
    }
  }
}
