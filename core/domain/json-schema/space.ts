import { parseJson } from "../../json/parse.js";
import { type Path, printPointer } from "../../json/pointer.js";
import { JsonError, JsonReader, MAX_DEPTH } from "../../json/reader.js";
import type { Json } from "../../json/value.js";
import { ConfigError } from "../../model/errors.js";
import { lineAt } from "../../model/text-file.js";
import type { Space } from "../space.js";
import { declare } from "./declare.js";
import { SchemaDrawers } from "./draw.js";
import type { Node } from "./node.js";
import { SchemaError, SchemaReader } from "./read.js";
import { Validator } from "./validate.js";

/** Gives the space of the schema at a pointer. They share their drawers and their validator. */
export function spacesIn(name: string, document: Json, typed: boolean): (pointer: string) => Space {
  const reader = new SchemaReader(document, typed);
  const nodes = [...reader.nodes.values()];
  const validator = new Validator(nodes, typed);
  const drawers = new SchemaDrawers(nodes, validator);
  return (pointer) => {
    const node = reader.nodes.get(pointer) as Node;
    return {
      name,
      draw: drawers.part([node]),
      declared: declare(node, drawers.part),
      objection: (input) => validator.objection(node, input),
      obstacle: () => [...drawers.misses][0]?.pointer || undefined,
    };
  };
}

const schemaSpace = (name: string, document: Json, typed: boolean): Space =>
  spacesIn(name, document, typed)("");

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
    (await import("./drafts.js")).checkDraft(document);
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
