/**
 * Keeps a run moving when a large number makes every implementation run out of time or memory, as a
 * count does. Such an input shows no difference and costs a timeout, so others like it are not run.
 */
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";

/** Numbers up to this are never blamed. */
const SMALL = 8;

function* magnitudesIn(value: Json, field: string = ""): Iterable<readonly [string, number]> {
  if (value instanceof JsonNumber) yield [field, Math.min(Math.abs(Number(value.text)), Number.MAX_VALUE)];
  else if (isArray(value))
    // A short array may be a tuple of arguments, whose positions mean different things.
    for (const [at, item] of value.entries())
      yield* magnitudesIn(item, `${field}/${value.length <= 4 ? at : "*"}`);
  else if (value instanceof JsonObject)
    for (const [key, member] of value.members) yield* magnitudesIn(member, `${field}/${key}`);
}

// Keys may come from the input, so the memory of them is bounded.
const MAX_FIELDS = 1000;

export class SizeLimits {
  /** The largest magnitude that is still run. */
  readonly byField = new Map<string, number>();
  private readonly finished = new Map<string, number>();

  allows(input: Json): boolean {
    if (this.byField.size === 0) return true;
    for (const [field, size] of magnitudesIn(input))
      if (size > (this.byField.get(field) ?? size)) return false;
    return true;
  }

  /** Some implementation gave a value for this input. */
  noteFinished(input: Json): void {
    for (const [field, size] of magnitudesIn(input)) {
      const isRecord = size > (this.finished.get(field) ?? 0);
      if (isRecord && (this.finished.size < MAX_FIELDS || this.finished.has(field)))
        this.finished.set(field, size);
    }
  }

  /** Suspects the numbers that are larger than any that finished in their field, and failing those the largest. */
  noteExhausted(input: Json): void {
    const large = [...magnitudesIn(input)].filter(([, size]) => size > SMALL).sort((a, b) => b[1] - a[1]);
    const records = large.filter(([field, size]) => size > (this.finished.get(field) ?? 0));
    for (const [field, size] of records.length > 0 ? records : large.slice(0, 1)) {
      // The root comes down from 2^63 to a loop's worth in two steps, and to a recursion's in four.
      const limit = Math.max(SMALL, Math.floor(Math.sqrt(Math.min(size, 2 ** 32))));
      this.byField.set(field, Math.min(limit, this.byField.get(field) ?? limit));
    }
  }
}
