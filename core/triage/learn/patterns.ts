/**
 * Patterns that the minimized input's text matches. Each grows to the right, one atom at a time, and
 * is tried only on the texts that its parent matched. Only the most promising of each length grow on.
 */

import {
  type Atom,
  atomsAt,
  classOf,
  END,
  type Families,
  fillerAt,
  GAP,
  literalAtom,
  patternTest,
  START,
  WORD_EDGE,
} from "./atoms.js";
import { allFailing, allPassing, type Evidence, type Row } from "./evidence.js";
import type { Selector, Test } from "./selector.js";

const FOR_INPUTS = { length: 10, width: 48, starts: 40 };
const FOR_RESULTS = { length: 4, width: 10, starts: 16 };
// With more, a run of digits could be matched in very many ways.
const MOST_RUNS = 2;
const MOST_SKIPPED = 2;
const MOST_LEADING = 4;
const MOST_ABSENT = 6;

interface Pattern {
  readonly atoms: readonly Atom[];
  /** Where it goes on in the minimized text. */
  readonly next: number;
  readonly failing: readonly string[];
  readonly passing: readonly string[];
}

const isWord = (character: string | undefined): boolean => character !== undefined && /\w/.test(character);

function textsOf(selector: Selector, rows: readonly Row[]): string[] {
  return [
    ...new Set(rows.flatMap((row) => selector.values(row).filter((value) => typeof value === "string"))),
  ];
}

export function patternTests(
  selector: Selector,
  text: string,
  evidence: Evidence,
  families: Families,
): Test[] {
  const limits = selector.way.side === undefined ? FOR_INPUTS : FOR_RESULTS;
  const characters = [...text];
  const failing = textsOf(selector, allFailing(evidence));
  const passing = textsOf(selector, allPassing(evidence));
  const isEdge = (at: number): boolean => isWord(characters[at - 1]) !== isWord(characters[at]);
  const half = limits.starts / 2;
  let level: Pattern[] = [{ atoms: [START], next: 0, failing, passing }];
  // Shrinking takes off a sign or another mark that may come first.
  const leading = [...new Set(failing.flatMap((other) => /^[^\p{L}\p{N}\p{Cs}]/u.exec(other) ?? []))];
  if (leading.length > 0 && leading.length <= MOST_LEADING)
    level.push({ atoms: [START, { source: `${classOf(leading)}?`, cost: 0.2 }], next: 0, failing, passing });
  for (const next of characters.keys()) {
    if (next >= half && next < characters.length - half) continue;
    level.push({ atoms: [], next, failing, passing });
    if (isWord(characters[next]) && isEdge(next)) level.push({ atoms: [WORD_EDGE], next, failing, passing });
  }
  const tests = new Map<string, Test>();
  const matched = new Map<string, Pick<Pattern, "failing" | "passing">>();
  for (let length = 0; length < limits.length && level.length > 0; length++) {
    const grown: Pattern[] = [];
    for (const parent of level) {
      const last = parent.atoms.at(-1) ?? START;
      const steps = parent.next < characters.length ? atomsAt(characters, parent.next, families) : [];
      if (length > 0 && parent.next === characters.length) steps.push([END, 1]);
      if (length > 0 && last !== WORD_EDGE && isWord(characters[parent.next - 1]) && isEdge(parent.next))
        steps.push([WORD_EDGE, 0]);
      const filler =
        length > 0 && !last.isRun && parent.next < characters.length && fillerAt(characters, parent.next);
      if (filler) steps.push([filler, 0]);
      if (length > 0 && !last.isRun && last !== WORD_EDGE && selector.way.side === undefined)
        for (let taken = 0; taken <= MOST_SKIPPED && parent.next + taken < characters.length; taken++)
          steps.push([GAP, taken]);
      const runs = parent.atoms.filter(({ isRun }) => isRun).length;
      const siblings = new Set<string>();
      for (const [atom, taken] of parent.next > characters.length ? [] : steps) {
        const { isRun = false } = atom;
        if (isRun && (last.isRun || runs >= MOST_RUNS || parent.atoms.length === 0)) continue;
        const atoms = [...parent.atoms, atom];
        const test = patternTest(atoms);
        const name = test.cel("");
        const texts = matched.get(name) ?? {
          failing: parent.failing.filter(test.holds),
          passing: parent.passing.filter(test.holds),
        };
        matched.set(name, texts);
        // Classes overlap, and one that matches what a plainer sibling does adds nothing.
        const reach = `${texts.failing.length} ${texts.passing.length} ${isRun && atom.source === GAP.source} ${isRun} ${taken}`;
        if (siblings.has(reach) && atom.cost > 0) continue;
        siblings.add(reach);
        if (!isRun) tests.set(name, test);
        const keepsAll = atom.literal !== undefined && texts.failing.length === parent.failing.length;
        if (texts.passing.length > 0 || keepsAll) grown.push({ atoms, next: parent.next + taken, ...texts });
      }
    }
    level = mostPromising(grown, limits.width);
  }
  return [...tests.values(), ...(selector.isSingle ? absenceTests(text, passing) : [])];
}

/** Half for the failing texts that they keep, and half for how few passing ones come with those. */
function mostPromising(patterns: readonly Pattern[], width: number): Pattern[] {
  const top = (score: (failing: number, passing: number) => number): Pattern[] =>
    patterns
      .toSorted(
        (a, b) => score(b.failing.length, b.passing.length) - score(a.failing.length, a.passing.length),
      )
      .slice(0, width / 2);
  return [
    ...new Set([
      ...top((failing, passing) => failing ** 2 / (failing + passing)),
      ...top((failing, passing) => (Math.log(1 + failing) * failing) / (failing + passing)),
    ]),
  ];
}

/** A cause may need something to be missing: a mark or a word that many passing texts have. */
function absenceTests(text: string, passing: readonly string[]): Test[] {
  return [/[^\p{L}\p{N}\p{Cs}]/gu, /[A-Za-z]{2,}/g].flatMap((piece) => {
    const own = new Set(text.match(piece));
    const counts = new Map<string, number>();
    for (const other of passing)
      for (const found of new Set(other.match(piece))) counts.set(found, (counts.get(found) ?? 0) + 1);
    return [...counts]
      .filter(([found, count]) => !own.has(found) && count > passing.length / 10)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_ABSENT)
      .map(([found]): Test => {
        const atoms = [...found].map(literalAtom);
        const present = patternTest(atoms.length > 1 ? [WORD_EDGE, ...atoms, WORD_EDGE] : atoms);
        return {
          holds: (value) => typeof value === "string" && !present.holds(value),
          cel: (value) => `!${present.cel(value)}`,
          cost: 1.4,
        };
      });
  });
}
