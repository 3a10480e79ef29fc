/** A domain with more inputs than this lasts for a whole run, and is not watched. */
const MOST_INPUTS = { count: 2000, length: 200 };
/** So many repeats in a row, and more for each known input, leave an unseen one little chance. */
const REPEATS = { least: 1000, forEach: 30 };

/** Notices that a small domain is used up, as that of two flags soon is. Exploring then still looks for more. */
export class Novelty {
  private seen?: Set<string> = new Set();
  private repeats = 0;

  get isUsedUp(): boolean {
    return this.seen !== undefined && this.repeats >= REPEATS.least + REPEATS.forEach * this.seen.size;
  }

  note(text: string): void {
    const { seen } = this;
    if (!seen) return;
    this.repeats = seen.size === seen.add(text).size ? this.repeats + 1 : 0;
    if (seen.size > MOST_INPUTS.count || text.length > MOST_INPUTS.length) this.seen = undefined;
  }
}
