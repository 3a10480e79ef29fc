/** Under `diff`, one input stands for several calls. A way says how one differs from the first, which is by position. */

export const WAY_TYPES = [
  "again",
  "at_moment",
  "by_keyword",
  "defaults_left_out",
  "not_awaited",
  "other_types",
] as const;

export interface Way {
  readonly type: (typeof WAY_TYPES)[number];
  /** The parameters that went by keyword, or were left out. For other types, clauses such as "tuple for list". For a moment, its time. */
  readonly parameters?: string[];
  /** Where one JSON value fits several types: which of them it gets, from 0 for the usual one. */
  readonly turn?: number;
}

/** Completes "called ...". */
export function wayInWords({ type, parameters = [] }: Way): string {
  const names = parameters.join(", ");
  return {
    again: "a second time in one process",
    at_moment: `with the clock at ${names}, and fixed random numbers`,
    by_keyword: `with ${names} by keyword`,
    defaults_left_out: `with ${names} left out`,
    not_awaited: "without awaiting the result",
    other_types: `with other types that are allowed: ${names}`,
  }[type];
}
