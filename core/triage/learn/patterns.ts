/** The pieces of a text pattern, and the facts that a row of them makes. */

import { celLiteral } from "../../compare/condition/literal.js";
import { classOf, patternOf } from "../../compare/condition/pattern.js";
import type { Fact } from "./fact.js";

export interface Atom {
  /** In RE2's syntax. */
  readonly source: string;
  /** Set for characters that stand for themselves. */
  readonly literal?: string;
  /** Set for a run of digits. An open one may be longer. */
  readonly digits?: { readonly least: number; readonly isOpen: boolean };
  readonly cost: number;
}

const MOST_ATOMS = 8;

function digitsAtom(least: number, isOpen: boolean): Atom {
  const count = (isOpen ? ["*", "+"] : ["", ""])[least] ?? `{${least}${isOpen ? "," : ""}}`;
  return { source: `[0-9]${count}`, digits: { least, isOpen }, cost: isOpen ? 0.2 : 0.15 };
}

export const Piece = {
  start: { source: "^", cost: 0.1 },
  end: { source: "$", cost: 0.1 },
  spaces: { source: "\\s*", cost: 0.1 },
  gap: { source: ".*", cost: 0.3 },
  digit: digitsAtom(1, false),
  moreDigits: digitsAtom(0, true),
  filler: { source: "[0-9A-Za-z]", cost: 0.25 },
  mark: { source: "[^0-9A-Za-z]", cost: -0.01 },
};
const { start, end, spaces, gap, digit, moreDigits, filler } = Piece;

/** JavaScript's own engine is far faster, and is safe for a pattern with no gap. */
export function nativeRegex(source: string, flags: string = "u"): RegExp {
  const native = source.replace(/\\(?:x\{|.)/g, (found) => (found === "\\x{" ? "\\u{" : found));
  return new RegExp(native, flags);
}

/** Of two patterns that fit alike, the one that says more is the safer to accept, so a longer one costs less. */
export const literalAtom = (literal: string): Atom => ({ source: patternOf(literal), literal, cost: -0.02 });
export const setAtom = (members: readonly string[]): Atom => ({ source: classOf(members), cost: -0.01 });
export const eitherCase = (letter: string): Atom => setAtom([letter.toUpperCase(), letter.toLowerCase()]);

/** A long number may matter by its length, and a word may fail in every spelling but one. */
function blurred(atom: Atom): Atom {
  if (/^[A-Za-z]$/.test(atom.source)) return eitherCase(atom.source);
  return /^(\d|\[\d-9\])$/.test(atom.source) ? digit : atom;
}

/** Each stretch of a template is a fact: as it is, with its marks alone, and blurred. */
export function patternFacts(template: readonly Atom[], haveLines: boolean): Fact[] {
  const forms = [template, template.map((atom) => (atom.cost < 0 ? atom : gap)), template.map(blurred)];
  return forms.flatMap(stretchesOf).map((atoms) => patternFact(atoms, haveLines));
}

/** The one atom that says what two neighbours do, if there is one. */
function jointOf(a: Atom, b: Atom): Atom | undefined {
  const source = a.source + b.source;
  // A piece of a word is hard to read, and is found in other words by chance.
  if (/^([A-Za-z]+|[0-9]+)$/.test(source)) return literalAtom(source);
  if (/^([A-Za-z]|\[[A-Z][a-z]\])+$/.test(source)) return { source, cost: -0.01 };
  if ([a, b].includes(gap) && [a, b].every((atom) => [gap, filler, spaces, moreDigits].includes(atom)))
    return gap;
  const [x, y] = [a.digits, b.digits];
  return x && y && digitsAtom(x.least + y.least, x.isOpen || y.isOpen);
}

function stretchesOf(template: readonly Atom[]): Atom[][] {
  const isRun = (atom: Atom): boolean => [gap, spaces, moreDigits].includes(atom);
  const atoms: Atom[] = [];
  for (const atom of template) {
    const joint = atoms[0] && jointOf(atoms.at(-1) as Atom, atom);
    if (joint) atoms.pop();
    atoms.push(joint ?? atom);
  }
  const stretches: Atom[][] = [];
  for (let from = 0; from < atoms.length; from++) {
    for (let to = from + 1; to <= Math.min(atoms.length, from + MOST_ATOMS); to++) {
      const stretch = atoms.slice(from, to).map((atom, i, { length }) =>
        // At an end, further digits say nothing.
        atom.digits?.least && (i === 0 || i === length - 1) ? digitsAtom(atom.digits.least, false) : atom,
      );
      const [first, last] = [stretch[0], stretch.at(-1)] as [Atom, Atom];
      if (isRun(first) || isRun(last) || stretch.filter((atom) => atom === gap).length > 2) continue;
      if (stretch.every((atom) => atom === start || atom === end || isRun(atom))) continue;
      // Digits between digits are hard to read, and each such run multiplies the time that a match may take.
      const between = stretch.filter((b, i) => stretch[i - 1]?.digits?.isOpen && /^\[?\d/.test(b.source));
      if (between.length <= 1) stretches.push(stretch);
    }
  }
  return stretches;
}

/** Looks for the pieces between the gaps in turn, where one expression would backtrack. */
function matcherOf(atoms: readonly Atom[]): (text: string) => boolean {
  const sources = [""];
  for (const atom of atoms) sources.push(atom === gap ? "" : sources.pop() + atom.source);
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
function patternFact(atoms: readonly Atom[], haveLines: boolean): Fact {
  const matches = matcherOf(atoms);
  const holds: Fact["holds"] = (value) => typeof value === "string" && matches(value);
  const cost = atoms.reduce((sum, atom) => sum + atom.cost, 1);
  // That only spaces may come between two marks is often for want of trying what else may.
  const demands = atoms.reduce((sum, atom) => sum + (atom === gap ? 0 : atom === spaces ? 4 : 1), 0);
  const [starts, ends] = [atoms[0] === start, atoms.at(-1) === end];
  const middle = atoms.slice(Number(starts), ends ? -1 : undefined);
  if (middle.every(({ literal }) => literal !== undefined)) {
    const piece = celLiteral(middle.map(({ literal }) => literal).join(""));
    const method = starts ? "startsWith" : ends ? "endsWith" : "contains";
    const cel = (value: string): string =>
      starts && ends ? `${value} == ${piece}` : `${value}.${method}(${piece})`;
    return { holds, cost, demands, cel };
  }
  const pattern =
    (haveLines && atoms.includes(gap) ? "(?s)" : "") + atoms.map(({ source }) => source).join("");
  const quoted = pattern.includes("\\") ? `r"${pattern}"` : `"${pattern}"`;
  return { holds, cost: cost + 0.1, demands, cel: (value) => `${value}.matches(${quoted})` };
}
