/** Something with positions that can be taken out, such as an array, a string or a number's set bits. */
export interface Cuttable {
  length(): number;
  /** Tries it without the positions from `from` up to `to`. */
  cut(from: number, to: number): Promise<boolean>;
  /** Whether two positions hold the same, so that a long run costs one attempt and not one a chunk. */
  same?(a: number, b: number): boolean;
}

/** After so many misses in a row, most of what is left is needed. */
const COARSE_MISSES = 8;

/**
 * Cuts everything, then halves, quarters and so on. Chunks are aligned powers of two, which keeps the
 * length of hex or base64 text legal. They go from the end, since later items tend to refer to earlier ones.
 *
 * With `coarse`, it stops as soon as cuts stop paying, and then returns false.
 */
export async function cutChunks(items: Cuttable, coarse: boolean = false): Promise<boolean> {
  if (items.length() === 0 || (await items.cut(0, items.length()))) return true;
  for (let size = 2 ** Math.ceil(Math.log2(items.length()) - 1); size >= 1; size /= 2) {
    if (size >= items.length()) continue;
    const limit = coarse && items.length() > 2 * COARSE_MISSES ? COARSE_MISSES : Infinity;
    if (await cutEach(items, size, size, limit)) continue;
    await trimEnds(items, size / 2);
    return false;
  }
  return true;
}

/** Tries a chunk of `size` every `step` positions. False if it gave up after `limit` misses in a row. */
export async function cutEach(
  items: Cuttable,
  size: number,
  step: number,
  limit: number = Infinity,
): Promise<boolean> {
  let misses = 0;
  const last = step === size ? Math.floor((items.length() - 1) / size) * size : items.length() - size;
  for (let from = last; from >= 0; from -= step) {
    const to = Math.min(from + size, items.length());
    if (misses > 0 && repeats(items, from, size, step)) continue;
    if (await items.cut(from, to)) misses = 0;
    else if (++misses >= limit) return false;
  }
  return true;
}

/** Whether cutting here leaves what cutting one step further on did. */
function repeats(items: Cuttable, from: number, size: number, step: number): boolean {
  if (!items.same || from + size + step > items.length()) return false;
  for (let i = from; i < from + step; i++) if (!items.same(i, i + size)) return false;
  return true;
}

// Where only the length matters, this finds it by bisection, however many chunks are needed.
async function trimEnds(items: Cuttable, largest: number): Promise<void> {
  for (const atEnd of [true, false]) {
    const trim = (size: number): Promise<boolean> =>
      atEnd ? items.cut(items.length() - size, items.length()) : items.cut(0, size);
    if (largest < 1 || items.length() < 2 || !(await trim(1))) continue;
    for (let size = largest; size >= 1; size /= 2) if (size < items.length()) await trim(size);
  }
}

/**
 * Applies a change to all of `items` at once, or else to each half, and so on down to `smallest` at
 * a time. It suits changes that usually work nearly everywhere, and stops where they plainly do not.
 */
export async function changeInBulk<T>(
  items: readonly T[],
  change: (some: readonly T[]) => Promise<boolean>,
  smallest: number,
): Promise<void> {
  const queue = [items];
  let misses = 0;
  for (const some of queue) {
    if (some.length < smallest) continue;
    if (await change(some)) misses = 0;
    else if (++misses >= 2 * COARSE_MISSES) return;
    else if (some.length > 1) queue.push(some.slice(some.length >> 1), some.slice(0, some.length >> 1));
  }
}
