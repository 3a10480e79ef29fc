import { blankOutcomes, type Judgement, type Oracle } from "../compare/oracle.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { printedLength, printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import type { Subject } from "../model/condition.js";
import type { Outcome } from "../model/result.js";

/** A longer case is still tested against every condition, but none is learned from it. */
export const MAX_ROW_SIZE = 20_000;

const MOST = { cases: 1000, size: 2 ** 21 };

/** A case that has run, as far as a condition can see it. */
export interface Row extends Subject {
  readonly input: Json;
}

export const inputOf = ({ input }: Subject): Json => input ?? null;

/** A copy that does not keep alive the output that it was read from. Undefined for a value too long to learn from. */
function shortCopy(value: Json): { readonly value: Json; readonly length: number } | undefined {
  const text = printedWithin(MAX_ROW_SIZE, value);
  return text === undefined ? undefined : { value: parseJson(text, MAX_DOCUMENT_DEPTH), length: text.length };
}

/** The same for a whole case, with its length as text. */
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
  private readonly unread: Subject[] = [];
  private readonly read: Row[] = [];
  private size = 0;

  add(seen: Judgement): void {
    if (this.unread.length + this.read.length + this.tooLong >= MOST.cases || this.size > MOST.size) return;
    if ((seen.size ?? 0) <= 2 * MAX_ROW_SIZE) {
      this.size += seen.size ?? 0;
      this.unread.push(seen);
      return;
    }
    // Dropping one with large results would make a condition seem right that takes in passing cases.
    const input = (seen.inputText?.length ?? 0) > MAX_ROW_SIZE ? undefined : shortCopy(seen.input ?? null);
    const outcomes = blankOutcomes(seen);
    this.size += input?.length ?? 0;
    if (input) this.unread.push({ input: input.value, outcomes });
    else if (outcomes.some(({ result }) => "ok" in result)) this.tooLong++;
  }

  get rows(): readonly Row[] {
    for (const { input, outcomes } of this.unread.splice(0))
      if (input !== undefined) this.read.push({ input, outcomes });
    return this.read;
  }
}
