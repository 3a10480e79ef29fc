import { spellLike, wholeOf } from "../../domain/numbers.js";
import { ascending } from "../order.js";
import type { Search } from "../search.js";
import type { Edit, Site } from "../site.js";
import { groupBy } from "./groups.js";
import { abs } from "./integers.js";

const wholeAt = (site: Site): bigint => wholeOf(site.value) ?? 0n;

/** All the whole numbers, then those of each field, where enough of them differ. */
function* familiesOf(search: Search): Generator<[sites: Site[], distinct: bigint[]]> {
  const all = [...search.sites((value) => wholeOf(value) !== undefined)];
  const fields = groupBy(all, (site) => site.field);
  for (const sites of fields.length > 1 ? [all, ...fields] : [all]) {
    const distinct = [...new Set(sites.map(wholeAt))];
    if (distinct.length >= (sites === all ? 2 : 3)) yield [sites, distinct];
  }
}

/** Counts from `first` through the values in `order`. */
function numbered(sites: readonly Site[], order: readonly bigint[], first: number): Edit[] {
  const ranks = new Map(order.map((value, rank) => [value, rank]));
  return sites.map((site) => [site, spellLike(site.value, first + (ranks.get(wholeAt(site)) ?? 0))]);
}

/** Replaces the distinct integers by the smallest ones that keep their order. */
export async function renumberByRank(search: Search): Promise<void> {
  for (const [sites, distinct] of familiesOf(search)) {
    const sorted = distinct.sort(ascending);
    const middle = (sorted.length - 1) >> 1;
    const field = sites[0]?.field;
    if (middle > 0 && (await search.keeps(numbered(sites, sorted, -middle), `negative ${field}`))) continue;
    const fromZero = await search.attempt(numbered(sites, sorted, 0), `zero ${field}`);
    if (fromZero === "invalid" || fromZero === "put off") await search.keeps(numbered(sites, sorted, 1));
  }
}

/** Where integers are only names, the commonest gets the lowest, and then the first to appear. */
export async function renumberByUse(search: Search): Promise<void> {
  for (const [sites, distinct] of familiesOf(search)) {
    const commonestFirst = groupBy(sites.map(wholeAt), (n) => n).sort((a, b) => b.length - a.length);
    const order = commonestFirst.map(([n]) => n as bigint);
    await search.keeps(numbered(sites, order, distinct.includes(0n) ? 0 : 1));
  }
}

/** A few numbers that are stuck far from zero may have a failure right beside it, which no path leads to. */
export async function trySmallNumbers(search: Search): Promise<void> {
  const sites = search.outermost().filter((site) => wholeAt(site) !== 0n);
  if (sites.length < 2 || sites.length > 3 || sites.every((site) => abs(wholeAt(site)) <= 16n)) return;
  if (sites.length === 3 && sites.every((site) => site.field === sites[0]?.field)) return;
  const values = sites.length === 2 ? [0, 1, -1] : [0, 1];
  for (let choice = 0; choice < values.length ** sites.length; choice++) {
    const valueFor = (i: number): number =>
      values[Math.floor(choice / values.length ** i) % values.length] ?? 0;
    if (await search.keeps(sites.map((site, i) => [site, spellLike(site.value, valueFor(i))]))) return;
  }
}
