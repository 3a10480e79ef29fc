/**
 * Checks values against nodes, by walking both. A library would need JavaScript's own values, which round
 * numbers, and its regular expressions, which backtrack. Ajv also compiles a schema whole, so that a wide or
 * a long one overflows the stack.
 */
import { decimalOf } from "../../json/decimal.js";
import { canonicalText } from "../../json/equal.js";
import { printPointer } from "../../json/pointer.js";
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
import { isInteger } from "../numbers.js";
import { TooCostly } from "../text/match.js";
import { brokenLimit } from "../values/exact.js";
import { isInSpan } from "../values/timeline.js";
import { isDecimal } from "./formats.js";
import type { Node } from "./node.js";

const NOT_FINITE = /^-?[NI]/;
const SHOWN_VALUES = 8;

type Step = string | number;

/** What a value must be and is not, or the way to a part that has such a fault. */
type Miss = string | { readonly step: Step; readonly miss: Miss };

/** The items or properties that a schema has looked at. Kept only below an `unevaluated` keyword. */
type Seen = Set<Step> | undefined;

function wordsFor(miss: Miss, path: Step[] = []): string {
  if (typeof miss !== "string") return wordsFor(miss.miss, [...path, miss.step]);
  return `${printPointer(path) || "it"} ${miss}`;
}

function countMiss(
  { counts }: Node,
  what: "Length" | "Items" | "Properties",
  count: number,
): Miss | undefined {
  const [min = 0, max = Infinity] = [counts[`min${what}`], counts[`max${what}`]];
  if (count >= min && count <= max) return undefined;
  const unit = what === "Length" ? "characters" : what.toLowerCase();
  return `must have ${count < min ? `at least ${min}` : `at most ${max}`} ${unit}`;
}

export class Validator {
  private readonly allowed = new Map<Node, ReadonlySet<string>>();
  private readonly hasFloats: boolean;
  /** What references gave for the value in hand. Options that go into the same part would take exponential time. */
  private readonly answers = new Map<Node, Map<Json, { miss?: Miss; seen: Seen }>>();

  /** With `typed`, `1.0` is no integer: the function would be handed a float. */
  constructor(
    nodes: readonly Node[],
    private readonly typed: boolean,
  ) {
    this.hasFloats = nodes.some((node) => node.float);
  }

  /** Why the value does not meet all the nodes. Undefined if it does. */
  objection(nodes: readonly Node[], value: Json): string | undefined {
    try {
      for (const node of nodes) {
        const miss = this.check(node, value);
        if (miss) return wordsFor(miss);
      }
      return this.flawIn(value);
    } catch (error) {
      if (error instanceof TooCostly) return "a text in it is too long to check against its pattern";
      if (error instanceof RangeError) return "it is nested too deeply to check";
      throw error;
    } finally {
      if (this.answers.size > 0) this.answers.clear();
    }
  }

  /** What no schema allows. */
  private flawIn(value: Json): string | undefined {
    if (value instanceof JsonNumber)
      return !this.hasFloats && NOT_FINITE.test(value.text)
        ? `${value.text} is not a JSON number`
        : undefined;
    if (value instanceof JsonObject) {
      const keys = new Set<string>();
      const [twice] = value.members.find(([key]) => keys.size === keys.add(key).size) ?? [];
      if (twice !== undefined) return `it has the key ${printJson(twice)} twice`;
    }
    for (const child of childrenOf(value)) {
      const flaw = this.flawIn(child);
      if (flaw) return flaw;
    }
    return undefined;
  }

  /** If the value passes, what the node looked at is added to `outer`. */
  private check(node: Node, value: Json, outer?: Seen): Miss | undefined {
    if (node.never) return "is not allowed";
    const { unevaluatedItems, unevaluatedProperties } = node.one;
    const rest = isArray(value) ? unevaluatedItems : value instanceof JsonObject && unevaluatedProperties;
    const seen: Seen = rest || outer ? new Set() : undefined;
    const miss = this.kind(node, value) ?? this.content(node, value, seen) ?? this.logic(node, value, seen);
    if (miss || !seen) return miss;
    if (rest) {
      for (const [step, child] of isArray(value) ? value.entries() : (value as JsonObject).members) {
        const missed = seen.has(step) ? undefined : this.child(rest, step, child, seen);
        if (missed) return missed;
      }
    }
    for (const step of seen) outer?.add(step);
    return undefined;
  }

  private child(node: Node | undefined, step: Step, value: Json, seen: Seen): Miss | undefined {
    if (!node) return undefined;
    seen?.add(step);
    const miss = this.check(node, value);
    return miss && { step, miss };
  }

  private kind(node: Node, value: Json): Miss | undefined {
    const { types, values } = node;
    if (types && !types.includes(typeOf(value))) {
      const isWhole =
        value instanceof JsonNumber &&
        (isInteger(value) || (!this.typed && (decimalOf(value)?.exponent ?? -1n) >= 0n));
      if (!isWhole || !types.includes("integer")) return `must be ${types.join(" or ")}`;
    }
    if (!values) return undefined;
    if (!this.allowed.has(node)) this.allowed.set(node, new Set(values.map((each) => this.identity(each))));
    if (this.allowed.get(node)?.has(this.identity(value))) return undefined;
    const shown = values.slice(0, SHOWN_VALUES).map(printJson).join(", ");
    return `must be one of ${shown}${values.length > SHOWN_VALUES ? ", ..." : ""}`;
  }

  private identity(value: Json): string {
    return (
      (this.typed && value instanceof JsonNumber && isInteger(value) ? "integer " : "") + canonicalText(value)
    );
  }

  private content(node: Node, value: Json, seen: Seen): Miss | undefined {
    if (value instanceof JsonNumber) return this.number(node, value);
    if (typeof value === "string") return this.string(node, value);
    if (isArray(value)) return this.array(node, value, seen);
    return value instanceof JsonObject ? this.object(node, value, seen) : undefined;
  }

  private number({ float, types, limits }: Node, number: JsonNumber): Miss | undefined {
    const { text } = number;
    const finite = !NOT_FINITE.test(text);
    // A host turns 1 into the 1.0 that the type asks for.
    if (float && isInteger(number) && !(this.typed && Number.isSafeInteger(Number(text))))
      return `must be written as a float, as in ${text}.0`;
    if (float && finite && !Number.isFinite(Number(text))) return "is too large for a float";
    if (!float && !finite && types) return "must be a finite number";
    return brokenLimit(text, limits, float);
  }

  private string(node: Node, text: string): Miss | undefined {
    const { counts, pattern, format, span, decimal } = node;
    const isCounted = counts.minLength !== undefined || counts.maxLength !== undefined;
    const miss = isCounted ? countMiss(node, "Length", [...text].length) : undefined;
    if (miss) return miss;
    if (pattern && !pattern.matcher.matches(text)) return `must match the pattern ${pattern.source}`;
    if (format && !format.test(text)) return `must have the format ${format.name}`;
    if (span && !isInSpan(span, span.timeline.read(text))) return "must be within its bounds";
    if (!decimal) return undefined;
    if (!isDecimal(text)) return 'must be a decimal, such as "12.50"';
    const places = decimal.steps[0]?.places ?? Infinity;
    if ((text.split(".")[1]?.length ?? 0) > places) return `must have at most ${places} decimal places`;
    return brokenLimit(text, decimal);
  }

  private array(node: Node, items: JsonArray, seen: Seen): Miss | undefined {
    const { prefixItems, one, counts, uniqueItems } = node;
    let miss = countMiss(node, "Items", items.length);
    for (let at = 0; at < items.length && !miss; at++)
      miss = this.child(prefixItems?.[at] ?? one.items, at, items[at] as Json, seen);
    if (miss) return miss;
    if (uniqueItems && new Set(items.map(canonicalText)).size < items.length)
      return "must not have the same item twice";
    if (!one.contains) return undefined;
    const found = [...items.keys()].filter((at) => !this.check(one.contains as Node, items[at] as Json));
    for (const at of found) seen?.add(at);
    const { minContains = 1, maxContains = Infinity } = counts;
    if (found.length < minContains) return `must have at least ${minContains} items that fit "contains"`;
    return found.length > maxContains
      ? `must have at most ${maxContains} items that fit "contains"`
      : undefined;
  }

  private object(node: Node, object: JsonObject, seen: Seen): Miss | undefined {
    const { required, properties, patternProperties = [], dependentRequired, dependentSchemas, one } = node;
    const { members } = object;
    if (required || dependentRequired) {
      const keys = new Set(members.map(([key]) => key));
      const dependents = dependentRequired
        ? members.flatMap(([key]) => dependentRequired.get(key) ?? [])
        : [];
      const absent = required?.find((key) => !keys.has(key)) ?? dependents.find((key) => !keys.has(key));
      if (absent !== undefined) return `must have the property ${printJson(absent)}`;
    }
    for (const [key, value] of members) {
      if (one.propertyNames && this.check(one.propertyNames, key))
        return { step: key, miss: "is not allowed" };
      const matching = patternProperties.filter(([{ matcher }]) => matcher.matches(key));
      const own = properties?.get(key) ?? (matching.length === 0 ? one.additionalProperties : undefined);
      const dependent = dependentSchemas?.get(key);
      let miss = this.child(own, key, value, seen) ?? (dependent && this.check(dependent, object, seen));
      for (const [, schema] of matching) miss ??= this.child(schema, key, value, seen);
      if (miss) return miss;
    }
    return countMiss(node, "Properties", members.length);
  }

  private logic({ ref, many, one }: Node, value: Json, seen: Seen): Miss | undefined {
    let miss = ref && this.referred(ref, value, seen);
    for (const each of many.allOf ?? []) miss ??= this.check(each, value, seen);
    if (miss) return miss;
    const fits = (option: Node): boolean => !this.check(option, value, seen);
    // Every option that fits counts as having looked.
    if (many.anyOf && !(seen ? many.anyOf.filter(fits).length > 0 : many.anyOf.some(fits)))
      return "must fit one of its options";
    if (many.oneOf && many.oneOf.filter(fits).length !== 1) return "must fit exactly one of its options";
    if (one.not && !this.check(one.not, value)) return 'must not fit the schema under "not"';
    const next = one.if && (fits(one.if) ? one.then : one.else);
    return next && this.check(next, value, seen);
  }

  private referred(node: Node, value: Json, seen: Seen): Miss | undefined {
    const answers = this.answers.get(node) ?? new Map<Json, { miss?: Miss; seen: Seen }>();
    this.answers.set(node, answers);
    let answer = answers.get(value);
    if (!answer || (seen && !answer.seen)) {
      // It passes until it is known, which ends the loop from a discriminator's option back to its parent.
      answer = { seen: seen && new Set() };
      answers.set(value, answer);
      answer.miss = this.check(node, value, answer.seen);
    }
    for (const step of answer.seen ?? []) seen?.add(step);
    return answer.miss;
  }
}
