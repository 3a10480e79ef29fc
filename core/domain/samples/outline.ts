import { isArray, type Json, JsonNumber, JsonObject, typeOf } from "../../json/value.js";
import { isByte } from "../bytes.js";
import { isInteger } from "../numbers.js";

/** A shorter list of small numbers is more likely to be just that than to be bytes. */
const FEWEST_BYTES = 16;

const kindOf = (value: Json): string =>
  value instanceof JsonNumber && isInteger(value) ? "integer" : typeOf(value);

/**
 * The types that the samples have at one field. With nothing else declared, they are the domain: code that
 * was only ever given a number there is not compared on a text.
 */
export class Outline {
  private readonly kinds = new Set<string>();
  private readonly members = new Map<string, Outline>();
  private items: Outline | undefined;
  count = 0;
  private objects = 0;
  private onlyBytes = true;
  private longest = 0;

  constructor(private readonly isRoot: boolean = true) {}

  add(value: Json): void {
    this.count++;
    this.kinds.add(kindOf(value));
    this.onlyBytes &&= isByte(value);
    if (isArray(value)) {
      this.longest = Math.max(this.longest, value.length);
      for (const item of value) {
        this.items ??= new Outline(false);
        this.items.add(item);
      }
    } else if (value instanceof JsonObject) {
      this.objects++;
      for (const [key, item] of new Map(value.members)) {
        if (!this.members.has(key)) this.members.set(key, new Outline(false));
        this.members.get(key)?.add(item);
      }
    }
  }

  /** Says that the arrays here are bytes, however short. */
  holdBytes(): void {
    this.longest = Infinity;
  }

  fits(value: Json): boolean {
    const kind = kindOf(value);
    if (!this.kinds.has(kind) && !(kind === "integer" && this.kinds.has("number"))) return false;
    if (isArray(value)) {
      const { items } = this;
      if (items?.onlyBytes && this.longest >= FEWEST_BYTES) return value.every(isByte);
      return !items || value.every((item) => items.fits(item));
    }
    if (!(value instanceof JsonObject)) return true;
    // One object alone does not tell a record from a map, but a whole input is a function's parameters.
    const outlines = [...this.members];
    const always =
      this.objects > 1 || this.isRoot ? outlines.filter(([, { count }]) => count === this.objects) : [];
    const closed = always.length > 0 && (this.isRoot || always.length === outlines.length);
    return (
      always.every(([key]) => value.get(key) !== undefined) &&
      value.members.every(([key, item]) => this.members.get(key)?.fits(item) ?? !closed)
    );
  }
}
