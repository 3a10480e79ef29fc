/** The pieces of a text pattern, and the fact that a row of them makes. */

import { celLiteral } from "../../compare/condition/literal.js";
import { classOf, patternOf } from "../../compare/condition/pattern.js";
import type { Fact } from "./fact.js";

export interface Atom {
  /** In RE2's syntax. */
  readonly source: string;
  /** Set for characters that stand for themselves. */
  readonly literal?: string;
  readonly cost: number;
}

export const START: Atom = { source: "^", cost: 0.1 };
export const END: Atom = { source: "$", cost: 0.1 };
export const SPACES: Atom = { source: "\\s*", cost: 0.1 };
export const GAP: Atom = { source: ".*", cost: 0.3 };

/** JavaScript's own engine is far faster, and is safe for a pattern with no gap. */
export function nativeRegex(source: string, flags: string = "u"): RegExp {
  const native = source.replace(/\\(?:x\{|.)/g, (found) => (found === "\\x{" ? "\\u{" : found));
  return new RegExp(native, flags);
}

/** Of two patterns that fit alike, the one that says more is the safer to accept, so a longer one costs less. */
export const literalAtom = (literal: string): Atom => ({ source: patternOf(literal), literal, cost: -0.02 });
export const setAtom = (characters: readonly string[]): Atom => ({
  source: classOf(characters),
  cost: -0.01,
});

/** Looks for the pieces between the gaps in turn, where one expression would backtrack. */
function matcherOf(atoms: readonly Atom[]): (text: string) => boolean {
  const sources = [""];
  for (const atom of atoms) sources.push(atom === GAP ? "" : sources.pop() + atom.source);
  const pieces = sources.map((source) => nativeRegex(source, "gu"));
  return (text) => {
    let at = 0;
    return pieces.every((piece) => {
      piece.lastIndex = at;
      const isFound = piece.test(text);
      at = piece.lastIndex;
      return isFound;
    });
  };
}

/** A gap takes in line breaks, which the CEL need say only if texts `haveLines`. */
export function patternFact(atoms: readonly Atom[], haveLines: boolean = false): Fact {
  const matches = matcherOf(atoms);
  const holds: Fact["holds"] = (value) => typeof value === "string" && matches(value);
  const cost = atoms.reduce((sum, atom) => sum + atom.cost, 1);
  // That only spaces may come between two marks is often for want of trying what else may.
  const demands = atoms.reduce((sum, atom) => sum + (atom === GAP ? 0 : atom === SPACES ? 4 : 1), 0);
  const [starts, ends] = [atoms[0] === START, atoms.at(-1) === END];
  const middle = atoms.slice(Number(starts), ends ? -1 : undefined);
  if (middle.every(({ literal }) => literal !== undefined)) {
    const piece = celLiteral(middle.map(({ literal }) => literal).join(""));
    const method = starts ? "startsWith" : ends ? "endsWith" : "contains";
    const cel = (value: string): string =>
      starts && ends ? `${value} == ${piece}` : `${value}.${method}(${piece})`;
    return { holds, cost, demands, cel };
  }
  const source = atoms.map((atom, i) => (atom.source === `${atoms[i - 1]?.source}*` ? "+" : atom.source));
  const pattern = (haveLines && atoms.includes(GAP) ? "(?s)" : "") + source.join("");
  const quoted = pattern.includes("\\") ? `r"${pattern}"` : `"${pattern}"`;
  return { holds, cost: cost + 0.1, demands, cel: (value) => `${value}.matches(${quoted})` };
}
