import {
  isArray,
  type Json,
  type JsonArray,
  JsonNumber,
  JsonObject,
  type JsonType,
  typeOf,
} from "../json/value.js";
import { bytesOf, type Encoding, encodingOf, isByte } from "./bytes.js";
import type { Declared } from "./declared.js";
import { drawWith } from "./drawing.js";
import { isInteger } from "./numbers.js";
import { type Layout, layoutOf, nestedLike } from "./objects.js";
import { headerOf } from "./prefixes.js";
import { Random } from "./random.js";
import { spread } from "./spread.js";
import { type Tie, tiesOf } from "./ties.js";
import { areTuples } from "./tuples.js";

/** How many of the samples' values a field is learned from. */
const MAX_VALUES = 2000;
const MAX_NAMED_MEMBERS = 256;
const MAX_TUPLE_LENGTH = 12;
const DRAWN_SAMPLES = 8;

/** For a declared place that no sample has, such as an optional member. */
function drawnFor({ draw }: Declared): Json[] {
  const random = new Random("field");
  return Array.from({ length: DRAWN_SAMPLES }, () => drawWith(random, draw)).filter(
    (value) => value !== undefined,
  );
}

const looksEnumerated = (strings: readonly string[]): boolean =>
  strings.length > 0 &&
  strings.every((text) => /^[\w-]{2,24}$/.test(text)) &&
  new Set(strings).size <= Math.min(16, strings.length / 2);

const lookLikeBytes = (arrays: readonly JsonArray[]): boolean =>
  arrays.some((items) => items.length > 0) && arrays.every((items) => spread(items, 64).every(isByte));

/**
 * The sites of the inputs that hold one kind of thing, such as "the `key` of any item of `operations`",
 * and what they may hold. What is declared about them counts first. The rest is guessed from the samples:
 * no harness declares its types, and a sloppy one calls anything valid, so mutation keeps to what a
 * field has shown. Inner fields are learned on first use, and are the same in whatever order they are asked for.
 */
export class Field {
  readonly types: ReadonlySet<JsonType>;
  /** Every number here is written without a fraction or an exponent. */
  readonly integers: boolean;
  /** Small numbers alone do not make bytes, but with that name they do. */
  readonly onlyBytes: boolean;
  readonly smallest: number;
  readonly largest: number;
  /** Strings that come from a short list of words. */
  readonly enumerated: boolean;
  /** Strings that are short and recur, like keys or variables. */
  readonly names: boolean;
  /** The punctuation that the strings use. */
  readonly marks: string;
  /** Strings that all spell bytes in this way. */
  readonly encoding: Encoding | undefined;
  /** Arrays whose items are all from 0 to 255. */
  readonly bytes: boolean;
  /** Arrays whose positions have types of their own, like a list of arguments. */
  readonly tuple: boolean;
  readonly layout: Layout;
  readonly ties: ReadonlyMap<string, readonly Tie[]>;
  /** How most of the strings or arrays of bytes start. */
  readonly header: string;

  private readonly arrays: readonly JsonArray[];
  private readonly objects: readonly JsonObject[];
  private readonly inner = new Map<string | number | Declared, Field>();
  private anyItem: Field | undefined;
  private anyMember: Field | undefined;

  /** `outer` holds the fields around this one, by declaration or by keys, for the inner nodes of a tree to reuse. */
  constructor(
    readonly samples: readonly Json[],
    readonly declared?: Declared,
    readonly name: string = "",
    private readonly outer: ReadonlyMap<string | Declared, Field> = new Map(),
  ) {
    this.types = declared?.types ?? new Set(samples.map(typeOf));
    const numbers = samples.filter((value) => value instanceof JsonNumber);
    const finite = numbers.map(({ text }) => Number(text)).filter(Number.isFinite);
    this.integers = declared?.integers ?? numbers.every(isInteger);
    this.onlyBytes = declared?.onlyBytes ?? (/^(?:bytes|octets)$/i.test(name) && numbers.every(isByte));
    this.smallest = finite.reduce((a, b) => Math.min(a, b), finite[0] ?? 0);
    this.largest = finite.reduce((a, b) => Math.max(a, b), finite[0] ?? 0);

    const strings = samples.filter((value) => typeof value === "string");
    this.enumerated = declared?.enumerated ?? looksEnumerated(strings);
    this.names =
      strings.every((text) => /^\w{1,8}$/.test(text)) && new Set(strings).size <= strings.length * 0.75;
    const starts = spread(strings, 64).map((text) => text.slice(0, 256));
    this.marks = [...new Set(starts.join("").replace(/[^ -~]|\w/g, ""))].join("");
    this.encoding = encodingOf(strings);

    this.arrays = samples.filter(isArray);
    this.tuple = declared?.tuple ?? areTuples(this.arrays, MAX_TUPLE_LENGTH);
    this.bytes = !this.tuple && (declared?.item?.(0)?.onlyBytes ?? lookLikeBytes(this.arrays));
    this.objects = samples.filter((value) => value instanceof JsonObject);
    this.layout = declared?.layout ?? layoutOf(this.objects);
    this.ties = tiesOf(this.objects, this.layout.keys);
    this.header = headerOf(
      this.bytes ? this.arrays.map((items) => bytesOf(items.slice(0, 64), "any") ?? "") : strings,
    );
  }

  /** Whether a value of this type may stand here. */
  accepts(value: Json): boolean {
    if (!this.types.has(typeOf(value))) return false;
    return (
      !(value instanceof JsonNumber) || (this.onlyBytes ? isByte(value) : !this.integers || isInteger(value))
    );
  }

  /** Whether whatever this field holds would be well typed in the other, judging by a few levels. */
  resembles(other: Field, levels: number = 3): boolean {
    if (other === this) return true;
    if (other.onlyBytes && !this.onlyBytes) return false;
    if (levels === 0 || this.tuple || other.tuple || (other.integers && !this.integers)) return false;
    for (const type of this.types) if (!other.types.has(type)) return false;
    if (this.types.has("array") && !this.item(0).resembles(other.item(0), levels - 1)) return false;
    const { keys, optional } = this.layout;
    if (keys.size !== other.layout.keys.size || keys.size > 16 || optional.length > 0) return false;
    for (const key of keys) {
      if (!other.layout.keys.has(key) || !this.member(key).resembles(other.member(key), levels - 1))
        return false;
    }
    return true;
  }

  item(index: number): Field {
    const declared = this.declared?.item?.(index);
    if (declared) {
      const isAlike = (_: Json, at: number): boolean => this.declared?.item?.(at) === declared;
      return this.declaredBy(declared, () => ({
        name: this.name,
        values: this.arrays.flatMap((items) => items.slice(0, 64).filter(isAlike)),
      }));
    }
    if (this.tuple) {
      return (
        this.inner.get(index) ??
        this.keep(index, this.learn(this.arrays.flatMap((items) => items.slice(index, index + 1))))
      );
    }
    this.anyItem ??= this.learnAny(this.arrays.flatMap((items) => spread(items, 64)));
    return this.anyItem;
  }

  member(key: string): Field {
    const known = this.inner.get(key);
    if (known) return known;
    const declared = this.declared?.member?.(key);
    if (declared) {
      const field = this.declaredBy(declared, () => {
        const isAlike = (other: string): boolean => this.declared?.member?.(other) === declared;
        const members = this.objects.flatMap(({ members }) => spread(members, MAX_NAMED_MEMBERS));
        const values = members.filter(([other]) => isAlike(other)).map(([, value]) => value);
        // The keys of a table share one declaration, and the name must not depend on which was asked for first.
        return { name: [...this.layout.keys].find(isAlike) ?? this.name, values };
      });
      return this.layout.keys.has(key) ? this.keep(key, field) : field;
    }
    if (this.layout.keys.has(key) && this.layout.keys.size <= MAX_NAMED_MEMBERS) {
      return this.keep(key, this.learnMember(key));
    }
    this.anyMember ??= this.learnAny(
      this.objects.flatMap(({ members }) => spread(members, 64).map(([, value]) => value)),
    );
    return this.anyMember;
  }

  private keep(step: string | number | Declared, field: Field): Field {
    this.inner.set(step, field);
    return field;
  }

  private declaredBy(declared: Declared, survey: () => { name: string; values: readonly Json[] }): Field {
    const known = this.inner.get(declared) ?? (declared === this.declared ? this : this.outer.get(declared));
    if (known) return known;
    const { name, values } = survey();
    const samples = values.length > 0 ? spread(values, MAX_VALUES) : drawnFor(declared);
    const outer = new Map(this.outer).set(this.declared as Declared, this);
    return this.keep(declared, new Field(samples, declared, name, outer));
  }

  private learn(
    values: readonly Json[],
    name: string = this.name,
    outer: Field["outer"] = this.outer,
  ): Field {
    // With nothing to learn from, one field serves every deeper level.
    if (this.samples.length === 0) return this;
    return new Field(spread(values, MAX_VALUES), undefined, name, outer);
  }

  /** Where anything may stand, and holds anything in turn, one field serves every level and lets it nest. */
  private learnAny(values: readonly Json[]): Field {
    const mixed = [...this.types].filter((type) => type !== "null").length > 1;
    const inner = new Set(values.map(typeOf));
    const alike = inner.size > 1 && [...inner].every((type) => this.types.has(type));
    return mixed && alike ? this : this.learn(values);
  }

  /** The nodes of a tree share their members' fields, which lets a tree outgrow the samples. */
  private learnMember(key: string): Field {
    const holders = this.objects.filter((object) => object.get(key) !== undefined);
    const { keys, nodes } = nestedLike(holders);
    const root = this.outer.get(keys);
    if (root) return root.member(key);
    const values = [...holders, ...nodes].map((object) => object.get(key) as Json);
    return this.learn(values, key, nodes.length > 0 ? new Map(this.outer).set(keys, this) : this.outer);
  }
}
