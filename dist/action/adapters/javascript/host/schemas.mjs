// Turns types into JSON Schemas. Where JSON only stands for a value, `x-build` tells revive.mjs what to make.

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
  /** @type {Map<Type, string>} */
  #named = new Map();
  #depth = 0;

  /**
   * @param {import("typescript").TypeChecker} checker
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {(name: string) => Type | undefined} classNamed The constructor that the module exports by that name.
   */
  constructor(checker, flags, classNamed) {
    this.checker = checker;
    this.flags = flags;
    this.classNamed = classNamed;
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
    const hasNull = members.some(({ flags }) => flags & TypeFlags.Null);
    /** @type {Schema[]} */
    const options = [];
    let problem;
    for (const member of members) {
      // JSON has one word for null and undefined.
      if (member.flags & TypeFlags.Undefined && members.length > 1 && (isOptional || hasNull)) continue;
      try {
        options.push(this.#single(member));
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        problem ??= error;
      }
    }
    if (problem && options.every((option) => option.type === "null")) throw problem;
    const isLiteral = (/** @type {Schema} */ option) => option.enum && !option["x-build"];
    const values = options.filter(isLiteral).flatMap((option) => option.enum);
    const merged = [
      ...(values.length > 0 ? [{ enum: values }] : []),
      ...options.filter((each) => !isLiteral(each)),
    ];
    return merged.length === 1 ? merged[0] : { anyOf: merged };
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
      return bound && !(bound.flags & Is.Unknown)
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
      : this.#define(type);
  }

  /** @type {(type: Type) => Schema} */
  #define(type) {
    if (!this.#named.has(type)) {
      const [named, definitions] = [new Map(this.#named), { ...this.definitions }];
      const name = `type${this.#named.size}`;
      this.#named.set(type, name);
      try {
        const schema = this.#nested(type);
        this.definitions[name] = schema;
      } catch (error) {
        // Whatever was defined meanwhile may refer to this.
        [this.#named, this.definitions] = [named, definitions];
        throw error;
      }
    }
    return { $ref: `#/$defs/${this.#named.get(type)}` };
  }

  /** @type {(type: any) => Schema} */
  #nested(type) {
    if (this.#depth >= MAX_DEPTH) throw new Unbuildable(this.checker.typeToString(type));
    this.#depth++;
    try {
      return this.#collection(type) ?? this.#instance(type) ?? this.#record(type);
    } finally {
      this.#depth--;
    }
  }

  /** @type {(type: any) => Schema | undefined} */
  #collection(type) {
    const name = type.getSymbol()?.name;
    const parts = () => this.checker.getTypeArguments(type);
    const part = (/** @type {number} */ at) => this.#union(parts()[at]);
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
    // With more after it, the rest is left empty.
    if (rest < kinds.length - 1 || rest < 0)
      return tuple(
        items.filter((_, at) => at !== rest),
        least,
      );
    return { ...tuple(items.slice(0, rest), least), items: items[rest], maxItems: undefined };
  }

  /** @type {(type: Type) => Schema | undefined} An instance of an exported class is its constructor's arguments. */
  #instance(type) {
    const symbol = type.getSymbol();
    const made =
      symbol && symbol.flags & this.flags.SymbolFlags.Class ? this.classNamed(symbol.name) : undefined;
    const [signature] = made
      ? this.checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct)
      : [];
    if (!signature) return undefined;
    const fields = this.#fields(type, signature.getParameters(), (parameter) => {
      const { questionToken, initializer } = declarationOf(parameter) ?? {};
      return Boolean(questionToken || initializer);
    });
    const order = signature.getParameters().map(({ name }) => name);
    return { ...fields, "x-build": "class", "x-class": symbol?.name, "x-order": order };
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
        if (isOptional(symbol)) return [];
        throw new Unbuildable(
          `${this.checker.typeToString(owner)}, whose ${symbol.name} is ${error.message}`,
        );
      }
    });
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    return { type: "object", properties: Object.fromEntries(entries), required, additionalProperties: false };
  }
}
