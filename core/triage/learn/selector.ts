import { celSelect } from "../../compare/condition/literal.js";
import type { Path } from "../../json/pointer.js";
import { childrenOf, isArray, type Json, JsonObject } from "../../json/value.js";
import type { Row } from "./evidence.js";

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

/** Picks values out of a case, such as every line's quantity. A test is then asked of any one of them. */
export class Selector {
  private readonly cache = new Map<Row, readonly Json[]>();
  private readonly children = new Map<string, Selector>();

  private constructor(
    private readonly pick: (row: Row) => readonly Json[],
    /** The CEL that is true if the test holds for some value. */
    readonly wrap: (test: Test["cel"]) => string,
    readonly cost: number,
    /** The implementation in whose result it looks. Undefined for the input. */
    readonly side: string | undefined,
    /** Set if it picks one value at most. */
    readonly path: Path | undefined,
    private readonly loops: number,
  ) {}

  static input(): Selector {
    return new Selector(
      ({ input }) => [input],
      (test) => test("input"),
      0,
      undefined,
      [],
      0,
    );
  }

  /** A parser's result names what its input means. But results change with the code, so they cost more. */
  static result(implementation: string): Selector {
    const pick = ({ outcomes }: Row): Json[] => {
      const result = outcomes.find((outcome) => outcome.implementation === implementation)?.result;
      return result && "ok" in result ? [result.ok] : [];
    };
    return new Selector(pick, (test) => test(`${resultOf(implementation)}.ok`), 1.5, implementation, [], 0);
  }

  values(row: Row): readonly Json[] {
    const values = this.cache.get(row) ?? this.pick(row);
    this.cache.set(row, values);
    return values;
  }

  /** A member of an object, or an item of an array by its position. */
  at(step: string | number): Selector {
    const inside = (value: Json): Json[] => {
      const found =
        typeof step === "number"
          ? isArray(value) && value.slice(step, step + 1)
          : value instanceof JsonObject && [value.get(step)];
      return found ? found.filter((item) => item !== undefined) : [];
    };
    const select = (base: string): string =>
      typeof step === "number" ? `${base}[${step}]` : celSelect(base, step);
    return this.child(
      JSON.stringify(step),
      () =>
        new Selector(
          (row) => this.values(row).flatMap(inside),
          (test) => this.wrap((base) => test(select(base))),
          this.cost + (typeof step === "number" ? 0.4 : 0),
          this.side,
          this.path && [...this.path, step],
          this.loops,
        ),
    );
  }

  items(): Selector {
    return this.loop(
      "items",
      (value) => (isArray(value) ? value : []),
      (base) => base,
      0.1,
    );
  }

  descendants(): Selector {
    return this.loop(
      "values",
      (value) => descendantsOf(value),
      (base) => `values(${base})`,
      0.8,
    );
  }

  keys(): Selector {
    const keysOf = (value: Json): Json[] =>
      descendantsOf(value).flatMap((each) =>
        each instanceof JsonObject ? each.members.map(([key]) => key) : [],
      );
    return this.loop("keys", keysOf, (base) => `keys(${base})`, 0.5);
  }

  private loop(
    name: string,
    inside: (value: Json) => readonly Json[],
    list: Test["cel"],
    cost: number,
  ): Selector {
    const variable = VARIABLES[this.loops] ?? `x${this.loops}`;
    const wrap = (test: Test["cel"]): string =>
      this.wrap((base) => {
        const inner = test(variable);
        const [, literal] =
          new RegExp(`^${variable} == ("(?:[^"\\\\]|\\\\.)*"|[\\w.+-]+)$`).exec(inner) ?? [];
        return literal ? `${literal} in ${list(base)}` : `${list(base)}.exists(${variable}, ${inner})`;
      });
    const pick = (row: Row): Json[] => this.values(row).flatMap(inside);
    return this.child(
      name,
      () => new Selector(pick, wrap, this.cost + cost, this.side, undefined, this.loops + 1),
    );
  }

  private child(name: string, make: () => Selector): Selector {
    const child = this.children.get(name) ?? make();
    this.children.set(name, child);
    return child;
  }
}

export function resultOf(implementation: string): string {
  return `results[${JSON.stringify(implementation)}]`;
}
