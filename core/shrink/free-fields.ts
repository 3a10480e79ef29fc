import { isArray, type Json, JsonNumber } from "../json/value.js";
import { isFloat, isNumber, spellLike, wholeOf } from "../schema/numbers.js";
import { isSame, OutOfTime, type Search, type Test, type Verdict } from "./search.js";
import { applyEdits, type Edit, isContainer, type Site } from "./site.js";

const MOST_SCALARS = 24;
const MOST_PROBES = 4;

/** The items of a long array mean nothing one by one to a reader. */
const isInLongArray = ({ parent }: Site): boolean => isArray(parent?.value) && parent.value.length > 16;

interface Scalar {
  readonly site: Site;
  readonly untried: Json[];
}

/** Simpler values, whose verdicts shrinking has probably left in the cache. */
function simplerThan(value: Json): Json[] {
  if (typeof value === "string") return ["", value.slice(1), value.slice(0, -1), `0${value.slice(1)}`];
  if (!isNumber(value)) return [false];
  const n = wholeOf(value) ?? 0n;
  return [0n, 1n, n - 1n, n + 1n, -n].map((other) => spellLike(value, other));
}

/** Other values to try, the least like the current one first. Those of the start are sure to be valid. */
function alternativesFor(search: Search, { value, field }: Site): Json[] {
  const seen = search.seenAt(field).filter((other) => typeof other !== "string" || other.length < 256);
  let made: Json[] = [];
  if (typeof value === "boolean") made = [!value];
  else if (typeof value === "string")
    made = [`${value}x7`, `${value.slice(0, -1)}b`, `${value.slice(0, -1)}2`];
  else if (isNumber(value)) {
    const n = wholeOf(value) ?? 0n;
    made = [n + 1n, n + 101n, n + 2n].map((other) => spellLike(value, other));
    if (isFloat(value)) made.unshift(new JsonNumber("2.75"));
  }
  const all = [...seen.slice(0, 1), ...made.slice(0, 1), ...seen.slice(1, 3), ...made.slice(1)];
  return all.filter((other, i) => !isSame(other, value) && all.findIndex((x) => isSame(x, other)) === i);
}

/**
 * The scalars of the best value in which other valid values made no difference. Each is changed on
 * its own once; the second value is tried in all of them together, and singly only if that fails.
 */
export async function findFreeFields(search: Search, probe: Test): Promise<string[]> {
  const ask = (edits: readonly Edit[]): Promise<Verdict> =>
    search.verdictOn(applyEdits(search.best, edits), probe);
  const nextValid = async ({ site, untried }: Scalar): Promise<Verdict> => {
    for (let other = untried.shift(); other !== undefined; other = untried.shift()) {
      const verdict = await ask([[site, other]]);
      if (verdict !== "invalid") return verdict;
    }
    return "invalid";
  };

  const scalars = search.outermost().filter((site) => !isContainer(site.value) && !isInLongArray(site));
  const free: string[] = [];
  try {
    const likely: Scalar[] = [];
    for (const site of scalars.slice(0, MOST_SCALARS)) {
      if (simplerThan(site.value).some((other) => search.knownVerdict([[site, other]]) === "refused"))
        continue;
      const scalar = { site, untried: alternativesFor(search, site).slice(0, MOST_PROBES) };
      if ((await nextValid(scalar)) === "kept") likely.push(scalar);
    }
    const second = likely.flatMap(({ site, untried }) =>
      untried.slice(0, 1).map((other): Edit => [site, other]),
    );
    const together = second.length > 1 && (await ask(second)) === "kept";
    for (const scalar of likely)
      if (together || (await nextValid(scalar)) !== "refused") free.push(scalar.site.pointer);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return free;
}
