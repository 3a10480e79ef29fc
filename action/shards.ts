import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Finding,
  type Json,
  JsonNumber,
  JsonObject,
  MAX_DOCUMENT_DEPTH,
  MAX_REPORT_BYTES,
  parseJson,
  printJson,
  readText,
} from "../core/index.js";
import { REPORT_FILE } from "./artifact.js";
import { artifactPath, type Origin, originSchema, type Place } from "./origin.js";

/** A downloaded report. One that the CLI wrote has no origin. */
export interface Shard {
  readonly path: string;
  readonly origin?: Origin;
}

function reportsBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return reportsBelow(path);
    return entry.name === REPORT_FILE ? [path] : [];
  });
}

/** A file's top-level field. A file that cannot be read is left for the core, which says what is wrong. */
function fieldOf(path: string, key: string): Json | undefined {
  try {
    const document = parseJson(readText(path, MAX_REPORT_BYTES).text, MAX_DOCUMENT_DEPTH);
    return document instanceof JsonObject ? document.get(key) : undefined;
  } catch {
    return undefined;
  }
}

/** The reports at any depth of a folder, without those that a re-run has replaced. */
export function findShards(folder: string): Shard[] {
  const all = reportsBelow(folder)
    .sort()
    .map((path) => ({
      path,
      origin: originSchema.safeParse(JSON.parse(printJson(fieldOf(path, "github") ?? null))).data,
    }));
  const isReplaced = ({ step, attempt }: Origin): boolean =>
    all.some(({ origin }) => origin?.step === step && origin.attempt > attempt);
  // A re-run also downloads what the merging step uploaded the first time.
  return all.filter(({ origin }) => !origin || !(origin.merged || isReplaced(origin)));
}

/** Several shards may have saved one finding from different cases. The report names one of them. */
export function counterexampleIn(
  shards: readonly Shard[],
  place: Place,
  finding: Finding,
  file: string,
): string {
  const paths = shards.map(({ path }) => join(dirname(path), artifactPath(place, file)));
  const saved = paths.filter((path) => fieldOf(path, "function") !== undefined);
  const isSameCase = (path: string): boolean => {
    const number = fieldOf(path, "case");
    return number instanceof JsonNumber && number.text === String(finding.case);
  };
  return saved.find(isSameCase) ?? saved[0] ?? paths[0] ?? file;
}
