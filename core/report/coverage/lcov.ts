import type { Report } from "../../model/report.js";
import { visible } from "../visible.js";

/** Lines are not counted, so a reached one has 1 as its count. It is empty if nothing was measured. */
export function renderLcov({ coverage }: Report): string {
  const reachedIn = new Map(coverage?.sources.map(({ path, reached }) => [path, reached]));
  const records = (coverage?.files ?? []).map(({ path, unreached }) => {
    const reached = new Set(reachedIn.get(path));
    const lines = [...reached, ...unreached].sort((a, b) => a - b);
    const counts = lines.map((line) => `DA:${line},${Number(reached.has(line))}\n`).join("");
    return `TN:\nSF:${visible(path)}\n${counts}LF:${lines.length}\nLH:${reached.size}\nend_of_record\n`;
  });
  return records.join("");
}
