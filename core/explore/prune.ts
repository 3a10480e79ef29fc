/** An input that could be kept, with what it showed. */
export interface Exhibit<Feature> {
  readonly size: number;
  readonly features: readonly Feature[];
}

export const MAX_KEPT = { inputs: 500, size: 2 ** 22 };

/**
 * A few of the exhibits that together show what all of them do, as far as the limits allow. It takes the
 * one whose new features are worth most, again and again; of equals, the earlier.
 */
export function prune<Feature, Item extends Exhibit<Feature>>(
  exhibits: readonly Item[],
  worthOf: (feature: Feature) => number,
  most: number = MAX_KEPT.inputs,
): Item[] {
  const shown = new Set<Feature>();
  const gainOf = ({ features }: Item): number =>
    features.reduce<number>((sum, feature) => sum + (shown.has(feature) ? 0 : worthOf(feature)), 0);
  // A gain only ever falls, so only that of the best exhibit needs to be up to date.
  const waiting = exhibits.map((exhibit) => ({ exhibit, gain: gainOf(exhibit) }));
  const chosen: Item[] = [];
  let room = MAX_KEPT.size;
  while (chosen.length < Math.min(most, MAX_KEPT.inputs) && waiting.length > 0) {
    const best = waiting.reduce((a, b) => (b.gain > a.gain ? b : a));
    if (best.gain === 0) break;
    const gain = best.exhibit.size > room ? 0 : gainOf(best.exhibit);
    if (gain === best.gain) {
      chosen.push(best.exhibit);
      room -= best.exhibit.size;
      for (const feature of best.exhibit.features) shown.add(feature);
    } else best.gain = gain;
  }
  return chosen;
}
