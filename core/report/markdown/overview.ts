/** The tables of a report: what changed, what ran, what is fixed or accepted, and warnings. */
import type { Report } from "../../model/report.js";
import { changesTitle, functionsBeside, nameOfChange, noteOn, shownChanges } from "../changes.js";
import { absorption, caseCount, number, omission, reachOf, STALE, startOf } from "../wording.js";
import { blocks, code, codeBlock, folded, table } from "./code.js";
import { NAME_WIDTH } from "./entries.js";

const TEXT_WIDTH = 1000;

const ICONS = { differs: "❌", same: "✅", unchecked: "⚠️" } as const;

/** The table of `--changed`, with at most `rows` rows. */
export function changesOf(report: Report, rows: number): string {
  if (!report.changes) return "";
  const changes = shownChanges(report);
  const cell = (text: string, width: number): string => text && code(text, width);
  return blocks(
    code(changesTitle(report), 2 * NAME_WIDTH),
    table(
      ["Result", "File", "Changed", "Notes"],
      changes
        .slice(0, rows)
        .map((change) => [
          `${ICONS[change.status]} ${change.status}`,
          cell(change.path, NAME_WIDTH),
          cell(nameOfChange(change), NAME_WIDTH),
          cell(noteOn(report, change), TEXT_WIDTH / 2),
        ]),
    ),
    changes.length > rows && `And ${number(changes.length - rows)} more, in the JSON report.`,
  );
}

/** Each list shows at most `rows` items. `fold` puts it behind its title. */
export function overviewOf(report: Report, rows: number, fold: boolean): string {
  const name = (text: string): string => code(text, NAME_WIDTH);
  const list = <Item>(title: string, items: readonly Item[], render: (shown: Item[]) => string): string => {
    if (items.length === 0) return "";
    const more = items.length > rows && `And ${number(items.length - rows)} more, in the JSON report.`;
    const body = blocks(render(items.slice(0, rows)), more);
    return fold ? folded(`${title} (${number(items.length)})`, body) : `### ${title}\n\n${body}`;
  };
  return blocks(
    list("Fixed", report.fixed, (fixed) =>
      table(
        ["Function", "Counterexample that now agrees"],
        fixed.map((each) => [name(each.function), name(each.file ?? each.id)]),
      ),
    ),
    list("Accepted differences", report.accepted, (accepted) =>
      table(
        ["Function", "Reason", "Reach", "In this run"],
        accepted.map((each) => [
          name(each.function),
          code(each.reason, TEXT_WIDTH),
          reachOf(each)
            .map(([label, text]) => `${label} ${code(text, TEXT_WIDTH)}`)
            .join("; "),
          absorption(each) + (each.stale ? `; ${STALE}` : ""),
        ]),
      ),
    ),
    list("Warnings", report.warnings, (warnings) =>
      blocks(...warnings.map((warning) => codeBlock(startOf(warning, TEXT_WIDTH), "text"))),
    ),
    list("Checks", report.checks, (checks) =>
      table(
        ["Check", "Result"],
        checks.map((each) => [name(each.name), each.passed ? "passed" : "failed"]),
      ),
    ),
    list("Functions", functionsBeside(report), (functions) =>
      table(
        ["Function", "Cases", "Invalid", "Disagreed", "Notes"],
        functions.map((each) => [
          name(each.name),
          ...[each.cases, each.invalid, each.disagreed].map(number),
          [
            each.explore && caseCount(each.explore.inputs, each.explore.invalid, "explored input"),
            omission(each),
            each.cut_short && `cut short: ${name(each.cut_short)}`,
          ]
            .filter(Boolean)
            .join("; "),
        ]),
      ),
    ),
  );
}
