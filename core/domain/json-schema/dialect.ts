/**
 * Schemas as OpenAPI 3.0 and 3.1 write them, in any of several files, rewritten as one document that
 * `SchemaReader` understands. What only annotates is left out, and so is what a server alone may write.
 */
import { printPointer } from "../../json/pointer.js";
import { isArray, type Json, JsonObject, type Member, toJson } from "../../json/value.js";
import type { Space } from "../space.js";
import { readRegex } from "../text/regex.js";
import { TermError } from "../text/term.js";
import type { Part } from "./documents.js";
import { checkDraft } from "./drafts.js";
import { NUMBER_FORMATS, stringFormats } from "./formats.js";
import { COUNTS, MANY_SCHEMAS, ONE_SCHEMA } from "./node.js";
import { SchemaError } from "./read.js";
import { spacesIn } from "./space.js";

const ONE = new Set<string>(ONE_SCHEMA);
const LISTS = new Set<string>([...MANY_SCHEMAS, "prefixItems"]);
const MAPS = new Set(["properties", "patternProperties", "dependentSchemas"]);
const PLAIN = new Set([
  ...COUNTS,
  ..."type const enum default multipleOf uniqueItems dependentRequired".split(" "),
]);
const FORMATS = new Set([...stringFormats(false).keys(), ...NUMBER_FORMATS.keys()]);

export class SchemaBundle {
  /** By file and pointer, the place of each schema in the document. */
  private readonly numbers = new Map<string, number>();
  private readonly schemas: (Part | { readonly made: Json })[] = [];
  private spaceAt?: (pointer: string) => Space;

  /** What it returns may be called once every schema has been added. */
  add(schema: Part | { readonly made: Json }, examples: readonly Json[] = []): () => Space {
    const at = this.numberOf({ made: toJson({ $ref: `#/prefixItems/${this.numberOf(schema)}`, examples }) });
    return () => {
      this.spaceAt ??= this.read();
      return this.spaceAt(`/prefixItems/${at}`);
    };
  }

  private numberOf(schema: Part | { readonly made: Json }): number {
    const key = "made" in schema ? `${this.schemas.length}` : `${schema.file}#${printPointer(schema.path)}`;
    if (!this.numbers.has(key)) this.numbers.set(key, this.schemas.push(schema) - 1);
    return this.numbers.get(key) as number;
  }

  private read(): (pointer: string) => Space {
    const prefixItems: Json[] = [];
    // The list grows by what its schemas refer to.
    for (const schema of this.schemas)
      prefixItems.push("made" in schema ? schema.made : this.rewritten(schema));
    const document = toJson({ prefixItems });
    try {
      checkDraft(toJson({ $schema: "2020-12", prefixItems }));
      return spacesIn("the schema", document, false);
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      const [, at, ...rest] = error.path;
      throw (this.schemas[Number(at)] as Part).at(...rest).error(`${error.message}. Correct that schema`);
    }
  }

  private rewritten(schema: Part): Json {
    if (!(schema.value instanceof JsonObject)) return schema.value ?? true;
    const rewritten = new JsonObject(
      schema.entries.flatMap(([key, part]) => this.keyword(schema, key, part)),
    );
    return schema.at("nullable").value === true
      ? toJson({ anyOf: [rewritten, { type: "null" }] })
      : rewritten;
  }

  private keyword(schema: Part, key: string, part: Part): Member[] {
    const value = part.value as Json;
    const isWritable = (name: Json): boolean =>
      schema.at("properties", String(name)).followed.at("readOnly").value !== true;
    if (ONE.has(key)) return [[key, this.rewritten(part)]];
    // A discriminator chooses the option, so a value may fit others too.
    if (key === "oneOf" && schema.at("discriminator").value) return this.keyword(schema, "anyOf", part);
    if (LISTS.has(key)) return [[key, part.entries.map(([, each]) => this.rewritten(each))]];
    if (MAPS.has(key)) {
      const kept = part.entries.filter(([name]) => key !== "properties" || isWritable(name));
      return [[key, new JsonObject(kept.map(([name, each]) => [name, this.rewritten(each)]))]];
    }
    switch (key) {
      case "$ref":
        return [[key, `#/prefixItems/${this.numberOf(part.target)}`]];
      // In 3.0 a bound is exclusive by a flag beside it.
      case "minimum":
      case "maximum": {
        const exclusive = key.replace(/^m/, "exclusiveM");
        return [[schema.at(exclusive).value === true ? exclusive : key, value]];
      }
      case "exclusiveMinimum":
      case "exclusiveMaximum":
        return typeof value === "boolean" ? [] : [[key, value]];
      case "required":
        return isArray(value) ? [[key, value.filter(isWritable)]] : [];
      case "example":
        return [["examples", [value]]];
      case "examples":
        return isArray(value) ? [[key, value]] : [];
      case "format":
        return FORMATS.has(String(value)) ? [[key, value]] : [];
      case "pattern":
        return canBeDrawn(String(value)) ? [[key, value]] : [];
      default:
        return PLAIN.has(key) ? [[key, value]] : [];
    }
  }
}

/** Patterns are written for many engines. Without one that cannot be read, some requests are invalid, and still compared. */
function canBeDrawn(pattern: string): boolean {
  try {
    readRegex(pattern);
    return true;
  } catch (error) {
    if (error instanceof TermError) return false;
    throw error;
  }
}
