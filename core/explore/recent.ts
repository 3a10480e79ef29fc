import { hashText } from "./hash.js";

const SLOT_BITS = 18;
const SLOTS = 1 << SLOT_BITS;
/** At least this many of the latest texts are remembered, and at most twice as many. */
export const REMEMBERED = SLOTS / 2;

/** The texts seen lately, as hashes in two tables of fixed size that take turns to be emptied. */
export class Recent {
  private newer = new Int32Array(SLOTS);
  private older = new Int32Array(SLOTS);
  private count = 0;
  private hasTurned = false;

  /** False if the text is already there. */
  add(text: string): boolean {
    const hash = hashText(text) || 1;
    const slot = slotOf(this.newer, hash);
    if (this.newer[slot] === hash || (this.hasTurned && this.older[slotOf(this.older, hash)] === hash))
      return false;
    this.newer[slot] = hash;
    if (++this.count === REMEMBERED) {
      [this.newer, this.older] = [this.older.fill(0), this.newer];
      this.count = 0;
      this.hasTurned = true;
    }
    return true;
  }
}

/** Where the hash is, or the empty slot where it would go. */
function slotOf(table: Int32Array, hash: number): number {
  let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
  while (table[slot] !== 0 && table[slot] !== hash) slot = (slot + 1) % SLOTS;
  return slot;
}
