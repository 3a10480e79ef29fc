import { ANY_CHARACTER, type Characters } from "./characters.js";

/** Regular expressions and ABNF are both read into terms, so one matcher and one drawer serve both. */
export type Term =
  | { readonly kind: "character"; readonly set: Characters }
  | { readonly kind: "sequence"; readonly items: readonly Term[] }
  | { readonly kind: "choice"; readonly options: readonly Term[] }
  | Repeat
  | Rule
  | Assertion;

export interface Repeat {
  readonly kind: "repeat";
  readonly item: Term;
  readonly min: number;
  readonly max: number;
}

/** Every use of a rule is the same object. Its body is set afterwards, since it may lead back to the rule. */
export interface Rule {
  readonly kind: "rule";
  body: Term;
}

export type Assertion =
  | { readonly kind: "start" | "end" }
  | { readonly kind: "boundary"; readonly negate: boolean }
  | { readonly kind: "lookahead" | "lookbehind"; readonly negate: boolean; readonly body: Term };

export const EMPTY: Term = { kind: "sequence", items: [] };

export const ANY_TEXT: Term = {
  kind: "repeat",
  item: { kind: "character", set: ANY_CHARACTER },
  min: 0,
  max: Infinity,
};

export const sequence = (items: readonly Term[]): Term =>
  items.length === 1 ? (items[0] as Term) : { kind: "sequence", items };

export const choice = (options: readonly Term[]): Term =>
  options.length === 1 ? (options[0] as Term) : { kind: "choice", options };

/** A pattern or grammar that cannot be used. The message is a phrase to put after its name. */
export class TermError extends Error {}
