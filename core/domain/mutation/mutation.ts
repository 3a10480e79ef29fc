import type { Json } from "../../json/value.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import type { Dictionary, Tokens } from "./dictionary.js";
import type { Examples } from "./examples.js";
import type { Site } from "./site.js";
import type { Vocabulary } from "./vocabulary.js";

/** What a mutation may draw on. */
export interface MutationContext {
  readonly random: Random;
  readonly dictionary: Dictionary;
  readonly vocabulary: Vocabulary;
  readonly examples: Examples;
  /** The value to change, and the others of the same input. */
  readonly site: Site;
  readonly sites: readonly Site[];
  /** What the results of the input being mutated hold. */
  readonly hints: () => Tokens;
  /** Where the site's text last changed, if this mutation is to stay near that. */
  readonly lastChange: number | undefined;
}

export interface Mutation<Value = Json, Changed = Json> {
  /** How often to choose it, until the harness's answers say more. Zero where it does not apply. */
  readonly weight: number | ((field: Field) => number);
  /** It applies only if the harness gave words from the source. */
  readonly needsWords?: boolean;
  /** The site's new value, or undefined if there is nothing to do. It may also set other sites. */
  readonly apply: (value: Value, context: MutationContext) => Changed | undefined;
}

export function weightAt({ weight }: Pick<Mutation, "weight">, field: Field): number {
  return typeof weight === "number" ? weight : weight(field);
}

/** Another site of the input that passes the test, and is neither inside nor around the chosen one. */
export function otherSite(
  { random, site, sites }: MutationContext,
  test: (other: Site) => boolean,
): Site | undefined {
  const others = sites.filter((other) => other !== site && test(other));
  if (others.length === 0) return undefined;
  const namesakes =
    others.length > 1 && random.oneIn(2) ? others.filter(({ field }) => field.name === site.field.name) : [];
  const other: Site | undefined = random.pick(namesakes.length > 0 ? namesakes : others);
  return other && !other.contains(site) && !site.contains(other) ? other : undefined;
}

/** A length at which limits tend to lie: by a power of two, or by a number that the function has shown. */
export function boundaryLength({ random, dictionary }: MutationContext): number {
  const shown = Math.floor(Math.abs(dictionary.number()));
  // Long inputs are slow everywhere, so they are rare.
  const power = 1 << (random.oneIn(32) ? 8 + random.small(8) : 2 + random.below(7));
  return Math.max(0, (shown <= 1024 && random.oneIn(3) ? shown : power) + random.below(4) - 1);
}
