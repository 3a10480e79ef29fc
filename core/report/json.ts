import { hasRoomForText } from "../json/heap.js";
import { documentPieces } from "../json/pieces.js";
import { toJson } from "../json/value.js";
import { HarnessError } from "../model/errors.js";
import { resultOf } from "../model/exit-code.js";
import type { Report } from "../model/report.js";
import { MAX_REPORT_BYTES } from "../model/text-file.js";
import { number } from "./wording.js";

/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
export function printReport(report: Report): string {
  return [...reportPieces(report)].join("");
}

/** The text of `printReport`, for a caller that need not hold it all at once. It throws if that could not be read back. */
export function reportPieces(report: Report, maxBytes: number = MAX_REPORT_BYTES): Iterable<string> {
  const { schema_version, command, result: _, ...rest } = report;
  const document = toJson({ schema_version, command, result: resultOf(report), ...rest });
  let bytes = 0;
  for (const piece of documentPieces(document)) bytes += Buffer.byteLength(piece);
  if (bytes > maxBytes || !hasRoomForText(bytes)) {
    throw new HarnessError(
      `the JSON report is too large to write: it takes ${number(Math.ceil(bytes / 2 ** 20))} MiB. \`polyform list\` shows the findings that are saved.\n` +
        "Lower max_findings in [fuzz], or make inputs and results smaller: a hash can stand for a large result.",
    );
  }
  return documentPieces(document);
}
