import type { Judgement, Oracle } from "../compare/oracle.js";
import { printedLength } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import type { Outcome } from "../model/result.js";
import { blankOutcomes, isWhole, shortCopy, summaryOf, type Trial } from "./case-summary.js";
import { MAX_ROW_SIZE, type Row } from "./learn/evidence.js";

const MOST = { cases: 1000, size: 2 ** 21 };

/** A copy that does not keep alive the block of output that it was read from, and its length as text. */
export function detached(oracle: Oracle, seen: Judgement): { seen: Judgement; size: number } {
  let size = 0;
  const copy = (value: Json): Json => {
    const short = shortCopy(value);
    size += short?.length ?? printedLength(value);
    return short ? short.value : value;
  };
  const outcomes = seen.outcomes.map((outcome): Outcome => {
    const { result } = outcome;
    if ("ok" in result) return { ...outcome, result: { ...result, ok: copy(result.ok) } };
    return { ...outcome, result: "error" in result ? { ...result, error: copy(result.error) } : result };
  });
  const input = seen.input === undefined ? undefined : copy(seen.input);
  const { loss, isolated, differedInSweep } = seen;
  return { seen: oracle.judge({ input, outcomes, loss, isolated, differedInSweep }) ?? seen, size };
}

/** The first cases of one kind, in bounded memory. They are not parsed unless a condition is learned. */
export class FirstCases {
  /** How many more gave a value, but had an input that is too long to keep. */
  tooLong = 0;
  private readonly unread: Trial[] = [];
  private readonly read: Row[] = [];
  private size = 0;

  add(seen: Judgement): void {
    if (this.unread.length + this.read.length + this.tooLong >= MOST.cases || this.size > MOST.size) return;
    const kept = (seen.size ?? 0) <= 2 * MAX_ROW_SIZE ? seen : summaryOf(seen);
    if (kept) {
      this.size += kept.size ?? 0;
      this.unread.push(kept);
    } else if (blankOutcomes(seen).some(({ result }) => "ok" in result)) this.tooLong++;
  }

  get rows(): readonly Row[] {
    for (const each of this.unread.splice(0)) {
      const { input, outcomes } = each;
      if (input !== undefined) this.read.push(isWhole(each) ? { input, outcomes } : each);
    }
    return this.read;
  }
}
