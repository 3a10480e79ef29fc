/** Lists the simple things that are true of a minimized input, and of each side's result. */

import { celLiteral, celSelect } from "../../compare/condition/literal.js";
import { isInteger } from "../../json/decimal.js";
import { canonicalText, jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import {
  childrenOf,
  isArray,
  type Json,
  type JsonArray,
  JsonNumber,
  JsonObject,
  typeOf,
} from "../../json/value.js";
import type { Families } from "./atoms.js";
import {
  amountOf,
  both,
  boundFacts,
  comparison,
  countOf,
  DEPTH,
  type Measure,
  NUMBER,
  remainderFacts,
  SIZE,
  SUM,
} from "./bounds.js";
import type { Evidence, Row } from "./evidence.js";
import { type Fact, factOf } from "./fact.js";
import { lengthTests, orderTests, pairTests, positionTests } from "./orders.js";
import { patternTests } from "./patterns.js";
import { descendantsOf, type Selector, type Test } from "./selector.js";

const MOST = { values: 60, texts: 8, depth: 6, positions: 4, members: 8, literal: 60 };
const CEL_TYPES = { null: "null_type", boolean: "bool", string: "string", array: "list", object: "map" };

const isContainer = (value: Json): boolean => isArray(value) || value instanceof JsonObject;

export function factsOf(evidence: Evidence, root: Selector, families: Families): Fact[] {
  const facts: Fact[] = [];
  let texts = 0;
  for (const [selector, value] of sitesOf(root, evidence)) {
    const tests = testsOf(value);
    if (typeof value === "string" && texts++ < MOST.texts)
      tests.push(...patternTests(selector, value, evidence, families));
    facts.push(...tests.map((test) => factOf(selector, test)));
    for (const measure of selector === root.text() ? [] : measuresOf(value, selector === root)) {
      const amount = measure.of(value);
      if (amount === undefined) continue;
      facts.push(...boundFacts(selector, measure, amount, evidence));
      if (measure === NUMBER || (measure === SIZE && root.way.side === undefined))
        facts.push(...remainderFacts(selector, measure, amount, evidence));
    }
  }
  return anchored(facts, evidence);
}

/**
 * Facts about one side's value. Where another side has a value too, most facts would only describe how
 * the two differ. Then just the names in a structured result are read, such as a node's type.
 */
export function resultFacts(evidence: Evidence, root: Selector, families: Families): Fact[] {
  const [minimized] = evidence.anchors;
  const values = minimized.outcomes.flatMap(({ result }) =>
    "ok" in result ? [canonicalText(result.ok)] : [],
  );
  if (new Set(values).size === 1) return factsOf(evidence, root, families);
  const names = sitesOf(root, evidence).filter(
    ([selector, value]) => selector !== root && typeof value === "string" && /^[A-Za-z_][\w-]+$/.test(value),
  );
  return anchored(
    names.flatMap(([selector, value]) => equalTo(value).map((test) => factOf(selector, test))),
    evidence,
  );
}

function anchored(facts: readonly Fact[], { anchors }: Evidence): Fact[] {
  const distinct = new Map(facts.toReversed().map((fact) => [fact.text, fact]));
  return [...distinct.values()].reverse().filter((fact) => anchors.every((anchor) => fact.holds(anchor)));
}

/** Each part of a value, outermost first, under every selector that may mean it. */
function sitesOf(root: Selector, { anchors: [minimized], failing, passing }: Evidence): [Selector, Json][] {
  const [whole] = root.values(minimized);
  if (whole === undefined) return [];
  const sites: [Selector, Json][] = [];
  const add = (selector: Selector, value: Json): void => {
    const isKnown = sites.some((site) => site[0] === selector && jsonEqual(site[1], value));
    if (!isKnown && sites.length < MOST.values) sites.push([selector, value]);
  };
  const visit = (selector: Selector, value: Json, depth: number): void => {
    add(selector, value);
    if (depth === MOST.depth) return;
    if (typeof value === "string" && selector.isSingle && /[0-9]/.test(value) && root.way.side === undefined)
      visit(selector.numbers(), selector.numbers().values(minimized)[0] ?? [], depth + 1);
    for (const [key, member] of value instanceof JsonObject ? value.members.slice(0, MOST.values) : [])
      if (celLiteral(key) !== undefined) visit(selector.at(key), member, depth + 1);
    for (const [i, item] of isArray(value) ? value.slice(0, MOST.members).entries() : []) {
      visit(selector.items(), item, depth + 1);
      // A position means something in a tuple, and at the start of a row of scalars such as bytes.
      const isFixed = !isContainer(item) || isTuple(selector);
      if (selector.isSingle && i < MOST.positions && isFixed) visit(selector.at(i), item, depth + 1);
    }
  };
  const isTuple = (selector: Selector): boolean =>
    new Set(failing.flatMap((row) => selector.values(row).map(SIZE.of))).size === 1;
  visit(root, whole, 0);
  // A document's cause may lie at any depth, and shrinking has lifted it out.
  const rows = [minimized, ...failing.slice(0, MOST.values), ...passing.slice(0, MOST.values)];
  const hasMaps = isMap(root, rows);
  if (!hasMaps && !isNested(rows.flatMap((row) => root.values(row)))) return sites;
  if (root.way.side !== undefined) add(root.text(), printJson(whole));
  for (const value of descendantsOf(whole)) {
    if (childrenOf(value).length === 0) add(root.descendants(), value);
    for (const [key] of value instanceof JsonObject && hasMaps ? value.members : []) add(root.keys(), key);
  }
  return sites;
}

/** Whether these are documents of any depth. In a record, "any value" would mix up its fields. */
function isNested(values: readonly Json[]): boolean {
  const depths = new Set(values.map(DEPTH.of));
  return depths.size > (depths.has(0) ? 1 : 2);
}

/** Whether keys are data here, and not the fixed names of a record's fields. */
function isMap(root: Selector, rows: readonly Row[]): boolean {
  return new Set(rows.map((row) => [...new Set(root.keys().values(row))].sort().join())).size > 2;
}

function measuresOf(value: Json, isRoot: boolean): Measure[] {
  if (value instanceof JsonNumber) return [NUMBER];
  const measures = isRoot && isContainer(value) ? [SIZE, DEPTH] : [SIZE];
  if (!isArray(value)) return measures;
  const repeated = new Map(
    value
      .slice(0, MOST.members)
      .flatMap(partTests)
      .map((test) => [test.cel(""), test]),
  );
  const counts = [...repeated.values()].filter((test) => value.filter(test.holds).length > 1).map(countOf);
  return [...measures, ...(value.length > 1 ? [SUM] : []), ...counts];
}

function equalTo(value: Json): Test[] {
  const literal = celLiteral(value);
  if (literal === undefined || literal.length > MOST.literal) return [];
  return [
    { holds: (other) => jsonEqual(other, value), cel: (other) => `${other} == ${literal}`, cost: 0.95 },
  ];
}

function testsOf(value: Json): Test[] {
  if (value instanceof JsonNumber) return spellingTests(value);
  const type = typeOf(value) as keyof typeof CEL_TYPES;
  const tests: Test[] = [
    {
      holds: (other) => typeOf(other) === type,
      cel: (other) => `type(${other}) == ${CEL_TYPES[type]}`,
      cost: 1.1,
    },
    ...(childrenOf(value).length === 0 ? equalTo(value) : []),
  ];
  if (isArray(value)) return [...tests, ...repeatTests(value), ...positionTests(value), ...pairTests(value)];
  return value instanceof JsonObject ? [...tests, ...memberTests(value)] : tests;
}

/** What a comparison cannot say: that a number is a float, is not a number, or is spelled as a negative zero. */
function spellingTests({ text }: JsonNumber): Test[] {
  const isFloat = (value: Json): boolean => value instanceof JsonNumber && !isInteger(value);
  const tests: Test[] = [
    {
      holds: (other) => other instanceof JsonNumber && other.text === text,
      cel: (other) => `json(${other}) == "${text}"`,
      cost: 1.4,
    },
  ];
  if (!isFloat(new JsonNumber(text))) return tests;
  return [...tests, { holds: isFloat, cel: (other) => `type(${other}) == double`, cost: 1.1 }];
}

function repeatTests(value: JsonArray): Test[] {
  const repeats = (other: Json): boolean =>
    isArray(other) && new Set(other.map(canonicalText)).size < other.length;
  const cel = (list: string): string => `${list}.exists(a, size(${list}.filter(b, b == a)) > 1)`;
  return repeats(value) ? [{ holds: repeats, cel, cost: 1.8 }] : [];
}

/** Plain tests of a scalar, or of an object's scalar members, to be counted or put together. */
function partTests(value: Json): Test[] {
  if (isArray(value)) return [];
  if (value instanceof JsonObject) return value.members.slice(0, MOST.members).flatMap(testsOfMember);
  const amount = amountOf(value);
  const limit = amount ? [comparison(NUMBER, amount > 0 ? ">=" : "<=", amount)] : [];
  return [...equalTo(value), ...limit];
}

function testsOfMember([key, value]: readonly [string, Json]): Test[] {
  return (isContainer(value) ? [] : partTests(value)).map((test) => ({
    holds(object) {
      const member = object instanceof JsonObject ? object.get(key) : undefined;
      return member !== undefined && test.holds(member);
    },
    cel: (object) => test.cel(celSelect(object, key)),
    cost: test.cost,
  }));
}

/** Which keys an object has, and what holds of two of its members together. */
function memberTests({ members }: JsonObject): Test[] {
  const some = members.slice(0, MOST.members).filter(([key]) => celLiteral(key) !== undefined);
  const tests: Test[] = [];
  for (const [i, first] of some.entries()) {
    tests.push({
      holds: (object) => object instanceof JsonObject && object.get(first[0]) !== undefined,
      cel: (object) => `${celLiteral(first[0])} in ${object}`,
      cost: 1.05,
    });
    for (const second of some.slice(i + 1)) {
      tests.push(
        ...orderTests(first[0], second[0]),
        ...lengthTests(first, second),
        ...lengthTests(second, first),
      );
      for (const a of testsOfMember(first)) tests.push(...testsOfMember(second).map((b) => both(a, b)));
    }
  }
  return tests;
}
