/**
 * Lists what is true of a minimized input. Most of it is filler, which the shrinker left at its simplest.
 * So each part is replaced by what passing cases have there. A fact must hold for every such variant that still
 * fails, and be false for some other input that was tried, or it has not been shown to matter.
 */

import { celAt, celLiteral } from "../../compare/condition/literal.js";
import { numbersIn } from "../../compare/condition/numbers.js";
import { isUtf8List } from "../../domain/bytes.js";
import { spread } from "../../domain/spread.js";
import { canonicalText, jsonEqual } from "../../json/equal.js";
import { distinct, isScalar } from "../../json/print.js";
import { childrenOf, isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../../json/value.js";
import { amountOf, compared, numberFacts, numberOf, OPERATORS, sizeFacts, sizeOf } from "./amounts.js";
import { about, at, both, type Fact, once, partAt, some } from "./fact.js";
import type { Lab } from "./lab.js";
import { childOf, descendantsOf, keysIn, type Site, withPart } from "./site.js";
import { textFacts } from "./texts.js";

const MOST = { sites: 60, children: 12, positions: 4, choices: 12, fillers: 3, paired: 6, literal: 60 };

const MALFORMED: Fact = {
  holds: (value) => isUtf8List(value) === false,
  cel: (value) => `!isUtf8(${value})`,
  cost: 1.2,
};

const REPEATS: Fact = {
  holds: (list) => isArray(list) && new Set(list.map(canonicalText)).size < list.length,
  cel: (list) => `${list}.exists(a, size(${list}.filter(b, b == a)) > 1)`,
  cost: 1.8,
};

const depthOf = (value: Json): number =>
  !isScalar(value)
    ? 1 + childrenOf(value).reduce<number>((most, each) => Math.max(most, depthOf(each)), 0)
    : 0;

export async function factsOf(root: Site, lab: Lab): Promise<Fact[]> {
  await lab.vary(renamings(root.value));
  const lister = new Lister(root, lab);
  const facts = [...(await lister.about(root)), ...lister.atAnyDepth()];
  const byText = new Map(facts.toReversed().map((fact) => [fact.cel("input"), fact]));
  const others = lab.trials.filter(({ reaction }) => reaction !== "fails");
  const matters = (fact: Fact): boolean =>
    others.length === 0 || others.some(({ input }) => !fact.holds(input));
  return [...byText.values()]
    .reverse()
    .filter((fact) => lab.variants.every((input) => fact.holds(input)) && matters(fact));
}

/** The same filler may have to stand in several places, as a key that is looked up does. So those change together. */
function renamings(input: Json): Json[] {
  const names = [...keysIn(input), ...descendantsOf(input).filter(isScalar)].flatMap((each) =>
    each instanceof JsonNumber ? each.text : typeof each === "string" ? (each ? [...each] : "") : [],
  );
  const repeated = new Set(names.filter((name, i) => /^[0-8a-y]?$/.test(name) && names.indexOf(name) < i));
  return [...repeated].slice(0, MOST.fillers).map((name) => {
    const next = name ? String.fromCharCode(name.charCodeAt(0) + 1) : "a";
    const renamed = (value: Json): Json => {
      if (value instanceof JsonObject)
        return new JsonObject(value.members.map(([key, item]) => [key === name ? next : key, renamed(item)]));
      if (isArray(value)) return value.map(renamed);
      if (value instanceof JsonNumber) return value.text === name ? new JsonNumber(next) : value;
      return typeof value === "string" && (name || !value) ? value.replaceAll(name, next) : value;
    };
    return renamed(input);
  });
}

class Lister {
  /** Whether inputs are documents of any depth. In a record, "any value" would mix up its fields. */
  private readonly isNested: boolean;
  private readonly keysOfCases: Set<string>[];
  private readonly leaves: Fact[] = [];
  private readonly keys: Fact[] = [];
  private hasMaps = false;
  private sites = 0;

  constructor(
    private readonly root: Site,
    private readonly lab: Lab,
  ) {
    const inputs = [root.value, ...spread(root.passing, 50), ...spread(root.failing, 50)];
    const depths = new Set(inputs.map(depthOf));
    this.isNested = depths.size > (depths.has(0) ? 1 : 2);
    this.keysOfCases = inputs.map((input) => new Set(keysIn(input)));
  }

  /** A document's cause may lie at any depth, and shrinking has lifted it out. */
  atAnyDepth(): Fact[] {
    if (!this.isNested && !this.hasMaps) return [];
    const [values, keys] = [once((input) => descendantsOf(input)), once(keysIn)];
    const depth = once((input) => numberOf(depthOf(input)));
    return [
      ...this.leaves.map((fact) => about(some(fact), values, (input) => `values(${input})`, -0.15)),
      ...this.keys.map((fact) => about(some(fact), keys, (input) => `keys(${input})`, -0.1)),
      about(compared(">=", depth(this.root.value)), depth, (input) => `depth(${input})`, 0.3),
    ];
  }

  async about(site: Site): Promise<Fact[]> {
    const { value } = site;
    if (this.sites++ >= MOST.sites) return [];
    const before = this.lab.variants.length;
    const choices = choicesAt(site);
    const facts = await (choices ? this.choice(site, choices) : this.content(site));
    // Most are refuted by this site's own variants, and need not be combined with others.
    const others = this.lab.variants.slice(before).map(site.get);
    const left = facts.filter((fact) => others.every((other) => other === undefined || fact.holds(other)));
    if (childrenOf(value).length === 0) this.leaves.push(...left);
    return left;
  }

  /**
   * The facts about each of these parts. Filler is left replaced while the later ones are tried, since an input
   * may have its cause twice, and then neither place seems to matter.
   */
  private async aboutParts(site: Site, steps: readonly (string | number)[]): Promise<Fact[][]> {
    const facts: Fact[][] = [];
    let { value } = site;
    for (const step of steps) {
      const part = childOf({ ...site, value }, step);
      const others = choicesAt(part)
        ? []
        : spread(distinct(spread(part.passing, 30), part.value), MOST.fillers);
      let isFiller = others.length === MOST.fillers;
      for (const other of others) isFiller &&= (await this.lab.vary([part.put(other)]))[0] === "fails";
      if (isFiller) value = withPart(value, step, others[0] as Json);
      facts.push(isFiller ? [] : await this.about(part));
    }
    return facts;
  }

  /** A choice is tested by equality, and never by its spelling. */
  private async choice({ value, put }: Site, choices: readonly Json[]): Promise<Fact[]> {
    const others = distinct(choices, value);
    const reactions = await this.lab.vary(others.map((other) => put(other)));
    const failing = [value, ...others.filter((_, i) => reactions[i] === "fails")];
    return failing.length > others.length ? [] : oneOf(failing);
  }

  private async content(site: Site): Promise<Fact[]> {
    const { value } = site;
    if (value instanceof JsonNumber) return numberFacts({ ...site, value }, this.lab);
    const facts = childrenOf(value).length === 0 ? oneOf([value]) : [];
    if (typeof value === "string") {
      const text = { ...site, value };
      facts.push(...(await textFacts(text, this.lab)), ...(await this.numbersInText(text)));
    } else if (isArray(value)) facts.push(...(await this.list({ ...site, value })));
    else if (value instanceof JsonObject) return [...facts, ...(await this.object({ ...site, value }))];
    if (typeof value !== "string" && !isArray(value)) return facts;
    // Shrinking has shown that a shorter one does not fail, and this puts that among the evidence.
    if (value.length > 0)
      await this.lab.run([site.put(isArray(value) ? value.slice(0, -1) : [...value].slice(0, -1).join(""))]);
    return [...facts, ...sizeFacts(site)];
  }

  /** The runs of digits in a text are numbers too: a date's year, or a version's parts. */
  private async numbersInText({ value, put, passing, failing }: Site<string>): Promise<Fact[]> {
    const numbersOf = once((text) => (typeof text === "string" ? numbersIn(text).map(numberOf) : undefined));
    const written = (numbers: Json): string => {
      const rest = childrenOf(numbers).map((number) => (number as JsonNumber).text);
      return value.replace(/[0-9]+/g, (old) => (rest.shift() as string).padStart(old.length, "0"));
    };
    const own = numbersOf(value) as JsonNumber[];
    const lists = (texts: readonly Json[]): Json[] =>
      texts.map(numbersOf).filter((each) => each !== undefined);
    const facts: Fact[] = [];
    for (const [i, number] of own.slice(0, MOST.positions).entries()) {
      // A lone digit is a character, and was tried as one.
      if (value.match(/[0-9]+/g)?.[i]?.length === 1) continue;
      const list = {
        value: own,
        put: (to: Json) => put(written(to)),
        get: () => undefined,
        passing: lists(passing),
        failing: lists(failing),
      };
      const limits = await numberFacts({ ...childOf(list, i), value: number }, this.lab);
      facts.push(...limits.flatMap((fact) => [some(fact), at(i, fact, 0.4)]));
    }
    return facts.map((fact) => about(fact, numbersOf, (text) => `numbers(${text})`, 0.4));
  }

  private async list(site: Site<JsonArray>): Promise<Fact[]> {
    const { value, put, passing } = site;
    const [first, last = first] = spread(spread(passing, 20).filter(isArray).flat(), 2);
    if (first !== undefined) await this.lab.vary([put([first, ...value]), put([...value, last as Json])]);
    const facts = value.length > 1 ? [REPEATS, ...betweenParts(site)] : [];
    if (MALFORMED.holds(value)) facts.push(MALFORMED);
    for (const [i, own] of (
      await this.aboutParts(site, [...value.keys()].slice(0, MOST.children))
    ).entries()) {
      const item = value[i] as Json;
      const plain = own
        .filter((fact) => fact.holds(item))
        .sort((a, b) => a.cost - b.cost)
        .slice(0, MOST.paired);
      // In a list of records, it may take two members of the same one.
      const pairs = !isScalar(item) ? plain.flatMap((a, k) => plain.slice(k + 1).map((b) => both(a, b))) : [];
      facts.push(...[...own, ...pairs].map(some));
      // A position is known to matter only if an item was put before it.
      if (i < MOST.positions) facts.push(...own.map((fact) => at(i, fact, first === undefined ? 0.4 : 0.05)));
    }
    return facts;
  }

  private async object(site: Site<JsonObject>): Promise<Fact[]> {
    const { value, put, passing } = site;
    const facts = betweenParts(site);
    const keys = value.members.slice(0, MOST.children).flatMap(([key]) => (celLiteral(key) ? [key] : []));
    for (const [i, own] of (await this.aboutParts(site, keys)).entries()) {
      const key = keys[i] as string;
      // The key of a map is data like any text. That of a record is in many of the cases.
      const { length: cases } = this.keysOfCases;
      if (cases > 20 && this.keysOfCases.filter((keys) => keys.has(key)).length < cases / 10) {
        const renamed = (to: Json): Json =>
          put(new JsonObject(value.members.map(([old, item]) => [old === key ? String(to) : old, item])));
        const names = {
          value: key,
          put: renamed,
          get: () => undefined,
          passing: spread(passing, 100).flatMap(keysIn),
          failing: spread(site.failing, 100).flatMap(keysIn),
        };
        this.keys.push(...(await textFacts(names, this.lab)));
        this.hasMaps = true;
      }
      this.keys.push(...oneOf([key]));
      facts.push(hasKey(key), ...own.map((fact) => at(key, fact)));
    }
    const usual = passing.find((other) => other instanceof JsonObject)?.members ?? [];
    for (const [key, member] of usual.slice(0, MOST.children)) {
      const { holds, cel } = hasKey(key);
      if (holds(value) || passing.filter(holds).length < passing.length / 2) continue;
      await this.lab.vary([put(new JsonObject([...value.members, [key, member]]))]);
      facts.push({
        holds: (other) => other instanceof JsonObject && !holds(other),
        cel: (other) => `!(${cel(other)})`,
        cost: 1.3,
      });
    }
    return facts;
  }
}

/** Every value that a site may have, if it is declared to have few, or the run keeps to a few. */
function choicesAt({ value, declared, passing, failing }: Site): readonly Json[] | undefined {
  if (typeof value === "boolean") return [true, false];
  const isName = (each: Json): boolean => typeof each === "string" || each === null;
  if (!isName(value)) return undefined;
  if (declared?.enumerated) return declared.named?.slice(0, 4 * MOST.choices);
  const all = [...passing, ...failing].filter(isName);
  const choices = new Set(all);
  const areFew = choices.size <= Math.min(MOST.choices, all.length / 4);
  return areFew && choices.size > 1 && choices.has(value) ? [...choices] : undefined;
}

function oneOf(values: readonly Json[]): Fact[] {
  const literals = values.map(celLiteral).sort();
  if (literals.some((literal) => literal === undefined || literal.length > MOST.literal)) return [];
  const holds = (other: Json): boolean => values.some((value) => jsonEqual(value, other));
  const test = values.length > 1 ? `in [${literals.join(", ")}]` : `== ${literals[0]}`;
  return [{ holds, cel: (other) => `${other} ${test}`, cost: 0.95 }];
}

function hasKey(key: string): Fact {
  return {
    holds: (object) => partAt(object, key) !== undefined,
    cel: (object) => `${celLiteral(key)} in ${object}`,
    cost: 1.05,
  };
}

/** How two parts of a value compare. Numbers have an order, while a text may be a part of another. */
function betweenParts(site: Site<JsonObject | JsonArray>): Fact[] {
  const whole = site.value;
  const steps = isArray(whole)
    ? [...whole.keys()].slice(0, MOST.positions)
    : whole.members.slice(0, MOST.paired).flatMap(([key]) => (celLiteral(key) === undefined ? [] : [key]));
  const facts: Fact[] = [];
  const choices = new Set(steps.filter((step) => choicesAt(childOf(site, step))));
  for (const [a, b] of steps.flatMap((a) => steps.flatMap((b) => (a === b ? [] : [[a, b] as const])))) {
    const add = (test: (x: Json, y: Json) => boolean, cel: (x: string, y: string) => string): void => {
      const holds = (value: Json): boolean => {
        const [x, y] = [partAt(value, a), partAt(value, b)];
        return x !== undefined && y !== undefined && test(x, y);
      };
      const cost = typeof a === "number" ? 1.6 : 1.2;
      if (holds(whole))
        facts.push({ holds, cel: (value) => cel(celAt(value, [a]), celAt(value, [b])), cost });
    };
    const isFirst = steps.indexOf(a as never) < steps.indexOf(b as never);
    if (isFirst) add(jsonEqual, (x, y) => `${x} == ${y}`);
    if (choices.has(a) || choices.has(b)) continue;
    for (const [operator, compare] of Object.entries(OPERATORS)) {
      const are = (x: Json | undefined, y: Json): boolean =>
        compare(amountOf(x) ?? Number.NaN, amountOf(y) ?? Number.NaN);
      if (isFirst && operator !== "==") add(are, (x, y) => `${x} ${operator} ${y}`);
      if (operator === "!=") continue;
      add(
        (x, y) => are(sizeOf(x), y),
        (x, y) => `size(${x}) ${operator} ${y}`,
      );
    }
    for (const method of ["startsWith", "endsWith", "contains"] as const) {
      const has = (x: Json, y: Json): boolean =>
        typeof x === "string" && typeof y === "string" && x[method === "contains" ? "includes" : method](y);
      add(has, (x, y) => `${x}.${method}(${y})`);
    }
  }
  return facts;
}
