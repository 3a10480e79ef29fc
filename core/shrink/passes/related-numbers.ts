import { isFloat, isNumber, spellFloat, spellLike, wholeOf } from "../../domain/numbers.js";
import { decimalOf } from "../../json/decimal.js";
import { isArray, type Json, type JsonNumber } from "../../json/value.js";
import { ascending } from "../order.js";
import type { Search } from "../search.js";
import type { Edit, Site } from "../site.js";
import { groupBy, pairsOf } from "./groups.js";
import { abs, bitLength, lowerInteger, lowerToBoundary } from "./integers.js";
import { lowerNumber } from "./numbers.js";

const WIDTHS = [8, 16, 32, 64];
const MOST_DECIMALS = 20n;

/** A number as a count of some unit that it shares with the numbers it moves with. */
interface Amount {
  readonly site: Site;
  readonly negative: boolean;
  readonly size: bigint;
  /** The edit that gives it another size, on the same side of zero unless the size is negative. */
  resize(size: bigint): Edit;
}

/** The non-zero numbers of ordinary size among `sites`, nearest zero first. */
function amountsOf(sites: readonly Site[]): Amount[] {
  const decimals = sites.flatMap((site) => {
    const decimal = isNumber(site.value) ? decimalOf(site.value) : undefined;
    const ordinary = decimal?.digits && decimal.digits.length < 80 && abs(decimal.exponent) <= MOST_DECIMALS;
    return ordinary ? [{ site, ...decimal }] : [];
  });
  const unit = BigInt(Math.min(0, ...decimals.map(({ exponent }) => Number(exponent))));
  const amounts = decimals.map(({ site, negative, digits, exponent }): Amount => {
    const model = site.value;
    const spell = (n: bigint): JsonNumber =>
      isFloat(model) ? spellFloat(n < 0n, abs(n), unit) : spellLike(model, n / 10n ** -unit);
    const size = BigInt(digits) * 10n ** (exponent - unit);
    return { site, negative, size, resize: (next) => [site, spell(negative ? -next : next)] };
  });
  return amounts.sort((a, b) => ascending(a.size, b.size));
}

function numberSites(search: Search): Site[] {
  return search.outermost().filter((site) => isNumber(site.value));
}

function equalGroups(search: Search): Site[][] {
  const sites = numberSites(search).filter((site) => wholeOf(site.value) !== 0n);
  return groupBy(sites, (site) => (site.value as JsonNumber).text).filter((group) => group.length > 1);
}

/** Moves them all towards zero by one offset, searching on the smallest. */
async function shift(search: Search, amounts: readonly Amount[]): Promise<void> {
  const least = amounts[0]?.size ?? 0n;
  await lowerInteger(least, (n) => search.keeps(amounts.map(({ size, resize }) => resize(size - least + n))));
}

/** Numbers that must stay equal or close would otherwise leapfrog down a step at a time. */
export async function lowerCloseNumbers(search: Search): Promise<void> {
  for (const group of equalGroups(search)) await lowerNumber(search, group);
  const clusters: Amount[][] = [];
  let previous: bigint | undefined;
  for (const amount of amountsOf(numberSites(search))) {
    const close = previous !== undefined && amount.size - previous <= previous / 16n;
    if (close) clusters.at(-1)?.push(amount);
    else clusters.push([amount]);
    previous = amount.size;
  }
  for (const cluster of clusters) if (cluster[0]?.size !== cluster.at(-1)?.size) await shift(search, cluster);
}

/** Keeps a pair's difference, or its sum where the signs differ; then the same for all the numbers. */
export async function shiftPairs(search: Search): Promise<void> {
  const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
  const groups: (readonly Site[])[] = pairsOf(sites);
  for (const group of sites.length > 2 ? [sites, ...groups] : groups) {
    const amounts = amountsOf(group);
    const [least] = amounts;
    if (!least || amounts.length < 2) continue;
    const by = (offset: bigint): Edit[] => amounts.map(({ size, resize }) => resize(size - offset));
    if (await search.keeps(by(least.size))) continue;
    if (await search.keeps(by(1n))) await shift(search, amountsOf(group));
  }
}

/** Lowers the smaller of two numbers while the larger makes up for it: the same sum, product or ratio. */
export async function tradePairs(search: Search): Promise<void> {
  const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
  for (const pair of pairsOf(sites)) {
    const [a, b] = amountsOf(pair);
    if (!a || !b) continue;
    const sum = a.size + b.size;
    const trade = (other: (n: bigint) => bigint) => (n: bigint) =>
      search.keeps([a.resize(n), b.resize(other(n))]);
    const keepSum = trade((n) => sum - n);
    if (await keepSum(0n)) continue;
    // The larger one is most likely to stop at the edge of an integer type.
    const edge = (1n << BigInt(bitLength(sum) - 1)) - (b.negative ? 0n : 1n);
    if (edge > b.size && edge > 100n && (await keepSum(sum - edge))) continue;
    if (a.size < 2n) continue;
    if (await keepSum(a.size - 1n)) {
      await lowerToBoundary(a.size - 1n, 0n, keepSum);
      continue;
    }
    // Small items of one list are many, and seldom factors.
    if (a.site.field === b.site.field && b.size <= (sites.length > 2 ? 255n : 16n)) continue;
    const keepProduct = trade((n) => (a.size * b.size + n - 1n) / n);
    const keepRatio = trade((n) => (b.size * n) / a.size);
    for (const keep of [keepProduct, keepRatio]) {
      if ((await keep(1n)) || (await keep(2n))) break;
      const half = a.size / 2n;
      if (half <= 2n || !(await keep(half))) continue;
      await lowerToBoundary(half, 2n, keep);
      break;
    }
  }
}

/** The sum as an integer type would hold it: the narrowest one that holds both parts. */
function wrappedSum(a: bigint, b: bigint): bigint {
  const wraps = WIDTHS.flatMap((bits) => [
    (n: bigint) => BigInt.asIntN(bits, n),
    (n: bigint) => BigInt.asUintN(bits, n),
  ]);
  return wraps.find((wrap) => wrap(a) === a && wrap(b) === b)?.(a + b) ?? a + b;
}

/** Deletes a number, or the item around it, and adds it to a neighbour. */
export async function absorbNumbers(search: Search): Promise<void> {
  for (let merged = true; merged; ) {
    merged = false;
    const fields = groupBy(numberSites(search), (site) => site.field);
    for (const [giver, taker] of fields.flatMap((sites) =>
      sites.slice(1).map((site, i) => [site, sites[i]]),
    )) {
      merged = await absorb(search, giver as Site, taker as Site);
      if (merged) break;
    }
  }
}

async function absorb(search: Search, giver: Site, taker: Site): Promise<boolean> {
  const item = isArray(giver.parent?.value) && giver.field.endsWith("[]") ? giver : giver.parent;
  const [a, b] = amountsOf([giver, taker]);
  if (!item?.parent || !isArray(item.parent.value) || !a || !b) return false;
  if (search.isPutOff(`cut ${item.parent.field}`)) return false;
  const removal: Edit = [item.parent, (items) => (items as Json[]).toSpliced(item.index, 1)];
  const [, sum] = b.resize(a.negative === b.negative ? b.size + a.size : b.size - a.size);
  const kind = `absorb ${giver.field}`;
  const [x, y] = [wholeOf(giver.value), wholeOf(taker.value)];
  const wrapped =
    x === undefined || y === undefined || wrappedSum(x, y) === x + y ? undefined : wrappedSum(x, y);
  if (await search.keeps([[taker, sum], removal], wrapped === undefined ? kind : `wide ${kind}`)) return true;
  return wrapped !== undefined && search.keeps([[taker, spellLike(taker.value, wrapped)], removal], kind);
}
