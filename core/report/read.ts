import { UsageError } from "../model/errors.js";
import { FORMAT_VERSION } from "../model/fields.js";
import { parseVersioned, type Refusals } from "../model/read-document.js";
import { type Report, reportSchema } from "../model/report.js";
import { visible } from "./visible.js";

const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";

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
