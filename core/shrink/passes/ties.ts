import { bytesOf } from "../../domain/bytes.js";
import { isSequence, lengthIn, unitsOf } from "../../domain/lengths.js";
import { isFloat, spellLike, wholeOf } from "../../domain/numbers.js";
import { isArray, type Json } from "../../json/value.js";
import { offsetOf } from "../alphabet.js";
import type { Search } from "../search.js";
import { type Edit, isContainer, type Site } from "../site.js";
import { groupBy } from "./groups.js";

/** A guess at what else must change when part of an array or string is cut. */
export interface Tie {
  readonly name: string;
  edits(from: number, to: number): Edit[];
}

const MOST_TIES = 10;
const MOST_FIELDS = 4;
const HEADER = 8;
/** Telling whether one site is inside another costs their depth. */
const DEEPEST = 16;

/** Characters or items; 0 for any other value. */
export const itemCount = (value: Json): number => lengthIn("characters", value) ?? 0;

export function without(value: Json, from: number, to: number): Json {
  if (typeof value !== "string") return (value as Json[]).toSpliced(from, to - from);
  return value.slice(0, offsetOf(value, from)) + value.slice(offsetOf(value, to));
}

const integerAt = (site: Site): number => (isFloat(site.value) ? -1 : Number(wholeOf(site.value) ?? -1));

/** All of `sites`, then those of each field on their own, since some will match by chance. */
function choices(name: string, sites: readonly Site[]): [string, readonly Site[]][] {
  const fields = groupBy(sites, (site) => site.field);
  if (fields.length === 0) return [];
  const each = fields
    .slice(0, MOST_FIELDS)
    .map((group): [string, Site[]] => [`${name} ${group[0]?.field}`, group]);
  return fields.length === 1 ? each : [[name, sites], ...each];
}

/** Lengths, positions and parallel sequences that could belong to the sequence at `site`, likeliest first. */
export function tiesOf(search: Search, site: Site): Tie[] {
  if (site.depth > DEEPEST) return [];
  const length = itemCount(site.value);
  const others = search.outermost().filter((other) => other.depth <= DEEPEST);
  const integers = others.filter((other) => integerAt(other) > 0);
  const outside = integers.filter((other) => !other.isInside(site));
  const inside = integers.filter((other) => other.isInside(site));

  const counts = countTies(site, outside);
  // A length may count a header too, or be the header itself.
  const headers = inside.filter((other) => other.index < HEADER && other.parent?.is(site));
  const near = [...headers, ...(counts.length > 0 ? [] : outside)].filter(
    (other) => Math.abs(integerAt(other) - length) <= HEADER && integerAt(other) > length / 2,
  );
  const sizes = near.slice(0, 2).map(
    (other): Tie => ({
      name: `size ${other.field} ${other.index}`,
      edits: (from, to) => [[other, spellLike(other.value, Math.max(0, integerAt(other) - (to - from)))]],
    }),
  );
  const parallels = parallelTies(site, others, length);
  const both = parallels.flatMap((parallel) =>
    counts.map(
      (count): Tie => ({
        name: `${parallel.name}, ${count.name}`,
        edits: (from, to) => [...parallel.edits(from, to), ...count.edits(from, to)],
      }),
    ),
  );
  // An array holds its own positions only if all the integers of one field fit.
  const selfReferences = groupBy(inside, (other) => other.field)
    .filter((group) => group.every((other) => integerAt(other) <= length) || length <= 16)
    .flat();
  const pointers = [...outside, ...selfReferences].filter((other) => integerAt(other) <= length);
  const positions = choices("position", pointers).map(
    ([name, sites]): Tie => ({ name, edits: (from, to) => closeGap(sites, from, to) }),
  );
  // Handles count the items of one kind, such as those that create something, and not all of them.
  const handles = choices("handle", isArray(site.value) && site.value.some(isContainer) ? pointers : []).map(
    ([name, sites]): Tie => ({ name, edits: (from, to) => (to - from === 1 ? closeGap(sites, 0, 1) : []) }),
  );
  return [...both, ...counts, ...parallels, ...positions, ...sizes, ...handles, ...recordTies(site)].slice(
    0,
    MOST_TIES,
  );
}

function closeGap(sites: readonly Site[], from: number, to: number): Edit[] {
  return sites.flatMap((site): Edit[] => {
    const position = integerAt(site);
    if (position < from) return [];
    return [[site, spellLike(site.value, position >= to ? position - (to - from) : Math.max(0, from - 1))]];
  });
}

/** Unlike the ties of a `Field`, these rest on one value, so every unit is a guess for the harness to judge. */
function countTies(site: Site, integers: readonly Site[]): Tie[] {
  const { value } = site;
  return unitsOf(value).flatMap((unit, i) => {
    const measure = (sequence: Json): number => lengthIn(unit, sequence) ?? 0;
    const count = measure(value);
    const matching = integers.filter((other) => integerAt(other) === count);
    return choices(`count ${i}`, matching).map(
      ([name, sites]): Tie => ({
        name,
        edits: (from, to) => {
          const left = measure(without(value, from, to));
          return sites.map((other) => [other, spellLike(other.value, left)]);
        },
      }),
    );
  });
}

function parallelTies(site: Site, others: readonly Site[], length: number): Tie[] {
  const isPartner = (other: Site): boolean =>
    isSequence(other.value) &&
    (typeof other.value === typeof site.value || other.parent?.is(site.parent) === true) &&
    itemCount(other.value) === length &&
    !other.is(site) &&
    !(site.isTuple && other.isTuple && other.parent?.field !== "");
  const all = others.filter(isPartner);
  const groups: [string, Site[]][] = [
    [
      "column",
      all.filter((other) => other.field === site.field && !other.isInside(site) && !site.isInside(other)),
    ],
    ["beside", all.filter((other) => other.parent?.is(site.parent))],
    ["everywhere", all],
  ];
  return groups
    .filter(([, sites], i) => sites.length > 0 && sites.length !== groups[i - 1]?.[1].length)
    .map(([name, sites]) => ({
      name,
      edits: (from, to) => sites.map((other) => [other, (value) => without(value, from, to)]),
    }));
}

/** In an encoding of records, a byte shortly before the cut counts the bytes that follow it. */
function recordTies(site: Site): Tie[] {
  const bytes = bytesOf(site.value, "integers", 256);
  if (bytes === undefined) return [];
  const edits = (from: number, to: number): Edit[] => {
    const reaches = (item: Site): boolean =>
      item.index < from &&
      item.index + integerAt(item) >= to - 1 &&
      item.index + integerAt(item) < bytes.length;
    const size = [...site.children()].findLast(reaches);
    return size ? [[size, spellLike(size.value, integerAt(size) - (to - from))]] : [];
  };
  return [{ name: "record", edits }];
}
