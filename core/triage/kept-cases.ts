import type { Judgement, Oracle } from "../compare/oracle.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { printedLength, printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import type { Outcome } from "../model/result.js";
import type { Row } from "./learn/evidence.js";

/** A longer case is still tested against every condition, but none is learned from it. */
export const MAX_ROW_SIZE = 20_000;
const MOST = { cases: 1000, size: 2 ** 21 };

/** A copy that does not keep alive the block of output that it was read from, and its length as text. */
export function detached(oracle: Oracle, seen: Judgement): { seen: Judgement; size: number } {
  let size = 0;
  const copy = (value: Json): Json => {
    const text = printedWithin(MAX_ROW_SIZE, value);
    size += text?.length ?? printedLength(value);
    return text === undefined ? value : parseJson(text, MAX_DOCUMENT_DEPTH);
  };
  const outcomes = seen.outcomes.map(({ implementation, result }): Outcome => {
    if ("ok" in result) return { implementation, result: { ...result, ok: copy(result.ok) } };
    return { implementation, result: "error" in result ? { ...result, error: copy(result.error) } : result };
  });
  const input = seen.input === undefined ? undefined : copy(seen.input);
  const { loss, isolated, differedInSweep } = seen;
  return { seen: oracle.judge({ input, outcomes, loss, isolated, differedInSweep }) ?? seen, size };
}

/** The first cases of one kind, in bounded memory. They are not parsed unless a condition is learned. */
export class FirstCases {
  private readonly unread: Judgement[] = [];
  private readonly read: Row[] = [];
  private size = 0;

  add(seen: Judgement): void {
    const size = seen.size ?? 0;
    if (
      this.unread.length + this.read.length >= MOST.cases ||
      size > 2 * MAX_ROW_SIZE ||
      this.size > MOST.size
    )
      return;
    this.size += size;
    this.unread.push(seen);
  }

  get rows(): readonly Row[] {
    for (const { input, outcomes } of this.unread.splice(0))
      if (input !== undefined) this.read.push({ input, outcomes });
    return this.read;
  }
}
