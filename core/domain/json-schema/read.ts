/** Reads a JSON Schema into nodes. Every keyword is either understood here or named in an error. */
import { jsonEqual } from "../../json/equal.js";
import { type Path, parsePointer, printPointer, valueAt } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { Deriver } from "../text/derive.js";
import { Matcher } from "../text/match.js";
import { readRegex } from "../text/regex.js";
import { ANY_TEXT, sequence, TermError } from "../text/term.js";
import { allLimits, type Bound, fixedOf, type Limits, NO_LIMITS, whole } from "../values/exact.js";
import { TIMELINES } from "../values/timeline.js";
import { type Format, NUMBER_FORMATS, stringFormats } from "./formats.js";
import { COUNTS, MANY_SCHEMAS, type Node, ONE_SCHEMA, type Pattern } from "./node.js";

/** A schema that cannot be used, and the place in it that is the cause. */
export class SchemaError extends Error {
  constructor(
    readonly path: Path,
    why: string,
  ) {
    super(why);
  }
}

/** Keywords that say nothing of which values are allowed. So do those that start with `x-`, by custom. */
const ANNOTATIONS = [
  ..."$schema $id $anchor $comment $defs definitions".split(" "),
  ..."title description deprecated readOnly writeOnly".split(" "),
];

const BOUNDS = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"];

/** The most that a minimum count may ask for. */
const MAX_COUNT = 100_000;

const isOneOf = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  (words as readonly string[]).includes(word);

const listOf = (value: Json): readonly Json[] => (isArray(value) ? value : [value]);
const membersOf = (value: Json): JsonObject["members"] => (value instanceof JsonObject ? value.members : []);

function boundAt(path: Path, value: Json, exclusive: boolean): Bound {
  const text = typeof value === "string" ? value : printJson(value);
  const fixed = fixedOf(text);
  if (!fixed) throw new SchemaError(path, "it must be a finite number, with an exponent from -400 to 400");
  return { text, value: fixed, exclusive };
}

function limitAt(path: Path, keyword: string, value: Json): Limits {
  const bound = boundAt(path, value, keyword.startsWith("exclusive"));
  return { ...NO_LIMITS, [/minimum/i.test(keyword) ? "lower" : "upper"]: [bound] };
}

function countAt(path: Path, value: Json, most: number): number {
  const count = value instanceof JsonNumber ? Number(value.text) : Number.NaN;
  if (!(Number.isInteger(count) && count >= 0))
    throw new SchemaError(path, "it must be a whole number from 0");
  if (count > most) throw new SchemaError(path, `more than ${most.toLocaleString("en")} is not supported`);
  return count;
}

/** The document must have passed its meta-schema, or have been made by Polyform. */
export class SchemaReader {
  /** By pointer. */
  readonly nodes = new Map<string, Node>();
  readonly root: Node;
  private readonly formats: ReadonlyMap<string, Format>;
  private readonly patterns = new Map<string, Pattern>();

  constructor(
    private readonly document: Json,
    typed: boolean,
  ) {
    this.formats = stringFormats(typed);
    this.root = this.read([], document);
    const settled = new Set<Node>();
    for (const node of this.nodes.values()) refuseLoop(node, [], settled);
  }

  private read(path: Path, schema: Json): Node {
    const pointer = printPointer(path);
    const known = this.nodes.get(pointer);
    if (known) return known;
    const node: Node = {
      id: this.nodes.size,
      pointer,
      suggestions: [],
      limits: NO_LIMITS,
      counts: {},
      dependentRequired: new Map(),
      dependentSchemas: new Map(),
      one: {},
      many: {},
    };
    this.nodes.set(pointer, node);
    if (typeof schema === "boolean") node.never = !schema;
    else if (!(schema instanceof JsonObject))
      throw new SchemaError(path, "a schema must be an object, true or false");
    else
      for (const [keyword, value] of schema.members)
        this.keyword(node, schema, [...path, keyword], keyword, value);
    return node;
  }

  private keyword(node: Node, schema: JsonObject, path: Path, keyword: string, value: Json): void {
    const each = (): Node[] => listOf(value).map((item, i) => this.read([...path, i], item));
    if (keyword === "prefixItems" || (keyword === "items" && isArray(value))) node.prefixItems = each();
    else if (isOneOf(ONE_SCHEMA, keyword)) node.one[keyword] = this.read(path, value);
    else if (isOneOf(MANY_SCHEMAS, keyword)) node.many[keyword] = each();
    else if (isOneOf(COUNTS, keyword)) {
      node.counts[keyword] = countAt(path, value, keyword.startsWith("min") ? MAX_COUNT : Infinity);
    } else if (BOUNDS.includes(keyword))
      node.limits = allLimits([node.limits, limitAt(path, keyword, value)]);
    else if (keyword === "x-places" || BOUNDS.includes(keyword.replace(/^x-/, ""))) {
      const format = String(schema.get("format"));
      if (format !== "decimal") {
        this.timeBound(node, path, keyword, format, value);
        return;
      }
      const limit =
        keyword === "x-places"
          ? { ...NO_LIMITS, steps: [{ units: 1n, places: countAt(path, value, 400) }] }
          : limitAt(path, keyword.slice(2), value);
      node.decimal = allLimits([node.decimal ?? NO_LIMITS, limit]);
    } else this.otherKeyword(node, schema, path, keyword, value);
  }

  private timeBound(node: Node, path: Path, keyword: string, format: string, value: Json): void {
    const timeline = TIMELINES.get(format);
    if (keyword === "x-places") throw new SchemaError(path, `${keyword} needs "format": "decimal"`);
    if (!timeline) {
      const known = ["decimal", ...TIMELINES.keys()].join(", ");
      throw new SchemaError(path, `${keyword} needs one of these formats: ${known}`);
    }
    if (typeof value !== "string" || !this.formats.get(format)?.test(value))
      throw new SchemaError(path, `it must be a string of the format ${format}`);
    const at = timeline.read(value);
    const inward = keyword.includes("exclusive") ? timeline.step : 0n;
    let { from, to } = node.span ?? {};
    if (/minimum/i.test(keyword)) from = from !== undefined && from > at ? from : at + inward;
    else to = to !== undefined && to < at ? to : at - inward;
    node.span = { timeline, from, to };
  }

  private otherKeyword(node: Node, schema: JsonObject, path: Path, keyword: string, value: Json): void {
    const child = (key: string, item: Json): Node => this.read([...path, key], item);
    switch (keyword) {
      case "$ref": {
        const target = this.resolve(path, String(value));
        node.ref = this.read(target, valueAt(this.document, target) as Json);
        break;
      }
      case "type":
        node.types = listOf(value).map(String);
        break;
      case "const":
      case "enum": {
        const allowed = keyword === "const" ? [value] : listOf(value);
        node.values = node.values?.filter((a) => allowed.some((b) => jsonEqual(a, b))) ?? allowed;
        break;
      }
      case "default":
      case "examples":
        node.suggestions = [...node.suggestions, ...(keyword === "default" ? [value] : listOf(value))];
        break;
      case "multipleOf":
        node.limits = allLimits([node.limits, { ...NO_LIMITS, steps: [boundAt(path, value, false).value] }]);
        break;
      case "x-float":
        node.float = value === true;
        break;
      case "format":
        this.format(node, path, String(value));
        break;
      case "contentEncoding":
        if (value !== "base64") throw new SchemaError(path, "of the encodings, only base64 is supported");
        this.format(node, path, "byte");
        break;
      case "pattern":
        node.pattern = this.pattern(path, String(value));
        break;
      case "uniqueItems":
        node.uniqueItems = value === true;
        break;
      case "additionalItems":
        // The drafts give it no effect beside any other kind of `items`.
        if (isArray(schema.get("items"))) node.one.items = this.read(path, value);
        break;
      case "required":
        node.required = listOf(value).map(String);
        break;
      case "properties":
        node.properties = new Map(membersOf(value).map(([key, item]) => [key, child(key, item)]));
        // Ajv passes over this name, so what the schema says of it would go unchecked.
        if (node.properties.has("__proto__"))
          throw new SchemaError(path, "a property named __proto__ is not supported");
        break;
      case "patternProperties":
        node.patternProperties = membersOf(value).map(([key, item]) => [
          this.pattern([...path, key], key),
          child(key, item),
        ]);
        break;
      case "dependencies":
      case "dependentRequired":
      case "dependentSchemas":
        for (const [key, item] of membersOf(value)) {
          if (isArray(item)) node.dependentRequired.set(key, item.map(String));
          else node.dependentSchemas.set(key, child(key, item));
        }
        break;
      default:
        if (ANNOTATIONS.includes(keyword) || keyword.startsWith("x-")) break;
        throw new SchemaError(
          path,
          `the keyword ${JSON.stringify(keyword)} is not supported. Check its spelling, or if it sets no limit, remove it or start its name with x-`,
        );
    }
  }

  private format(node: Node, path: Path, name: string): void {
    const format = this.formats.get(name);
    const bits = NUMBER_FORMATS.get(name);
    if (format) node.format = { ...format, name };
    else if (name === "decimal") node.decimal ??= NO_LIMITS;
    else if (bits) {
      const half = 2n ** (bits - 1n);
      const bound = (at: bigint): Bound[] => [{ text: String(at), value: whole(at), exclusive: false }];
      node.limits = allLimits([node.limits, { lower: bound(-half), upper: bound(half - 1n), steps: [] }]);
    } else if (bits === undefined) {
      const known = [...this.formats.keys(), "decimal", ...NUMBER_FORMATS.keys()].sort().join(", ");
      throw new SchemaError(
        path,
        `the format ${JSON.stringify(name)} is not supported. Use a pattern, or one of: ${known}`,
      );
    }
  }

  private pattern(path: Path, source: string): Pattern {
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
      throw error instanceof TermError ? new SchemaError(path, `in the pattern, ${error.message}`) : error;
    }
  }

  /** Where a reference leads. */
  private resolve(path: Path, reference: string): Path {
    const refuse = (why: string): SchemaError =>
      new SchemaError(path, `the reference ${JSON.stringify(reference)} ${why}`);
    const idAt = (at: Path): string => {
      const id = valueAt(this.document, [...at, "$id"]);
      return typeof id === "string" ? (id.split("#")[0] as string) : "";
    };
    const [address, fragment = ""] = reference.split("#");
    if (address !== "" && address !== idAt([])) {
      throw refuse('is to another document, which is not supported. Copy that schema into "$defs"');
    }
    if (path.some((_, length) => length > 0 && idAt(path.slice(0, length)) !== "")) {
      throw refuse('is inside a schema with its own "$id", which is not supported. Remove that "$id"');
    }
    let name: string;
    try {
      name = decodeURIComponent(fragment);
    } catch {
      throw refuse("has a % that starts no escape. Write it as %25");
    }
    const target = parsePointer(name) ?? findAnchor(this.document, name, []);
    if (!target || valueAt(this.document, target) === undefined)
      throw refuse("leads to nothing in this file");
    return target;
  }
}

function findAnchor(value: Json, name: string, path: Path): Path | undefined {
  if (value instanceof JsonObject && (value.get("$anchor") === name || value.get("$id") === `#${name}`))
    return path;
  for (const [step, child] of isArray(value) ? value.entries() : membersOf(value)) {
    const found = findAnchor(child, name, [...path, step]);
    if (found) return found;
  }
  return undefined;
}

/** A schema that applies itself to the same value again can never be checked. */
function refuseLoop(node: Node, trail: readonly Node[], settled: Set<Node>): void {
  if (settled.has(node)) return;
  if (trail.includes(node)) {
    throw new SchemaError(
      parsePointer(node.pointer) ?? [],
      "it refers to itself without going into an item or a property",
    );
  }
  const { ref, one, many, dependentSchemas } = node;
  for (const next of [
    ref,
    one.not,
    one.if,
    one.then,
    one.else,
    ...Object.values(many).flat(),
    ...dependentSchemas.values(),
  ]) {
    if (next) refuseLoop(next, [...trail, node], settled);
  }
  settled.add(node);
}
