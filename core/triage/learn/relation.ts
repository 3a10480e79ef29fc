/**
 * Learns how a cause's results relate: one is a constant, they differ only at these places, or one is
 * the other with a piece replaced. An acceptance holds its cases to that, so another bug among them shows.
 */

import { allOf } from "../../compare/condition/compose.js";
import { celAt, celLiteral } from "../../compare/condition/literal.js";
import { distanceOf } from "../../compare/condition/numbers.js";
import { exceptionOf } from "../../compare/crash.js";
import { listDifferences } from "../../compare/differences.js";
import { isInteger } from "../../json/decimal.js";
import { printedWithin } from "../../json/pieces.js";
import { type Path, printPointer, valueAt } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { childrenOf, type Json, JsonNumber, typeOf } from "../../json/value.js";
import type { Condition } from "../../model/condition.js";
import { errorKind, type Result } from "../../model/result.js";
import { DEFAULT_RULES, type Rules } from "../../model/settings.js";
import { classOf, type Families, literalAtom } from "./atoms.js";
import { MAX_RESULT_SIZE, type Row } from "./evidence.js";
import { resultOf } from "./selector.js";

/** A constant or a limit that fewer cases share may be chance. */
const LEAST_CASES = 6;
/** The most, as a share of their size, by which float arithmetic and rounding set two numbers apart. */
const [DRIFT, ROUNDING] = [1e-9, 0.05];
/** The share of rows that makes the commonest relation a rule with exceptions, and the share for any other. */
const USUAL = { commonest: 0.5, other: 0.8 };
const MOST = { literal: 60, pieces: 12, piece: 16, places: 4, differences: 50 };

/** How far apart two results are at one place, and how large. Undefined where they are no numbers. */
interface Gap {
  readonly distance?: bigint | number;
  readonly size?: bigint | number;
  readonly isFloat: boolean;
}

const resultIn = ({ outcomes }: Row, side: string): Result | undefined =>
  outcomes.find(({ implementation }) => implementation === side)?.result;

function okIn(row: Row, side: string): Json {
  const result = resultIn(row, side);
  return result && "ok" in result ? result.ok : null;
}

export function hasShortResult(row: Row, side: string): boolean {
  return printedWithin(MAX_RESULT_SIZE, okIn(row, side)) !== undefined;
}

function equals(expression: string, value: Json | undefined): string[] {
  const literal = value === undefined ? undefined : celLiteral(value);
  return literal === undefined || literal.length > MOST.literal ? [] : [`${expression} == ${literal}`];
}

/** What is left of two texts without the start and the end that they share. */
function piecesOf(a: string, b: string): [string, string] {
  const tokensOf = (text: string): string[] => text.match(/true|false|null|./gsu) ?? [];
  const [x, y] = [tokensOf(a), tokensOf(b)];
  const start = x.findIndex((character, i) => character !== y[i]);
  const rests = [x, y].map((each) => each.slice(start < 0 ? x.length : start));
  const [left = [], right = []] = rests;
  while (left.length > 0 && left.at(-1) === right.at(-1)) for (const rest of rests) rest.pop();
  return [left.join(""), right.join("")];
}

export class Relations {
  /** The first two sides that give `ok`, if two do. */
  private readonly pair?: readonly [string, string];

  /** `sides` has an implementation for each group of the minimized input's results. */
  constructor(
    private readonly minimized: Row,
    private readonly sides: readonly string[],
    private readonly rules: Rules,
    private readonly compile: (text: string) => Condition,
  ) {
    const [a, b] = sides.filter((side) => "ok" in (resultIn(minimized, side) ?? {}));
    if (a !== undefined && b !== undefined && [a, b].every((side) => hasShortResult(minimized, side)))
      this.pair = [a, b];
  }

  /** The most that can be said of all these rows. `others` may have pieces that the rows do not show. */
  of(rows: readonly Row[], others: readonly Row[]): string | undefined {
    const holds = (text: string): boolean => this.holdsFor(text, rows);
    const isEnough = rows.length >= LEAST_CASES;
    const constants = isEnough ? this.constants().filter(holds) : [];
    const parts = [...constants, ...this.exceptionNames().filter(holds)];
    // With both values known, there is no more to say.
    if (this.pair && constants.length < 2) {
      const equation = this.equationOf(rows, others);
      const [places, ...more] = equation || !isEnough ? [] : this.likenesses(rows).filter(holds);
      const inner = equation || !isEnough || constants.length > 0 ? [] : this.constantsInside().filter(holds);
      parts.push(
        ...[equation, places].filter((part) => part !== undefined),
        ...(constants.length + inner.length > 0 ? inner : more),
      );
    }
    const text = allOf(parts);
    return text === "true" ? undefined : text;
  }

  /** Leaves out the exceptions to what the minimized input and most of these rows keep. They may be another bug. */
  withoutExceptions(rows: readonly Row[], others: readonly Row[]): readonly Row[] {
    if (this.equationOf(rows, others)) return rows;
    const usual = [...this.equations(), ...this.constants(), ...this.constantsInside(), ...this.likenesses()]
      .map((text) => new Set(rows.filter((row) => this.holdsFor(text, [row]))))
      .sort((a, b) => b.size - a.size)
      .filter(({ size }, rank) => size > rows.length * (rank === 0 ? USUAL.commonest : USUAL.other));
    return rows.filter((row) => usual.every((keeping) => keeping.has(row)));
  }

  /** One that says what each of these rows' results is, given the other. */
  equationOf(rows: readonly Row[], others: readonly Row[] = []): string | undefined {
    const equations = [...this.equations(), ...this.removal([...rows, ...others])];
    return equations.find((text) => this.holdsFor(text, rows));
  }

  private holdsFor(text: string, rows: readonly Row[]): boolean {
    const condition = this.compile(text);
    return rows.every((row) => condition.test(row));
  }

  /** Each says what one result is, given the other. */
  equations(): string[] {
    const texts = this.texts(this.minimized);
    if (!texts) return [];
    const [a, b] = this.textExpressions();
    const [x, y] = piecesOf(...texts).map((piece) =>
      piece.length > MOST.piece ? undefined : celLiteral(piece),
    );
    return [
      ...(x && y && x !== '""' ? [`${b} == ${a}.replace(${x}, ${y})`] : []),
      ...(x && y && y !== '""' ? [`${a} == ${b}.replace(${y}, ${x})`] : []),
      ...(x && y
        ? [[a, b].map((text) => `${text}.replace(${x === '""' ? `${y}, ${x}` : `${x}, ${y}`})`).join(" == ")]
        : []),
      `${a}.lowerAscii() == ${b}.lowerAscii()`,
      `${a}.trim() == ${b}.trim()`,
    ].filter((text) => this.compile(text).test(this.minimized));
  }

  /** That the results are equal but for the characters of a family. White space is trimmed together with its neighbours. */
  withoutFamilies(families: Families): string[] {
    if (!this.texts(this.minimized)) return [];
    return [...families.values()]
      .map((members) =>
        classOf(members.some((each) => /\s/.test(each)) ? [...members, ..." \t\r\n"] : members),
      )
      .map((marks) => this.equalWithout(marks))
      .filter((text) => this.compile(text).test(this.minimized));
  }

  private equalWithout(pattern: string): string {
    return this.textExpressions()
      .map((text) => `${text}.replaceMatches(r"${pattern}", "")`)
      .join(" == ");
  }

  /** The places where the results differ and how far apart they are, as far as these rows bear it out. */
  likenesses(rows: readonly Row[] = []): string[] {
    if (!this.pair) return [];
    const [a, b] = this.okExpressions();
    const counts = new Map(this.placesIn(this.minimized).map((place) => [place, LEAST_CASES]));
    for (const place of rows.flatMap((row) => this.placesIn(row)))
      counts.set(place, (counts.get(place) ?? 0) + 1);
    // A place that came once suggests others that have not come yet.
    const isSettled = counts.size <= MOST.places && [...counts.values()].every((count) => count > 2);
    // CEL's `differences` would not see what only `strict` makes a difference.
    // Under `diff` the order of keys always counts, and is seldom what differs.
    const { strict, forms } = this.rules;
    const isBlind = forms ? strict?.includes("number_types") : strict;
    const places =
      isSettled && !counts.has("") && !isBlind ? celLiteral([...counts.keys()].sort()) : undefined;
    return [
      ...(places ? [`differences(${a}, ${b}).all(place, place in ${places})`] : []),
      ...[this.closeness() ?? []].flat(),
    ];
  }

  /** That two numbers are no further apart than for the minimized input, or than floats drift. */
  closeness(): string | undefined {
    const [path = []] = this.pathsIn(this.minimized);
    const [a, b] = this.okExpressions().map((ok) => celAt(ok, path));
    const { distance = 0, size = 0, isFloat } = this.gapIn(this.minimized, path);
    if (!distance || !Number.isFinite(Number(distance))) return undefined;
    const isDrift = isFloat && distance < DRIFT * Number(size);
    return `distance(${a}, ${b}) <= ${isDrift ? `${DRIFT} * distance(${a}, 0)` : distance}`;
  }

  /** Whether most of these rows' results are near each other for their size, as rounding leaves them. */
  areRounded(rows: readonly Row[]): boolean {
    const [path = []] = this.pathsIn(this.minimized);
    const near = rows
      .map((row) => this.gapIn(row, path))
      .filter(({ distance = 0, size = 0 }) => Number(distance) < ROUNDING * Number(size));
    return rows.length >= LEAST_CASES && 2 * near.length > rows.length;
  }

  /** Whether these rows have many results. With a few, such as the names of types, any two causes could differ alike. */
  areVaried(rows: readonly Row[]): boolean {
    const { size } = new Set(rows.map((row) => this.texts(row)?.[0]));
    return size >= 2 * LEAST_CASES || (size === rows.length && size >= LEAST_CASES / 2);
  }

  /** The names that the two results have where they differ, such as the types that two parsers read. */
  names(): string[] {
    return this.constantsInside().filter((text) => / == (?:"[A-Za-z_][\w-]+"|true|false|null)$/.test(text));
  }

  private constants(): string[] {
    return this.sides.flatMap((side) => {
      const result = resultIn(this.minimized, side) ?? { skip: null };
      if ("ok" in result) return equals(`${resultOf(side)}.ok`, result.ok);
      // The signature already holds an error's kind.
      const saysMore =
        "error" in result && this.rules.errors === "exact" && errorKind(result.error) !== result.error;
      return saysMore ? equals(`${resultOf(side)}.error`, result.error) : [];
    });
  }

  private constantsInside(): string[] {
    const [path = []] = this.pathsIn(this.minimized);
    if (path.length === 0 || path.some((step) => typeof step === "number")) return [];
    return (this.pair ?? []).flatMap((side) => {
      const value = valueAt(okIn(this.minimized, side), path);
      return value === undefined || childrenOf(value).length > 0
        ? []
        : equals(celAt(`${resultOf(side)}.ok`, path), value);
    });
  }

  /** A signature says only that there is a crash. */
  private exceptionNames(): string[] {
    return this.sides.flatMap((side) => {
      const result = resultIn(this.minimized, side);
      const name = result && exceptionOf(result);
      return name ? [`${resultOf(side)}.crash.startsWith(${celLiteral(name)})`] : [];
    });
  }

  /** The results are equal once a few pieces are taken out of both. */
  private removal(rows: readonly Row[]): string[] {
    const pieces = new Set<string>();
    const isMark = (piece: string): boolean => /^[^A-Za-z0-9]$/u.test(piece);
    const sourceOf = (piece: string): string => [...piece].map((each) => literalAtom(each).source).join("");
    const longestFirst = (): string[] => [...pieces].sort((x, y) => y.length - x.length || (x < y ? -1 : 1));
    const pairs = rows.map((row) => this.texts(row)).filter((pair) => pair !== undefined);
    for (const pair of pairs.sort((x, y) => x.join("").length - y.join("").length)) {
      const [a = "", b = ""] = pair.map((text) =>
        longestFirst().reduce((rest, piece) => rest.replaceAll(piece, ""), text),
      );
      const more = a === b ? [] : piecesOf(a, b).filter(Boolean);
      if (more.every((piece) => piece.length <= MOST.piece && !/\p{Cs}/u.test(piece)))
        for (const piece of more) pieces.add(piece);
      if (longestFirst().filter((piece) => !isMark(piece)).length > MOST.pieces) return [];
    }
    // A piece that came once suggests others that have not come yet. The marks of a family were all tried.
    const words = longestFirst().filter((piece) => !isMark(piece));
    const isCommon = (word: string): boolean =>
      pairs.filter((pair) => pair.some((text) => text.includes(word))).length > 2;
    // Without letters or digits, very different results would be equal.
    const isTelling = pieces.size > 0 && words.every((word) => word.length > 1 && isCommon(word));
    if (!isTelling || pairs.length < Math.max(LEAST_CASES, 3 * words.length)) return [];
    const marks = [...pieces].filter(isMark);
    const single = marks.length > 1 ? [classOf(marks)] : marks.map(sourceOf);
    return [this.equalWithout([...words.map(sourceOf), ...single].join("|"))];
  }

  private get areTexts(): boolean {
    return this.pair?.every((side) => typeOf(okIn(this.minimized, side)) === "string") ?? false;
  }

  private texts(row: Row): [string, string] | undefined {
    const values = this.pair?.map((side) => okIn(row, side));
    if (!values || values.some((value) => value instanceof JsonNumber || typeof value === "boolean"))
      return undefined;
    return values.map((value) => (this.areTexts && typeof value === "string" ? value : printJson(value))) as [
      string,
      string,
    ];
  }

  private okExpressions(): [string, string] {
    return (this.pair ?? []).map((side) => `${resultOf(side)}.ok`) as [string, string];
  }

  private textExpressions(): [string, string] {
    return this.okExpressions().map((ok) => (this.areTexts ? ok : `json(${ok})`)) as [string, string];
  }

  /** No rule applies, as none does in CEL's `differences`. */
  private pathsIn(row: Row): Path[] {
    const [a = null, b = null] = this.pair?.map((side) => okIn(row, side)) ?? [];
    return listDifferences(a, b, DEFAULT_RULES, MOST.differences).map(({ path }) => path);
  }

  private placesIn(row: Row): string[] {
    const pointerOf = (path: Path): string =>
      printPointer(path.map((step) => (typeof step === "number" ? "*" : step)));
    return [...new Set(this.pathsIn(row).map(pointerOf))];
  }

  private gapIn(row: Row, path: Path): Gap {
    const [a, b] = (this.pair ?? []).map((side) => {
      const value = valueAt(okIn(row, side), path);
      return value instanceof JsonNumber ? (isInteger(value) ? BigInt : Number)(value.text) : value;
    });
    const isFloat = typeof a === "number" || typeof b === "number";
    return { distance: distanceOf(a, b), size: distanceOf(a, 0n), isFloat };
  }
}
