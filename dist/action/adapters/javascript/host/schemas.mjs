// Turns types into JSON Schemas. Where JSON only stands for a value, `x-build` tells revive.mjs what to make.
import { textOf } from "./classes.mjs";

/** @typedef {import("typescript").Type} Type */
/** @typedef {import("typescript").Symbol} TypeSymbol */
/** @typedef {Record<string, any>} Schema */

/** No value of a type can be made. The message names the type. */
export class Unbuildable extends Error {}

// A generic type can unfold for ever.
const MAX_DEPTH = 30;
const BYTES = { type: "array", items: { type: "integer", minimum: 0, maximum: 255 } };
const BY_NAME = new Map(
  Object.entries({
    Date: { type: "string", format: "date-time" },
    URL: { type: "string", format: "uri" },
    Uint8Array: BYTES,
    Buffer: BYTES,
    ArrayBuffer: BYTES,
  }).map(([name, schema]) => [name, { ...schema, "x-build": name }]),
);
const LISTS = ["Array", "ReadonlyArray", "ArrayLike", "Iterable"];
const BOUNDS = /^((exclusiveM|m)(in|ax)imum|multipleOf|(min|max)(Length|Items))$/;

/** @type {(object: any, getter: string, property: string) => any} What is a property before version 7 is then a method. */
const read = (object, getter, property) => (object[getter] ? object[getter]() : object[property]);

/** @type {(symbol: any) => any} */
export function declarationOf({ valueDeclaration }) {
  return valueDeclaration?.resolve ? valueDeclaration.resolve() : valueDeclaration;
}

/** @type {(items: Schema[], least?: number) => Schema} */
const tuple = (items, least = items.length) => ({
  type: "array",
  ...(items.length > 0 && { prefixItems: items }),
  minItems: least,
  maxItems: items.length,
});

/** @type {(label: string, schema: Schema) => Schema} */
const labelled = (label, schema) => ({
  type: "object",
  properties: { [label]: schema },
  required: [label],
  additionalProperties: false,
  "x-build": "labelled",
});

/** @type {(schema: Schema, bounds: Schema) => Schema} Each bound goes to the parts that it can mean. */
function bounded(schema, bounds) {
  const { minItems, maxItems, minLength, maxLength, pattern, format, integer, ...limits } = bounds;
  if (Object.keys(bounds).length === 0) return schema;
  if (schema.anyOf) return { anyOf: schema.anyOf.map((/** @type {Schema} */ each) => bounded(each, bounds)) };
  if (schema.type === "array") {
    const items =
      schema.items && bounded(schema.items, { ...bounds, minItems: undefined, maxItems: undefined });
    return { minItems, maxItems, ...schema, items };
  }
  if (schema.type === "string") return { minLength, maxLength, pattern, format, ...schema };
  if (schema.type !== "number") return schema.type === "integer" ? { ...schema, ...limits } : schema;
  const safe = { type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
  return { ...(integer ? safe : schema), ...limits };
}

export class Schemas {
  /** @type {Record<string, Schema>} */
  definitions = {};
  /** What gets no values, each as a clause. @type {string[]} */
  unvaried = [];
  /** What else the same JSON can stand for, by the turn in which it does. @type {string[][]} */
  alternatives = [];
  /** @type {Map<object, string>} */
  #named = new Map();
  /** @type {Map<Type, object>} */
  #families = new Map();
  #depth = 0;

  /**
   * @param {import("typescript").TypeChecker} checker
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {import("./classes.mjs").Classes} classes
   * @param {boolean} drawsSubclasses
   */
  constructor(checker, flags, classes, drawsSubclasses) {
    this.checker = checker;
    this.flags = flags;
    this.classes = classes;
    this.drawsSubclasses = drawsSubclasses;
  }

  /** @param {Type} type */
  allowsUndefined(type) {
    return this.#membersOf(type).some(({ flags }) => flags & this.flags.TypeFlags.Undefined);
  }

  /**
   * A parameter or a property, with the bounds that its JSDoc tags give.
   * @type {(symbol: TypeSymbol, isOptional: boolean) => Schema}
   */
  ofSymbol(symbol, isOptional) {
    /** @type {Schema} */
    const bounds = {};
    for (const { name, text = "" } of symbol.getJsDocTags(this.checker)) {
      const value = (Array.isArray(text) ? text.map((part) => part.text).join("") : text).trim();
      if (BOUNDS.test(name) && Number.isFinite(Number.parseFloat(value)))
        bounds[name] = Number.parseFloat(value);
      else if (name === "pattern" || name === "format") bounds[name] = value;
      else if (name === "integer") bounds.integer = true;
    }
    return bounded(this.#union(this.checker.getTypeOfSymbol(symbol), isOptional), bounds);
  }

  /** @type {(type: Type) => Type[]} */
  #membersOf(type) {
    return type.flags & this.flags.TypeFlags.Union ? read(type, "getTypes", "types") : [type];
  }

  /**
   * Members that cannot be built are left out, as the function is from `string | (() => string)`.
   * @type {(type: Type, isOptional?: boolean) => Schema}
   */
  #union(type, isOptional = false) {
    const { TypeFlags } = this.flags;
    const members = this.#membersOf(type);
    /** @type {Schema[]} */
    const options = [];
    /** @type {Type[]} */
    const built = [];
    const problems = [];
    // JSON has one word for null and undefined, and it stands first for null.
    const isUndefined = (/** @type {Type} */ { flags }) => Number(Boolean(flags & TypeFlags.Undefined));
    for (const member of [...members].sort((a, b) => isUndefined(a) - isUndefined(b))) {
      if (isUndefined(member) && members.length > 1 && isOptional) continue;
      try {
        options.push(this.#single(member));
        built.push(member);
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        problems.push(error);
      }
    }
    if (problems[0] && options.every((option) => option.type === "null")) throw problems[0];
    this.unvaried.push(...problems.map(({ message }) => `a union never gets its member ${message}`));
    this.#noteRivals(built, options);
    const isLiteral = (/** @type {Schema} */ option) => option.enum && !option["x-build"];
    const values = options.filter(isLiteral).flatMap((option) => option.enum);
    const merged = [
      ...(values.length > 0 ? [{ enum: values }] : []),
      ...options.filter((each) => !isLiteral(each)),
    ];
    return merged.length === 1 ? merged[0] : { anyOf: merged };
  }

  /** @type {(members: Type[], options: Schema[]) => void} Members that the same JSON fits take turns. */
  #noteRivals(members, options) {
    const full = options.map((each) => this.definitions[each.$ref?.split("/").at(-1)] ?? each);
    const formOf = (/** @type {Schema} */ { type, required = [] }) =>
      type && `${type.replace("integer", "number")} ${[...required].sort()}`;
    for (const form of new Set(full.flatMap((each) => formOf(each) ?? []))) {
      const rivals = [...full.keys()].filter((at) => formOf(full[at]) === form);
      if (!rivals.some((at) => full[at]["x-build"])) continue;
      const [first, ...others] = [...new Set([...rivals.filter((at) => full[at].format), ...rivals])].map(
        (at) => this.checker.typeToString(members[at]),
      );
      for (const [turn, other] of others.entries()) this.#noteAlternative(turn, `${other} for ${first}`);
    }
  }

  /** @type {(turn: number, clause: string) => void} */
  #noteAlternative(turn, clause) {
    this.alternatives[turn] = [...new Set([...(this.alternatives[turn] ?? []), clause])];
  }

  /** @type {(type: any) => Schema} */
  #single(type) {
    const { checker } = this;
    const { TypeFlags: Is } = this.flags;
    const { flags } = type;
    // The compiler takes a name that it cannot find for `any`, as it does Buffer without Node's types.
    if (flags & (Is.Any | Is.Unknown)) return BY_NAME.get(checker.typeToString(type)) ?? {};
    if (flags & Is.Null) return { type: "null" };
    if (flags & (Is.Undefined | Is.Void)) return { type: "null", "x-build": "undefined" };
    if (flags & Is.BooleanLiteral) return { enum: [checker.typeToString(type) === "true"] };
    if (flags & (Is.StringLiteral | Is.NumberLiteral)) return { enum: [type.value] };
    if (flags & Is.BigIntLiteral)
      return { enum: [Number.parseInt(checker.typeToString(type), 10)], "x-build": "bigint" };
    if (flags & Is.String) return { type: "string" };
    if (flags & Is.Number) return { type: "number", "x-float": true };
    if (flags & Is.BigInt) return { type: "integer", "x-build": "bigint" };
    if (flags & Is.NonPrimitive) return { type: "object" };
    if (flags & Is.TemplateLiteral) return this.#template(type);
    if (flags & Is.TypeParameter) {
      const bound = checker.getBaseConstraintOfType(type);
      // `K extends {}` only rules out null and undefined.
      return bound && !(bound.flags & Is.Unknown) && checker.typeToString(bound) !== "{}"
        ? this.#union(bound)
        : { type: "integer", minimum: -1000, maximum: 1000 };
    }
    if (flags & Is.Intersection) {
      // A brand exists only for the compiler.
      const primitive = read(type, "getTypes", "types").find(
        (/** @type {Type} */ part) => !(part.flags & Is.Object),
      );
      return primitive ? this.#union(primitive) : this.#define(type);
    }
    if (flags & Is.Object) return this.#object(type);
    throw new Unbuildable(checker.typeToString(type));
  }

  /** @type {(type: any) => Schema} */
  #template(type) {
    /** @type {Type[]} */
    const holes = read(type, "getTypes", "types");
    const parts = type.texts.map((/** @type {string} */ text, /** @type {number} */ at) => {
      const hole =
        holes[at] && (holes[at].flags & this.flags.TypeFlags.String ? "[^]*" : "-?(0|[1-9][0-9]*)");
      return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + (hole ?? "");
    });
    return { type: "string", pattern: `^${parts.join("")}$` };
  }

  /** @type {(type: any) => Schema} */
  #object(type) {
    const name = type.getSymbol()?.name;
    const known = BY_NAME.get(name);
    if (known) return known;
    const isCollection =
      this.checker.isTupleType(type) || LISTS.includes(name) || /^(Readonly)?(Set|Map)$/.test(name);
    // Only through a name can a type refer to itself, as `type Tree = Tree[]` does.
    return isCollection && !read(type, "getAliasSymbol", "aliasSymbol") && this.#depth < 3
      ? this.#nested(type)
      : isCollection
        ? this.#define(type)
        : this.#family(type);
  }

  /** @type {(type: Type) => Schema} A type itself keeps its plain form, and a subclass is `{"Gift": {...}}`. */
  #family(type) {
    const [own, below] = [this.classes.of(type), this.classes.below(type)];
    if (!this.drawsSubclasses) {
      const why = "the sides are in different languages";
      this.unvaried.push(...below.map(({ name }) => `the subclass ${name} is never drawn, since ${why}`));
    }
    if (below.length === 0 || !this.drawsSubclasses) return this.#define(type);
    if (!this.#families.has(type)) this.#families.set(type, {});
    return this.#define(type, /** @type {object} */ (this.#families.get(type)), () => {
      /** @type {Schema[]} */
      const options = [];
      /** @type {Unbuildable[]} */
      const problems = [];
      const isConcrete = !own?.isAbstract;
      /** @param {() => Schema} make */
      const attempt = (make, isNamed = true) => {
        try {
          options.push(make());
        } catch (error) {
          if (!(error instanceof Unbuildable)) throw error;
          problems.push(error);
          if (isNamed)
            this.unvaried.push(`${this.checker.typeToString(type)} never gets the class ${error.message}`);
        }
      };
      if (isConcrete) attempt(() => this.#define(type), own !== undefined);
      // Its plain form may be a record, which `instanceof` does not take for it.
      for (const each of own?.key?.includes("#") && isConcrete ? [own, ...below] : below) {
        const label = below.some((other) => other !== each && other.name === each.name)
          ? each.key
          : undefined;
        attempt(() =>
          labelled(
            label ?? each.name,
            this.#define(each.instance, each, () => this.#instance(each)),
          ),
        );
      }
      if (options.length === 0) throw problems[0];
      return { anyOf: options };
    });
  }

  /** @type {(type: Type, key?: object, make?: () => Schema) => Schema} */
  #define(type, key = type, make = () => this.#nested(type)) {
    if (!this.#named.has(key)) {
      const [named, definitions] = [new Map(this.#named), { ...this.definitions }];
      const noted = this.unvaried.length;
      const name = `type${this.#named.size}`;
      this.#named.set(key, name);
      try {
        const schema = make();
        this.definitions[name] = schema;
      } catch (error) {
        // Whatever was defined meanwhile may refer to this.
        [this.#named, this.definitions] = [named, definitions];
        this.unvaried.length = noted;
        throw error;
      }
    }
    return { $ref: `#/$defs/${this.#named.get(key)}` };
  }

  /** @type {(type: any) => Schema} */
  #nested(type) {
    if (this.#depth >= MAX_DEPTH) throw new Unbuildable(this.checker.typeToString(type));
    this.#depth++;
    try {
      return this.#collection(type) ?? this.#ofClass(type) ?? this.#record(type);
    } finally {
      this.#depth--;
    }
  }

  /** @type {(type: any) => Schema | undefined} */
  #collection(type) {
    const name = type.getSymbol()?.name;
    const parts = () => this.checker.getTypeArguments(type);
    const part = (/** @type {number} */ at) => this.#union(parts()[at]);
    if (name === "Iterable") {
      this.#noteAlternative(0, "an iterator for an Iterable");
      return { type: "array", items: part(0), "x-iterable": true };
    }
    if (LISTS.includes(name)) return { type: "array", items: part(0) };
    if (/^(Readonly)?Set$/.test(name))
      return { type: "array", items: part(0), uniqueItems: true, "x-build": "Set" };
    if (/^(Readonly)?Map$/.test(name)) {
      const [key, value] = [part(0), part(1)];
      return key.type === "string"
        ? { type: "object", propertyNames: key, additionalProperties: value, "x-build": "Map" }
        : { type: "array", items: tuple([key, value]), "x-build": "Map" };
    }
    if (!this.checker.isTupleType(type)) return undefined;
    const { Required, Optional } = this.flags.ElementFlags;
    /** @type {number[]} */
    const kinds = read(type, "getTarget", "target").elementFlags;
    const items = kinds.map((kind, at) => this.#union(parts()[at], kind === Optional));
    const least = kinds.filter((kind) => kind === Required).length;
    const rest = kinds.findIndex((kind) => kind !== Required && kind !== Optional);
    if (rest >= 0 && rest < kinds.length - 1)
      this.unvaried.push(`the rest in the middle of ${this.checker.typeToString(type)} stays empty`);
    if (rest < kinds.length - 1 || rest < 0)
      return tuple(
        items.filter((_, at) => at !== rest),
        least,
      );
    return { ...tuple(items.slice(0, rest), least), items: items[rest], maxItems: undefined };
  }

  /** @type {(type: Type) => Schema | undefined} A class of another module is a record if it has no methods. */
  #ofClass(type) {
    const found = this.classes.of(type);
    if (!found?.key) return undefined;
    const { Method } = this.flags.SymbolFlags;
    const hasMethods = this.checker.getPropertiesOfType(type).some(({ flags }) => flags & Method);
    return hasMethods || !found.key.includes("#") ? this.#instance(found) : undefined;
  }

  /** @type {(found: import("./classes.mjs").Class) => Schema} An instance is its constructor's arguments. */
  #instance({ name, key, instance, made }) {
    if (!key) throw new Unbuildable(`${name}, which is not exported`);
    const [signature] = this.checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct);
    const parameters = signature.getParameters();
    const fields = this.#fields(instance, parameters, (parameter) => {
      const { questionToken, initializer } = declarationOf(parameter) ?? {};
      return Boolean(questionToken || initializer);
    });
    for (const field of parameters.length === 0 ? this.checker.getPropertiesOfType(instance) : []) {
      if (
        field.flags & this.flags.SymbolFlags.Property &&
        !/^(#|private|protected|readonly)/.test(textOf(field))
      )
        this.unvaried.push(
          `the field ${name}.${field.name} is never set, since the constructor does not take it`,
        );
    }
    const rest = parameters.find((parameter) => declarationOf(parameter)?.dotDotDotToken)?.name;
    const order = parameters.map((parameter) => parameter.name);
    return { ...fields, "x-build": "class", "x-class": key, "x-order": order, "x-rest": rest };
  }

  /** @type {(type: Type) => Schema} */
  #record(type) {
    const { checker, flags } = this;
    const { Call, Construct } = flags.SignatureKind;
    if ([Call, Construct].some((kind) => checker.getSignaturesOfType(type, kind).length > 0))
      throw new Unbuildable("a function");
    const fields = this.#fields(type, checker.getPropertiesOfType(type), (property) =>
      Boolean(property.flags & flags.SymbolFlags.Optional),
    );
    /** @type {any} */
    const [index] = checker.getIndexInfosOfType(type);
    if (!index) return fields;
    const isNumbered = index.keyType.flags & flags.TypeFlags.Number;
    return {
      ...fields,
      ...(isNumbered && { propertyNames: { type: "string", pattern: "^(0|[1-9][0-9]{0,3})$" } }),
      additionalProperties: this.#union(index.valueType ?? index.type),
    };
  }

  /** @type {(owner: Type, symbols: readonly TypeSymbol[], isOptional: (symbol: TypeSymbol) => boolean) => Schema} */
  #fields(owner, symbols, isOptional) {
    const entries = symbols.flatMap((symbol) => {
      try {
        return [[symbol.name, this.ofSymbol(symbol, isOptional(symbol))]];
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        const name = this.checker.typeToString(owner);
        if (!isOptional(symbol)) throw new Unbuildable(`${name}, whose ${symbol.name} is ${error.message}`);
        this.unvaried.push(`the field ${name}.${symbol.name} is never set, since it is ${error.message}`);
        return [];
      }
    });
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    return { type: "object", properties: Object.fromEntries(entries), required, additionalProperties: false };
  }
}
