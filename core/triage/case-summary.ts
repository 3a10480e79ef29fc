import { comparedIn, type Judgement } from "../compare/oracle.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { printedWithin } from "../json/pieces.js";
import type { Json } from "../json/value.js";
import { type Outcome, type Result, resultType } from "../model/result.js";
import { MAX_ROW_SIZE, type Row } from "./learn/evidence.js";

/**
 * What is kept of a case whose results are too large: its input and its verdict, with null for each
 * result's value. Dropping a passing one would make a condition seem right that takes in passing cases.
 */
export interface CaseSummary extends Row, Pick<Judgement, "verdict" | "key"> {
  readonly isSummary: true;
  /** The length of its input as text. */
  readonly size: number;
  readonly comparison: Pick<Judgement["comparison"], "compared">;
}

/** An input that Polyform tried, in the form in which it is kept. */
export type Trial = Judgement | CaseSummary;

export const isWhole = <Case extends object>(each: Case): each is Exclude<Case, CaseSummary> =>
  !("isSummary" in each);

/** A copy that does not keep alive the output that it was read from. Undefined for a value too long to learn from. */
export function shortCopy(value: Json): { readonly value: Json; readonly length: number } | undefined {
  const text = printedWithin(MAX_ROW_SIZE, value);
  return text === undefined ? undefined : { value: parseJson(text, MAX_DOCUMENT_DEPTH), length: text.length };
}

/** Undefined if its input is too large as well. */
export function summaryOf(seen: Judgement): CaseSummary | undefined {
  if ((seen.inputText?.length ?? 0) > MAX_ROW_SIZE || seen.input === undefined) return undefined;
  const input = shortCopy(seen.input);
  if (!input) return undefined;
  return {
    isSummary: true,
    input: input.value,
    size: input.length,
    outcomes: blankOutcomes(seen),
    verdict: seen.verdict,
    key: seen.key,
    comparison: { compared: comparedIn(seen) },
  };
}

/** Unanimous results are not read, since that would parse them. */
export function blankOutcomes(seen: Judgement): Outcome[] {
  const { unanimous } = seen;
  const blank = (implementation: string, type: string): Outcome => ({
    implementation,
    result: { [type]: null } as Result,
  });
  return unanimous
    ? unanimous.implementations.map((id) => blank(id, unanimous.errorText === undefined ? "ok" : "error"))
    : seen.outcomes.map(({ implementation, result }) => blank(implementation, resultType(result)));
}
