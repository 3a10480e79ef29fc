import { hasRoomForText } from "../json/heap.js";
import { printIndented, printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { HarnessError, UsageError } from "../model/errors.js";
import { resultOf } from "../model/exit-code.js";
import { FORMAT_VERSION } from "../model/fields.js";
import { parseVersioned, type Refusals } from "../model/read-document.js";
import { type Report, reportSchema } from "../model/report.js";
import { visible } from "./visible.js";
import { number, sum } from "./wording.js";

const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";

/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
export function printReport(report: Report): string {
  const length = sum(report.findings, (finding) => printJson(toJson(finding)).length);
  if (!hasRoomForText(length)) {
    throw new HarnessError(
      `the JSON report is too large to write: its findings take ${number(Math.ceil(length / 2 ** 20))} MiB. \`polyform list\` shows those that are saved.\n` +
        "Lower max_findings in [fuzz], or make inputs and results smaller: a hash can stand for a large result.",
    );
  }
  const { schema_version, command, result: _, ...rest } = report;
  return `${printIndented(toJson({ schema_version, command, result: resultOf(report), ...rest }))}\n`;
}

export function readReport(text: string, fileName: string): Report {
  const json = parseVersioned(text.replace(/^\ufeff/, ""), refusalsOf(fileName));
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

function refusalsOf(fileName: string): Refusals {
  return {
    empty: () =>
      new UsageError(
        `${fileName} is empty, so the run that wrote it did not finish. Run it again with --json.`,
      ),
    notJson: (line, why) => new UsageError(`${fileName}:${line} is not JSON: ${visible(why)}. ${FIX}`),
    tooLarge: (why) => new UsageError(`cannot read ${fileName}: ${why}.`),
    newer: (version) =>
      new UsageError(
        `${fileName} has schema_version ${version}, and this Polyform reads up to ${FORMAT_VERSION}. Upgrade Polyform to read it.`,
      ),
  };
}
