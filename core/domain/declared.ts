import type { Json, JsonType } from "../json/value.js";
import type { Drawer } from "./drawing.js";
import type { Layout } from "./objects.js";

/**
 * What types, a schema, a regex or a grammar say about one place in an input. Where they offer a choice
 * of forms, it describes their union, so it may allow more than the domain does.
 */
export interface Declared {
  readonly types: ReadonlySet<JsonType>;
  /** Every number here is whole, and for `onlyBytes` from 0 to 255. */
  readonly integers?: boolean;
  readonly onlyBytes?: boolean;
  /** Every number here becomes a float, even one that is written without a point. */
  readonly floats?: boolean;
  /** Every text here is one of `named`. */
  readonly enumerated?: boolean;
  /** The values that the declaration spells out: the members of an enum, bounds, and null. */
  readonly named?: readonly Json[];
  /** Arrays here have a fixed form for each position. */
  readonly tuple?: boolean;
  /** Undefined unless objects here have one form. */
  readonly layout?: Layout;
  readonly draw: Drawer;
  /** Undefined where nothing is declared. Places with one declaration share one object, even in a tree. */
  item?(index: number): Declared | undefined;
  member?(key: string): Declared | undefined;
  /** For a whole input whose parts refer to each other: the edited one, with its references put right. */
  mend?(before: Json, after: Json): Json;
}

/** What exploring and shrinking are told of a domain. A harness declares none, and then they guess. */
export interface KnownDomain {
  contains(input: Json): boolean;
  /** Undefined if there are only samples. */
  readonly declared?: Declared;
}
