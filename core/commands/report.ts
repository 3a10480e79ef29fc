import { UsageError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { fileTrouble, readText } from "../model/text-file.js";
import { readReport } from "../report/json.js";
import { mergeReports } from "../report/merge/merge.js";

/** Reads `--json` reports and merges them into one. */
export function loadReports(paths: readonly string[]): Report {
  return mergeReports(paths.map((file) => ({ file, report: readReport(textOf(file), file) })));
}

function textOf(file: string): string {
  try {
    return readText(file).text;
  } catch (error) {
    throw new UsageError(
      `cannot read the report ${file}: ${fileTrouble(error)}.\nGive the files that \`--json\` wrote.`,
    );
  }
}
