import { celAt } from "../../compare/condition/literal.js";
import { numbersIn } from "../../compare/condition/numbers.js";
import { valueAt } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { childrenOf, isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import type { Row } from "./evidence.js";
import { replaceAt } from "./variations.js";

/** Something that is true or false of one value, both as code and as CEL. */
export interface Test {
  holds(value: Json): boolean;
  cel(value: string): string;
  /** About 1 for a plain comparison. Of two conditions that fit alike, the cheaper wins. */
  readonly cost: number;
}

const VARIABLES = "xyzw";

export function descendantsOf(value: Json, all: Json[] = []): Json[] {
  all.push(value);
  for (const child of childrenOf(value)) descendantsOf(child, all);
  return all;
}

interface Way {
  pick(row: Row): readonly Json[];
  /** The CEL that is true if the test holds for some value. */
  wrap(test: Test["cel"]): string;
  readonly cost: number;
  /** The implementation in whose result it looks. Undefined for the input. */
  readonly side?: string;
  /** How many lists it goes through. With none, it picks one value at most. */
  readonly loops: number;
  /** For one value of the input: the input with that value changed. */
  readonly edit?: (input: Json, change: (value: Json) => Json) => Json;
}

/** Picks values out of a case, such as every line's quantity. A test is then asked of any one of them. */
export class Selector {
  private readonly cache = new Map<Row, readonly Json[]>();
  private readonly children = new Map<string, Selector>();

  private constructor(readonly way: Way) {}

  static input(): Selector {
    return new Selector({
      pick: ({ input }) => [input],
      wrap: (test) => test("input"),
      cost: 0,
      loops: 0,
      edit: (input, change) => change(input),
    });
  }

  /** A parser's result names what its input means. But results change with the code, so they cost more. */
  static result(side: string): Selector {
    const pick = ({ outcomes }: Row): Json[] => {
      const result = outcomes.find(({ implementation }) => implementation === side)?.result;
      return result && "ok" in result ? [result.ok] : [];
    };
    return new Selector({ pick, wrap: (test) => test(`${resultOf(side)}.ok`), cost: 1.5, side, loops: 0 });
  }

  get isSingle(): boolean {
    return this.way.loops === 0;
  }

  values(row: Row): readonly Json[] {
    let values = this.cache.get(row);
    if (!values) {
      values = this.way.pick(row);
      this.cache.set(row, values);
    }
    return values;
  }

  /** A member of an object, or an item of an array by its position. */
  at(step: string | number): Selector {
    const isPosition = typeof step === "number";
    return this.part(
      JSON.stringify(step),
      isPosition ? 0.4 : 0,
      (value) => (isArray(value) === isPosition ? valueAt(value, [step]) : undefined),
      (base) => celAt(base, [step]),
      (value, part) => replaceAt(value, [step], part),
    );
  }

  /** The runs of digits in a text, as a list of numbers: a date's year, or a version's parts. */
  numbers(): Selector {
    const numbersOf = (value: Json): Json | undefined =>
      typeof value === "string"
        ? numbersIn(value).map((number) => new JsonNumber(String(number)))
        : undefined;
    const written = (text: Json, numbers: Json): Json => {
      const rest = [...childrenOf(numbers)];
      return String(text).replace(/[0-9]+/g, (digits) =>
        printJson(rest.shift() ?? null).padStart(digits.startsWith("0") ? digits.length : 0, "0"),
      );
    };
    return this.part("numbers", 0.3, numbersOf, (base) => `numbers(${base})`, written);
  }

  /** A document as one text, in which a piece is found at any depth, and in keys too. */
  text(): Selector {
    return this.child("json", {
      ...this.way,
      pick: (row) => this.values(row).map((value) => printJson(value)),
      wrap: (test) => this.way.wrap((base) => test(`json(${base})`)),
      cost: this.way.cost + 0.1,
      edit: undefined,
    });
  }

  items(): Selector {
    return this.loop(
      "items",
      0.1,
      (value) => (isArray(value) ? value : []),
      (base) => base,
    );
  }

  descendants(): Selector {
    return this.loop(
      "values",
      // Where a document is of any depth, the place of a value seldom matters.
      -0.05,
      (value) => descendantsOf(value),
      (base) => `values(${base})`,
    );
  }

  keys(): Selector {
    const keysOf = (value: Json): Json[] =>
      descendantsOf(value).flatMap((each) =>
        each instanceof JsonObject ? each.members.map(([key]) => key) : [],
      );
    return this.loop("keys", 0.5, keysOf, (base) => `keys(${base})`);
  }

  private part(
    name: string,
    cost: number,
    get: (value: Json) => Json | undefined,
    cel: Test["cel"],
    put: (value: Json, part: Json) => Json,
  ): Selector {
    const { wrap, edit } = this.way;
    return this.child(name, {
      ...this.way,
      pick: (row) =>
        this.values(row)
          .map(get)
          .filter((part) => part !== undefined),
      wrap: (test) => wrap((base) => test(cel(base))),
      cost: this.way.cost + cost,
      edit: edit && ((input, change) => edit(input, (value) => put(value, change(get(value) ?? null)))),
    });
  }

  private loop(
    name: string,
    cost: number,
    inside: (value: Json) => readonly Json[],
    list: Test["cel"],
  ): Selector {
    const { wrap, loops, side } = this.way;
    const variable = VARIABLES[loops] ?? `x${loops}`;
    const exists = (base: string, test: string): string => {
      const [, tested, literal] = /^(\w+) == ("(?:[^"\\]|\\.)*"|[\w.+-]+)$/.exec(test) ?? [];
      return tested === variable
        ? `${literal} in ${list(base)}`
        : `${list(base)}.exists(${variable}, ${test})`;
    };
    return this.child(name, {
      pick: (row) => this.values(row).flatMap(inside),
      wrap: (test) => wrap((base) => exists(base, test(variable))),
      cost: this.way.cost + cost,
      side,
      loops: loops + 1,
    });
  }

  private child(name: string, way: Way): Selector {
    const child = this.children.get(name) ?? new Selector(way);
    this.children.set(name, child);
    return child;
  }
}

export function resultOf(implementation: string): string {
  return `results[${JSON.stringify(implementation)}]`;
}
