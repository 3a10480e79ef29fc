import type { Random } from "../random.js";

/** Distinct items up to a limit. Past it a newcomer displaces one at random, so nothing floods it for good. */
export class Reservoir<Item> {
  readonly items: Item[] = [];
  private readonly present = new Set<Item>();

  constructor(private readonly limit: number) {}

  add(item: Item, random: Random): void {
    if (this.present.has(item)) return;
    const at = this.items.length < this.limit ? this.items.length : random.below(this.limit);
    this.present.delete(this.items[at] as Item);
    this.present.add(item);
    this.items[at] = item;
  }
}
