import { JsonError, MAX_DOCUMENT_DEPTH, parseJson } from "../json/parse.js";
import { printIndented } from "../json/print.js";
import { type Json, JsonNumber, JsonObject, toJson } from "../json/value.js";
import { UsageError } from "../model/errors.js";
import { resultOf } from "../model/exit-code.js";
import { FORMAT_VERSION } from "../model/fields.js";
import { type Report, reportSchema } from "../model/report.js";
import { lineAt } from "../model/text-file.js";
import { visible } from "./visible.js";

const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";

/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
export function printReport(report: Report): string {
  const { schema_version, command, result: _, ...rest } = report;
  return `${printIndented(toJson({ schema_version, command, result: resultOf(report), ...rest }))}\n`;
}

export function readReport(text: string, fileName: string): Report {
  const json = parseDocument(text.replace(/^\ufeff/, ""), fileName);
  const version = json instanceof JsonObject ? json.get("schema_version") : undefined;
  if (version instanceof JsonNumber && Number(version.text) > FORMAT_VERSION) {
    throw new UsageError(
      `${fileName} has schema_version ${version.text}, and this Polyform reads up to ${FORMAT_VERSION}. Upgrade Polyform to read it.`,
    );
  }
  const parsed = reportSchema.safeParse(json, {
    error: (issue) => (issue.input === undefined ? "missing" : undefined),
  });
  if (!parsed.success) {
    const { path = [], message = "" } = parsed.error.issues[0] ?? {};
    const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
    const where = field ? `${field.slice(1)}: ` : "";
    throw new UsageError(`${fileName} is not a Polyform report: ${where}${visible(message)}. ${FIX}`);
  }
  const { shard } = parsed.data;
  if (shard && (shard.index < 1 || shard.index > shard.count)) {
    throw new UsageError(
      `${fileName} is not a Polyform report: there is no shard ${shard.index}/${shard.count}. ${FIX}`,
    );
  }
  return parsed.data;
}

function parseDocument(text: string, fileName: string): Json {
  if (text.trim() === "") {
    throw new UsageError(
      `${fileName} is empty, so the run that wrote it did not finish. Run it again with --json.`,
    );
  }
  try {
    return parseJson(text, MAX_DOCUMENT_DEPTH);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const line = lineAt(text, error.offset);
    throw new UsageError(`${fileName}:${line} is not JSON: ${visible(error.message)}. ${FIX}`);
  }
}
