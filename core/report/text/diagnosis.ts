import type { Diagnosis, Remark } from "../../model/diagnosis.js";
import { visible, visibleLines } from "../visible.js";
import { plural } from "../wording.js";

const INDENT = " ".repeat(9);

function remark(label: string, { message, fix }: Remark): string {
  const lines = visibleLines(`${message.trimEnd()}\nfix: ${fix}`);
  return `\n${label.padEnd(INDENT.length)}${lines.replaceAll("\n", `\n${INDENT}`)}`;
}

export function renderDiagnosis({ passed, warnings, faults }: Diagnosis): string {
  const verdict = faults.length > 0 ? plural(faults.length, "fault") : "no faults";
  return [
    ...passed.map((line) => "ok".padEnd(INDENT.length) + visible(line)),
    ...warnings.map((warning) => remark("warning", warning)),
    ...faults.map((fault) => remark("fault", fault)),
    `\n${verdict}, ${plural(warnings.length, "warning")}`,
  ]
    .join("\n")
    .trimStart();
}
