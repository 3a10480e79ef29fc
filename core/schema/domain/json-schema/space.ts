import { JsonError, JsonReader, MAX_DEPTH, parseJson } from "../../../json/parse.js";
import { type Path, parsePointer, printPointer } from "../../../json/pointer.js";
import { printJson } from "../../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../../json/value.js";
import { ConfigError } from "../../../model/errors.js";
import { lineAt } from "../../../model/text-file.js";
import type { Space } from "../space.js";
import { SchemaDrawers } from "./draw.js";
import { SchemaError, SchemaReader } from "./read.js";
import { Validator } from "./validate.js";

function schemaSpace(name: string, document: Json, typed: boolean): Space {
  const reader = new SchemaReader(document, typed);
  const nodes = [...reader.nodes.values()];
  const validator = new Validator(nodes, typed);
  const drawers = new SchemaDrawers(nodes, validator);
  return {
    name,
    draw: drawers.part([reader.root]),
    objection: (input) => validator.objection(reader.root, input),
    obstacle: () => [...drawers.misses][0]?.pointer || undefined,
  };
}

/** The inputs of a function, from the schema that was made of its types. */
export function typeSpace(document: Json): Space {
  try {
    return schemaSpace("the function's types", document, true);
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw new ConfigError(
      `cannot use the function's types: at ${printPointer(error.path)}, ${error.message}`,
    );
  }
}

/** The inputs that a JSON Schema file allows. */
export async function fileSpace(name: string, text: string): Promise<Space> {
  try {
    const document = parseJson(text, 200);
    await checkDraft(document);
    return schemaSpace(name, document, false);
  } catch (error) {
    if (error instanceof JsonError) {
      const why = error.tooDeep ? "it is nested too deeply" : `it is not JSON: ${error.message}`;
      throw new ConfigError(`cannot use ${name}: on line ${lineAt(text, error.offset)}, ${why}`);
    }
    if (!(error instanceof SchemaError)) throw error;
    const place = error.path.length > 0 ? `, at ${printPointer(error.path)}` : "";
    throw new ConfigError(
      `cannot use ${name}: on line ${lineAt(text, offsetOf(text, error.path))}${place}, ${error.message}`,
    );
  }
}

const DRAFTS = {
  "2020-12": async () => (await import("ajv/dist/2020.js")).Ajv2020,
  "2019-09": async () => (await import("ajv/dist/2019.js")).Ajv2019,
  "draft-07": async () => (await import("ajv")).Ajv,
};

function plainOf(value: Json): unknown {
  if (value instanceof JsonNumber) return Number(value.text);
  if (isArray(value)) return value.map(plainOf);
  if (!(value instanceof JsonObject)) return value;
  // The meta-schemas want the members of an enum to differ, and two large integers may round alike.
  const members = value.members.map(([key, item]) => [
    key,
    key === "enum" && isArray(item) ? [null] : plainOf(item),
  ]);
  return Object.fromEntries(members);
}

/** Checks a document against the meta-schema of the draft that it names, or of any if it names none. */
async function checkDraft(document: Json): Promise<void> {
  if (typeof document === "boolean") return;
  if (!(document instanceof JsonObject))
    throw new SchemaError([], "a schema must be an object, true or false");
  const named = document.get("$schema");
  // Draft 7 only adds to draft 6.
  const drafts = Object.entries(DRAFTS).filter(
    ([draft]) => named === undefined || printJson(named).replace("draft-06", "draft-07").includes(draft),
  );
  const plain = plainOf(document) as Record<string, unknown>;
  delete plain.$schema;
  let first: SchemaError | undefined;
  for (const [, load] of drafts) {
    const ajv = new (await load())({ logger: false });
    if (ajv.validateSchema(plain)) return;
    const { instancePath = "", message, params } = ajv.errors?.[0] ?? {};
    const allowed = params?.allowedValues ? `: ${params.allowedValues.join(", ")}` : "";
    first ??= new SchemaError(parsePointer(instancePath) ?? [], `it ${message}${allowed}`);
  }
  throw first ?? new SchemaError(["$schema"], "this draft is not supported. Use draft 7, 2019-09 or 2020-12");
}

/** Where the value at `path` starts in a JSON text. */
function offsetOf(text: string, path: Path): number {
  const reader = new JsonReader(text);
  for (const step of path) {
    const inObject = reader.take("{");
    if (!inObject && !reader.take("[")) break;
    for (let i = 0; ; i++) {
      const key = inObject ? reader.value(1, true) : String(i);
      reader.take(":");
      if (key === String(step)) break;
      reader.value(MAX_DEPTH, false);
      if (!reader.take(",")) return reader.offset;
    }
  }
  reader.peek();
  return reader.offset;
}
