import { unescape as percentDecoded } from "node:querystring";
import { parsePointer, printPointer } from "../../json/pointer.js";
import type { Space } from "../space.js";
import { splitSuffix } from "../suffix.js";
import { isAnnotation, keywordsOf } from "./dialect.js";
import { readDocument } from "./documents.js";
import { Schemas } from "./space.js";

const COLLECTIONS = [["components", "schemas"], ["$defs"], ["definitions"]];

/** The inputs that a JSON Schema allows, given as FILE or FILE#/pointer. */
export function fileSpace(root: string, given: string): Space {
  const [file, pointer] = splitSuffix(root, given, /.*/, "#");
  const document = readDocument(root, file);
  const path = parsePointer(percentDecoded(pointer ?? ""));
  const schema = path && document.at(...path);
  const [first] = COLLECTIONS.flatMap((keys) => document.at(...keys).entries.slice(0, 1));
  const advice = first
    ? `Name one of its schemas, as in ${file}#${printPointer(first[1].path)}`
    : "Give a JSON Schema, or give inputs with --samples";
  if (schema?.value === undefined) throw document.error(`it has nothing at #${pointer}. ${advice}`);
  const schemas = new Schemas(`the schema ${given}`, "file");
  const space = schemas.add(schema)();
  const limits = keywordsOf(schema).some(
    ([keyword, part]) => !isAnnotation(keyword) && !schemas.passesOver(part),
  );
  if (limits) return { ...space, warning: schemas.warning };
  // Any value at all would fit, and say little of the code that the file was meant for.
  if (schemas.warning) throw schema.error(`it has no keyword that limits values. ${advice}`);
  return {
    ...space,
    warning: first && schema.value !== false ? `${space.name} allows any value. ${advice}.` : undefined,
  };
}
