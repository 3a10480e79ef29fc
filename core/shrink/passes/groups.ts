const MOST_PAIRS = 32;

/** In order of first appearance. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** A bounded number of pairs, neighbours first. */
export function pairsOf<T>(items: readonly T[]): [T, T][] {
  const pairs: [T, T][] = [];
  for (let gap = 1; gap < items.length; gap++) {
    for (let i = 0; i + gap < items.length; i++) {
      if (pairs.push([items[i] as T, items[i + gap] as T]) === MOST_PAIRS) return pairs;
    }
  }
  return pairs;
}
