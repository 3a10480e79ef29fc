// Sweeps, which judge many cases here and name only those that Polyform must look at.

import { same, sameJson } from "./compare.mjs";
import { INVALID, Result } from "./results.mjs";
import { encode } from "./writer.mjs";
import { needsExactForms, Written } from "./written.mjs";

/** @import { Random } from "./random.mjs" */
/** @import { Target } from "./target.mjs" */

/** @typedef {{ next: number, end: number, invalid: number, review: number[] }} Tally */
/** @typedef {boolean | Result} Verdict Whether the implementations agree, or INVALID. */

/**
 * @param {Target} target
 * @param {number | bigint} seed
 * @param {number} from
 * @param {number} count
 */
export async function sweep(target, seed, from, count) {
  const random = target.randomFor(seed);
  /** @type {Tally} */
  const tally = { next: from, end: from + count, invalid: 0, review: [] };
  while (tally.next < tally.end) await scan(target, random, tally);
  return `{"ran":${count},"invalid":${tally.invalid},"review":[${tally.review}]}`;
}

/**
 * Judges cases up to one that returns a promise. An async function would be slower at target.
 * @param {Target} target
 * @param {Random} random
 * @param {Tally} tally
 */
function scan(target, random, tally) {
  while (tally.next < tally.end) {
    const caseNumber = tally.next++;
    const input = target.draw(random, caseNumber);
    const verdict = input === INVALID ? INVALID : judge(target, input);
    if (verdict === true) continue;
    if (verdict instanceof Promise) return verdict.then((late) => note(tally, caseNumber, late));
    note(tally, caseNumber, verdict);
  }
}

/**
 * The first two implementations have a call site each, which the engine can inline. Two equal numbers,
 * texts or booleans agree here, and anything else is left to `judgeOn`.
 * @param {Target} target
 * @param {unknown} input
 * @returns {Verdict | Promise<Verdict>}
 */
function judge(target, input) {
  const { calls } = target;
  const { copy } = target.input;
  const one = calls[0];
  const two = calls[1];
  if (one === undefined) return true;
  let first;
  try {
    // Nothing reads the input after the last implementation, so that one needs no copy.
    first = one(copy !== undefined && two !== undefined ? copy(input) : input);
  } catch (thrown) {
    first = target.caught(thrown);
  }
  const isScalar = typeof first === "string" || typeof first === "number" || typeof first === "boolean";
  if (!isScalar || two === undefined) return judgeOn(target, first, input, 0, undefined);
  let second;
  try {
    second = two(copy !== undefined && calls.length > 2 ? copy(input) : input);
  } catch (thrown) {
    second = target.caught(thrown);
  }
  return (second === first && calls.length === 2) || judgeOn(target, second, input, 1, first);
}

/**
 * Whether this result, and those of the implementations after it, agree with the first; INVALID; or a promise of that.
 * @param {Target} target
 * @param {any} given
 * @param {unknown} input
 * @param {number} from
 * @param {unknown} firstSoFar
 * @returns {Verdict | Promise<Verdict>}
 */
function judgeOn(target, given, input, from, firstSoFar) {
  const { calls } = target;
  const { copy } = target.input;
  const last = calls.length - 1;
  let first = firstSoFar;
  let result = given;
  for (let at = from; ; ) {
    if (typeof result === "object") {
      if (result === INVALID) return INVALID;
      if (typeof result?.then === "function") return judgeLater(target, result, input, at, first);
    }
    if (at === 0) first = result;
    if ((at > 0 || last === 0) && !agree(first, result, last === 0, target.exact)) {
      first = agreeWhenWritten(target, first, result);
      if (!first) return false;
    }
    if (++at > last) return true;
    const call = calls[at];
    try {
      result = call(copy !== undefined && at < last ? copy(input) : input);
    } catch (thrown) {
      result = target.caught(thrown);
    }
  }
}

/** @type {(target: Target, promise: unknown, input: unknown, at: number, first: unknown) => Promise<Verdict>} */
async function judgeLater(target, promise, input, at, first) {
  const result = await Promise.resolve(promise).catch((thrown) => target.caught(thrown));
  return judgeOn(target, result, input, at, first);
}

/**
 * Compares values that are not plain as `respond` would. If they agree, gives the first as written.
 * @type {(target: Target, first: any, other: any) => Written | Result | undefined}
 */
function agreeWhenWritten(target, first, other) {
  const alone = target.calls.length === 1;
  if (first === other && !alone) return undefined;
  try {
    if (first instanceof Result || other instanceof Result) {
      const errors = [first, other].every((result) => result instanceof Result && result.type === "error");
      return errors && sameJson(encode(first.value), encode(other.value)) ? first : undefined;
    }
    const a = first instanceof Written ? first : new Written(first, target.exact);
    const b = alone ? a : new Written(other, target.exact);
    const isExact = needsExactForms(target, [a, b]) || target.exact;
    return (isExact ? sameJson(a.exact, b.exact) : sameJson(a.json, b.json)) ? a : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(tally: Tally, caseNumber: number, verdict: Verdict) => void} */
function note(tally, caseNumber, verdict) {
  if (verdict === INVALID) tally.invalid++;
  else if (!verdict) tally.review.push(caseNumber);
}

/**
 * The quick comparison, for plain values. It does not look for an array's properties or for symbol keys.
 * @type {(a: unknown, b: unknown, alone: boolean, exact?: boolean) => boolean}
 */
function agree(a, b, alone, exact) {
  if (typeof a === "string") return a === b;
  if (exact && typeof a === "object" && a !== null) return false;
  try {
    if (a instanceof Result || b instanceof Result) {
      const errors = a instanceof Result && b instanceof Result && a.type === "error" && b.type === "error";
      return errors && same(a.value, b.value, 0);
    }
    // One object from both may be a shared buffer, in which the second result replaced the first.
    return (alone || a !== b || typeof a !== "object" || a === null) && same(a, b, 0);
  } catch {
    return false;
  }
}
