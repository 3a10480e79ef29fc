import type { JsonNumber } from "../json/value.js";

export type Literal = string | JsonNumber;

/** A literal in the code under test, or a literal piece of one of its regular expressions. */
export interface Word {
  readonly value: Literal;
  /** From the folder of polyform.toml, with forward slashes. */
  readonly path: string;
  readonly line: number;
  /** The regular expression that it is a piece of. */
  readonly pattern?: string;
  /** It is from the `--against` revision, and so are its path and line. */
  readonly ofRevision?: boolean;
  /** Under `--against`, in a changed file: the lines to the nearest change, and 0 within one. */
  readonly distance?: number;
}
