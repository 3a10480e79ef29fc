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
  LONG_GAP,
  literalAtom,
  patternTest,
  START,
  WORD_EDGE,
} from "./atoms.js";
import { allFailing, allPassing, type Evidence, type Row } from "./evidence.js";
import { outlineTests } from "./outline.js";
import type { Selector, Test } from "./selector.js";

const FOR_INPUTS = { length: 10, width: 48, starts: 40, tests: 60 };
const FOR_RESULTS = { length: 4, width: 10, starts: 16, tests: 20 };
// With more, a run of digits could be matched in very many ways.
const MOST_RUNS = 2;
const MOST_SKIPPED = 2;
const MOST_LEADING = 4;
const MOST_ABSENT = 6;

/** A pattern of this length that many passing texts match, and failing ones hardly more often, is given up. */
const IDLE = { length: 2, texts: 30, share: 0.2, lift: 1.1 };

interface Start {
  readonly atoms: readonly Atom[];
  /** Where it goes on in the minimized text. */
  readonly next: number;
}

interface Texts {
  readonly failing: readonly string[];
  readonly passing: readonly string[];
}

type Pattern = Start & Texts & { readonly start?: number };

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
  const isInput = selector.way.side === undefined;
  const limits = isInput ? FOR_INPUTS : FOR_RESULTS;
  const characters = [...text];
  const all = {
    failing: textsOf(selector, allFailing(evidence)),
    passing: textsOf(selector, allPassing(evidence)),
  };
  const saysNothing = ({ failing, passing }: Texts): boolean =>
    passing.length > Math.max(IDLE.texts, IDLE.share * all.passing.length) &&
    failing.length * all.passing.length < IDLE.lift * passing.length * all.failing.length;
  const gaps = !isInput ? [] : all.failing.some((other) => other.includes("\n")) ? [GAP, LONG_GAP] : [GAP];
  // Of the patterns that match the same texts, only the plainest can be chosen.
  const tests = new Map<string, Texts & { readonly test: Test }>();
  const matched = new Map<string, Texts>();
  let level: Pattern[] = startsOf(characters, all.failing, limits.starts).map((start) => ({
    ...start,
    ...all,
  }));
  for (let length = 0; length < limits.length && level.length > 0; length++) {
    const grown: Pattern[] = [];
    for (const parent of level) {
      const siblings = new Set<string>();
      for (const [atom, taken] of stepsFrom(parent, characters, families, length > 0, gaps)) {
        const { isRun = false } = atom;
        const atoms = [...parent.atoms, atom];
        const start = parent.start ?? parent.next;
        const test = wholeWordsFirst(patternTest(atoms), atoms, characters, start, parent.next + taken);
        const name = test.cel("");
        const texts = matched.get(name) ?? {
          failing: parent.failing.filter(test.holds),
          passing: parent.passing.filter(test.holds),
        };
        matched.set(name, texts);
        // Classes overlap, and one that matches what a plainer sibling does adds nothing.
        const reach = `${texts.failing.length} ${texts.passing.length} ${gaps.indexOf(atom)} ${isRun} ${taken}`;
        if ((siblings.has(reach) && atom.cost > 0) || (length >= IDLE.length && saysNothing(texts))) continue;
        siblings.add(reach);
        const likeness = isRun ? undefined : fingerprintOf(texts);
        if (likeness && test.cost < (tests.get(likeness)?.test.cost ?? Number.POSITIVE_INFINITY))
          tests.set(likeness, { test, ...texts });
        const keepsAll = atom.literal !== undefined && texts.failing.length === parent.failing.length;
        // After a word's end, the next atom would say the same.
        if (atom !== WORD_EDGE && (texts.passing.length > 0 || keepsAll))
          grown.push({ atoms, start, next: parent.next + taken, ...texts });
      }
    }
    level = mostPromising(grown, limits.width);
  }
  const words = [...new Set(text.match(/[A-Za-z]{2,20}/g))].map((word) =>
    patternTest([...word].map(literalAtom)),
  );
  return [
    ...worthAsking([...tests.values()], all, limits.tests).map(({ test }) => test),
    ...(isInput ? outlineTests(characters, all.failing) : []),
    ...words.map((test) => ({ ...test, cost: 0.96 })),
    ...(selector.isSingle ? absenceTests(text, all.passing) : []),
  ];
}

/** A piece of a word is hard to read, and is found in other words by chance. */
function wholeWordsFirst(
  test: Test,
  atoms: readonly Atom[],
  characters: readonly string[],
  start: number,
  end: number,
): Test {
  const isInWord = (at: number): boolean =>
    /^[A-Za-z]{2}$/.test(`${characters[at - 1] ?? ""}${characters[at] ?? ""}`);
  const cuts = [atoms[0]?.literal && isInWord(start), atoms.at(-1)?.literal && isInWord(end)].filter(Boolean);
  return { ...test, cost: test.cost + 0.15 * cuts.length };
}

function fingerprintOf({ failing, passing }: Texts): string {
  const sumOf = (texts: readonly string[]): number =>
    texts.reduce((sum, text) => (Math.imul(sum, 31) + text.length + (text.charCodeAt(0) || 0)) | 0, 0);
  return `${failing.length} ${passing.length} ${sumOf(failing)} ${sumOf(passing)}`;
}

function startsOf(characters: readonly string[], failing: readonly string[], most: number): Start[] {
  const starts: Start[] = [{ atoms: [START], next: 0 }];
  // Shrinking takes off a sign or another mark that may come first.
  const leading = [...new Set(failing.flatMap((other) => /^[^\p{L}\p{N}\p{Cs}]/u.exec(other) ?? []))];
  if (leading.length > 0 && leading.length <= MOST_LEADING)
    starts.push({ atoms: [START, { source: `${classOf(leading)}?`, cost: 0.2 }], next: 0 });
  for (const next of characters.keys()) {
    if (next >= most / 2 && next < characters.length - most / 2) continue;
    starts.push({ atoms: [], next });
    if (isWord(characters[next]) && !isWord(characters[next - 1])) starts.push({ atoms: [WORD_EDGE], next });
  }
  return starts;
}

/** The atoms that may come next, and how many characters each takes. */
function stepsFrom(
  { atoms, next }: Start,
  characters: readonly string[],
  families: Families,
  hasBegun: boolean,
  gaps: readonly Atom[],
): [Atom, number][] {
  if (next > characters.length) return [];
  const steps = next < characters.length ? atomsAt(characters, next, families) : [];
  if (hasBegun) {
    if (next === characters.length) steps.push([END, 1]);
    if (isWord(characters[next - 1]) && !isWord(characters[next])) steps.push([WORD_EDGE, 0]);
    const used = gaps.find((gap) => atoms.includes(gap));
    const filler = next < characters.length && fillerAt(characters, next);
    if (filler) steps.push([filler, 0]);
    for (let taken = 0; taken <= MOST_SKIPPED && next + taken < characters.length; taken++)
      steps.push(...(used ? [used] : gaps).map((gap): [Atom, number] => [gap, taken]));
  }
  const mayRun =
    atoms.length > 0 && !atoms.at(-1)?.isRun && atoms.filter(({ isRun }) => isRun).length < MOST_RUNS;
  return steps.filter(([{ isRun }]) => mayRun || !isRun);
}

/** Asking every pattern of every case would be most of the work. These are the best alone, and the plainest. */
function worthAsking<Item extends Texts & { readonly test: Test }>(
  patterns: readonly Item[],
  all: Texts,
  most: number,
): Item[] {
  const leadOf = ({ failing, passing }: Texts): number =>
    failing.length / all.failing.length - passing.length / Math.max(1, all.passing.length);
  const plainest = patterns.toSorted((a, b) => a.test.cost - leadOf(a) - (b.test.cost - leadOf(b)));
  return [...new Set([...plainest.slice(0, most), ...mostPromising(patterns, most)])];
}

/** Half for the failing texts that they keep, and half for how few passing ones come with those. */
function mostPromising<Item extends Texts>(patterns: readonly Item[], width: number): Item[] {
  const top = (score: (failing: number, passing: number) => number): Item[] =>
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
