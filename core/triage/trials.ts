import type { Judgement } from "../compare/oracle.js";
import { printedLength } from "../json/pieces.js";
import { resultValue } from "../model/result.js";
import { isWhole, summaryOf, type Trial } from "./case-summary.js";
import { MAX_RESULT_SIZE } from "./learn/evidence.js";

/**
 * The most text that is kept whole: of one shrink or the experiments for one condition, and of one response,
 * since nothing is learned from larger results. The rest is kept as summaries.
 */
const MOST_WHOLE = { all: 2 ** 23, one: 4 * MAX_RESULT_SIZE };
const MAX_TRIALS = 200;
const MAX_ADOPTED = 4;

/** About the length of its response. */
function sizeOf(seen: Judgement): number {
  const size = seen.size ?? 0;
  // Several processes may have answered. Unanimous outcomes came from one, and reading them would parse them.
  if (seen.unanimous || size > MOST_WHOLE.one) return size;
  let results = 0;
  for (const { result } of seen.outcomes) results += printedLength(resultValue(result));
  return Math.max(size, results);
}

/** Experiments go into the evidence as they come, so the first stay whole, where `Trials` favours the latest. */
export class ExperimentRoom {
  private left = MOST_WHOLE.all;

  /** The form in which to keep it. Undefined if not even a summary can be. */
  fit(trial: Judgement): Trial | undefined {
    const size = sizeOf(trial);
    if (size > Math.min(this.left, MOST_WHOLE.one)) return summaryOf(trial);
    this.left -= size;
    return trial;
  }
}

interface Entry {
  trial: Trial;
  size: number;
}

/** The latest inputs that were tried, in bounded memory. */
export class Trials {
  private readonly entries = new Set<Entry>();
  private readonly entryOf = new WeakMap<Judgement, Entry>();
  private size = 0;
  /** Undefined stands for one that is not held. */
  private readonly adopted: (Entry | undefined)[] = [];

  get all(): Trial[] {
    return [...this.entries].map(({ trial }) => trial);
  }

  add(trial: Judgement): void {
    const entry = { trial, size: sizeOf(trial) };
    this.entries.add(entry);
    this.entryOf.set(trial, entry);
    this.size += entry.size;
    if (entry.size > MOST_WHOLE.one) this.summarize(entry);
    for (const oldest of this.entries) {
      if (this.entries.size > MAX_TRIALS) this.remove(oldest);
      else if (this.size > MOST_WHOLE.all) this.summarize(oldest);
      else break;
    }
  }

  /** Shrinking goes on from this one. Those from long before its end may have had another cause. */
  noteAdopted(trial: Judgement): void {
    this.adopted.push(this.entryOf.get(trial));
    if (this.adopted.length > MAX_ADOPTED) this.remove(this.adopted.shift());
  }

  delete(trial: Judgement): void {
    this.remove(this.entryOf.get(trial));
  }

  private remove(entry: Entry | undefined): void {
    if (entry && this.entries.delete(entry)) this.size -= entry.size;
  }

  private summarize(entry: Entry): void {
    const trial = isWhole(entry.trial) ? summaryOf(entry.trial) : entry.trial;
    this.size -= entry.size;
    if (trial) Object.assign(entry, { trial, size: 0 });
    else this.entries.delete(entry);
  }
}
