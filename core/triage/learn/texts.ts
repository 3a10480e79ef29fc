/**
 * Facts about a text. Each character is replaced, and others are put in between them. What is left is a
 * template of the characters that matter, such as `^0[0-9]*[89]`, and each stretch of that is a fact.
 */

import { printJson } from "../../json/print.js";
import type { Fact } from "./fact.js";
import type { Lab, Trial } from "./lab.js";
import {
  type Atom,
  END,
  GAP,
  literalAtom,
  nativeRegex,
  patternFact,
  SPACES,
  START,
  setAtom,
  WORD_EDGE,
} from "./patterns.js";
import type { Site } from "./site.js";

/** Of a longer text, so many characters at each end are looked at. */
const EDGE = 16;
const MOST = { atoms: 8, suspects: 10, families: 2 };
// Two marks that fail alike are as likely to be two slips.
const LEAST_FAMILY = 3;

const classAtom = (source: string): Atom => ({ source, cost: 0.15 });
const DIGIT = classAtom("[0-9]");
const FILLER: Atom = { source: "[0-9A-Za-z]", cost: 0.25 };
const MARK: Atom = { source: "[^0-9A-Za-z]", cost: -0.01 };
const DIGITS: Atom = { source: "[0-9]+", cost: 0.2 };
const MORE_DIGITS: Atom = { source: "[0-9]*", cost: 0.2 };
/** Classes of characters beyond ASCII, narrowest first. */
const WIDE_CLASSES =
  String.raw`\p{Cs} [^\x00-\x{ffff}] \p{M} [^\P{Nd}0-9] [^\x00-\xff] [^\x00-\x7f] [^\P{L}A-Za-z]`.split(" ");
const WIDE_STAND_INS = [..."éж中😀\u0301\u0664"];

const range = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
/** Libraries disagree on which of these are white space, and a run may meet only a few. */
const WHITE_SPACE = [
  ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
  ...range(0x1c, 0x1f),
  ...range(0x2000, 0x200b),
];
/** Where to look for a third member of a family. */
const COMMON_MARKS = " +-_.";
/** No syntax gives all of these one meaning. If they fail alike, so does any mark. */
const UNRELATED_MARKS = ["\u00a7", "~", "!", "("] as const;
const CONTROLS = [...range(0, 0x1f), "\x7f"];

const isWord = (character: string = ""): boolean => /[A-Za-z0-9]/.test(character);
const textsOf = (values: Site["passing"]): string[] => values.filter((value) => typeof value === "string");

/** For each mark, the share of these texts that have it. */
function sharesOf(texts: readonly string[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const text of texts)
    for (const mark of new Set(text.match(/[^A-Za-z0-9\p{Cs}]/gu)))
      shares.set(mark, (shares.get(mark) ?? 0) + 1 / texts.length);
  return shares;
}

export async function textFacts(site: Site<string>, lab: Lab): Promise<Fact[]> {
  const template = await new TextProbe(site, lab).template();
  const haveLines = textsOf([...site.passing, ...site.failing]).some((text) => text.includes("\n"));
  // A digit that has to be just so may be part of a number, which is right in other ways too.
  const loose = template.map((atom) =>
    atom === FILLER ? GAP : /^(\d+|\[\d-9\])$/.test(atom.source) ? DIGITS : atom,
  );
  const marks = template.filter(({ cost }) => cost < 0).slice(0, MOST.atoms);
  const skeleton = template.map((atom) => (atom.cost < 0 ? atom : GAP));
  const pairs = marks.flatMap((first, i) => marks.slice(i + 1).map((second) => [first, GAP, second]));
  const patterns = [...[template, loose, skeleton].flatMap(stretchesOf), ...pairs];
  return patterns.map((atoms) => patternFact(atoms, haveLines));
}

/** The one atom that says what two neighbours do, if there is one. */
function jointOf(a: Atom | undefined, b: Atom): Atom | undefined {
  const areAll = (...kinds: Atom[]): boolean => kinds.includes(a as Atom) && kinds.includes(b);
  if (areAll(GAP, FILLER, MORE_DIGITS, SPACES) && [a, b].includes(GAP)) return GAP;
  return areAll(DIGIT, DIGITS, MORE_DIGITS) && (a !== b || a === DIGITS) ? DIGITS : undefined;
}

function stretchesOf(template: readonly Atom[]): Atom[][] {
  const isRun = ({ source, literal }: Atom): boolean => literal === undefined && /[*?]$/.test(source);
  const atoms: Atom[] = [];
  for (const atom of template) {
    const joint = jointOf(atoms.at(-1), atom);
    if (joint) atoms.pop();
    atoms.push(joint ?? atom);
  }
  const stretches: Atom[][] = [];
  for (let from = 0; from < atoms.length; from++) {
    for (let to = from + 1; to <= Math.min(atoms.length, from + MOST.atoms); to++) {
      // At an end, one digit says as much as several.
      const stretch = atoms
        .slice(from, to)
        .map((atom, i) => (atom === DIGITS && (i === 0 || from + i === to - 1) ? DIGIT : atom));
      const [first, last] = [stretch[0], stretch.at(-1)] as [Atom, Atom];
      if (isRun(first) || isRun(last) || stretch.filter((atom) => atom === GAP).length > 2) continue;
      if (stretch.every((atom) => atom === START || atom === END || isRun(atom))) continue;
      for (const before of isWord(first.literal?.[0]) ? [[], [WORD_EDGE]] : [[]])
        for (const after of isWord(last.literal?.at(-1)) ? [[], [WORD_EDGE]] : [[]])
          stretches.push([...before, ...stretch, ...after]);
    }
  }
  return stretches;
}

class TextProbe {
  private readonly characters: string[];
  private readonly inPassing: Map<string, number>;
  private readonly inFailing: Map<string, number>;
  /** A line that may stand before or after the text, if texts have lines. */
  private readonly line?: string;
  private families = 0;

  constructor(
    private readonly site: Site<string>,
    private readonly lab: Lab,
  ) {
    this.characters = [...site.value];
    this.line = textsOf(site.passing)
      .find((text) => /^.+\n./.test(text))
      ?.split("\n")[0];
    this.inPassing = sharesOf(textsOf(site.passing));
    this.inFailing = sharesOf(textsOf(site.failing));
  }

  async template(): Promise<Atom[]> {
    const { characters } = this;
    const isSkipped = (at: number): boolean => at >= EDGE && at < characters.length - EDGE;
    const template = [START];
    const rarestFirst = [...characters.keys()]
      .filter((at) => !isSkipped(at))
      .sort((a, b) => this.shareAt(a) - this.shareAt(b));
    const atoms = new Map<number, Atom>();
    for (const at of rarestFirst) atoms.set(at, await this.atomAt(at));
    for (let at = 0; at <= characters.length; at++) {
      const run = isSkipped(at) ? GAP : await this.runAt(at);
      if (run && run !== template.at(-1)) template.push(run);
      const atom = at === characters.length ? END : atoms.get(at);
      const joined = `${template.at(-1)?.literal ?? " "}${atom?.literal ?? " "}`;
      // A piece of a word is hard to read, and is found in other words by chance.
      if (/^([A-Za-z]+|[0-9]+)$/.test(joined)) template.splice(-1, 1, literalAtom(joined));
      else if (atom) template.push(atom);
    }
    return template;
  }

  private shareAt(at: number): number {
    return this.inPassing.get(this.characters[at] as string) ?? 0;
  }

  /** Those of the pieces with which it still fails, in the place of `taken` characters. */
  private async kept(at: number, taken: number, pieces: readonly string[]): Promise<string[]> {
    const texts = pieces.map((piece) => this.characters.toSpliced(at, taken, piece).join(""));
    const reactions = await this.lab.vary(texts.map((text) => this.site.put(text)));
    return pieces.filter((_, i) => reactions[i] === "fails");
  }

  /** What may stand before the character at this position. */
  private async runAt(at: number): Promise<Atom | undefined> {
    const beside = (this.characters[at - 1] ?? "") + (this.characters[at] ?? "");
    const { line } = this;
    const lines = !line ? [] : at === 0 ? [`${line}\n`] : at === this.characters.length ? [`\n${line}`] : [];
    if ((await this.kept(at, 0, ["c", ...lines])).length > 0) return GAP;
    const maySpace = this.inPassing.has(" ") && !/^[A-Za-z0-9]{2}$/.test(beside);
    const kept = await this.kept(at, 0, [...(/[0-9]/.test(beside) ? ["7"] : []), ...(maySpace ? [" "] : [])]);
    return kept.length === 2 ? GAP : kept[0] === "7" ? MORE_DIGITS : kept[0] ? SPACES : undefined;
  }

  private async atomAt(at: number): Promise<Atom> {
    const own = this.characters[at] as string;
    const keeps = async (other: string): Promise<boolean> => (await this.kept(at, 1, [other])).length > 0;
    if (/[0-9]/.test(own)) {
      // Shrinking has lowered a digit as far as it would go, so only higher ones are in question.
      const higher = own < "7" ? ["7", String(Number(own) + 1)] : own < "9" ? ["9"] : [];
      if (higher.length === 0 || !(await keeps(higher[0] as string)))
        return higher[1] && (await keeps(higher[1])) ? DIGIT : literalAtom(own);
      return (await keeps("c")) ? FILLER : own === "0" ? DIGIT : classAtom(`[${own}-9]`);
    }
    if (/[A-Za-z]/.test(own)) {
      const isUpper = own < "a";
      const [other, flipped] = [/c/i.test(own) ? "d" : "c", isUpper ? own.toLowerCase() : own.toUpperCase()];
      if (await keeps(isUpper ? other.toUpperCase() : other))
        return (await keeps("7")) ? FILLER : classAtom(isUpper ? "[A-Z]" : "[A-Za-z]");
      const isAlone = !/[A-Za-z]/.test((this.characters[at - 1] ?? "") + (this.characters[at + 1] ?? ""));
      return isAlone && (await keeps(flipped)) ? setAtom([own, flipped]) : literalAtom(own);
    }
    if (await keeps("c")) return FILLER;
    return (own > "\x7f" && (await this.wideClassAt(at))) || this.familyAt(at);
  }

  /** The class of characters beyond ASCII that has all those which fail here, and no other that was tried. */
  private async wideClassAt(at: number): Promise<Atom | undefined> {
    const own = this.characters[at] as string;
    const others = WIDE_STAND_INS.filter((other) => other !== own);
    const kept = await this.kept(at, 1, others);
    if (kept.length === 0 && !/\p{Cs}/u.test(own)) return undefined;
    const isAll = (source: string): boolean => [own, ...kept].every((each) => nativeRegex(source).test(each));
    const isOnly = (source: string): boolean =>
      others.every((each) => kept.includes(each) || !nativeRegex(source).test(each));
    const source = WIDE_CLASSES.find((each) => isAll(each) && isOnly(each)) ?? WIDE_CLASSES.find(isAll);
    return { source: source as string, cost: -0.01 };
  }

  /** One cause often has many members, such as every kind of white space, of which a run meets few. */
  private async familyAt(at: number): Promise<Atom> {
    const own = this.characters[at] as string;
    const liftOf = (mark: string): number =>
      (this.inFailing.get(mark) ?? 0) / ((this.inPassing.get(mark) ?? 0) + 0.002);
    const membersAmong = async (marks: readonly string[]): Promise<(Trial & { mark: string })[]> => {
      const inputs = marks.map((mark) => this.site.put(this.characters.with(at, mark).join("")));
      return (await this.lab.run(inputs))
        .map((trial, i) => ({ ...trial, mark: marks[i] as string }))
        .filter((trial) => trial.reaction === "fails")
        .filter((trial) => likenessOf(trial, trial.mark) === likenessOf(this.lab.minimized, own));
    };
    if (this.families++ >= MOST.families) return literalAtom(own);
    const unrelated = await membersAmong([UNRELATED_MARKS[0]]);
    if (unrelated.length > 0 && (await membersAmong(UNRELATED_MARKS)).length === UNRELATED_MARKS.length) {
      this.lab.variants.push(...unrelated.map(({ input }) => input));
      return MARK;
    }
    const suspects = [...this.inFailing.keys()]
      .filter((mark) => mark !== own && liftOf(mark) > 1.3)
      .sort((a, b) => liftOf(b) - liftOf(a));
    const members = await membersAmong(suspects.slice(0, MOST.suspects));
    if (members.length === 1) members.push(...(await membersAmong([...COMMON_MARKS])));
    // A space or a line break is most often plain syntax.
    if (members.length > 0 || !" \n".includes(own)) {
      const kin = [WHITE_SPACE, CONTROLS].filter((marks) => marks.includes(own)).flat();
      members.push(...(await membersAmong(kin)));
    }
    const marks = new Set([own, ...members.map(({ mark }) => mark)]);
    if (marks.size < LEAST_FAMILY) return literalAtom(own);
    this.lab.variants.push(...members.map(({ input }) => input));
    return setAtom([...marks]);
  }
}

/** The results without the character itself, and without the letters and digits that may encode it. */
function likenessOf({ results = "" }: Trial, character: string): string {
  return results.replaceAll(printJson(character).slice(1, -1), "\0").replace(/[A-Za-z0-9]+/g, "a");
}
