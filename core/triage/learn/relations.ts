/**
 * Learns how a cause's results relate: one is a constant, or the two differ only by a few edits. An acceptance
 * holds its cases to that, so another bug among them shows. What might hold comes from the minimized input and
 * its variants alone. The run's cases only confirm it, since a second bug may be among them.
 */

import { allOf } from "../../compare/condition/compose.js";
import { allows, differingTypes } from "../../compare/condition/edits.js";
import { celAt, celLiteral, resultOf } from "../../compare/condition/literal.js";
import { distanceOf, plainAmount } from "../../compare/condition/numbers.js";
import { byCategory, isOfLetter, isOfMark, placesIn, swapsIn } from "../../compare/condition/swaps.js";
import { exceptionOf } from "../../compare/crash.js";
import { type Difference, listDifferences } from "../../compare/differences.js";
import { distinct } from "../../json/print.js";
import { type Json, JsonNumber, toJson } from "../../json/value.js";
import { descendantsOf } from "../../json/walk.js";
import type { Subject } from "../../model/condition.js";
import { errorKind, type Result, resultType, resultValue } from "../../model/result.js";
import { sequenceOf } from "../../model/sequence.js";
import { DEFAULT_RULES, type Rules } from "../../model/settings.js";
import { wholesIn } from "./amounts.js";

/** What fewer cases share may be chance. */
export const ENOUGH_CASES = 6;
/** The most, as a share of their size, by which float arithmetic and rounding set two numbers apart. */
const [DRIFT, ROUNDING] = [1e-9, 0.05];
/** The share of the variants that an equation must hold for. */
const USUAL = 0.9;
/** A smaller number in a result is more often filler than a limit, unless it is as many as some bits can count. */
const isLimit = (n: bigint): boolean => n >= 2n ** 31n || (n >= 128n && (n & (n - 1n)) === 0n);
const larger = (most: bigint, n: bigint): bigint => (n > most ? n : -n > most ? -n : most);
const MOST = { literal: 60, pieces: 30, values: 2, differences: 20 };

const resultIn = ({ outcomes }: Subject, side: string): Result | undefined =>
  outcomes.find(({ implementation }) => implementation === side)?.result;

function okIn(row: Subject, side: string = ""): Json | undefined {
  const result = resultIn(row, side);
  return result && "ok" in result ? result.ok : undefined;
}

interface Equation {
  readonly text: string;
  readonly edits: readonly Json[];
  /** Set if it lets two numbers be a fixed distance apart. */
  readonly isAbsolute?: boolean;
}

export class Relations {
  /** Each says what one result is, given the other, and holds for the minimized input. The narrowest comes first. */
  private readonly equations: readonly Equation[] = [];
  /** Which result is true or the greater, or else their types or sizes. Causes that no facts tell apart often differ in that. */
  private readonly direction?: string;
  /** The two sides that give a value, if just two do. */
  private readonly pair: readonly string[] = [];
  /** Their values in CEL, as the arguments of a call. */
  private readonly values: string = "";

  /** `sides` has an implementation for each group of its results. */
  constructor(
    private readonly minimized: Subject,
    private readonly variants: readonly Subject[],
    private readonly sides: readonly string[],
    private readonly rules: Rules,
    private readonly holds: (text: string, row: Subject) => boolean,
  ) {
    const giving = sides.filter((side) => okIn(minimized, side) !== undefined);
    if (giving.length !== 2) return;
    this.pair = giving;
    const whole = giving.map((side) => `${resultOf(side)}.ok`);
    this.values = whole.join(", ");
    const differences = this.differencesIn(minimized);
    this.equations = this.candidates(differences).filter(({ text }) => holds(text, minimized));
    // In a sequence, the operations tell more, and the calls after the first difference blur it.
    if (sequenceOf(minimized.input)) return;
    const [{ path = [], left = null } = {}] = differences;
    const places = path.every((step) => typeof step === "string") ? whole.map((ok) => celAt(ok, path)) : [];
    const sizes = whole.map((ok) =>
      typeof left === "string" && path.length === 0 ? `size(${ok})` : `size(values(${ok}))`,
    );
    const amounts = places[0] && left instanceof JsonNumber ? places : sizes;
    const types = this.typesIn(minimized);
    this.direction = [
      ...(places[0] && typeof left === "boolean" ? [`${places[0]} == ${left}`] : []),
      ...(types[0] === types[1] ? [] : [`differingTypes(${this.values}) == ${celLiteral(types)}`]),
      amounts.join(" < "),
      amounts.join(" > "),
    ].find((text) => holds(text, minimized));
  }

  /** The first equation that the variants or most of these cases keep, or else the direction. */
  commonest(all: readonly Subject[]): string | undefined {
    const [own, ...types] = [this.minimized, ...all].map((row) => this.typesIn(row).join());
    const least = Math.max(ENOUGH_CASES, types.filter((each) => each === own).length / 2);
    const isBorneOut = (equation: Equation): boolean => {
      const rows = this.keeping(equation.text, all);
      const isEnough = this.isUsual(equation.text, this.variants, USUAL) || rows.length >= least;
      return rows.length > 0 && isEnough && this.isTelling(equation, [...rows, ...this.variants], false);
    };
    return this.equations.find(isBorneOut)?.text ?? this.direction;
  }

  keeping<Row extends Subject>(relation: string, rows: readonly Row[]): Row[] {
    return rows.filter((row) => this.holds(relation, row));
  }

  /** That a refused text stands for a larger integer than any passing one, as the side that takes it tells. */
  magnitude(rows: readonly Subject[], passing: readonly Subject[]): string | undefined {
    const side = this.sides.find((each) => okIn(this.minimized, each) !== undefined);
    if (side === undefined || typeof this.minimized.input !== "string") return undefined;
    const largestIn = (row: Subject): bigint =>
      wholesIn(descendantsOf(okIn(row, side) ?? null)).reduce(larger, 0n);
    const [limit = 0n] = [...this.variants, ...rows].map(largestIn).sort((a, b) => Number(a - b));
    if (!isLimit(limit) || passing.some((row) => largestIn(row) >= limit)) return undefined;
    return `values(${resultOf(side)}.ok).exists(x, type(x) == int && distance(x, 0) >= ${limit})`;
  }

  /** The most that can be said of at least this share of these cases. */
  of(rows: readonly Subject[], isExact: boolean, share: number = 1): string | undefined {
    const all = [...this.variants, ...rows];
    const isKept = (text: string): boolean =>
      this.isUsual(text, this.variants, USUAL) && this.isUsual(text, rows, share);
    const constants = this.sides.flatMap((side) => this.constantOf(side, all.length)).filter(isKept);
    const places =
      all.length < ENOUGH_CASES ? [] : this.by(placesIn(all.map((row) => this.differencesIn(row))));
    const edits = [...this.equations.filter((each) => this.isTelling(each, all, isExact)), ...places];
    const text = allOf([...constants, constants[1] ? undefined : edits.map(({ text }) => text).find(isKept)]);
    return text === "true" ? undefined : text;
  }

  private isUsual(relation: string, rows: readonly Subject[], share: number): boolean {
    return this.keeping(relation, rows).length >= share * rows.length;
  }

  /**
   * With few results, such as true and false, an equation only lists them. And where the input does not say
   * which cases are meant, numbers have to be near for their size, or any slip by one would fit.
   */
  private isTelling({ edits, isAbsolute }: Equation, rows: readonly Subject[], isExact: boolean): boolean {
    const results = distinct(rows.slice(0, 50).map((row) => okIn(row, this.pair[0]) ?? null));
    if (results.length < 3 || (!isExact && edits.some(isOfLetter))) return false;
    if (isExact || !isAbsolute) return true;
    const isRounded = ({ left, right }: Difference): boolean =>
      Number(distanceOf(plainAmount(left), plainAmount(right))) <
      ROUNDING * Number(distanceOf(plainAmount(left), 0n));
    return 2 * rows.filter((row) => this.differencesIn(row).every(isRounded)).length > rows.length;
  }

  private candidates(own: readonly Difference[]): Equation[] {
    const swaps: Json[] = [];
    // A variant that shows a known swap and something more has met another cause.
    for (const differences of this.variants.map((row) => this.differencesIn(row)))
      if (!differences.some((difference) => allows(swaps, difference))) swaps.push(...swapsIn(differences));
    // A swap for each variant would only list what was seen.
    const { length } = distinct(this.variants.map((row) => okIn(row, this.pair[0]) ?? null));
    const most = Math.min(swaps.every(isOfMark) ? MOST.pieces : MOST.values, Math.max(1, length - 2));
    const [{ path = [], left, right } = {}] = own;
    const distance = distanceOf(plainAmount(left), plainAmount(right));
    const its = swapsIn(own).slice(0, MOST.values);
    if (Number.isFinite(Number(distance))) {
      const whole = { text: `distance(${this.values}) <= ${distance}`, edits: [] };
      const [near = whole] = path.length > 0 ? this.by([toJson({ absolute: distance })]) : [];
      return [...this.by([toJson({ relative: DRIFT })]), { ...near, isAbsolute: true }, ...this.by(its)];
    }
    // One word that always changes case says nothing about any other.
    const word = swaps.length === 1 && !swaps.some(isOfLetter) ? swaps : [];
    const all = byCategory(swaps);
    return [word, ["case"], all.length <= most ? all : [], its].flatMap((edits) => this.by(edits));
  }

  private by(edits: readonly Json[]): Equation[] {
    const literal = edits.length > 0 && celLiteral(edits);
    return literal ? [{ text: `differsBy(${this.values}, ${literal})`, edits }] : [];
  }

  /** That a side gives what it does for the minimized input, as far as the signature leaves that open. */
  private constantOf(side: string, cases: number): string[] {
    const result = resultIn(this.minimized, side) ?? { skip: null };
    const exception = exceptionOf(result);
    if (exception) return [`${resultOf(side)}.crash.startsWith(${celLiteral(exception)})`];
    const saysMore =
      "error" in result && this.rules.errors === "exact" && errorKind(result.error) !== result.error;
    const literal = cases >= ENOUGH_CASES && ("ok" in result || saysMore) && celLiteral(resultValue(result));
    if (!literal || literal.length > MOST.literal) return [];
    return [`${resultOf(side)}.${resultType(result)} == ${literal}`];
  }

  private typesIn(row: Subject): string[] {
    return differingTypes(okIn(row, this.pair[0]) ?? null, okIn(row, this.pair[1]) ?? null);
  }

  /** No rule applies, as none does in CEL. */
  private differencesIn(row: Subject): Difference[] {
    const [a, b] = this.pair.map((side) => okIn(row, side));
    return a === undefined || b === undefined ? [] : listDifferences(a, b, DEFAULT_RULES, MOST.differences);
  }
}
