import type { Judgement } from "../compare/oracle.js";
import { printedLength } from "../json/pieces.js";
import { resultValue } from "../model/result.js";

/** The most text that is kept of the inputs tried in one shrink, or in the experiments for one condition. */
export const MAX_TRIALS_SIZE = 2 ** 23;
const MAX_TRIALS = 200;
const MAX_ADOPTED = 4;

/** About the length of its response. */
export function sizeOf(seen: Judgement): number {
  const size = seen.size ?? 0;
  // Several processes may have answered. Unanimous outcomes came from one, and reading them would parse them.
  if (seen.unanimous || size > MAX_TRIALS_SIZE) return size;
  let results = 0;
  for (const { result } of seen.outcomes) results += printedLength(resultValue(result));
  return Math.max(size, results);
}

/** The latest inputs that were tried, in bounded memory. */
export class Trials {
  private readonly sizes = new Map<Judgement, number>();
  private size = 0;
  /** Undefined stands for one that is not held. */
  private readonly adopted: (Judgement | undefined)[] = [];

  get all(): Judgement[] {
    return [...this.sizes.keys()];
  }

  add(trial: Judgement): void {
    const size = sizeOf(trial);
    if (size > MAX_TRIALS_SIZE) return;
    this.sizes.set(trial, size);
    this.size += size;
    for (const oldest of this.sizes.keys()) {
      if (this.sizes.size <= MAX_TRIALS && this.size <= MAX_TRIALS_SIZE) break;
      this.delete(oldest);
    }
  }

  /** Shrinking goes on from this one. Those from long before its end may have had another cause. */
  noteAdopted(trial: Judgement): void {
    this.adopted.push(this.sizes.has(trial) ? trial : undefined);
    const old = this.adopted.length > MAX_ADOPTED ? this.adopted.shift() : undefined;
    if (old) this.delete(old);
  }

  delete(trial: Judgement): void {
    this.size -= this.sizes.get(trial) ?? 0;
    this.sizes.delete(trial);
  }
}
