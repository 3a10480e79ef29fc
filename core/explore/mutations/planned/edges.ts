/** Finds the exact number or length at which behaviour changes, since that is where a limit is off by one. */

import { isInteger } from "../../../domain/numbers.js";
import { commonStart } from "../../../domain/prefixes.js";
import type { Random } from "../../../domain/random.js";
import { isArray, type Json, JsonNumber } from "../../../json/value.js";
import { hashText, mix } from "../../hash.js";
import type { Site } from "../../site.js";
import type { Step } from "../scheduler.js";
import { isDigit, runAt } from "../spans.js";

/** Shorter insertions more likely matter for what they hold than for their length. */
const MIN_GROWTH = 16;
const MAX_DIGITS = 21;
const MAX_CHANGES_COUNTED = 4096;
/** The share of all inputs that bisections may take. */
const SHARE = 0.08;

/** A change seen as a move along an axis, which can stop anywhere between its two ends. */
interface Axis {
  readonly from: bigint;
  readonly to: bigint;
  /** Tells this axis from others in the same value. */
  readonly id: number;
  readonly valueAt: (setting: bigint) => Json;
}

/** Closes in on an edge: inputs show `behaviour` at `near`, and another at `far`. */
export interface Bisection {
  readonly axis: Axis;
  readonly site: Site;
  readonly behaviour: number;
  readonly distance: number;
  near: bigint;
  far: bigint;
  trying: bigint;
}

function digitsAxis(before: string, after: string, at: number): Axis | undefined {
  const [start, end] = runAt(before, isDigit(before.charCodeAt(at - 1)) ? at - 1 : at, isDigit);
  const [head, old, tail] = [before.slice(0, start), before.slice(start, end), before.slice(end)];
  const now = after.slice(start, after.length - tail.length);
  if (old.length > MAX_DIGITS || now.length > MAX_DIGITS || !after.endsWith(tail)) return undefined;
  if (!/^\d+$/.test(old) || !/^\d+$/.test(now)) return undefined;
  const width = old.startsWith("0") || now.startsWith("0") ? Math.min(old.length, now.length) : 0;
  return {
    from: BigInt(old),
    to: BigInt(now),
    id: hashText(head.slice(-1) + tail.slice(0, 1)),
    valueAt: (setting) => head + String(setting).padStart(width, "0") + tail,
  };
}

function axisOf(before: Json, after: Json): Axis | undefined {
  if (before instanceof JsonNumber && after instanceof JsonNumber) {
    if (![before, after].every((n) => n.text.length <= MAX_DIGITS && isInteger(n))) return undefined;
    const valueAt = (setting: bigint): Json => new JsonNumber(String(setting));
    return { from: BigInt(before.text), to: BigInt(after.text), id: 1, valueAt };
  }
  if (isArray(before) && isArray(after) && after.length - before.length >= MIN_GROWTH) {
    const valueAt = (setting: bigint): Json => after.slice(0, Number(setting));
    return { from: BigInt(before.length), to: BigInt(after.length), id: 2, valueAt };
  }
  if (typeof before !== "string" || typeof after !== "string") return undefined;
  const at = commonStart(before, after);
  const growth = after.length - before.length;
  const isNumeric = isDigit(before.charCodeAt(at)) || isDigit(before.charCodeAt(at - 1));
  const digits = isNumeric ? digitsAxis(before, after, at) : undefined;
  if (digits || growth < MIN_GROWTH || !after.endsWith(before.slice(at))) return digits;
  // Cutting other text could leave half a surrogate pair.
  if (!/^[ -~]*$/.test(after.slice(at, at + growth))) return undefined;
  const valueAt = (setting: bigint): Json => after.slice(0, at + Number(setting)) + before.slice(at);
  return { from: 0n, to: BigInt(growth), id: 3, valueAt };
}

/** A setting strictly between two that are not neighbours. Far apart, it halves the number of bits. */
function between(a: bigint, b: bigint, random: Random): bigint {
  const [low, high] = a < b ? [a, b] : [b, a];
  if (low < 0n && high > 0n) return 0n;
  if (high <= 0n) return -between(-high, -low, random);
  if (high > 16n * low + 16n) return BigInt(Math.floor(Math.sqrt((Number(low) + 1) * Number(high))));
  // Off centre, so that a second bisection does not repeat the first one's inputs.
  return low + 1n + ((high - low - 1n) * BigInt(24 + random.below(16))) / 64n;
}

export class Edges {
  /** Bisections that wait for their next input to be proposed. */
  private readonly ready: Bisection[] = [];
  private readonly changes = new Map<number, number>();
  private credit = 256;

  constructor(private readonly random: Random) {}

  /** Called for every input observed, which earns the bisections their share. */
  tick(): void {
    this.credit += SHARE;
  }

  /** Takes a single change that led `from` one behaviour `to` another. */
  consider({ site, before }: Step, from: number, to: number, distance: number): void {
    if (this.credit <= 0 || this.changes.size >= MAX_CHANGES_COUNTED) return;
    const axis = axisOf(before, site.value);
    if (!axis) return;
    const key = mix(mix(mix(hashText(site.field.name), axis.id), from), to + Number(axis.to > axis.from));
    const count = (this.changes.get(key) ?? 0) + 1;
    this.changes.set(key, count);
    // The edge may depend on the rest of the input, so it is looked for again, ever less often.
    if ((count & (count - 1)) !== 0) return;
    this.resume({ axis, site, behaviour: from, distance, near: axis.from, far: axis.to, trying: 0n });
  }

  next(): { bisection: Bisection; input: Json; distance: number } | undefined {
    const bisection = this.ready.pop();
    if (!bisection) return undefined;
    this.credit--;
    bisection.trying = between(bisection.near, bisection.far, this.random);
    return {
      bisection,
      distance: bisection.distance,
      input: bisection.site.inputWith(bisection.axis.valueAt(bisection.trying)),
    };
  }

  /** Takes the behaviour of a bisection's latest input. True if that input lies at the edge. */
  narrow(bisection: Bisection, behaviour: number): boolean {
    if (behaviour === bisection.behaviour) bisection.near = bisection.trying;
    else bisection.far = bisection.trying;
    return !this.resume(bisection);
  }

  /** Has the bisection try again, unless nothing lies between its ends. */
  resume(bisection: Bisection): boolean {
    const gap = bisection.far - bisection.near;
    if (gap >= -1n && gap <= 1n) return false;
    this.ready.push(bisection);
    return true;
  }
}
