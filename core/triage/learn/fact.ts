import type { Json } from "../../json/value.js";
import type { Row } from "./evidence.js";
import type { Selector, Test } from "./selector.js";

/**
 * One part of a condition. `holds` is a fast twin of `text`, used only to choose among facts: every
 * count and verdict comes from the compiled text.
 */
export interface Fact {
  readonly text: string;
  readonly cost: number;
  /** The implementation whose result it reads, if any. */
  readonly side: string | undefined;
  holds(row: Row): boolean;
  /** It is an upper limit, drawn where the cases at hand end. */
  readonly isFitted?: boolean;
  /** For a limit: the same limit moved out to the nearest of these passing cases. */
  readonly widen?: (passing: readonly Row[]) => Fact | undefined;
  /** For a limit on a whole number of the input: the values between which nothing has been tried. */
  readonly gap?: {
    readonly inputWith: (amount: bigint) => Json;
    readonly inside: bigint;
    readonly outside: bigint;
  };
}

export function factOf(selector: Selector, test: Test): Fact {
  return {
    text: selector.way.wrap(test.cel),
    cost: selector.way.cost + test.cost,
    side: selector.way.side,
    holds: (row) => selector.values(row).some((value) => test.holds(value)),
  };
}

export const textOf = (facts: readonly Fact[]): string =>
  facts.map(({ text }) => text).join(" && ") || "true";
export const holdAll = (facts: readonly Fact[], row: Row): boolean => facts.every((fact) => fact.holds(row));
export const costOf = (facts: readonly Fact[]): number => facts.reduce((sum, { cost }) => sum + cost, 0);
