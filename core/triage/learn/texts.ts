/**
 * Facts about a text. Each character is replaced, and others are put in between them. What is left is a
 * template of the characters that matter, such as `^0[0-9]*[89]`, and each stretch of that is a fact.
 */

import { CONTROLS, PUNCTUATION, WHITE_SPACE } from "../../domain/awkward.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Subject } from "../../model/condition.js";
import { resultValue } from "../../model/result.js";
import { type Fact, once } from "./fact.js";
import type { Lab } from "./lab.js";
import { type Atom, eitherCase, literalAtom, nativeRegex, Piece, patternFacts, setAtom } from "./patterns.js";
import type { Site } from "./site.js";

/** Of a longer text, so many characters at each end are looked at. */
const EDGE = 16;
const MOST_FAMILIES = 3;
// Two marks that fail alike are as likely to be two slips.
const LEAST_FAMILY = 3;

/** Classes of characters beyond ASCII, narrowest first. */
const WIDE_CLASSES =
  String.raw`\p{Cs} [^\x00-\x{ffff}] \p{M} [^\P{Nd}0-9] [^\x00-\xff] [^\x00-\x7f] [^\P{L}A-Za-z]`.split(" ");
const WIDE_STAND_INS = [..."éж中😀\u0301\u0664"];

/** No syntax gives all of these one meaning. If they fail alike, so does any mark. */
const UNRELATED = [..."\u00a7~!("];

const rangeAtom = (ranges: string): Atom => ({ source: `[${ranges}]`, cost: Piece.digit.cost });

const textsOf = (values: Site["passing"]): string[] => values.filter((value) => typeof value === "string");

export async function textFacts(site: Site<string>, lab: Lab): Promise<Fact[]> {
  const template = await new TextProbe(site, lab).template();
  const haveLines = textsOf([...site.passing, ...site.failing]).some((text) => text.includes("\n"));
  return patternFacts(template, haveLines);
}

class TextProbe {
  private readonly characters: string[];
  /** The same, with another letter or digit wherever one would do. */
  private readonly replaced: string[];
  private readonly passing: string[];
  private families = 0;

  constructor(
    private readonly site: Site<string>,
    private readonly lab: Lab,
  ) {
    this.characters = [...site.value];
    this.replaced = [...site.value];
    this.passing = textsOf(site.passing);
  }

  async template(): Promise<Atom[]> {
    const { characters } = this;
    const isSkipped = (at: number): boolean => at >= EDGE && at < characters.length - EDGE;
    const countOf = once((own: string) => this.passing.filter((text) => text.includes(own)).length);
    const rarestFirst = [...characters.entries()].sort((a, b) => countOf(a[1]) - countOf(b[1]));
    const atoms = new Array<Atom | undefined>(characters.length);
    for (const [at] of rarestFirst) if (!isSkipped(at)) atoms[at] = await this.atomAt(at);
    const template: (Atom | undefined)[] = [Piece.start];
    for (const [at, atom] of [...atoms, Piece.end].entries())
      template.push(isSkipped(at) ? Piece.gap : await this.runAt(at), atom);
    return template.filter((atom) => atom !== undefined);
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
    if ((await this.kept(at, 0, ["c", ...lines])).length > 0) return Piece.gap;
    const maySpace = this.passing.some((text) => text.includes(" ")) && !/^[A-Za-z0-9]{2}$/.test(beside);
    const kept = await this.kept(at, 0, [...(/[0-9]/.test(beside) ? ["7"] : []), ...(maySpace ? [" "] : [])]);
    if (kept.length !== 1) return kept[0] ? Piece.gap : undefined;
    return kept[0] === "7" ? Piece.moreDigits : Piece.spaces;
  }

  private async atomAt(at: number): Promise<Atom> {
    const own = this.characters[at] as string;
    const keeps = async (other: string): Promise<boolean> => {
      if ((await this.kept(at, 1, [other])).length === 0) return false;
      // Filler comes in runs, such as 0000, and a fact about that survives each replacement by itself.
      const [reaction] = await this.lab.vary([this.site.put(this.replaced.with(at, other).join(""))]);
      if (reaction === "fails") this.replaced[at] = other;
      return true;
    };
    if (/[0-9]/.test(own)) {
      // Shrinking has lowered a digit as far as it would go, so only higher ones are in question.
      const higher = own < "7" ? ["7", String(Number(own) + 1)] : own < "9" ? ["9"] : [];
      if (higher.length === 0 || !(await keeps(higher[0] as string)))
        return higher[1] && (await keeps(higher[1])) ? Piece.digit : literalAtom(own);
      if (await keeps("c")) return Piece.filler;
      return own === "0" ? Piece.digit : rangeAtom(`${own}-9`);
    }
    if (/[A-Za-z]/.test(own)) {
      const isUpper = own < "a";
      const [other, flipped] = [/c/i.test(own) ? "d" : "c", isUpper ? own.toLowerCase() : own.toUpperCase()];
      if (await keeps(isUpper ? other.toUpperCase() : other))
        return (await keeps("7")) ? Piece.filler : rangeAtom(isUpper ? "A-Z" : "A-Za-z");
      const isAlone = !/[A-Za-z]/.test((this.characters[at - 1] ?? "") + (this.characters[at + 1] ?? ""));
      // A word in another case has other results too, so that is evidence and no variant.
      if (!isAlone) await this.lab.run([this.inputWith(at, 1, flipped)]);
      return isAlone && (await keeps(flipped)) ? eitherCase(own) : literalAtom(own);
    }
    if (await keeps("c")) return Piece.filler;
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
    if (this.families++ >= MOST_FAMILIES) return literalAtom(own);
    const membersAmong = async (marks: readonly string[]): Promise<string[]> => {
      const trials = await this.lab.run(marks.map((mark) => this.inputWith(at, 1, mark)));
      const { seen } = this.lab.minimized;
      return marks.filter(
        (mark, i) => trials[i]?.reaction === "fails" && areAlike(seen, trials[i].seen, own + mark),
      );
    };
    const members = await membersAmong([..."\u00a7", ...PUNCTUATION].filter((mark) => mark !== own));
    const isAny = UNRELATED.every((mark) => mark === own || members.includes(mark));
    if (isAny && (await this.kept(at, 1, UNRELATED))[0]) return Piece.mark;
    // A space or a line break is most often plain syntax.
    const isKin = (kin: readonly string[]): boolean =>
      [...members, " \n".includes(own) ? "" : own].some((mark) => kin.includes(mark));
    members.push(...(await membersAmong([WHITE_SPACE, CONTROLS].filter(isKin).flat())));
    if (new Set([own, ...members]).size < LEAST_FAMILY) return literalAtom(own);
    return setAtom([own, ...(await this.kept(at, 1, members))]);
  }
}

/** Whether two cases' results are equal but for these characters, and the letters and digits that may encode them. */
function areAlike(a: Subject | undefined, b: Subject | undefined, characters: string): boolean {
  const [x, y] = [a, b].map((seen) => {
    let results = printJson(seen?.outcomes.map(({ result }) => resultValue(result)) ?? null);
    for (const mark of characters) results = results.replaceAll(printJson(mark).slice(1, -1), "\0");
    return results.replace(/[A-Za-z0-9]+/g, "a");
  });
  return x === y;
}
