import type * as z from "zod";
import { JsonError, MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { type Json, JsonNumber, JsonObject } from "../json/value.js";
import { FORMAT_VERSION } from "./fields.js";
import { lineAt } from "./text-file.js";

/** A stored file's JSON. A failure's message is a phrase to put after the file's name. */
export function parseDocument(text: string): JsonObject {
  let json: Json;
  try {
    json = parseJson(text, MAX_DOCUMENT_DEPTH);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const conflict = text.search(/^<{7}(?: |\r?$)/m);
    if (conflict >= 0) {
      throw new Error(
        `line ${lineAt(text, conflict)} starts a merge conflict. Keep one side and remove the markers`,
      );
    }
    const why = text.trim() === "" ? "it is empty" : `line ${lineAt(text, error.offset)}: ${error.message}`;
    throw new Error(`${why}. Mend the JSON, restore the file from git, or delete it`);
  }
  if (!(json instanceof JsonObject))
    throw new Error("it is not a JSON object. Restore it from git, or delete it");
  const version = json.get("schema_version");
  if (version instanceof JsonNumber && Number(version.text) > FORMAT_VERSION) {
    throw new Error(
      `it has format version ${version.text}, and this Polyform reads ${FORMAT_VERSION}. Upgrade Polyform`,
    );
  }
  return json;
}

export function checkDocument<Content>(json: JsonObject, schema: z.ZodType<Content>): Content {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const why = issue?.input === undefined ? "is missing" : `is wrong (${issue.message})`;
  throw new Error(`"${issue?.path.join(".")}" ${why}. Correct that field, or delete the file`);
}
