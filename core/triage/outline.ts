import type { Judgement } from "../compare/oracle.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { printedWithin } from "../json/pieces.js";
import { type Outcome, type Result, resultType } from "../model/result.js";
import { MAX_ROW_SIZE, type Row } from "./learn/evidence.js";

/**
 * What is kept of a case whose results are too large: its input and its verdict, with null for each
 * result's value. Dropping a passing one would make a condition seem right that takes in passing cases.
 */
export interface Outline extends Row, Pick<Judgement, "verdict" | "key"> {
  readonly isOutline: true;
  readonly comparison: Pick<Judgement["comparison"], "compared">;
}

/** An input that Polyform tried, in the form in which it is kept. */
export type Trial = Judgement | Outline;

export const isWhole = <Case extends object>(each: Case): each is Exclude<Case, Outline> =>
  !("isOutline" in each);

/** Undefined if its input is too large as well. */
export function outlineOf(seen: Judgement): Outline | undefined {
  if ((seen.inputText?.length ?? 0) > MAX_ROW_SIZE || seen.input === undefined) return undefined;
  const text = printedWithin(MAX_ROW_SIZE, seen.input);
  if (text === undefined) return undefined;
  return {
    isOutline: true,
    // The copy does not keep alive the response that the input was cut from.
    input: parseJson(text, MAX_DOCUMENT_DEPTH),
    outcomes: blankOutcomes(seen),
    verdict: seen.verdict,
    key: seen.key,
    comparison: { compared: seen.unanimous?.implementations.length ?? seen.comparison.compared },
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
