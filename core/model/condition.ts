/** Conditions and regular expressions, as the parts that hold one see them. `compare` makes them. */
import type { Json } from "../json/value.js";
import type { Outcome } from "./result.js";

/** One case. Pass the same `input` and `outcomes` to many conditions, and each is converted once. */
export interface Subject {
  readonly input: Json | undefined;
  readonly outcomes: readonly Outcome[];
  /**
   * Give `{}` with a case that is tested now and then dropped. What is converted is kept in there,
   * and not in a weak table, whose entries are slow to collect by the million.
   */
  readonly memo?: { variables?: object };
}

export interface Condition {
  readonly text: string;
  /** If not, it can be tested before the case has run. */
  readonly readsResults: boolean;
  /** Undefined if it failed on this case, as on a missing field, or gave something but a boolean. */
  test(subject: Subject): boolean | undefined;
}

/** A condition that cannot be used. The caller knows which file or flag it came from, and says so. */
export class ConditionError extends Error {
  constructor(
    message: string,
    /** Where in the condition's text, in UTF-16 units from 0. */
    readonly offset: number,
  ) {
    super(message);
  }
}

export interface Regex {
  test(text: string): boolean;
  /** `replacement` is literal: `$1` is a dollar sign and a one. */
  replace(text: string, replacement: string): string;
}

/** Each loads a large library, so it is called only for a project that uses it. */
export interface Compilers {
  /** The compiler throws `ConditionError`. */
  loadConditions(): Promise<(text: string) => Condition>;
  /** The compiler gives a phrase that says why a pattern is no regular expression. */
  loadRegexes(): Promise<(pattern: string) => Regex | string>;
}

/** The message for a condition that does not compile. `name` is its key or flag. */
export function wrongCondition(name: string, text: string, { message, offset }: ConditionError): string {
  const start = Math.max(0, offset - 60);
  const line = text.slice(start, offset + 40).replace(/\s/g, " ");
  return (
    `${name} is not a condition: ${message}, at character ${offset + 1}.\n    ${line}\n    ${" ".repeat(offset - start)}^\n` +
    'Write it in CEL, over input and results, such as input.contains("_").'
  );
}
