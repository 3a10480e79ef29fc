/**
 * Lists what is true of a minimized input. Most of it is filler, which the shrinker left at its simplest.
 * So each part is replaced by what passing cases have there. A fact must hold for every such variant that still
 * fails, and be false for some other input that was tried, or it has not been shown to matter.
 */

import { celAt, celLiteral } from "../../compare/condition/literal.js";
import { isUtf8List } from "../../domain/bytes.js";
import { spread } from "../../domain/spread.js";
import { canonicalText, jsonEqual } from "../../json/equal.js";
import { distinct, isScalar } from "../../json/print.js";
import { childrenOf, isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../../json/value.js";
import { depthOf, descendantsOf, keysIn, withPart } from "../../json/walk.js";
import {
  amountOf,
  compared,
  numberFacts,
  numberOf,
  OPERATORS,
  sizeFacts,
  sizeOf,
  writtenNumberFacts,
} from "./amounts.js";
import { about, at, both, type Fact, once, partAt, some } from "./fact.js";
import type { Lab } from "./lab.js";
import { childOf, type Site } from "./site.js";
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

export async function factsOf(root: Site, lab: Lab): Promise<Fact[]> {
  const lister = new Lister(root, lab);
  const facts = [...(await lister.about(root)), ...lister.atAnyDepth()];
  const byText = new Map(facts.map((fact) => [fact.cel("input"), fact]));
  const others = lab.trials.filter(({ reaction }) => reaction !== "fails");
  const survives = (fact: Fact): boolean => lab.variants.every(({ input }) => fact.holds(input));
  const matters = (fact: Fact): boolean =>
    others.length === 0 || others.some(({ input }) => !fact.holds(input));
  return [...byText.values()].filter((fact) => survives(fact) && matters(fact));
}

class Lister {
  /** Whether inputs are documents of any depth. In a record, "any value" would mix up its fields. */
  private readonly isNested: boolean;
  private readonly leaves: Fact[] = [];
  private readonly keys: Fact[] = [];
  private sites = 0;

  constructor(
    private readonly root: Site,
    private readonly lab: Lab,
  ) {
    const inputs = [root.value, ...spread(root.passing, 50), ...spread(root.failing, 50)];
    const depths = new Set(inputs.map(depthOf));
    this.isNested = depths.size > (depths.has(0) ? 1 : 2);
  }

  /** A document's cause may lie at any depth, and shrinking has lifted it out. */
  atAnyDepth(): Fact[] {
    if (!this.isNested) return [];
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
    const others = this.lab.variants.slice(before).map(({ input }) => site.get(input));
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
      const others = spread(distinct(spread(part.passing, 30), part.value), MOST.fillers);
      let isFiller = others.length === MOST.fillers && !choicesAt(part);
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
    if (typeof value === "string")
      for (const factsIn of [textFacts, writtenNumberFacts])
        facts.push(...(await factsIn({ ...site, value }, this.lab)));
    else if (isArray(value)) facts.push(...(await this.list({ ...site, value })));
    else if (value instanceof JsonObject) return [...facts, ...(await this.object({ ...site, value }))];
    if (typeof value !== "string" && !isArray(value)) return facts;
    // Shrinking has shown that it does not fail with a piece left out, and this puts that among the evidence.
    const pieces = [...value];
    const shorter = pieces.slice(0, MOST.children).map((_, i) => pieces.toSpliced(i, 1));
    await this.lab.run(shorter.map((rest) => site.put(isArray(value) ? rest : rest.join(""))));
    return [...facts, ...sizeFacts(site)];
  }

  private async list(site: Site<JsonArray>): Promise<Fact[]> {
    const { value, put, passing } = site;
    const [first, last = first] = spread(spread(passing, 20).filter(isArray).flat(), 2);
    if (first !== undefined) await this.lab.vary([put([first, ...value]), put([...value, last as Json])]);
    const positions = [...value.keys()].slice(0, MOST.children);
    const facts =
      value.length > 1 ? [REPEATS, ...betweenParts(site, positions.slice(0, MOST.positions))] : [];
    if (MALFORMED.holds(value)) facts.push(MALFORMED);
    for (const [i, own] of (await this.aboutParts(site, positions)).entries()) {
      const item = value[i] as Json;
      const plain = own.filter((fact) => !isScalar(item) && fact.holds(item)).sort((a, b) => a.cost - b.cost);
      // In a list of records, it may take two members of the same one.
      const pairs = plain.flatMap((a, k) => plain.slice(k + 1, MOST.paired).map((b) => both(a, b)));
      facts.push(...[...own, ...pairs].map(some));
      // A position is known to matter only if an item was put before it.
      if (i < MOST.positions) facts.push(...own.map((fact) => at(i, fact, first === undefined ? 0.4 : 0.05)));
    }
    return facts;
  }

  private async object(site: Site<JsonObject>): Promise<Fact[]> {
    const keys = site.value.members.slice(0, MOST.children).map(([key]) => key);
    const parts = await this.aboutParts(site, keys);
    const hasKey = (key: string): Fact => ({
      holds: (object) => partAt(object, key) !== undefined,
      cel: (object) => `${celLiteral(key)} in ${object}`,
      cost: 1.05,
    });
    this.keys.push(...keys.flatMap((key) => oneOf([key])));
    return [
      ...betweenParts(site, keys.slice(0, MOST.paired)),
      ...keys.flatMap((key, i) => [hasKey(key), ...(parts[i] ?? []).map((fact) => at(key, fact))]),
    ];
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

type Comparison = readonly [cel: string, twin: (x: Json, y: Json) => boolean];

/** How two parts may compare. Numbers have an order, while a text may be a part of another. */
const COMPARISONS: readonly Comparison[] = [
  ["X == Y", jsonEqual],
  ...Object.entries(OPERATORS).flatMap(([sign, compare]): Comparison[] => {
    const are = (x: Json | undefined, y: Json): boolean => compare(amountOf(x), amountOf(y));
    return [
      [`X ${sign} Y`, are],
      [`size(X) ${sign} Y`, (x, y) => sign !== "!=" && are(sizeOf(x), y)],
    ];
  }),
  ...(["startsWith", "endsWith", "includes"] as const).map(
    (method): Comparison => [
      `X.${method.replace("includes", "contains")}(Y)`,
      (x, y) => typeof x === "string" && typeof y === "string" && x[method](y),
    ],
  ),
];

function betweenParts(site: Site, steps: readonly (string | number)[]): Fact[] {
  const choices = steps.filter((step) => choicesAt(childOf(site, step)));
  const pairs = steps.flatMap((a) => steps.flatMap((b) => (a === b ? [] : [[a, b] as const])));
  return pairs.flatMap(([a, b]) => {
    const areChoices = choices.includes(a) || choices.includes(b);
    return COMPARISONS.slice(0, areChoices ? 1 : undefined).flatMap(([text, twin]) => {
      const holds = (value: Json): boolean => {
        const [x, y] = [partAt(value, a), partAt(value, b)];
        return x !== undefined && y !== undefined && twin(x, y);
      };
      const cel = (value: string): string => text.replace(/X|Y/g, (x) => celAt(value, [x === "X" ? a : b]));
      return holds(site.value) ? { holds, cel, cost: typeof a === "number" ? 1.6 : 1.2 } : [];
    });
  });
}
