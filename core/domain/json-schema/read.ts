/** Reads schemas into nodes. A keyword is understood, or passed over and named, or named in an error. */
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { isSlipFor } from "../../model/nearest.js";
import { Deriver } from "../text/derive.js";
import { Matcher } from "../text/match.js";
import { readRegex } from "../text/regex.js";
import { ANY_TEXT, sequence, TermError } from "../text/term.js";
import { allLimits, type Bound, fixedOf, type Limits, NO_LIMITS, whole } from "../values/exact.js";
import { TIMELINES } from "../values/timeline.js";
import { dynamicNameOf, isAnnotation, keywordsOf, mayBeOpenApi, recursiveTarget, tagsOf } from "./dialect.js";
import { type Format, NUMBER_FORMATS, stringFormats } from "./formats.js";
import { COUNTS, MANY_SCHEMAS, type Node, ONE_SCHEMA, type Pattern, TYPES, withReferences } from "./node.js";
import type { Part } from "./part.js";

/** Where schemas come from: a function's types, a file of the user's, or the requests of a service. */
export type Use = "types" | "file" | "requests";

const BOUNDS = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"];
/** The keywords that are long enough for a near miss to mean something. */
const SPELLINGS = [
  ...BOUNDS,
  ...COUNTS,
  ..."properties additionalProperties patternProperties required pattern multipleOf uniqueItems".split(" "),
];

/** The most that a minimum count may ask for. */
const MAX_COUNT = 100_000;
/** How many schemas may apply one another to the same value. */
const MAX_CHAIN = 500;

const isOneOf = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  (words as readonly string[]).includes(word);

function itemsOf(part: Part): Part[] {
  if (!isArray(part.value)) throw part.error("it must be an array");
  return part.entries.map(([, item]) => item);
}

function membersOf(part: Part): [string, Part][] {
  if (!(part.value instanceof JsonObject)) throw part.error("it must be an object");
  return part.entries;
}

function textOf(part: Part): string {
  if (part.text === undefined) throw part.error("it must be a string");
  return part.text;
}

function boundOf(part: Part, exclusive: boolean): Bound {
  const text = part.text ?? printJson(part.value ?? null);
  const fixed = fixedOf(text);
  if (!fixed) throw part.error("it must be a finite number, with an exponent from -400 to 400");
  return { text, value: fixed, exclusive };
}

function limitOf(part: Part, keyword: string): Limits {
  const bound = boundOf(part, keyword.startsWith("exclusive"));
  return { ...NO_LIMITS, [/minimum/i.test(keyword) ? "lower" : "upper"]: [bound] };
}

function countOf(part: Part, most: number): number {
  const count = part.value instanceof JsonNumber ? Number(part.value.text) : Number.NaN;
  if (!(Number.isInteger(count) && count >= 0)) throw part.error("it must be a whole number from 0");
  if (count > most) throw part.error(`more than ${most.toLocaleString("en")} is not supported`);
  return count;
}

export class SchemaReader {
  readonly nodes: Node[] = [];
  /** What limited nothing though it might have been meant to, in words for a warning. */
  readonly passedOver = new Map<Part, string>();
  private readonly byPart = new Map<Part, Node>();
  /** Work waits here, since a chain of references may be longer than the stack is deep. */
  private readonly unread: Node[] = [];
  /** The schemas that dynamic references lead to, each with one such reference. */
  private readonly dynamic = new Map<Part, Part>();
  private readonly roots = new Set<Part>();
  private readonly chains = new Map<Node, number>();
  private readonly formats: ReadonlyMap<string, Format>;
  private readonly patterns = new Map<string, Pattern>();

  constructor(private readonly use: Use) {
    this.formats = stringFormats(use === "types");
  }

  /** Reads the schema, and all that it refers to. */
  read(schema: Part, suggestions: readonly Json[] = []): Node {
    const first = this.nodes.length;
    const node = this.nodeOf(schema);
    for (const each of this.unread) this.fill(each);
    this.unread.length = 0;
    for (const each of this.nodes.slice(first)) {
      this.roots.add(each.part.root);
      this.chainFrom(each, 0);
      if (each.tag !== undefined) this.tagOptions(each, each.tag);
    }
    if (this.use !== "requests") this.refuseRivals();
    return suggestions.length > 0 ? this.made(schema, { ref: node, suggestions }) : node;
  }

  private made(part: Part, keywords: Partial<Node> = {}): Node {
    const { length: id } = this.nodes;
    const node = { id, part, suggestions: [], limits: NO_LIMITS, counts: {}, one: {}, many: {}, ...keywords };
    this.nodes.push(node);
    return node;
  }

  private nodeOf(schema: Part): Node {
    let node = this.byPart.get(schema);
    if (!node) {
      node = this.made(schema);
      this.unread.push(node);
      if (schema.at("nullable").value === true && mayBeOpenApi(schema))
        node = this.made(schema, { many: { anyOf: [node, this.made(schema, { types: ["null"] })] } });
      this.byPart.set(schema, node);
    }
    return node;
  }

  private fill(node: Node): void {
    const { part } = node;
    if (part.value === null && this.use === "requests") return;
    if (typeof part.value === "boolean") node.never = !part.value;
    else if (!(part.value instanceof JsonObject))
      throw part.error("a schema must be an object, true or false");
    else if (/draft-0[0-3]\b/.test(part.root.at("$schema").text ?? ""))
      throw part.root.at("$schema").error("this draft is not supported. Use draft 4 or a later one");
    else for (const [keyword, value] of keywordsOf(part)) this.keyword(node, keyword, value);
  }

  /** Types are written by Polyform, but for a format in a comment, which must not be lost. */
  private passOver(part: Part, what: string): void {
    if (this.use === "types") throw part.error(`${what} is not supported`);
    this.passedOver.set(part, what);
  }

  private keyword(node: Node, keyword: string, part: Part): void {
    const each = (): Node[] => itemsOf(part).map((item) => this.nodeOf(item));
    if (keyword === "prefixItems") node.prefixItems = each();
    else if (isOneOf(ONE_SCHEMA, keyword)) node.one[keyword] = this.nodeOf(part);
    else if (isOneOf(MANY_SCHEMAS, keyword)) node.many[keyword] = [...(node.many[keyword] ?? []), ...each()];
    else if (isOneOf(COUNTS, keyword))
      node.counts[keyword] = countOf(part, keyword.startsWith("min") ? MAX_COUNT : Infinity);
    else if (BOUNDS.includes(keyword)) node.limits = allLimits([node.limits, limitOf(part, keyword)]);
    else if (!keyword.startsWith("x-")) this.otherKeyword(node, keyword, part);
    else if (this.use !== "requests") this.ownKeyword(node, keyword, part);
  }

  /** Those that Polyform adds. */
  private ownKeyword(node: Node, keyword: string, part: Part): void {
    if (keyword === "x-float") node.float = part.value === true;
    if (keyword !== "x-places" && !BOUNDS.includes(keyword.slice(2))) return;
    const format = node.part.at("format").text ?? "";
    if (format === "decimal") {
      const limit =
        keyword === "x-places"
          ? { ...NO_LIMITS, steps: [{ units: 1n, places: countOf(part, 400) }] }
          : limitOf(part, keyword.slice(2));
      node.decimal = allLimits([node.decimal ?? NO_LIMITS, limit]);
      return;
    }
    const timeline = TIMELINES.get(format);
    if (keyword === "x-places") throw part.error(`${keyword} needs "format": "decimal"`);
    if (!timeline)
      throw part.error(
        `${keyword} needs one of these formats: ${["decimal", ...TIMELINES.keys()].join(", ")}`,
      );
    if (part.text === undefined || !this.formats.get(format)?.test(part.text))
      throw part.error(`it must be a string of the format ${format}`);
    const at = timeline.read(part.text);
    const inward = keyword.includes("exclusive") ? timeline.step : 0n;
    let { from, to } = node.span ?? {};
    if (/minimum/i.test(keyword)) from = from !== undefined && from > at ? from : at + inward;
    else to = to !== undefined && to < at ? to : at - inward;
    node.span = { timeline, from, to };
  }

  private otherKeyword(node: Node, keyword: string, part: Part): void {
    const value = part.value as Json;
    const values = (): Json[] => itemsOf(part).map((item) => item.value as Json);
    const isSent = (name: string): boolean =>
      this.use !== "requests" || node.part.at("properties", name).followed.at("readOnly").value !== true;
    switch (keyword) {
      case "$ref":
        textOf(part);
        node.ref = this.nodeOf(part.target);
        break;
      case "$dynamicRef":
      case "$recursiveRef": {
        const target = keyword === "$dynamicRef" ? part.target : recursiveTarget(part);
        node.many.allOf = [...(node.many.allOf ?? []), this.nodeOf(target)];
        if (dynamicNameOf(target) !== undefined) this.dynamic.set(target, part);
        break;
      }
      case "type":
        node.types = (isArray(value) ? itemsOf(part) : [part]).map((type) => {
          // In YAML it is easy to leave "null" unquoted.
          const name = type.value === null ? "null" : (type.text ?? "");
          if (TYPES.includes(name)) return name;
          throw type.error(`it must be one of these strings: ${TYPES.join(", ")}`);
        });
        break;
      case "const":
      case "enum": {
        const allowed = keyword === "const" ? [value] : values();
        node.values = node.values?.filter((a) => allowed.some((b) => jsonEqual(a, b))) ?? allowed;
        break;
      }
      case "default":
      case "examples":
        node.suggestions = [...node.suggestions, ...(keyword === "default" ? [value] : values())];
        break;
      case "multipleOf": {
        const step = boundOf(part, false).value;
        if (step.units <= 0n) throw part.error("it must be more than 0");
        node.limits = allLimits([node.limits, { ...NO_LIMITS, steps: [step] }]);
        break;
      }
      case "format":
        this.format(node, part, textOf(part));
        break;
      case "contentEncoding":
        if (value === "base64" || value === "base64url") this.format(node, part, value);
        else this.passOver(part, `the encoding ${printJson(value)}`);
        break;
      case "pattern": {
        const pattern = this.pattern(textOf(part));
        if (typeof pattern !== "string") node.pattern = pattern;
        // A service must answer an invalid request too, so that is still worth comparing.
        else if (this.use === "requests") this.passOver(part, `the pattern ${printJson(value)}`);
        else throw part.error(pattern);
        break;
      }
      case "uniqueItems":
        if (typeof value !== "boolean") throw part.error("it must be true or false");
        node.uniqueItems = value;
        break;
      case "required":
        if (typeof value === "boolean") this.passOver(part, `"required": ${value}`);
        else node.required = itemsOf(part).map(textOf).filter(isSent);
        break;
      case "properties": {
        const sent = membersOf(part).filter(([key]) => isSent(key));
        node.properties = new Map(sent.map(([key, item]) => [key, this.nodeOf(item)]));
        break;
      }
      case "patternProperties":
        node.patternProperties = membersOf(part).map(([key, item]) => {
          const pattern = this.pattern(key);
          if (typeof pattern === "string") throw item.error(pattern);
          return [pattern, this.nodeOf(item)];
        });
        break;
      case "dependencies":
        for (const [key, item] of membersOf(part)) {
          if (isArray(item.value)) {
            node.dependentRequired ??= new Map();
            node.dependentRequired.set(key, itemsOf(item).map(textOf));
          } else {
            node.dependentSchemas ??= new Map();
            node.dependentSchemas.set(key, this.nodeOf(item));
          }
        }
        break;
      case "nullable":
      case "discriminator":
        if (!mayBeOpenApi(part)) this.passOver(part, `the keyword "${keyword}"`);
        else if (keyword === "discriminator") node.tag = part.at("propertyName").text;
        break;
      default: {
        if (isAnnotation(keyword)) break;
        const meant = SPELLINGS.find((word) => isSlipFor(keyword, word));
        this.passOver(part, `the keyword ${printJson(keyword)}${meant ? ` (did you mean "${meant}"?)` : ""}`);
      }
    }
  }

  private format(node: Node, part: Part, name: string): void {
    const format = this.formats.get(name);
    const ends = NUMBER_FORMATS.get(name);
    const bound = (at: bigint): Bound => ({ text: String(at), value: whole(at), exclusive: false });
    if (format) node.format = { ...format, name };
    else if (name === "decimal") node.decimal ??= NO_LIMITS;
    else if (ends)
      node.limits = allLimits([node.limits, { lower: [bound(ends[0])], upper: [bound(ends[1])], steps: [] }]);
    else if (name !== "float" && name !== "double") this.passOver(part, `the format ${printJson(name)}`);
  }

  /** A string says why it cannot be read. */
  private pattern(source: string): Pattern | string {
    try {
      let pattern = this.patterns.get(source);
      if (!pattern) {
        const term = readRegex(source);
        pattern = {
          source,
          matcher: new Matcher(sequence([ANY_TEXT, term, ANY_TEXT])),
          deriver: new Deriver(term),
        };
        this.patterns.set(source, pattern);
      }
      return pattern;
    } catch (error) {
      if (error instanceof TermError) return `in the pattern, ${error.message}`;
      throw error;
    }
  }

  /** A dynamic reference is read as a plain one, which it is unless two schemas have its anchor. */
  private refuseRivals(): void {
    for (const [target, reference] of this.dynamic) {
      const anchored = [...this.roots].flatMap((root) => [root, ...root.named.values()]);
      if (anchored.some((other) => other !== target && dynamicNameOf(other) === dynamicNameOf(target)))
        throw reference.error(
          'several schemas have its anchor, which is not supported. Write a "$ref" to the one that is meant',
        );
    }
  }

  /** A discriminator chooses an option by one property, which the options may leave open, and so may all fit. */
  private tagOptions(node: Node, tag: string): void {
    const { oneOf, anyOf, ...others } = node.many;
    if (oneOf && anyOf) return;
    const tagged = (oneOf ?? anyOf)?.map((option) => {
      const nodes = withReferences([option]);
      const ofTag = withReferences(nodes.flatMap(({ properties }) => properties?.get(tag) ?? []));
      const values = tagsOf(node.part.at("discriminator"), option.part);
      const rejects = ({ values: own }: Node): boolean =>
        own !== undefined && !values.some((v) => own.includes(v));
      if (ofTag.length === 0 || values.length === 0 || ofTag.some(rejects)) return option;
      const properties = new Map([[tag, this.made(option.part, { values })]]);
      return this.made(option.part, { ref: option, properties, required: [tag] });
    });
    if (tagged) node.many = { ...others, anyOf: tagged };
  }

  /** How many schemas in a row apply to the same value. One that comes back to itself can never be checked. */
  private chainFrom(node: Node, depth: number): number {
    let length = this.chains.get(node);
    if (length === Infinity)
      throw node.part.error("it refers to itself without going into an item or a property");
    if (length === undefined && depth < MAX_CHAIN) {
      this.chains.set(node, Infinity);
      const { ref, one, many, dependentSchemas, tag } = node;
      // In OpenAPI the options of a discriminator often extend the schema that lists them.
      const lists = tag === undefined ? Object.values(many) : [many.allOf];
      const next = [
        ref,
        one.not,
        one.if,
        one.then,
        one.else,
        ...lists.flat(),
        ...(dependentSchemas?.values() ?? []),
      ];
      length = 1 + next.reduce((most, each) => Math.max(most, each ? this.chainFrom(each, depth + 1) : 0), 0);
      this.chains.set(node, length);
    }
    if (length === undefined || length > MAX_CHAIN)
      throw node.part.error(`more than the limit of ${MAX_CHAIN} schemas in a row apply to one value`);
    return length;
  }
}
