/**
 * Facts about a text. Each character is replaced, and others are put in between them. What is left is a
 * template of the characters that matter, such as `^0[0-9]*[89]`, and each stretch of that is a fact.
 */

import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { resultValue } from "../../model/result.js";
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
/** No syntax gives all of these one meaning. If they fail alike, so does any mark. */
const UNRELATED_MARKS = ["\u00a7", "~", "!", "("] as const;
const CONTROLS = [...range(0, 0x1f), "\x7f"];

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
  const skeleton = template.map((atom) => (atom.cost < 0 ? atom : GAP));
  return [template, skeleton].flatMap(stretchesOf).map((atoms) => patternFact(atoms, haveLines));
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
      // Digits between digits are hard to read, and each such run multiplies the time that a match may take.
      const sources = stretch.map(({ source }) => source).join("");
      if (sources.split(/9\][*+]\[?\d/).length <= 2) stretches.push(stretch);
    }
  }
  return stretches;
}

class TextProbe {
  private readonly characters: string[];
  private readonly passing: string[];
  private readonly inPassing: Map<string, number>;
  /** The marks that are commoner in failing cases than in passing ones, the most telling first. */
  private readonly suspects: string[];
  private families = 0;

  constructor(
    private readonly site: Site<string>,
    private readonly lab: Lab,
  ) {
    this.characters = [...site.value];
    this.passing = textsOf(site.passing);
    this.inPassing = sharesOf(this.passing);
    const inFailing = sharesOf(textsOf(site.failing));
    const liftOf = (mark: string): number =>
      (inFailing.get(mark) ?? 0) / ((this.inPassing.get(mark) ?? 0) + 0.002);
    this.suspects = [...inFailing.keys()]
      .filter((mark) => liftOf(mark) > 1.3)
      .sort((a, b) => liftOf(b) - liftOf(a));
  }

  async template(): Promise<Atom[]> {
    const { characters } = this;
    const isSkipped = (at: number): boolean => at >= EDGE && at < characters.length - EDGE;
    const template = [START];
    const shareAt = (at: number): number => this.inPassing.get(characters[at] as string) ?? 0;
    const rarestFirst = [...characters.keys()].sort((a, b) => shareAt(a) - shareAt(b));
    const atoms = new Map<number, Atom>();
    for (const at of rarestFirst) if (!isSkipped(at)) atoms.set(at, await this.atomAt(at));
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

  private inputWith(at: number, taken: number, piece: string): Json {
    return this.site.put(this.characters.toSpliced(at, taken, piece).join(""));
  }

  /** Those of the pieces with which it still fails, in the place of `taken` characters. */
  private async kept(at: number, taken: number, pieces: readonly string[]): Promise<string[]> {
    const reactions = await this.lab.vary(pieces.map((piece) => this.inputWith(at, taken, piece)));
    return pieces.filter((_, i) => reactions[i] === "fails");
  }

  /** What may stand before the character at this position. */
  private async runAt(at: number): Promise<Atom | undefined> {
    const beside = (this.characters[at - 1] ?? "") + (this.characters[at] ?? "");
    // A text of lines may take another line at either end, where it takes no letter.
    const line = this.passing.find((text) => /^.+\n./.test(text))?.split("\n")[0];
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
    if (this.families++ >= MOST.families) return literalAtom(own);
    const membersAmong = async (marks: readonly string[]): Promise<string[]> => {
      const trials = await this.lab.run(marks.map((mark) => this.inputWith(at, 1, mark)));
      const likeness = likenessOf(this.lab.minimized, own);
      return marks.filter(
        (mark, i) => trials[i]?.reaction === "fails" && likenessOf(trials[i], mark) === likeness,
      );
    };
    const areMembers = async (marks: readonly string[]): Promise<boolean> =>
      (await membersAmong(marks)).length === marks.length;
    if ((await areMembers(UNRELATED_MARKS.slice(0, 1))) && (await areMembers(UNRELATED_MARKS))) {
      await this.kept(at, 1, UNRELATED_MARKS.slice(0, 1));
      return MARK;
    }
    const members = await membersAmong(this.suspects.filter((mark) => mark !== own).slice(0, MOST.suspects));
    if (members.length === 1) members.push(...(await membersAmong([..." +-_."])));
    // A space or a line break is most often plain syntax.
    if (members.length > 0 || !" \n".includes(own))
      members.push(
        ...(await membersAmong([WHITE_SPACE, CONTROLS].filter((kin) => kin.includes(own)).flat())),
      );
    if (new Set([own, ...members]).size < LEAST_FAMILY) return literalAtom(own);
    return setAtom([own, ...(await this.kept(at, 1, members))]);
  }
}

/** The results without the character itself, and without the letters and digits that may encode it. */
function likenessOf({ seen }: Trial, character: string): string {
  const results = printJson(seen?.outcomes.map(({ result }) => resultValue(result)) ?? null);
  return results.replaceAll(printJson(character).slice(1, -1), "\0").replace(/[A-Za-z0-9]+/g, "a");
}
