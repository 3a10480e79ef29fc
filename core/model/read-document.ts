import type * as z from "zod";
import { HeapFull } from "../json/heap.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { JsonError, MAX_DEPTH } from "../json/reader.js";
import { type Json, JsonNumber, JsonObject } from "../json/value.js";
import { FORMAT_VERSION } from "./fields.js";
import { lineAt } from "./text-file.js";

/** How a reader words what can be wrong with a document's text. */
export interface Refusals {
  readonly empty: () => Error;
  readonly notJson: (line: number, why: string, text: string) => Error;
  readonly tooLarge: (why: string) => Error;
  readonly newer: (version: string) => Error;
}

function parseOrRefuse(text: string, maxDepth: number, refusals: Refusals): Json {
  if (text.trim() === "") throw refusals.empty();
  try {
    return parseJson(text, maxDepth);
  } catch (error) {
    if (error instanceof HeapFull) throw refusals.tooLarge(error.message);
    if (!(error instanceof JsonError)) throw error;
    throw refusals.notJson(lineAt(text, error.offset), error.message, text);
  }
}

/** The JSON of a file that Polyform wrote, unless a later Polyform wrote it in another format. */
export function parseVersioned(text: string, refusals: Refusals): Json {
  const json = parseOrRefuse(text, MAX_DOCUMENT_DEPTH, refusals);
  const version = json instanceof JsonObject ? json.get("schema_version") : undefined;
  if (version instanceof JsonNumber && Number(version.text) > FORMAT_VERSION)
    throw refusals.newer(version.text);
  return json;
}

const MEND = "Mend the JSON, restore the file from git, or delete it";

const STORED_FILE: Refusals = {
  empty: () => new Error(`it is empty. ${MEND}`),
  notJson: (line, why, text) => {
    const conflict = text.search(/^<{7}(?: |\r?$)/m);
    return new Error(
      conflict < 0
        ? `line ${line}: ${why}. ${MEND}`
        : `line ${lineAt(text, conflict)} starts a merge conflict. Keep one side and remove the markers`,
    );
  },
  tooLarge: (why) => new Error(why),
  newer: (version) =>
    new Error(
      `it has format version ${version}, and this Polyform reads ${FORMAT_VERSION}. Upgrade Polyform`,
    ),
};

/** A stored file's JSON. A failure's message is a phrase to put after the file's name. */
export function parseDocument(text: string): JsonObject {
  const json = parseVersioned(text, STORED_FILE);
  if (json instanceof JsonObject) return json;
  throw new Error("it is not a JSON object. Restore it from git, or delete it");
}

/** The same for a file that holds one bare input, in which no member is Polyform's. */
export function parseBare(text: string): Json {
  return parseOrRefuse(text, MAX_DEPTH, STORED_FILE);
}

export function checkDocument<Content>(json: JsonObject, schema: z.ZodType<Content>): Content {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const why = issue?.input === undefined ? "is missing" : `is wrong (${issue.message})`;
  throw new Error(`"${issue?.path.join(".")}" ${why}. Correct that field, or delete the file`);
}
