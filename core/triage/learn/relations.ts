/**
 * Learns how a cause's results relate: one is a constant, or the two differ only by a few edits. An acceptance
 * holds its cases to that, so another bug among them shows. What might hold comes from the minimized input and
 * its variants alone. The run's cases only confirm it, since a second bug may be among them.
 */

import { allOf } from "../../compare/condition/compose.js";
import { allows, differsByText, pointerOf } from "../../compare/condition/edits.js";
import { celAt, celLiteral, resultOf } from "../../compare/condition/literal.js";
import { distanceOf, plainAmount } from "../../compare/condition/numbers.js";
import { exceptionOf } from "../../compare/crash.js";
import { type Difference, listDifferences } from "../../compare/differences.js";
import { distinct, printJson } from "../../json/print.js";
import { childrenOf, type Json, JsonNumber, toJson } from "../../json/value.js";
import type { Subject } from "../../model/condition.js";
import { errorKind, type Result } from "../../model/result.js";
import { sequenceOf } from "../../model/sequence.js";
import { DEFAULT_RULES, type Rules } from "../../model/settings.js";
import { wholesIn } from "./amounts.js";
import { descendantsOf } from "./site.js";

/** What fewer cases share may be chance. */
export const ENOUGH_CASES = 6;
/** The most, as a share of their size, by which float arithmetic and rounding set two numbers apart. */
const [DRIFT, ROUNDING] = [1e-9, 0.05];
/** The share of the variants that an equation must hold for. */
const USUAL = 0.9;
/** A smaller number in a result is more often filler than a limit, unless it is as many as some bits can count. */
const isLimit = (n: bigint): boolean => n >= 2n ** 31n || (n >= 128n && (n & (n - 1n)) === 0n);
const MOST = { literal: 60, pieces: 30, values: 2, piece: 16, places: 4, differences: 20 };

const resultIn = ({ outcomes }: Subject, side: string): Result | undefined =>
  outcomes.find(({ implementation }) => implementation === side)?.result;

function okIn(row: Subject, side: string): Json | undefined {
  const result = resultIn(row, side);
  return result && "ok" in result ? result.ok : undefined;
}

function equals(expression: string, value: Json | undefined): string[] {
  const literal = value === undefined ? undefined : celLiteral(value);
  return literal === undefined || literal.length > MOST.literal ? [] : [`${expression} == ${literal}`];
}

/** What is left of two texts without the start and the end that they share. A word that changes stays whole. */
function piecesOf(a: string, b: string): [string, string] {
  const cut = (token: RegExp): [string, string] => {
    const [x, y] = [a, b].map((text): string[] => text.match(token) ?? []) as [string[], string[]];
    let start = 0;
    while (start < x.length && x[start] === y[start]) start++;
    while (Math.min(x.length, y.length) > start && x.at(-1) === y.at(-1))
      for (const rest of [x, y]) rest.pop();
    return [x.slice(start).join(""), y.slice(start).join("")];
  };
  const pieces = cut(/./gsu);
  return pieces.every((piece) => /^[A-Za-z0-9]+$/.test(piece)) ? cut(/[A-Za-z0-9]+|./gsu) : pieces;
}

/** The edit that swaps just these two values, or the pieces in which these texts differ. */
function swapOf({ left, right }: Difference): Json | undefined {
  const areTexts = typeof left === "string" && typeof right === "string";
  const present = (areTexts ? piecesOf(left, right) : [left, right]).filter((each) => each !== undefined);
  const longest = areTexts ? MOST.piece + 2 : MOST.literal;
  return present.every((each) => printJson(each).length <= longest) ? present : undefined;
}

export class Relations {
  /** Each says what one result is, given the other. The narrowest comes first. */
  private readonly equations: string[] = [];
  /** What is the same in every variant: the results, or else their values where they differ. */
  private readonly constants: string[];
  /** Which result is true, the greater or the longer. Causes that no facts tell apart often differ in that. */
  readonly direction?: string;
  /** The two sides that give a value, if just two do. */
  private readonly pair?: readonly [string, string];

  /** The minimized input is the first of `variants`. `sides` has an implementation for each group of its results. */
  constructor(
    private readonly variants: readonly [Subject, ...Subject[]],
    private readonly sides: readonly string[],
    private readonly rules: Rules,
    private readonly holds: (text: string, row: Subject) => boolean,
  ) {
    const [a, b, third] = sides.filter((side) => okIn(variants[0], side) !== undefined);
    if (a !== undefined && b !== undefined && third === undefined) this.pair = [a, b];
    const isConstant = (text: string): boolean => variants.every((row) => holds(text, row));
    const isUsual = (text: string): boolean =>
      holds(text, variants[0]) &&
      variants.filter((row) => holds(text, row)).length >= USUAL * variants.length;
    const whole = this.wholeResults().filter(isConstant);
    this.constants = whole.length > 0 ? whole : this.valuesInside().filter(isConstant);
    if (!this.pair) return;
    this.equations = this.candidates(this.pair).filter(isUsual);
    // In a sequence, the operations tell more, and the calls after the first difference blur it.
    if (sequenceOf(variants[0].input)) return;
    const [{ path = [], left = null } = {}] = this.differencesIn(variants[0]);
    const isField = path.every((step) => typeof step === "string");
    const places = this.pair.map((side) => celAt(`${resultOf(side)}.ok`, path));
    const sizes = this.pair.map(
      (side) => `size(${typeof left === "string" ? "json" : "values"}(${resultOf(side)}.ok))`,
    );
    const ordered = (both: string[]): string[] => [" < ", " > ", " == "].map((sign) => both.join(sign));
    this.direction = [
      ...(isField && typeof left === "boolean" ? [`${places[0]} == ${left}`] : []),
      ...(isField && left instanceof JsonNumber ? ordered(places) : []),
      ...ordered(sizes),
    ].find((text) => holds(text, variants[0]));
  }

  /** The first relation that enough of these cases keep, or else the direction, and the cases that keep it. */
  commonest(all: readonly Subject[]): { relation?: string; rows: Subject[] } {
    const { equations, constants, direction } = this;
    const keeping = (relation: string): Subject[] => all.filter((row) => this.holds(relation, row));
    for (const relation of equations) {
      const rows = keeping(relation);
      if (rows.length > 0 && this.isTelling(relation, [...rows, ...this.variants], false))
        return { relation, rows };
    }
    // An equation has held for variants whose results differ, while constants may be those of small inputs alone.
    const areUsual =
      !/^results.* [<>] /.test(direction ?? "") &&
      constants.length > 1 &&
      keeping(allOf(constants)).length >= ENOUGH_CASES;
    const relation = areUsual ? allOf(constants) : direction;
    return { relation, rows: relation ? keeping(relation) : [] };
  }

  /** That a refused text stands for a larger integer than any passing one, as the side that takes it tells. */
  magnitude(rows: readonly Subject[], passing: readonly Subject[]): string | undefined {
    const side = this.sides.find((each) => okIn(this.variants[0], each) !== undefined);
    if (side === undefined || typeof this.variants[0].input !== "string") return undefined;
    const ascending = (a: bigint, b: bigint): number => Number(a - b);
    const largestIn = (row: Subject): bigint =>
      wholesIn(descendantsOf(okIn(row, side) ?? null))
        .map((whole) => (whole < 0n ? -whole : whole))
        .sort(ascending)
        .pop() ?? 0n;
    const [limit = 0n] = [...this.variants, ...rows].map(largestIn).sort(ascending);
    if (!isLimit(limit) || passing.some((row) => largestIn(row) >= limit)) return undefined;
    return `values(${resultOf(side)}.ok).exists(x, type(x) == int && distance(x, 0) >= ${limit})`;
  }

  /** The most that can be said of at least this share of these cases. */
  of(rows: readonly Subject[], isExact: boolean, share: number = 1): string | undefined {
    const isUsual = (text: string): boolean =>
      rows.filter((row) => this.holds(text, row)).length >= share * rows.length;
    const all = [...this.variants, ...rows];
    const isEnough = all.length >= ENOUGH_CASES;
    const constants = [...(isEnough ? this.constants : []), ...this.exceptionNames()].filter(isUsual);
    const edits = [
      ...this.equations.filter((each) => this.isTelling(each, all, isExact)),
      ...this.places(all),
    ];
    const text = allOf([...constants, this.pair && constants.length < 2 ? edits.find(isUsual) : undefined]);
    return text === "true" ? undefined : text;
  }

  /**
   * With few results, such as true and false, an equation only lists them. And where the input does not say
   * which cases are meant, numbers have to be near for their size, or any slip by one would fit.
   */
  private isTelling(equation: string, rows: readonly Subject[], isExact: boolean): boolean {
    const results = distinct(rows.slice(0, 50).map((row) => okIn(row, this.pair?.[0] ?? "") ?? null));
    if (results.length < 3) return false;
    if (isExact || !/^distance|"absolute"/.test(equation)) return true;
    const isRounded = ({ left, right }: Difference): boolean =>
      Number(distanceOf(plainAmount(left), plainAmount(right))) <
      ROUNDING * Number(distanceOf(plainAmount(left), 0n));
    return 2 * rows.filter((row) => this.differencesIn(row).every(isRounded)).length > rows.length;
  }

  private candidates(pair: readonly [string, string]): string[] {
    const swaps: Json[] = [];
    for (const row of this.variants) {
      const own = this.differencesIn(row);
      // A variant that shows a known swap and something more has met another cause.
      if (own.some((difference) => allows(swaps, difference))) continue;
      swaps.push(...distinct(own.map(swapOf).filter((swap) => swap !== undefined)));
    }
    // A swap for each variant would only list what was seen.
    const results = distinct(this.variants.map((row) => okIn(row, pair[0]) ?? null));
    // Marks are few, while there is no end to values, or to the letters beyond ASCII.
    const areMarks = swaps.flat().every((each) => typeof each === "string" && !/[^\P{L}A-Za-z]/u.test(each));
    const most = areMarks
      ? MOST.pieces
      : swaps.flat().some((each) => each instanceof JsonNumber)
        ? 1
        : MOST.values;
    const areFew = swaps.length <= Math.min(most, Math.max(1, results.length - 2));
    const [first] = this.differencesIn(this.variants[0]);
    const distance = first && distanceOf(plainAmount(first.left), plainAmount(first.right));
    const [a, b] = pair.map((side) => `${resultOf(side)}.ok`) as [string, string];
    const by = (edits: Json): string[] => (celLiteral(edits) ? [differsByText(a, b, edits)] : []);
    const isNear = distance !== undefined && Number.isFinite(Number(distance));
    return [
      // One word that always changes case says nothing about any other.
      ...(swaps.length === 1 && !isNear && printJson(swaps).length > '[["a","A"]]'.length ? by(swaps) : []),
      ...by(["case"]),
      ...by([toJson({ relative: DRIFT })]),
      ...(areFew && !(isNear && distance) ? by(swaps) : []),
      ...(!isNear
        ? []
        : first?.path.length
          ? by([toJson({ absolute: distance })])
          : [`distance(${a}, ${b}) <= ${distance}`]),
      ...(areFew && isNear && distance ? by(swaps) : []),
    ];
  }

  /** That the results differ only at a few places. One that came once suggests others that have not come yet. */
  private places(rows: readonly Subject[]): string[] {
    const counts = new Map<string, number>();
    for (const row of rows)
      for (const place of new Set(this.differencesIn(row).map(({ path }) => pointerOf(path))))
        counts.set(place, (counts.get(place) ?? 0) + 1);
    const isSettled = counts.size <= MOST.places && [...counts.values()].every((count) => count > 2);
    if (
      !this.pair ||
      rows.length < ENOUGH_CASES ||
      !isSettled ||
      [...counts.keys()].some((at) => /^(\/\*)*$/.test(at))
    )
      return [];
    const [a, b] = this.pair.map((side) => `${resultOf(side)}.ok`) as [string, string];
    const edits = [...counts.keys()].sort().map((at) => toJson({ at }));
    return celLiteral(edits) ? [differsByText(a, b, edits)] : [];
  }

  private wholeResults(): string[] {
    return this.sides.flatMap((side) => {
      const result = resultIn(this.variants[0], side) ?? { skip: null };
      if ("ok" in result) return equals(`${resultOf(side)}.ok`, result.ok);
      // The signature already holds an error's kind.
      const saysMore =
        "error" in result && this.rules.errors === "exact" && errorKind(result.error) !== result.error;
      return saysMore ? equals(`${resultOf(side)}.error`, result.error) : [];
    });
  }

  private valuesInside(): string[] {
    const [difference] = this.differencesIn(this.variants[0]);
    if (!difference || difference.path.some((step) => typeof step === "number")) return [];
    return (this.pair ?? []).flatMap((side, i) => {
      const value = i === 0 ? difference.left : difference.right;
      const isScalar = value !== undefined && childrenOf(value).length === 0;
      return isScalar ? equals(celAt(`${resultOf(side)}.ok`, difference.path), value) : [];
    });
  }

  /** A signature says only that there is a crash. */
  private exceptionNames(): string[] {
    return this.sides.flatMap((side) => {
      const result = resultIn(this.variants[0], side);
      const name = result && exceptionOf(result);
      return name ? [`${resultOf(side)}.crash.startsWith(${celLiteral(name)})`] : [];
    });
  }

  /** No rule applies, as none does in CEL. */
  private differencesIn(row: Subject): Difference[] {
    const [a, b] = this.pair?.map((side) => okIn(row, side)) ?? [];
    return a === undefined || b === undefined ? [] : listDifferences(a, b, DEFAULT_RULES, MOST.differences);
  }
}
