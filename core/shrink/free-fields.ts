/**
 * Finds the fields of a shrunk input that seem to play no part in its failure. Shrinking leaves a
 * field at its simplest value, where a limit such as "below 500" looks like no limit at all from
 * close by. So a field must survive a near value, and also the farthest valid ones that can be found.
 */

import { isFloat, isNumber, spellLike, wholeOf } from "../domain/numbers.js";
import { isArray, type Json, JsonNumber } from "../json/value.js";
import { isSame, OutOfTime, type Search, type Test, type Verdict } from "./search.js";
import { applyEdits, isContainer, type Site } from "./site.js";

const MOST_SCALARS = 24;
/** No further field is begun after so many. */
const MOST_EVALUATIONS = 32;

// Each is a little under a common bound, and none is round.
const MAGNITUDES: readonly bigint[] = [7n, 97n, 251n, 997n, 9973n, 999_983n, 2n ** 53n - 111n];
const TEXTS: readonly string[] = [
  "q7",
  "Zq7wKe",
  "Zq7 w_K-e.9",
  `Zq7 w_K-e.9/é😀"<&\\,${"The quick brown fox. ".repeat(6)}`,
];

/** The items of a long array mean nothing one by one to a reader. */
const isInLongArray = ({ parent }: Site): boolean => isArray(parent?.value) && parent.value.length > 16;

/** Simpler values, whose verdicts shrinking has probably left in the cache. */
function simplerThan(value: Json): Json[] {
  if (typeof value === "string") return ["", value.slice(1), value.slice(0, -1), `0${value.slice(1)}`];
  if (!isNumber(value)) return [false];
  const n = wholeOf(value) ?? 0n;
  return [0n, 1n, n - 1n, n + 1n, -n].map((other) => spellLike(value, other));
}

/** Other values to try, in ladders that each lead further from what a domain is likely to allow. */
function laddersFor(search: Search, { value, field, declared }: Site): Json[][] {
  // Where nothing is declared, the start's own values are the only others known of an enum.
  const seen = [...(declared?.enumerated ? (declared.named ?? []) : []), ...search.seenAt(field)].filter(
    (other) => !isSame(other, value) && (typeof other !== "string" || other.length < 256),
  );
  const known = seen.slice(0, isNumber(value) ? 1 : 2).map((other) => [other]);
  if (typeof value === "boolean") return [[!value]];
  if (typeof value === "string") return [[...TEXTS], ...known, [`${value.slice(0, -1)}b`]];
  if (!isNumber(value)) return known;
  const near = isFloat(value) ? new JsonNumber("2.75") : spellLike(value, (wholeOf(value) ?? 0n) + 1n);
  const spelled = (numbers: readonly bigint[]): Json[] => numbers.map((n) => spellLike(value, n));
  return [spelled(MAGNITUDES), [near], spelled([-3n]), spelled([-999_983n]), ...known];
}

async function isFree(search: Search, site: Site, probe: Test): Promise<boolean> {
  if (simplerThan(site.value).some((other) => search.knownVerdict([[site, other]]) === "refused"))
    return false;
  const kept: Json[] = [];
  const ask = async (other: Json): Promise<Verdict> => {
    const verdict = await search.verdictOn(applyEdits(search.best, [[site, other]]), probe);
    if (verdict === "kept" && ![site.value, ...kept].some((known) => isSame(known, other))) kept.push(other);
    return verdict;
  };
  for (const ladder of laddersFor(search, site)) {
    // The top first, since many fields have no bound, and then by halves to the highest valid rung.
    for (let low = 0, high = ladder.length - 1, rung = high; low <= high; rung = (low + high) >> 1) {
      const verdict = await ask(ladder[rung] as Json);
      if (verdict === "refused") return false;
      if (verdict === "kept") low = rung + 1;
      else high = rung - 1;
    }
  }
  return kept.length >= (typeof site.value === "boolean" ? 1 : 2);
}

/** The pointers of the scalars in which every other valid value that was tried, one field at a time, failed too. */
export async function findFreeFields(search: Search, probe: Test): Promise<string[]> {
  const scalars = search.outermost().filter((site) => !isContainer(site.value) && !isInLongArray(site));
  const limit = search.evaluations + MOST_EVALUATIONS;
  const free: string[] = [];
  try {
    for (const site of scalars.slice(0, MOST_SCALARS))
      if (search.evaluations < limit && (await isFree(search, site, probe))) free.push(site.pointer);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return free;
}
