import { hasRoomForText } from "../json/heap.js";
import { documentPieces, printedLength } from "../json/pieces.js";
import { toJson } from "../json/value.js";
import { HarnessError } from "../model/errors.js";
import { resultOf } from "../model/exit-code.js";
import type { Report } from "../model/report.js";
import { number, sum } from "./wording.js";

/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
export function printReport(report: Report): string {
  return [...reportPieces(report)].join("");
}

/** The text of `printReport`, for a caller that need not hold it all at once. */
export function reportPieces(report: Report): Iterable<string> {
  const length = sum(report.findings, (finding) => printedLength(toJson(finding)));
  if (!hasRoomForText(length)) {
    throw new HarnessError(
      `the JSON report is too large to write: its findings take ${number(Math.ceil(length / 2 ** 20))} MiB. \`polyform list\` shows those that are saved.\n` +
        "Lower max_findings in [fuzz], or make inputs and results smaller: a hash can stand for a large result.",
    );
  }
  const { schema_version, command, result: _, ...rest } = report;
  return documentPieces(toJson({ schema_version, command, result: resultOf(report), ...rest }));
}
