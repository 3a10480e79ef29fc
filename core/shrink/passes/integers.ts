import { ascending } from "../order.js";
import { cutChunks } from "./chunks.js";

/** Tries a natural number in place of the current one. */
export type Accept = (candidate: bigint) => Promise<boolean>;

export const abs = (n: bigint): bigint => (n < 0n ? -n : n);
export const bitLength = (n: bigint): number => (n === 0n ? 0 : n.toString(2).length);
export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const power = (bits: number): bigint => 1n << BigInt(bits);
const range = (from: number, to: number): bigint[] =>
  Array.from({ length: to - from + 1 }, (_, i) => BigInt(from + i));

/** A natural number on its way down. */
class Descent {
  constructor(
    public n: bigint,
    private readonly accept: Accept,
  ) {}

  async to(candidate: bigint): Promise<boolean> {
    if (candidate < 0n || candidate >= this.n || !(await this.accept(candidate))) return false;
    this.n = candidate;
    return true;
  }

  async toFirstOf(candidates: readonly bigint[]): Promise<boolean> {
    for (const candidate of candidates) if (await this.to(candidate)) return true;
    return false;
  }
}

/** Searches from the small end: 0, 1, 2, the order of magnitude, then (unless `roughly`) the boundary. */
export async function lowerInteger(start: bigint, accept: Accept, roughly: boolean = false): Promise<bigint> {
  const descent = new Descent(start, accept);
  if (await descent.toFirstOf([0n, 1n, 2n])) return descent.n;
  // Most numbers that resist these are held by something else, and a full search would be wasted.
  const steps = roughly ? [start / 2n] : [start / 2n, start - 1n, start - 2n];
  if (!(await descent.toFirstOf(steps.filter((n) => n > 2n)))) return start;

  let low = 1;
  for (let high = bitLength(descent.n - 1n); high - low > 1; ) {
    const bits = Math.min(low === 1 ? 4 : 2 * low, (low + high) >> 1);
    if (await descent.to(power(bits))) high = bits;
    else low = bits;
  }
  if (roughly) return descent.n;
  const refused = power(low);
  if (descent.n - refused > 16n) {
    // Limits sit at or next to a power of two or ten far more often than anywhere else.
    if (descent.n === 2n * refused && !(await descent.to(descent.n - 1n))) return descent.n;
    if (await descent.to(refused + 1n)) return descent.n;
    // A number that fails without its top bit is a set of flags rather than an amount.
    if (await descent.to(descent.n - refused)) return clearBits(descent);
    const ten = 10n ** BigInt(String(descent.n).length - 1);
    if (ten > refused && (await descent.toFirstOf([ten, ten + 1n])) && !(await descent.to(ten - 1n))) {
      return descent.n;
    }
  }
  return bisect(descent, refused);
}

async function bisect(descent: Descent, refused: bigint): Promise<bigint> {
  for (let low = refused; descent.n - low > 1n; ) {
    const middle = (low + descent.n) / 2n;
    if (!(await descent.to(middle))) low = middle;
  }
  return descent.n;
}

/** The lowest accepted number above `refused`, where there is a single boundary. */
export function lowerToBoundary(start: bigint, refused: bigint, accept: Accept): Promise<bigint> {
  return bisect(new Descent(start, accept), refused);
}

async function clearBits(descent: Descent): Promise<bigint> {
  let bits = Array.from({ length: bitLength(descent.n) }, (_, i) => power(i)).filter(
    (bit) => descent.n & bit,
  );
  await cutChunks({
    length: () => bits.length,
    async cut(from, to) {
      if (!(await descent.to(bits.slice(from, to).reduce((n, bit) => n - bit, descent.n)))) return false;
      bits = bits.toSpliced(from, to - from);
      return true;
    },
  });
  return descent.n;
}

/** At or next to a power of two or a round decimal: most likely a real limit. */
function isRound(n: bigint): boolean {
  return [n - 1n, n, n + 1n].some((m) => (m > 64n && (m & (m - 1n)) === 0n) || /^\d00+$/.test(String(m)));
}

const PRIMES = [
  2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
].map(BigInt);
const UNITS = [60, 100, 256, 360, 1000, 1024, 3600, 4096, 65_536, 86_400, 1_000_000].map(BigInt);

/**
 * For failures with no single boundary: masks, multiples, residues and patterns of digits. `period`
 * divides all the steps that the number has taken so far, so any residue's modulus divides it; it is
 * zero if the number never moved.
 */
export async function lowerIrregularInteger(
  start: bigint,
  accept: Accept,
  period: bigint = 0n,
): Promise<void> {
  const descent = new Descent(start, accept);
  if (start <= 16n) {
    await descent.toFirstOf(range(3, 15));
    return;
  }
  if ((await clearBits(descent)) < start || (await lowerTopBit(descent))) return;
  for (const prime of PRIMES) {
    while (descent.n % prime === 0n && (await descent.to(descent.n / prime)));
  }
  if (descent.n < start) return;

  const digits = String(start);
  const unit = 10n ** BigInt(digits.length - digits.replace(/0+$/, "").length);
  const round = isRound(start);
  if (round && unit > 1n && (await descent.to(start / 10n))) return;
  if (!round) {
    const shorter = [...digits].map((_, i) => BigInt(digits.slice(0, i) + digits.slice(i + 1)));
    const fromBelow = start > 255n ? [...range(3, 10), ...shorter] : range(3, 10).map((m) => start % m);
    if (await descent.toFirstOf(fromBelow.sort(ascending))) return;
  }
  const strides = unit > 1n ? [unit, 2n * unit, ...(unit > 100n ? [unit / 10n] : [])] : [];
  if (!round || period > 1n) {
    const usual = [...range(3, start > 255n ? 16 : 10), ...(start > 255n ? UNITS : [])];
    if (start > 4096n || period > 1n) usual.push(...PRIMES);
    strides.push(...usual.filter((stride) => period % stride === 0n), period);
  }
  // Even a failure of mixed residues, or of primes, has some neighbour below that the plain search missed.
  await lowerByStride(descent, round ? strides : [...strides, 3n, 4n, 6n]);
}

/** Numbers above `low` that would fail too if it and `high` shared a residue, a mask, a digit or a range. */
export function kinOf(low: bigint, high: bigint): bigint[] {
  const step = high - low;
  const spareBits = range(0, Math.min(bitLength(high), 12))
    .map((bit) => 1n << bit)
    .filter((bit) => !(high & bit));
  const kin = [
    high + step,
    ...PRIMES.filter((prime) => step % prime === 0n).map((prime) => low + step / prime),
    ...spareBits.slice(0, 4).map((bit) => high + bit),
    2n * high,
    BigInt(`1${low}`),
    ...range(1, 6).map((near) => low + near),
  ];
  return [...new Set(kin)].filter((n) => n > low && n !== high);
}

// Precision is lost from 2^53 + 1 on, and 2^60 + 1 gets there only by moving its top bit alone.
async function lowerTopBit(descent: Descent): Promise<boolean> {
  const top = bitLength(descent.n) - 1;
  const rest = descent.n - power(top);
  const floor = bitLength(rest);
  if (floor >= top || !(await descent.to(power(top - 1) + rest))) return false;
  await lowerInteger(BigInt(top - 1 - floor), (bits) => descent.to(power(floor + Number(bits)) + rest));
  return true;
}

async function lowerByStride(descent: Descent, strides: readonly bigint[]): Promise<boolean> {
  for (const stride of strides) {
    if (!(await descent.to(descent.n - stride))) continue;
    const residue = descent.n % stride;
    await lowerInteger(descent.n / stride, (steps) => descent.to(steps * stride + residue));
    return true;
  }
  return false;
}
