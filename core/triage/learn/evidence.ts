import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Outcome } from "../../model/result.js";

/** A longer case is still tested against every condition, but none is learned from it. */
export const MAX_ROW_SIZE = 20_000;

/** Nothing is learned from the parts of a longer result, since that takes some fifty times the room of its text. */
export const MAX_RESULT_SIZE = 2 ** 18;

/** A case that has run, as far as a condition can see it. */
export interface Row {
  readonly input: Json;
  readonly outcomes: readonly Outcome[];
}

/** What a condition is learned from. */
export interface Evidence {
  /** The minimized input first. Only facts that hold for all of these are considered. */
  readonly anchors: readonly [Row, ...Row[]];
  /** The run's own cases: those that fail alike and that nothing explains yet, and those that pass. */
  readonly failing: readonly Row[];
  readonly passing: readonly Row[];
  /** Inputs that Polyform made up, while shrinking or to test a condition. They cluster, so they weigh less. */
  readonly failingTrials: Row[];
  readonly passingTrials: Row[];
  /** Cases on which all give an error. That says little about a cause, so they only break ties. */
  readonly refused: Row[];
}

export const allFailing = ({ failing, failingTrials }: Evidence): Row[] => [...failing, ...failingTrials];
export const allPassing = ({ passing, passingTrials }: Evidence): Row[] => [...passing, ...passingTrials];

const texts = new WeakMap<Row, string>();

/** The first row for each input. A generator that repeats itself is no further evidence. */
export function distinct<Case extends Row>(rows: readonly Case[]): Case[] {
  const seen = new Set<string>();
  return rows.filter((row) => {
    const text = texts.get(row) ?? printJson(row.input);
    texts.set(row, text);
    return seen.size < seen.add(text).size;
  });
}
