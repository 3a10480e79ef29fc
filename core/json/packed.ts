import { JsonReader } from "./reader.js";
import { SHALLOW_DEPTH } from "./shallow.js";
import { JsonObject, type Member } from "./value.js";

const NONE: readonly Member[] = [];
// A comparison reads the members of two objects by turns.
const MOST_OPEN = 4;

/** The latest first. */
const open: (readonly [PackedObject, readonly Member[]])[] = [];

/**
 * A small object that is held as its text, in a quarter of the room, and parsed whenever it is read.
 * Its parts are equal from one reading to the next, but not the very same objects.
 */
export class PackedObject extends JsonObject {
  /** `shallowEnd` must have accepted the text. */
  constructor(readonly text: string) {
    super(NONE);
  }

  override get members(): readonly Member[] {
    const known = open.find(([object]) => object === this);
    if (known) return known[1];
    const { members } = new JsonReader(this.text).value(SHALLOW_DEPTH, true) as JsonObject;
    if (open.unshift([this, members]) > MOST_OPEN) open.pop();
    return members;
  }
}
