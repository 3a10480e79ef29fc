/** How much work a saved comparison asks of each run. */

import { type FunctionReport, lateFindsOf } from "../../model/report.js";

export interface Budget {
  readonly cases: number;
  readonly explore: number;
}

const USUAL = 10_000;
/** For a search that was still finding new behaviours when it ended. */
const UNFINISHED = { least: 30_000, most: 100_000 };
/** A slow function gets no more than so many times what one run managed: about two minutes, after eight seconds. */
const MOST_TIMES = 15;

const rounded = (count: number): number => Math.max(100, Number(count.toPrecision(1)));

/**
 * What the search needed, which a busy machine does not lower. `isCounted` is for a run whose work the user
 * gave as a count, which is kept. `load` is how many processes wanted each core meanwhile.
 */
export function budgetFor({ cases, explore }: FunctionReport, isCounted: boolean, load: number): Budget {
  const explored = explore?.inputs ?? 0;
  if (isCounted) return { cases: rounded(cases), explore: explore ? rounded(explored) : 0 };
  // Findings may have taken all of exploring's time.
  const isUnfinished = explore && (explored < cases / 10 || lateFindsOf(explore).isStillFinding);
  const needed = isUnfinished ? Math.min(UNFINISHED.most, Math.max(UNFINISHED.least, 2 * explored)) : USUAL;
  const most = MOST_TIMES * Math.max(1, load) * Math.max(cases, explored);
  return { cases: rounded(Math.min(USUAL, most)), explore: explore ? rounded(Math.min(needed, most)) : 0 };
}
