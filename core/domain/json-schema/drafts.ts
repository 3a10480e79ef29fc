import { Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parsePointer } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { SchemaError } from "./read.js";

const DRAFTS = { "2020-12": Ajv2020, "2019-09": Ajv2019, "draft-07": Ajv };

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
export function checkDraft(document: Json): void {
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
  for (const [, Draft] of drafts) {
    const ajv = new Draft({ logger: false });
    if (ajv.validateSchema(plain)) return;
    const { instancePath = "", message, params } = ajv.errors?.[0] ?? {};
    const allowed = params?.allowedValues ? `: ${params.allowedValues.join(", ")}` : "";
    first ??= new SchemaError(parsePointer(instancePath) ?? [], `it ${message}${allowed}`);
  }
  throw first ?? new SchemaError(["$schema"], "this draft is not supported. Use draft 7, 2019-09 or 2020-12");
}
