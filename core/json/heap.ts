/** A parsed value can take thirty times the room of its text, and V8 aborts when its heap is full. */
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

// The rest is for comparing, printing and saving what was read.
const MOST_FILLED = 0.55;
// The limit that V8 reports includes its young generation, in which nothing stays.
const YOUNG_BYTES = 48 * 2 ** 20;
// More than the young generation holds of its own garbage, which is collected soon and cheaply.
const LEAST_SHED_BYTES = 24 * 2 ** 20;

/** The message is a phrase to put after the name of what was being read. */
export class HeapFull extends Error {
  constructor() {
    const mebibytes = Math.round((getHeapStatistics().heap_size_limit - YOUNG_BYTES) / 2 ** 20);
    super(
      `Node's heap of ${mebibytes} MiB has no room for it. To double that, set NODE_OPTIONS=--max-old-space-size=${2 * mebibytes}`,
    );
  }
}

type Collector = (options?: { readonly type: "minor" }) => void;

let gc: Collector | undefined;
let liveBytes = 0;

function collector(): Collector {
  // This is the only way that Node offers to collect garbage.
  if (!gc) setFlagsFromString("--expose-gc");
  gc ??= runInNewContext("gc") as Collector;
  return gc;
}

/**
 * For work on large values. Left to itself, V8 lets its heap grow to four times what is in use.
 * `passingBytes` are in use now, and will be garbage by the time of a call without them.
 */
export function shedGarbage(passingBytes: number = 0): void {
  const usedBytes = (): number => getHeapStatistics().used_heap_size - passingBytes;
  if (usedBytes() - liveBytes <= Math.max(LEAST_SHED_BYTES, liveBytes / 4)) return;
  collector()();
  liveBytes = usedBytes();
}

/** Frees the buffers that were dropped a moment ago. V8 is slow to, since their bytes lie outside its heap. */
export function shedBuffers(): void {
  collector()({ type: "minor" });
}

function isFilledTo(share: number, moreBytes: number): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return used + moreBytes > share * (limit - YOUNG_BYTES);
}

function staysBelow(share: number, moreBytes: number = 0): boolean {
  // The margin keeps a heap that is nearly at its mark from being collected at every check.
  if (!isFilledTo(share + 0.05, moreBytes)) return true;
  // Garbage must not count.
  collector()();
  return !isFilledTo(share, moreBytes);
}

/** Throws while there is still room to say so. */
export function checkHeap(): void {
  if (!staysBelow(MOST_FILLED)) throw new HeapFull();
}

/** Whether a text of this length can be put together. Indenting lengthens it, and three copies are alive at once. */
export function hasRoomForText(length: number): boolean {
  return staysBelow(0.9, 3 * length);
}

let allocations = 0;

/** For a walk that builds something for each value, to call at each. */
export function countAllocation(): void {
  if (++allocations % 2 ** 14 === 0) checkHeap();
}
