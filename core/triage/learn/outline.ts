/** The pattern that is left of a minimized text without the places where a change made no difference. */

import { type Atom, GAP, LONG_GAP, literalAtom, patternTest } from "./atoms.js";
import type { Test } from "./selector.js";

const MOST_CHARACTERS = 16;
const COST = 1.3;
const DIGIT: Atom = { source: "[0-9]", cost: 0 };

/** `failing` has the texts that were tried and failed alike. Those one character away are read. */
export function outlineTests(characters: readonly string[], failing: readonly string[]): Test[] {
  if (characters.length > MOST_CHARACTERS || characters.some((each) => /\p{Cs}/u.test(each))) return [];
  const neighbours = failing.filter(({ length }) => length <= 2 * MOST_CHARACTERS).map((text) => [...text]);
  /** The characters that may stand in the place of `taken` characters from `at` on. */
  const standIns = (at: number, taken: number): string[] =>
    neighbours.flatMap((other) => {
      const character = other[at];
      const isNeighbour =
        character !== undefined &&
        character !== characters[at] &&
        other.join("") === characters.toSpliced(at, taken, character).join("");
      return isNeighbour ? [character] : [];
    });
  const steps = characters.flatMap((character, at): Atom[] => {
    const others = standIns(at, 1);
    const isDigit = /^[0-9]+$/.test(character + others.join(""));
    const own = others.length === 0 ? literalAtom(character) : isDigit ? DIGIT : GAP;
    const isOpen = standIns(at, 0).some((other) => /[A-Za-z0-9]/.test(other));
    return isOpen ? [GAP, own] : [own];
  });
  const atoms = steps.filter((atom, i) => atom !== GAP || (i > 0 && steps[i - 1] !== GAP));
  if (atoms.at(-1) === GAP) atoms.pop();
  if (!atoms.includes(GAP) || atoms.filter(({ literal }) => literal).length < 2) return [];
  return [GAP, LONG_GAP].map((gap) => ({
    ...patternTest(atoms.map((atom) => (atom === GAP ? gap : atom))),
    cost: COST + gap.cost,
  }));
}
