import { UsageError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { fileTrouble, MAX_REPORT_BYTES, readText } from "../model/text-file.js";
import { mergeReports } from "../report/merge/merge.js";
import { IncompleteRun, type ReportFile } from "../report/merge/shards.js";
import { readReport } from "../report/read.js";

/** Reads `--json` reports and merges them into one. */
export function loadReports(paths: readonly string[]): Report {
  const files: ReportFile[] = [];
  let fault: UsageError | undefined;
  for (const file of paths) {
    try {
      files.push({ file, report: readReport(textOf(file), file) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      fault ??= error;
    }
  }
  if (!fault) return mergeReports(files);
  const partial = partialMerge(files);
  throw partial ? new IncompleteRun(fault.message, partial) : fault;
}

function partialMerge(files: readonly ReportFile[]): Report | undefined {
  try {
    return mergeReports(files);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return error instanceof IncompleteRun ? error.partial : undefined;
  }
}

function textOf(file: string): string {
  try {
    return readText(file, MAX_REPORT_BYTES).text;
  } catch (error) {
    throw new UsageError(
      `cannot read the report ${file}: ${fileTrouble(error)}.\nGive the files that \`--json\` wrote.`,
    );
  }
}
