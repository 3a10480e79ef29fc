/**
 * Checks values against nodes. Ajv does the structure and the logic. It works on JavaScript's own values,
 * which round numbers, and with the engine's regular expressions, which backtrack. So each number reaches it
 * as a stand-in, and what depends on a number's value or on a pattern comes back here.
 */
import type { AnySchema, SchemaObject, SchemaValidateFunction, ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { decimalOf } from "../../json/decimal.js";
import { canonicalText } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { isInteger } from "../numbers.js";
import { type Matcher, TooCostly } from "../text/match.js";
import { brokenLimit, NO_LIMITS } from "../values/exact.js";
import { isInSpan } from "../values/timeline.js";
import { isDecimal } from "./formats.js";
import type { Node } from "./node.js";

const NOT_FINITE = /^-?[NI]/;

/** Options that each go into the same part take exponential time, so each part buys this many references. */
const BASE_STEPS = 20_000;
const STEPS_PER_PART = 200;

/** An input that no schema allows. */
class Refused extends Error {}

export class Validator {
  private readonly ajv: Ajv2020;
  private readonly compiled = new Map<Node, ValidateFunction>();
  private readonly matchers = new Map<string, Matcher>();
  private readonly allowed = new Map<Node, ReadonlySet<string>>();
  private readonly hasFloats: boolean;
  /** The numbers of the value in hand. A stand-in is an index here, plus a half if it is no integer. */
  private numbers: JsonNumber[] = [];
  private stepsLeft = 0;

  /** With `typed`, `1.0` is no integer: the function would be handed a float. */
  constructor(
    private readonly nodes: readonly Node[],
    private readonly typed: boolean,
  ) {
    this.hasFloats = nodes.some((node) => node.float);
    const regExp = (source: string): { test(text: string): boolean; toString(): string } => {
      const matcher = this.matchers.get(source) as Matcher;
      return { test: (text) => matcher.matches(text), toString: () => source };
    };
    this.ajv = new Ajv2020({
      strict: false,
      meta: false,
      validateSchema: false,
      logger: false,
      code: { regExp: Object.assign(regExp, { code: "" }) },
    });
    const exact: SchemaValidateFunction = (id: number, data: unknown) => {
      const message = this.exactObjection(this.nodes[id] as Node, data);
      if (message !== undefined) exact.errors = [{ message }];
      return message === undefined;
    };
    this.ajv.addKeyword({ keyword: "exact", validate: exact });
    const step = (): boolean => {
      if (--this.stepsLeft < 0) throw new Refused("it fits the schema's options in too many ways to check");
      return true;
    };
    this.ajv.addKeyword({ keyword: "step", before: "$ref", schema: false, errors: false, validate: step });
    for (const target of new Set(nodes.flatMap((node) => node.ref ?? []))) {
      this.ajv.addSchema(this.schemaOf(target), `node${target.id}`);
    }
  }

  /** Why the value does not meet the node. Undefined if it does. */
  objection(node: Node, value: Json): string | undefined {
    let validate = this.compiled.get(node);
    if (!validate) {
      validate = this.ajv.compile(this.schemaOf(node));
      this.compiled.set(node, validate);
    }
    try {
      this.numbers = [];
      this.stepsLeft = BASE_STEPS;
      if (validate(this.standIn(value))) return undefined;
    } catch (error) {
      if (error instanceof Refused) return error.message;
      if (error instanceof TooCostly) return "a text in it is too long to check against its pattern";
      if (error instanceof RangeError) return "it is nested too deeply to check";
      throw error;
    }
    // After the complaints of each branch of a choice comes the one about the choice itself.
    const { instancePath, message, params } = validate.errors?.at(-1) ?? {};
    const key = params?.additionalProperty ?? params?.unevaluatedProperty;
    if (message === "boolean schema is false") return `${instancePath || "it"} is not allowed`;
    return `${instancePath || "it"} ${key === undefined ? message : `must not have the property ${JSON.stringify(key)}`}`;
  }

  private standIn(value: Json): unknown {
    this.stepsLeft += STEPS_PER_PART;
    if (value instanceof JsonNumber) {
      if (!this.hasFloats && NOT_FINITE.test(value.text))
        throw new Refused(`${value.text} is not a JSON number`);
      const integer = isInteger(value) || (!this.typed && (decimalOf(value)?.exponent ?? -1n) >= 0n);
      return this.numbers.push(value) - (integer ? 1 : 0.5);
    }
    if (isArray(value)) return value.map((item) => this.standIn(item));
    if (!(value instanceof JsonObject)) return value;
    const object: Record<string, unknown> = Object.create(null);
    for (const [key, item] of value.members) {
      if (key in object) throw new Refused(`it has the key ${JSON.stringify(key)} twice`);
      object[key] = this.standIn(item);
    }
    return object;
  }

  private original(data: unknown): Json {
    if (typeof data === "number") return this.numbers[Math.floor(data)] as JsonNumber;
    if (Array.isArray(data)) return data.map((item) => this.original(item));
    if (data === null || typeof data !== "object") return data as Json;
    return new JsonObject(Object.entries(data).map(([key, item]) => [key, this.original(item)]));
  }

  private exactObjection(node: Node, data: unknown): string | undefined {
    if (node.values) {
      if (!this.allowed.has(node))
        this.allowed.set(node, new Set(node.values.map((value) => this.identity(value))));
      if (!this.allowed.get(node)?.has(this.identity(this.original(data)))) {
        return `must be one of ${node.values.slice(0, 8).map(printJson).join(", ")}${node.values.length > 8 ? ", ..." : ""}`;
      }
    }
    if (typeof data === "number") {
      const number = this.original(data) as JsonNumber;
      const finite = !NOT_FINITE.test(number.text);
      // A host turns 1 into the 1.0 that the type asks for.
      const isConverted = this.typed && Number.isSafeInteger(Number(number.text));
      if (node.float && isInteger(number) && !isConverted)
        return `must be written as a float, as in ${number.text}.0`;
      if (node.float && finite && !Number.isFinite(Number(number.text))) return "is too large for a float";
      if (!node.float && !finite && node.types) return "must be a finite number";
      return brokenLimit(number.text, node.limits, node.float);
    }
    if (typeof data === "string") {
      if (node.format && !node.format.test(data)) return `must have the format ${node.format.name}`;
      if (node.span && !isInSpan(node.span, node.span.timeline.read(data)))
        return "must be within its bounds";
      if (!node.decimal) return undefined;
      if (!isDecimal(data)) return 'must be a decimal, such as "12.50"';
      const places = node.decimal.steps[0]?.places ?? Infinity;
      if ((data.split(".")[1]?.length ?? 0) > places) return `must have at most ${places} decimal places`;
      return brokenLimit(data, node.decimal);
    }
    if (node.uniqueItems && Array.isArray(data)) {
      const distinct = new Set(data.map((item) => canonicalText(this.original(item))));
      if (distinct.size < data.length) return "must not have the same item twice";
    }
    return undefined;
  }

  private identity(value: Json): string {
    return (
      (this.typed && value instanceof JsonNumber && isInteger(value) ? "integer " : "") + canonicalText(value)
    );
  }

  private schemaOf(node: Node): AnySchema {
    if (node.never) return false;
    const of = (child: Node): AnySchema => this.schemaOf(child);
    const byKey = (members: Iterable<readonly [string, Node]>): SchemaObject =>
      Object.fromEntries(Array.from(members, ([key, child]) => [key, of(child)]));
    const schema: SchemaObject = { ...node.counts, ...byKey(Object.entries(node.one)) };
    for (const [keyword, children] of Object.entries(node.many)) schema[keyword] = children.map(of);
    for (const pattern of [node.pattern, ...(node.patternProperties ?? []).map(([pattern]) => pattern)]) {
      if (pattern) this.matchers.set(pattern.source, pattern.matcher);
    }
    if (node.ref) Object.assign(schema, { step: true, $ref: `node${node.ref.id}` });
    if (node.types) schema.type = node.types;
    if (node.pattern) schema.pattern = node.pattern.source;
    if (node.prefixItems) schema.prefixItems = node.prefixItems.map(of);
    if (node.required) schema.required = node.required;
    // A tag goes first, so that the wrong option of a union is ruled out before its other fields are read.
    const isTag = ([, child]: readonly [string, Node]): number => Number(child.values !== undefined);
    if (node.properties) schema.properties = byKey([...node.properties].sort((a, b) => isTag(b) - isTag(a)));
    if (node.patternProperties) {
      schema.patternProperties = byKey(node.patternProperties.map(([{ source }, child]) => [source, child]));
    }
    if (node.dependentRequired.size > 0)
      schema.dependentRequired = Object.fromEntries(node.dependentRequired);
    if (node.dependentSchemas.size > 0) schema.dependentSchemas = byKey(node.dependentSchemas);
    const numeric = node.limits !== NO_LIMITS || node.float || node.types?.includes("number");
    if (numeric || node.values || node.format || node.decimal || node.uniqueItems) schema.exact = node.id;
    return schema;
  }
}
